package render

import (
	"cmp"
	"image"
	"slices"

	g3ncamera "github.com/g3n/engine/camera"
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/settings"
)

// postProcess runs once the views are drawn: bloom, anti-aliasing, the grade, scaling to the target, and the fade between levels.
type postProcess struct {
	scene                         *gpu.Scene
	camera                        *g3ncamera.Camera // unused by the shaders, but G3N's renderer needs one
	downsample, blur, fade        *gpu.Batch
	enlarge, stretch              *gpu.Batch // the fine way and the quick one
	composite, compositeWithBloom *gpu.Batch

	preset preset
	direct bool        // the views are drawn straight into the target
	used   image.Point // of the next three targets, from their bottom left corners

	multisampled, picture gpu.Target
	finished              gpu.Target // what is enlarged
	stretched             gpu.Target // the size of the target, and upside down as a window is to llvmpipe, which then only copies it
	bloom                 [2]gpu.Target
}

func newPostProcess(device *gpu.Device) *postProcess {
	p := &postProcess{scene: device.NewScene(), camera: g3ncamera.New(1)}
	pass := func(vertex, program string, blend gpu.Blend, defines ...string) *gpu.Batch {
		batch := p.scene.NewBatch(gpu.Style{Program: program, Vertex: vertex, Defines: defines, Blend: blend, OnTop: true})
		batch.Own(device.NewQuad())
		return batch
	}
	p.downsample, p.blur = pass("screen", "gather", gpu.Opaque), pass("screen", "blur", gpu.Opaque)
	p.composite, p.compositeWithBloom = pass("finish", "finish", gpu.Opaque), pass("finish", "finish", gpu.Opaque, "BLOOM")
	p.enlarge, p.stretch = pass("finish", "enlarge", gpu.Opaque), pass("stretch", "stretch", gpu.Opaque)
	p.fade = pass("screen", "veil", gpu.Over)
	return p
}

// use turns to a preset. The targets are kept, unless multisampling comes or goes.
func (p *postProcess) use(quality settings.Quality) {
	if (presets[quality].antialiasing == multisampling) != (p.preset.antialiasing == multisampling) {
		p.free()
	}
	p.preset = presets[quality]
	p.scene.Define("QUALITY", int(quality))
}

// begin returns the target that the views are to be drawn into.
func (p *postProcess) begin(frame *Frame, target gpu.Target) (gpu.Target, error) {
	scaled := func(by float64) image.Point {
		return image.Pt(max(1, int(float64(target.Width)*by)), max(1, int(float64(target.Height)*by)))
	}
	whole := scaled(frame.Settings.RenderScale)
	p.used = scaled(frame.Settings.RenderScale * frame.Share)
	if p.direct = p.preset.antialiasing == noAntialiasing && p.used == target.Bounds().Size(); p.direct {
		return target, nil
	}
	if whole != p.picture.Bounds().Size() || p.stretched.Bounds() != target.Bounds() {
		if err := p.allocate(whole, target); err != nil {
			return gpu.Target{}, err
		}
	}
	if p.preset.antialiasing == multisampling {
		return p.multisampled.Corner(p.used), nil
	}
	return p.picture.Corner(p.used), nil
}

// allocate makes the offscreen targets. If any of them fails, it keeps none.
func (p *postProcess) allocate(size image.Point, target gpu.Target) error {
	const bloomHeight = 120 // texels at any size, so that bloom spreads over the same share of the screen
	device, width, height := p.scene.Device, size.X, size.Y
	p.free()
	if p.preset.antialiasing == multisampling {
		p.multisampled, p.picture = device.NewMultisampleTarget(width, height), device.NewResolveTarget(width, height)
	} else {
		p.picture = device.NewTarget(width, height)
	}
	p.finished = device.NewColorTarget(min(width, target.Width), min(height, target.Height))
	p.stretched = device.NewColorTarget(target.Width, target.Height)
	for i := range p.bloom {
		p.bloom[i] = device.NewColorTarget(max(1, min(width, bloomHeight*width/height)), min(height, bloomHeight))
	}
	if err := cmp.Or(p.multisampled.Err(), p.picture.Err(), p.finished.Err(), p.stretched.Err(), p.bloom[0].Err(), p.bloom[1].Err()); err != nil {
		p.free()
		return err
	}
	p.downsample.Bind("picture", p.picture.Texture)
	p.composite.Bind("picture", p.picture.Texture)
	p.compositeWithBloom.Bind("picture", p.picture.Texture)
	p.compositeWithBloom.Bind("glow", p.bloom[0].Texture)
	p.stretch.Bind("picture", p.finished.Texture)
	p.enlarge.Bind("picture", p.finished.Texture)
	return nil
}

func (p *postProcess) free() {
	for _, t := range []*gpu.Target{&p.multisampled, &p.picture, &p.finished, &p.stretched, &p.bloom[0], &p.bloom[1]} {
		p.scene.Device.Free(t)
	}
}

// end brings the picture into the target.
func (p *postProcess) end(frame *Frame, target gpu.Target) error {
	if !p.direct {
		if err := p.resolve(frame, target); err != nil {
			return err
		}
	}
	return p.drawFade(frame.World.Fade(), target)
}

func (p *postProcess) drawFade(fade float64, target gpu.Target) error {
	p.fade.SetVisible(fade > 0)
	p.fade.Set("cover", mgl32.Vec4{float32(fade), float32(target.Width) / float32(target.Height)})
	return p.draw(target, p.fade)
}

func (p *postProcess) resolve(frame *Frame, target gpu.Target) error {
	if p.preset.antialiasing == multisampling {
		p.multisampled.Corner(p.used).CopyTo(p.picture.Corner(p.used))
	}
	// Warming up takes every way, since the scale and the daylight may change at any time.
	warming, composites := p.scene.WarmingUp(), []*gpu.Batch{p.composite, p.compositeWithBloom}
	withBloom := frame.atmosphere.daylight < p.preset.bloomBelow
	if !warming && withBloom {
		composites = composites[1:]
	} else if !warming || p.preset.bloomBelow == 0 {
		composites = composites[:1]
	}
	if slices.Contains(composites, p.compositeWithBloom) {
		if err := p.drawBloom(); err != nil {
			return err
		}
	}
	if small := p.used.X < target.Width; !small || warming {
		if err := p.finish(frame, composites, target, p.used); err != nil || !warming {
			return err
		}
	}
	// A small picture is finished at its own size, with a margin for the filter that enlarges it.
	padded := p.used.Add(image.Pt(2, 2))
	if err := p.finish(frame, composites, p.finished.Corner(padded), padded); err != nil {
		return err
	}
	return p.drawEnlarged(target)
}

func (p *postProcess) finish(frame *Frame, passes []*gpu.Batch, into gpu.Target, shown image.Point) error {
	grade := gradeRows(&frame.atmosphere.grade)
	for _, pass := range passes {
		pass.Set("grades", grade[:]...)
		setPart(pass, p.picture, p.used, shown)
	}
	return p.draw(into, passes...)
}

func (p *postProcess) drawEnlarged(target gpu.Target) error {
	if p.preset.antialiasing != noAntialiasing {
		setPart(p.enlarge, p.finished, p.used, p.used)
		return p.draw(target, p.enlarge)
	}
	p.stretch.Set("part", mgl32.Vec4{float32(p.used.X) / float32(p.finished.Width), float32(p.used.Y) / float32(p.finished.Height)})
	err := p.draw(p.stretched, p.stretch)
	p.stretched.FlipTo(target)
	return err
}

// setPart has a pass show so many texels of a target, of which some are in use. The last of those stands for the rest.
func setPart(pass *gpu.Batch, of gpu.Target, used, shown image.Point) {
	width, height := float32(of.Width), float32(of.Height)
	x, y, usedX, usedY := float32(shown.X), float32(shown.Y), float32(used.X), float32(used.Y)
	pass.Set("part", mgl32.Vec4{x / width, y / height, (usedX - 0.5) / width, (usedY - 0.5) / height}, mgl32.Vec4{x / usedX, y / usedY})
}

// drawBloom leaves the picture's glowing parts, blurred, in the first of the two small targets.
func (p *postProcess) drawBloom() error {
	across, up := 1/float32(p.bloom[0].Width), 1/float32(p.bloom[0].Height)
	p.downsample.Set("texel", mgl32.Vec4{across, up, float32(p.used.X) / float32(p.picture.Width), float32(p.used.Y) / float32(p.picture.Height)})
	if err := p.draw(p.bloom[0], p.downsample); err != nil {
		return err
	}
	for i, step := range [...]mgl32.Vec4{{across}, {0, up}} {
		p.blur.Bind("glow", p.bloom[i].Texture)
		p.blur.Set("stride", step)
		if err := p.draw(p.bloom[1-i], p.blur); err != nil {
			return err
		}
	}
	return nil
}

func (p *postProcess) draw(into gpu.Target, passes ...*gpu.Batch) error {
	into.Use(into.Bounds())
	return p.scene.Draw(p.camera, passes...)
}
