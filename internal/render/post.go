package render

import (
	g3n "github.com/g3n/engine/camera"
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/gpu"
)

// post is what happens to the picture once the views are drawn: glow, smooth edges, its true size and the fade.
type post struct {
	scene                 *gpu.Scene
	lens                  *g3n.Camera // G3N wants one
	gather, blur, veil    *gpu.Batch
	finish, finishGlowing *gpu.Batch

	preset          preset
	direct          bool // the views are drawn straight into the target
	smooth, picture gpu.Target
	glow            [2]gpu.Target
}

func newPost(device *gpu.Device) *post {
	p := &post{scene: device.NewScene(), lens: g3n.New(1)}
	pass := func(program string, blend gpu.Blend, defines ...string) *gpu.Batch {
		batch := p.scene.NewBatch(gpu.Style{Program: program, Vertex: "screen", Defines: defines, Blend: blend, OnTop: true})
		batch.Own(device.NewSquare())
		return batch
	}
	p.gather, p.blur, p.finish = pass("gather", gpu.Opaque), pass("blur", gpu.Opaque), pass("finish", gpu.Opaque)
	p.finishGlowing, p.veil = pass("finish", gpu.Opaque, "BLOOM"), pass("veil", gpu.Over)
	return p
}

// begin returns what the views are to be drawn into.
func (p *post) begin(preset preset, scale float64, target gpu.Target) gpu.Target {
	width, height := max(1, int(float64(target.Width)*scale)), max(1, int(float64(target.Height)*scale))
	p.direct = preset.edges == stepped && width == target.Width && height == target.Height
	if p.direct {
		return target
	}
	if preset != p.preset || width != p.picture.Width || height != p.picture.Height {
		p.fit(preset, width, height)
	}
	if preset.edges == multisampled {
		return p.smooth
	}
	return p.picture
}

func (p *post) fit(preset preset, width, height int) {
	const glowHeight = 120 // texels at any size, so that the glow spreads over the same share of the screen
	device := p.scene.Device
	for _, t := range []*gpu.Target{&p.smooth, &p.picture, &p.glow[0], &p.glow[1]} {
		device.Free(t)
	}
	if p.preset = preset; preset.edges == multisampled {
		p.smooth, p.picture = device.NewSmoothTarget(width, height), device.NewFlatTarget(width, height)
	} else {
		p.picture = device.NewTarget(width, height)
	}
	for i := range p.glow {
		p.glow[i] = device.NewFlatTarget(max(1, min(width, glowHeight*width/height)), min(height, glowHeight))
	}
	p.scene.Define("EDGES", int(preset.edges))
	p.gather.Bind("picture", p.picture.Texture)
	p.gather.Set("texel", mgl32.Vec4{1 / float32(p.glow[0].Width), 1 / float32(p.glow[0].Height)})
	p.finish.Bind("picture", p.picture.Texture)
	p.finishGlowing.Bind("picture", p.picture.Texture)
	p.finishGlowing.Bind("glow", p.glow[0].Texture)
}

// end brings the picture into the target.
func (p *post) end(frame *Frame, target gpu.Target) error {
	if !p.direct {
		if err := p.deliver(frame, target); err != nil {
			return err
		}
	}
	fade := float32(frame.World.Fade())
	p.veil.SetVisible(fade > 0)
	p.veil.Set("cover", mgl32.Vec4{fade, float32(target.Width) / float32(target.Height)})
	return p.draw(target, p.veil)
}

func (p *post) deliver(frame *Frame, target gpu.Target) error {
	switch p.preset.edges {
	case stepped:
		p.picture.CopyTo(target)
		return nil
	case multisampled:
		p.smooth.CopyTo(p.picture)
	}
	glows := frame.mood.daylight <= p.preset.bloomBelow
	if glows || p.scene.Warming() {
		if err := p.bloom(); err != nil {
			return err
		}
	}
	p.finish.SetVisible(!glows)
	p.finishGlowing.SetVisible(glows)
	return p.draw(target, p.finish, p.finishGlowing)
}

// bloom leaves the picture's glow, blurred, in the first of the two small targets.
func (p *post) bloom() error {
	if err := p.draw(p.glow[0], p.gather); err != nil {
		return err
	}
	for i, step := range [...]mgl32.Vec4{{1 / float32(p.glow[0].Width)}, {0, 1 / float32(p.glow[0].Height)}} {
		p.blur.Bind("glow", p.glow[i].Texture)
		p.blur.Set("stride", step)
		if err := p.draw(p.glow[1-i], p.blur); err != nil {
			return err
		}
	}
	return nil
}

func (p *post) draw(into gpu.Target, passes ...*gpu.Batch) error {
	into.Use(into.Bounds())
	return p.scene.Draw(p.lens, passes...)
}
