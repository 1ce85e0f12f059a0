package render

import (
	"math"

	"rudi-foodi/internal/render/actors"
	"rudi-foodi/internal/settings"
	"rudi-foodi/scene"
)

// Layer is one kind of thing in the picture. It makes its batches once, and keeps them filled.
type Layer interface {
	// Prepare does what is the same for every view. It may be called more than once for a frame.
	Prepare(*Frame)
	// PrepareView fills the batches for a view, which is drawn next.
	PrepareView(*ViewContext)
}

// Animated is a Layer with state of its own, which advances every frame, whether or not the frame is drawn.
type Animated interface {
	// Observe is called after each step of the game.
	Observe(*scene.World, []scene.Event)
	// Animate is called once a frame, with 0 seconds while the game is paused.
	Animate(frame *Frame, dt float64)
}

// loader is a Layer with something of each level on the GPU.
type loader interface {
	// load frees the last level's, and uploads the next.
	load(*levelArt)
}

// Frame is one moment to draw.
type Frame struct {
	World    *scene.World
	Settings settings.Settings // with a preset for its quality
	Share    float64           // of the settings' render scale, up to 1. Changing it allocates nothing.
	Alpha    float64           // how far between the World's last two ticks, from 0 to 1
	Time     float64           // seconds of animation, which stand still in a pause
	Inputs   actors.Inputs

	atmosphere atmosphere
	art        *levelArt
}

// shaderTime is Time, wrapped before a float32 grows too coarse.
func (f *Frame) shaderTime() float32 {
	const wraps = 3600 // seconds
	return float32(math.Mod(f.Time, wraps))
}
