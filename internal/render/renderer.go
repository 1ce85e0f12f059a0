// Package render draws a World through G3N's scene graph. It reads the World and never writes to it.
//
// A picture is made of layers, each of which keeps a few batches filled. For every viewport the Renderer has the layers
// fill their batches, and then draws the near shadow map and the view. Post-processing runs once, over all viewports.
package render

import (
	"image"
	"math"

	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/settings"
	"rudi-foodi/scene"
)

// Renderer draws the world of one game.
type Renderer struct {
	// Background has levels built on another goroutine: ahead of time if it is clear which comes next, and otherwise
	// behind the fade.
	Background bool

	scene   *gpu.Scene
	layers  []Layer
	scenery *sceneryLayer
	lights  *lights
	post    *postProcess

	art, next *levelArt // of the level that is shown, and of the one that is likely to follow
	loading   bool

	quality settings.Quality
	ready   bool // the shadow maps and programs for that quality exist
	view    ViewContext
	block   *viewBlock // allocated apart, because cgo refuses memory that holds Go pointers
}

// New returns a renderer with nothing drawn yet.
func New(device *gpu.Device) *Renderer {
	s, art := device.NewScene(), takeCommonArt()
	r := &Renderer{scene: s, lights: newLights(s), scenery: newSceneryLayer(s, art), post: newPostProcess(device), block: new(viewBlock)}
	r.layers = []Layer{r.scenery, newActorLayer(s, art), newCoverLayer(s), newSkyLayer(s)}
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

// Animate advances the layers' own animation by dt seconds.
func (r *Renderer) Animate(frame *Frame, dt float64) {
	if r.turnTo(frame); r.loading {
		return
	}
	for _, layer := range r.layers {
		if animated, ok := layer.(Animated); ok {
			animated.Animate(frame, dt)
		}
	}
}

// Draw fills a target with viewports of a frame. Where they overlap, the later lies on top.
// After a gpu.ErrFramebuffer it can be called again, with settings that ask for less.
func (r *Renderer) Draw(frame *Frame, viewports []Viewport, target gpu.Target) error {
	if err := target.Err(); err != nil {
		return err
	}
	if r.turnTo(frame); r.loading {
		return r.post.drawFade(1, target)
	}
	r.upload()
	frame.atmosphere = atmosphereOf(frame.World)
	if presets[frame.Settings.Quality].lensHeight == 0 {
		frame.atmosphere.doWithoutLens()
	}
	if !r.ready || r.quality != frame.Settings.Quality {
		err := r.applyQuality(frame, viewports[:1], target)
		r.ready = err == nil
		if err != nil {
			return err
		}
	}
	return r.draw(frame, viewports, target)
}

// applyQuality makes the frame's shadow maps, and compiles every program now so that none is compiled during play.
func (r *Renderer) applyQuality(frame *Frame, viewports []Viewport, target gpu.Target) error {
	r.quality = frame.Settings.Quality
	r.scene.Define("QUALITY", float64(r.quality))
	r.post.use(r.quality) // first, as it may free memory for the shadow maps
	if err := r.lights.allocate(presets[r.quality]); err != nil {
		return err
	}
	r.scenery.grain.SetFilter(presets[r.quality].filter)
	r.lights.maps.Texture.SetFilter(presets[r.quality].filter)
	draw := func() error { return r.draw(frame, viewports, target) }
	for range 2 { // llvmpipe's compiled code depends on what was drawn before, even in the last frame
		if err := r.scene.WarmUp(func() error { return r.post.scene.WarmUp(draw) }); err != nil {
			return err
		}
	}
	r.scene.Device.FreeUnusedPrograms()
	crash.Go(gpu.ReturnMemory)
	return nil
}

func (r *Renderer) draw(frame *Frame, viewports []Viewport, target gpu.Target) error {
	for _, layer := range r.layers {
		layer.Prepare(frame)
	}
	r.block.setAtmosphere(frame)
	if err := r.lights.prepare(frame, r.scenery, r.block); err != nil {
		return err
	}
	if frame.World.Fade() == 1 && !r.scene.WarmingUp() { // the frame of a change has enough to do
		return r.post.drawFade(1, target)
	}
	canvas, err := r.post.begin(frame, target)
	if err != nil {
		return err
	}
	for _, viewport := range viewports {
		if area := scaled(viewport.Area, target, canvas); !area.Empty() {
			if err := r.drawViewport(frame, viewport, canvas, area, target); err != nil {
				return err
			}
		}
	}
	r.post.lens.mirroring = r.scenery.choice.Mirrors
	return r.post.end(frame, target)
}

func (r *Renderer) drawViewport(frame *Frame, viewport Viewport, canvas gpu.Target, area image.Rectangle, target gpu.Target) error {
	r.view.set(frame, viewport, area)
	if r.view.preset = presets[frame.Settings.Quality]; !viewport.CloseUp && !viewport.Round {
		r.view.preset = r.view.preset.forView(sideShare(viewport.Area, target))
	}
	for _, layer := range r.layers {
		layer.PrepareView(&r.view)
	}
	r.block.setView(&r.view)
	r.post.lens.addView(&r.view, area, canvas)
	if err := r.lights.drawNearShadows(&r.view, sideShare(area, target), r.scenery, r.block); err != nil {
		return err
	}
	r.block.viewProjection = r.view.Matrix
	gpu.SetBlock(r.scene, r.block)
	r.scene.Device.ClearDepth(canvas, area)
	return r.scene.Draw(r.view.camera)
}

// sideShare returns how long an area's sides are beside a target's, on average.
func sideShare(area image.Rectangle, of gpu.Target) float64 {
	return math.Sqrt(float64(area.Dx()*area.Dy()) / float64(of.Width*of.Height))
}

// scaled returns the area of one target that matches an area of another.
func scaled(area image.Rectangle, from, to gpu.Target) image.Rectangle {
	return image.Rect(
		area.Min.X*to.Width/from.Width, area.Min.Y*to.Height/from.Height,
		area.Max.X*to.Width/from.Width, area.Max.Y*to.Height/from.Height,
	)
}
