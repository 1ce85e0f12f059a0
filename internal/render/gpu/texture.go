package gpu

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// Texture is something that a shader samples.
type Texture struct {
	device     *Device
	kind, name uint32
	buffer     uint32 // behind a buffer texture
	mipmapped  bool
}

// Sampling is how a picture is read.
type Sampling uint8

// Both blend between texels.
const (
	Clamped Sampling = iota // its edge goes on for ever
	Tiled                   // it repeats
)

// NewTexture uploads a picture. Its four channels are taken as they are.
func (d *Device) NewTexture(picture *image.NRGBA, sampling Sampling) *Texture {
	t := d.newTexture2D()
	size := picture.Rect.Size()
	gl.TexImage2D(t.kind, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
	if sampling != Clamped {
		gl.TexParameteri(t.kind, gl.TEXTURE_WRAP_S, gl.REPEAT)
		gl.TexParameteri(t.kind, gl.TEXTURE_WRAP_T, gl.REPEAT)
	}
	return t
}

// NewTextureArray uploads square layers of two channels for a sampler2DArray. They repeat, and have mipmaps.
func (d *Device) NewTextureArray(side int, texels []uint8) *Texture {
	t := &Texture{device: d, kind: gl.TEXTURE_2D_ARRAY, name: d.create(gl.GenTextures), mipmapped: true}
	gl.BindTexture(t.kind, t.name)
	layers := int32(len(texels) / (2 * side * side))
	// llvmpipe reads four channels faster than two.
	gl.TexImage3D(t.kind, 0, gl.RGBA8, int32(side), int32(side), layers, 0, gl.RG, gl.UNSIGNED_BYTE, gl.Ptr(texels))
	gl.GenerateMipmap(t.kind)
	return t
}

// Filter is how many texels a sample blends. A software renderer pays for each.
type Filter uint8

// They read one texel, four, and four from each of two mipmap levels.
const (
	Nearest Filter = iota
	Bilinear
	Trilinear
)

// SetFilter sets how the texture is sampled.
func (t *Texture) SetFilter(filter Filter) {
	enlarged := [...]int32{gl.NEAREST, gl.LINEAR, gl.LINEAR}[filter]
	shrunk := enlarged
	if t.mipmapped {
		shrunk = [...]int32{gl.NEAREST_MIPMAP_NEAREST, gl.LINEAR_MIPMAP_NEAREST, gl.LINEAR_MIPMAP_LINEAR}[filter]
	}
	gl.BindTexture(t.kind, t.name)
	gl.TexParameteri(t.kind, gl.TEXTURE_MAG_FILTER, enlarged)
	gl.TexParameteri(t.kind, gl.TEXTURE_MIN_FILTER, shrunk)
}

// NewGrayTexture uploads a square of one channel, given row by row.
func (d *Device) NewGrayTexture(side int, texels []uint8) *Texture {
	t := d.newTexture2D()
	gl.TexImage2D(t.kind, 0, gl.R8, int32(side), int32(side), 0, gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(texels))
	return t
}

// ReplaceRows uploads whole rows of a gray texture, from the row top down.
func (t *Texture) ReplaceRows(side, top int, texels []uint8) {
	gl.BindTexture(t.kind, t.name)
	gl.TexSubImage2D(t.kind, 0, 0, int32(top), int32(side), int32(len(texels)/side), gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(texels))
}

// Lengthen adds empty rows to a texture of four channels, up to a size of the same width.
func (t *Texture) Lengthen(size image.Point) {
	texels := gl.Ptr(make([]uint8, 4*size.X*size.Y))
	gl.BindTexture(t.kind, t.name)
	gl.GetTexImage(t.kind, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels)
	gl.TexImage2D(t.kind, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, texels)
}

// Paste uploads a picture to a part of a texture of four channels.
func (t *Texture) Paste(picture *image.NRGBA, corner image.Point) {
	size := picture.Rect.Size()
	gl.BindTexture(t.kind, t.name)
	gl.TexSubImage2D(t.kind, 0, int32(corner.X), int32(corner.Y), int32(size.X), int32(size.Y), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
}

// newTexture2D makes and binds a 2D texture with no contents yet.
func (d *Device) newTexture2D() *Texture {
	t := &Texture{device: d, kind: gl.TEXTURE_2D, name: d.create(gl.GenTextures)}
	gl.BindTexture(t.kind, t.name)
	gl.TexParameteri(t.kind, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(t.kind, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(t.kind, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return t
}

// NewBufferTexture returns a list of vec4 for a samplerBuffer, to be filled often.
func (d *Device) NewBufferTexture() *Texture {
	t := &Texture{device: d, kind: gl.TEXTURE_BUFFER, name: d.create(gl.GenTextures), buffer: d.create(gl.GenBuffers)}
	t.Fill(nil)
	gl.BindTexture(t.kind, t.name)
	gl.TexBuffer(t.kind, gl.RGBA32F, t.buffer)
	return t
}

// Fill replaces a buffer texture's contents.
func (t *Texture) Fill(rows []mgl32.Vec4) {
	const rowSize = 16 // bytes
	// llvmpipe compiles a program anew when a buffer texture's length becomes a power of two, which an odd one never is.
	gl.BindBuffer(gl.TEXTURE_BUFFER, t.buffer)
	gl.BufferData(gl.TEXTURE_BUFFER, (len(rows)|3)*rowSize, nil, gl.STREAM_DRAW)
	gl.BufferSubData(gl.TEXTURE_BUFFER, 0, len(rows)*rowSize, unsafe.Pointer(unsafe.SliceData(rows)))
}

// Free releases the texture, if there is one.
func (t *Texture) Free() {
	if t != nil {
		t.device.release(gl.DeleteTextures, &t.name)
		t.device.release(gl.DeleteBuffers, &t.buffer)
	}
}
