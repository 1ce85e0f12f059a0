package render

import (
	"cmp"
	"image"

	g3ncamera "github.com/g3n/engine/camera"
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/settings"
)

// postProcess runs once the views are drawn: the lens, anti-aliasing, the grade, scaling to the target, and the fade between levels.
type postProcess struct {
	passes
	lens             *lens
	finishing, fade  *gpu.Batch
	filtering        *gpu.Batch // finishes one that is multisampled, or may be larger than the target
	enlarge, stretch *gpu.Batch // the fine way and the quick one

	preset preset
	direct bool        // the views are drawn straight into the target
	used   image.Point // of the next three targets, from their bottom left corners

	multisampled, picture gpu.Target
	finished              gpu.Target // what is enlarged
	stretched             gpu.Target // the size of the target, and upside down as a window is to llvmpipe, which then only copies it
}

// passes makes and draws programs that cover a whole target.
type passes struct {
	scene  *gpu.Scene
	camera *g3ncamera.Camera // unused by the shaders, but G3N's renderer needs one
}

func (p passes) add(style gpu.Style) *gpu.Batch {
	style.OnTop = true
	batch := p.scene.NewBatch(style)
	batch.Own(p.scene.Device.NewQuad())
	return batch
}

func (p passes) draw(into gpu.Target, batches ...*gpu.Batch) error {
	into.Use(into.Bounds())
	return p.scene.Draw(p.camera, batches...)
}

func newPostProcess(device *gpu.Device) *postProcess {
	p := &postProcess{passes: passes{device.NewScene(), g3ncamera.New(1)}}
	p.lens = newLens(p.passes)
	p.finishing, p.filtering = p.add(gpu.Style{Program: "finish"}), p.add(gpu.Style{Program: "finish", Defines: []string{"FILTERED"}})
	p.enlarge = p.add(gpu.Style{Program: "enlarge", Vertex: "finish"})
	p.stretch, p.fade = p.add(gpu.Style{Program: "stretch"}), p.add(gpu.Style{Program: "veil", Vertex: "screen", Blend: gpu.Over})
	return p
}

// use turns to a preset. The targets are kept, unless multisampling comes or goes.
func (p *postProcess) use(quality settings.Quality) {
	if (presets[quality].antialiasing == multisampling) != (p.preset.antialiasing == multisampling) { // with its finer lens
		p.free()
	}
	p.preset = presets[quality]
	p.scene.Define("QUALITY", float64(quality))
}

// begin returns the target that the views are to be drawn into.
func (p *postProcess) begin(frame *Frame, target gpu.Target) (gpu.Target, error) {
	scaled := func(by float64) image.Point {
		return image.Pt(max(1, int(float64(target.Width)*by)), max(1, int(float64(target.Height)*by)))
	}
	p.lens.views = p.lens.views[:0]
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
	device, width, height := p.scene.Device, size.X, size.Y
	p.free()
	if p.preset.antialiasing == multisampling {
		p.multisampled, p.picture = device.NewMultisampleTarget(width, height), device.NewResolveTarget(width, height)
	} else {
		p.picture = device.NewTarget(width, height)
	}
	p.finished = device.NewColorTarget(min(width, target.Width), min(height, target.Height))
	p.stretched = device.NewColorTarget(target.Width, target.Height)
	lensHeight := cmp.Or(p.preset.lensHeight, presets[settings.QualityMedium].lensHeight) // Low may give way to Medium
	if err := cmp.Or(p.multisampled.Err(), p.picture.Err(), p.finished.Err(), p.stretched.Err(), p.lens.allocate(p.picture, lensHeight)); err != nil {
		p.free()
		return err
	}
	for _, pass := range [...]*gpu.Batch{p.finishing, p.filtering} {
		pass.Bind("picture", p.picture.Texture)
		pass.Bind("softness", p.lens.softness.Texture)
	}
	p.stretch.Bind("picture", p.finished.Texture)
	p.enlarge.Bind("picture", p.finished.Texture)
	return nil
}

func (p *postProcess) free() {
	for _, t := range []*gpu.Target{&p.multisampled, &p.picture, &p.finished, &p.stretched} {
		p.scene.Device.Free(t)
	}
	p.lens.free()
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
	if p.preset.lensHeight > 0 {
		if err := p.lens.draw(frame, p.picture, p.used); err != nil {
			return err
		}
	}
	// Warming up takes both ways, since the scale may change at any time.
	if small, warming := p.used.X < target.Width, p.scene.WarmingUp(); !small || warming {
		if err := p.finish(frame, target, p.used); err != nil || !warming {
			return err
		}
	}
	// A small picture is finished at its own size, with a margin for the filter that enlarges it.
	padded := p.used.Add(image.Pt(2, 2))
	if err := p.finish(frame, p.finished.Corner(padded), padded); err != nil {
		return err
	}
	return p.drawEnlarged(target)
}

func (p *postProcess) finish(frame *Frame, into gpu.Target, shown image.Point) error {
	pass, grade := p.finishing, gradeRows(&frame.atmosphere.grade)
	if p.preset.antialiasing == multisampling || p.picture.Width > p.stretched.Width {
		pass = p.filtering
	}
	pass.Set("grades", grade[:]...)
	setPart(pass, p.picture, p.used, shown)
	return p.draw(into, pass)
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
	pass.Set("part", mgl32.Vec4{x / width, y / height, (usedX - 0.5) / width, (usedY - 0.5) / height}, mgl32.Vec4{x / usedX, y / usedY, width, height})
}
