package render

import (
	"cmp"

	g3ncamera "github.com/g3n/engine/camera"
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/gpu"
)

// postProcess runs once the views are drawn: bloom, anti-aliasing, the grade, scaling to the target, and the fade between levels.
type postProcess struct {
	scene                         *gpu.Scene
	camera                        *g3ncamera.Camera // unused by the shaders, but G3N's renderer needs one
	downsample, blur, fade        *gpu.Batch
	composite, compositeWithBloom *gpu.Batch

	preset                preset
	direct                bool // the views are drawn straight into the target
	multisampled, picture gpu.Target
	bloom                 [2]gpu.Target
}

func newPostProcess(device *gpu.Device) *postProcess {
	p := &postProcess{scene: device.NewScene(), camera: g3ncamera.New(1)}
	pass := func(program string, blend gpu.Blend, defines ...string) *gpu.Batch {
		batch := p.scene.NewBatch(gpu.Style{Program: program, Vertex: "screen", Defines: defines, Blend: blend, OnTop: true})
		batch.Own(device.NewQuad())
		return batch
	}
	p.downsample, p.blur, p.composite = pass("gather", gpu.Opaque), pass("blur", gpu.Opaque), pass("finish", gpu.Opaque)
	p.compositeWithBloom, p.fade = pass("finish", gpu.Opaque, "BLOOM"), pass("veil", gpu.Over)
	return p
}

// begin returns the target that the views are to be drawn into.
func (p *postProcess) begin(preset preset, scale float64, target gpu.Target) (gpu.Target, error) {
	width, height := max(1, int(float64(target.Width)*scale)), max(1, int(float64(target.Height)*scale))
	p.direct = preset.antialiasing == noAntialiasing && width == target.Width && height == target.Height
	if p.direct {
		return target, nil
	}
	if preset != p.preset || width != p.picture.Width || height != p.picture.Height {
		if err := p.allocate(preset, width, height); err != nil {
			return gpu.Target{}, err
		}
	}
	if preset.antialiasing == multisampling {
		return p.multisampled, nil
	}
	return p.picture, nil
}

// allocate makes the offscreen targets. If any of them fails, it keeps none.
func (p *postProcess) allocate(preset preset, width, height int) error {
	const bloomHeight = 120 // texels at any size, so that bloom spreads over the same share of the screen
	device := p.scene.Device
	p.free()
	p.preset = preset
	if preset.antialiasing == multisampling {
		p.multisampled, p.picture = device.NewMultisampleTarget(width, height), device.NewColorTarget(width, height)
	} else {
		p.picture = device.NewTarget(width, height)
	}
	for i := range p.bloom {
		p.bloom[i] = device.NewColorTarget(max(1, min(width, bloomHeight*width/height)), min(height, bloomHeight))
	}
	if err := cmp.Or(p.multisampled.Err(), p.picture.Err(), p.bloom[0].Err(), p.bloom[1].Err()); err != nil {
		p.free()
		return err
	}
	p.scene.Define("EDGES", int(preset.antialiasing))
	p.downsample.Bind("picture", p.picture.Texture)
	p.downsample.Set("texel", mgl32.Vec4{1 / float32(p.bloom[0].Width), 1 / float32(p.bloom[0].Height)})
	p.composite.Bind("picture", p.picture.Texture)
	p.compositeWithBloom.Bind("picture", p.picture.Texture)
	p.compositeWithBloom.Bind("glow", p.bloom[0].Texture)
	return nil
}

func (p *postProcess) free() {
	for _, t := range []*gpu.Target{&p.multisampled, &p.picture, &p.bloom[0], &p.bloom[1]} {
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
	fade := float32(frame.World.Fade())
	p.fade.SetVisible(fade > 0)
	p.fade.Set("cover", mgl32.Vec4{fade, float32(target.Width) / float32(target.Height)})
	return p.draw(target, p.fade)
}

func (p *postProcess) resolve(frame *Frame, target gpu.Target) error {
	switch p.preset.antialiasing {
	case noAntialiasing:
		p.picture.CopyTo(target)
		return nil
	case multisampling:
		p.multisampled.CopyTo(p.picture)
	}
	withBloom := frame.atmosphere.daylight <= p.preset.bloomBelow
	if withBloom || p.scene.WarmingUp() {
		if err := p.drawBloom(); err != nil {
			return err
		}
	}
	grade := gradeRows(&frame.atmosphere.grade)
	p.composite.Set("grade", grade[:]...)
	p.compositeWithBloom.Set("grade", grade[:]...)
	p.composite.SetVisible(!withBloom)
	p.compositeWithBloom.SetVisible(withBloom)
	return p.draw(target, p.composite, p.compositeWithBloom)
}

// drawBloom leaves the picture's glowing parts, blurred, in the first of the two small targets.
func (p *postProcess) drawBloom() error {
	if err := p.draw(p.bloom[0], p.downsample); err != nil {
		return err
	}
	for i, step := range [...]mgl32.Vec4{{1 / float32(p.bloom[0].Width)}, {0, 1 / float32(p.bloom[0].Height)}} {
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
