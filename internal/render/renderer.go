// Package render draws a World through G3N's scene graph. It reads the World and never writes to it.
//
// A picture is made of layers, each of which keeps a few batches filled. For every view the Renderer aims the layers,
// draws the sun's shadow map and then the view; at the end it adds glow and smooths the edges of all views at once.
package render

import (
	"image"

	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/settings"
	"rudi-foodi/scene"
)

// Renderer draws the world of one game.
type Renderer struct {
	scene  *gpu.Scene
	layers []Layer
	room   *room
	lights *lights
	post   *post

	quality settings.Quality
	ready   bool // the programs for that quality are compiled
	view    View
	block   *viewBlock // apart, as OpenGL may be handed no memory that holds pointers
}

// New returns a renderer with nothing drawn yet.
func New(device *gpu.Device) *Renderer {
	s := device.NewScene()
	r := &Renderer{scene: s, lights: newLights(s), room: newRoom(s), post: newPost(device), block: new(viewBlock)}
	r.layers = []Layer{r.room, newSky(s), newActorPass(s)}
	return r
}

// Observe tells the layers what happened in a step of the game.
func (r *Renderer) Observe(world *scene.World, events []scene.Event) {
	for _, layer := range r.layers {
		if animated, ok := layer.(Animated); ok {
			animated.Observe(world, events)
		}
	}
}

// Animate moves on, by dt seconds, whatever the layers animate for themselves.
func (r *Renderer) Animate(frame *Frame, dt float64) {
	for _, layer := range r.layers {
		if animated, ok := layer.(Animated); ok {
			animated.Animate(frame, dt)
		}
	}
}

// Draw fills a target with some views of a frame. Where they overlap, the later lies on top.
func (r *Renderer) Draw(frame *Frame, shots []Shot, target gpu.Target) error {
	frame.mood = moodOf(frame.World)
	if !r.ready || r.quality != frame.Settings.Quality {
		r.quality, r.ready = frame.Settings.Quality, true
		r.scene.Define("QUALITY", int(r.quality))
		r.lights.fit(presets[r.quality])
		r.room.grain.BlendSizes(presets[r.quality].fineGrain)
		warm := func() error { return r.draw(frame, shots[:1], target) }
		for range 2 { // llvmpipe's compiled code depends on what was drawn before, even in the last frame
			if err := r.scene.Warm(func() error { return r.post.scene.Warm(warm) }); err != nil {
				return err
			}
		}
	}
	return r.draw(frame, shots, target)
}

func (r *Renderer) draw(frame *Frame, shots []Shot, target gpu.Target) error {
	for _, layer := range r.layers {
		layer.Prepare(frame)
	}
	r.block.setMood(frame)
	if err := r.lights.prepare(frame, r.room, r.block); err != nil {
		return err
	}
	canvas := r.post.begin(presets[r.quality], frame.Settings.RenderScale, target)
	for _, shot := range shots {
		if area := scaled(shot.Area, target, canvas); !area.Empty() {
			if err := r.drawView(frame, shot, canvas, area); err != nil {
				return err
			}
		}
	}
	return r.post.end(frame, target)
}

func (r *Renderer) drawView(frame *Frame, shot Shot, canvas gpu.Target, area image.Rectangle) error {
	r.view.aim(frame, shot, area)
	for _, layer := range r.layers {
		layer.Aim(&r.view)
	}
	r.block.setView(&r.view)
	if err := r.lights.castNear(&r.view, r.room, r.block); err != nil {
		return err
	}
	r.block.viewProjection = r.view.Matrix
	gpu.SetBlock(r.scene, r.block)
	r.scene.Device.ClearDepth(canvas, area)
	return r.scene.Draw(r.view.lens)
}

// scaled returns the area of one target that matches an area of another.
func scaled(area image.Rectangle, from, to gpu.Target) image.Rectangle {
	return image.Rect(
		area.Min.X*to.Width/from.Width, area.Min.Y*to.Height/from.Height,
		area.Max.X*to.Width/from.Width, area.Max.Y*to.Height/from.Height,
	)
}
