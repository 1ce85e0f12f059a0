package gpu

import (
	"errors"
	"fmt"
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// depthFormat is one that a software renderer need not convert.
const depthFormat = gl.DEPTH_COMPONENT32F

// ErrFramebuffer means that the driver could not make a target, for lack of memory or of support for its size or format.
var ErrFramebuffer = errors.New("the graphics driver cannot make a framebuffer")

// Target is somewhere to draw: one made by a Device or, with only its size set, the window.
// Making one can fail: check Err before drawing into it.
type Target struct {
	Width, Height int
	Texture       *Texture // what was drawn, where it can be sampled
	Depth         *Texture // likewise

	framebuffer  uint32
	color, depth uint32 // renderbuffers
	status       uint32 // why it is unusable, or 0
}

// NewTarget returns an offscreen target with colour and depth.
func (d *Device) NewTarget(width, height int) Target {
	return d.withDepth(d.NewColorTarget(width, height))
}

func (d *Device) withDepth(t Target) Target {
	t.Depth = d.attachDepth(t, depthFormat)
	return t.checked()
}

func (d *Device) attachDepth(t Target, format int32) *Texture {
	texture := d.newTexture2D()
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(t.Width), int32(t.Height), 0, gl.DEPTH_COMPONENT, gl.FLOAT, nil)
	gl.FramebufferTexture(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, texture.name, 0)
	return texture
}

// NewColorTarget returns an offscreen target without depth.
func (d *Device) NewColorTarget(width, height int) Target {
	// Unsized, so that a driver may keep the channels in the window's order. llvmpipe then stretches it far faster.
	return d.newColorTarget(width, height, gl.RGBA)
}

// NewResolveTarget returns a target of just the formats that a multisampled one can be copied to.
func (d *Device) NewResolveTarget(width, height int) Target {
	return d.withDepth(d.newColorTarget(width, height, gl.RGBA8))
}

func (d *Device) newColorTarget(width, height int, format int32) Target {
	t := d.newFramebuffer(width, height)
	t.Texture = d.newTexture2D()
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(width), int32(height), 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
	gl.FramebufferTexture(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, t.Texture.name, 0)
	return t.checked()
}

// NewMultisampleTarget returns a 4× multisampled target. It must be resolved with CopyTo before it is read.
func (d *Device) NewMultisampleTarget(width, height int) Target {
	const samples = 4 // what OpenGL 4.1 promises
	t := d.newFramebuffer(width, height)
	t.color = d.attach(t, gl.COLOR_ATTACHMENT0, gl.RGBA8, samples)
	t.depth = d.attach(t, gl.DEPTH_ATTACHMENT, depthFormat, samples)
	return t.checked()
}

// NewShadowMap returns a depth-only target, for a sampler2DShadow.
func (d *Device) NewShadowMap(width, height int) Target {
	t := d.newFramebuffer(width, height)
	t.Texture = d.attachDepth(t, gl.DEPTH_COMPONENT16)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
	gl.DrawBuffer(gl.NONE)
	gl.ReadBuffer(gl.NONE)
	return t.checked()
}

func (d *Device) newFramebuffer(width, height int) Target {
	d.takeError() // so that an earlier error is not blamed on this target
	t := Target{Width: width, Height: height, framebuffer: d.create(gl.GenFramebuffers)}
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	return t
}

func (d *Device) attach(t Target, attachment, format uint32, samples int32) uint32 {
	buffer := d.create(gl.GenRenderbuffers)
	gl.BindRenderbuffer(gl.RENDERBUFFER, buffer)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, int32(t.Width), int32(t.Height))
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer)
	return buffer
}

// checked records whether the bound framebuffer is usable. A driver that is out of memory may still call it complete,
// so the error flag counts too.
func (t Target) checked() Target {
	if status := gl.CheckFramebufferStatus(gl.FRAMEBUFFER); status != gl.FRAMEBUFFER_COMPLETE {
		t.status = status
	}
	if code := gl.GetError(); code != gl.NO_ERROR {
		t.status = code
	}
	return t
}

// Err returns an ErrFramebuffer if the target could not be made. It must still be freed.
func (t Target) Err() error {
	if t.status != 0 {
		return fmt.Errorf("%w of %d×%d pixels (OpenGL status %#x)", ErrFramebuffer, t.Width, t.Height, t.status)
	}
	return nil
}

// Free releases a target and leaves it empty.
func (d *Device) Free(t *Target) {
	t.Texture.Free()
	t.Depth.Free()
	d.release(gl.DeleteFramebuffers, &t.framebuffer)
	d.release(gl.DeleteRenderbuffers, &t.color)
	d.release(gl.DeleteRenderbuffers, &t.depth)
	*t = Target{}
}

// Bounds returns the whole of the target.
func (t Target) Bounds() image.Rectangle { return image.Rect(0, 0, t.Width, t.Height) }

// Corner returns the target as if it were only its bottom left corner. It must not be freed.
func (t Target) Corner(size image.Point) Target {
	t.Width, t.Height = size.X, size.Y
	return t
}

// Use directs drawing to an area of the target, measured from its top left corner.
func (t Target) Use(area image.Rectangle) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.Viewport(int32(area.Min.X), int32(t.Height-area.Max.Y), int32(area.Dx()), int32(area.Dy()))
}

// ClearDepth clears the depth of an area, and directs drawing there.
func (d *Device) ClearDepth(t Target, area image.Rectangle) {
	t.Use(area)
	d.state.DepthMask(true)
	t.Clip(area)
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	t.Clip(t.Bounds())
}

// Clear clears the whole target's colour and depth, and directs drawing there.
func (d *Device) Clear(t Target) {
	d.ClearDepth(t, t.Bounds())
	gl.Clear(gl.COLOR_BUFFER_BIT)
}

// Fill gives the whole target one colour, and directs drawing there.
func (t Target) Fill(color [4]float32) {
	t.Use(t.Bounds())
	gl.ClearBufferfv(gl.COLOR, 0, &color[0])
}

// Clip keeps drawing within an area, until it is called with the whole target.
func (t Target) Clip(area image.Rectangle) {
	if area == t.Bounds() {
		gl.Disable(gl.SCISSOR_TEST)
		return
	}
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(int32(area.Min.X), int32(t.Height-area.Max.Y), int32(area.Dx()), int32(area.Dy()))
}

// CopyTo copies the picture and its depth to another target of its size.
func (t Target) CopyTo(other Target) {
	t.blit(other, 0, int32(t.Height), gl.COLOR_BUFFER_BIT|gl.DEPTH_BUFFER_BIT)
}

// FlipTo copies the picture to another target of its size, upside down.
func (t Target) FlipTo(other Target) { t.blit(other, int32(t.Height), 0, gl.COLOR_BUFFER_BIT) }

func (t Target) blit(other Target, bottom, top int32, buffers uint32) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, other.framebuffer)
	gl.BlitFramebuffer(0, 0, int32(t.Width), int32(t.Height), 0, bottom, int32(t.Width), top, buffers, gl.NEAREST)
}

// Read returns what was drawn. Read the window before its buffers are swapped.
func (t Target) Read() *image.RGBA {
	picture, upsideDown := image.NewRGBA(t.Bounds()), make([]uint8, 4*t.Width*t.Height)
	if len(upsideDown) == 0 {
		return picture
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.framebuffer)
	gl.ReadPixels(0, 0, int32(t.Width), int32(t.Height), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(upsideDown))
	for y := range t.Height {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], upsideDown[(t.Height-1-y)*picture.Stride:])
	}
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 0xff // it held the glow
	}
	return picture
}
