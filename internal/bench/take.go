package bench

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/render/frame"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/settings"
)

// Variant is a way of running a scene.
type Variant struct {
	Name    string
	quality settings.Quality
	workers int // 0 for one to a processor
	picture func(*gpu.Device, *game.Game) (picture, error)
	still   bool // the game is not stepped
}

// Variants returns them all, the default first.
func Variants() []Variant {
	return []Variant{
		{Name: "default", quality: settings.QualityMedium, picture: staged},
		{Name: "stock", picture: newStock},
		{Name: "floor", picture: newFloor, still: true},
		{Name: "low", quality: settings.QualityLow, picture: staged},
		{Name: "high", quality: settings.QualityHigh, picture: staged},
		{Name: "workers=1", quality: settings.QualityMedium, workers: 1, picture: staged},
	}
}

func staged(device *gpu.Device, g *game.Game) (picture, error) { return frame.New(device, g), nil }

// picture is what a frame.Stage does for a game.
type picture interface {
	Show(*game.Game)
	Observe()
	Animate(dt float64)
	Draw(target gpu.Target, alpha float64) error
}

// take is one variant's own playing of a script.
type take struct {
	script  *script
	variant Variant
	device  *gpu.Device
	picture picture
	profile gpu.Profile // or nil

	game    *game.Game
	tick    int
	stretch int // the next to begin
	left    int // frames until then
}

// cue does whatever must come before the next frame and is not to be timed.
func (t *take) cue(target gpu.Target) error {
	if t.left > 0 || t.variant.still && t.game != nil {
		return nil
	}
	if t.stretch == 0 {
		if err := t.begin(); err != nil {
			return err
		}
	}
	for !t.variant.still && t.tick < t.script.starts[t.stretch] {
		t.step()
		t.animate()
	}
	t.stretch, t.left = (t.stretch+1)%len(t.script.starts), t.script.frames
	if !t.variant.still {
		t.script.stage(t.game)
	}
	if err := t.picture.Draw(target, 1); err != nil { // which builds what a jump along the route has brought into view
		return err
	}
	if stage, ok := t.picture.(*frame.Stage); ok {
		stage.BuildInBackground(t.script.change)
	}
	return t.device.Finish()
}

func (t *take) begin() (err error) {
	t.game, t.tick = t.script.newGame(t.variant.quality), 0
	if t.variant.workers > 0 {
		t.game.World.Debris.Workers = t.variant.workers
	}
	if t.picture == nil {
		if t.picture, err = t.variant.picture(t.device, t.game); err != nil {
			return err
		}
	}
	if stage, ok := t.picture.(*frame.Stage); ok {
		stage.BuildInBackground(false) // so that the first level is there from the first frame
	}
	t.picture.Show(t.game)
	return nil
}

func (t *take) step() {
	if t.variant.still {
		return
	}
	t.script.direct(t.game, t.tick)
	t.game.Step(t.script.steps[t.tick])
	t.script.aim(t.game)
	t.tick, t.left = t.tick+1, t.left-1
}

func (t *take) animate() {
	t.picture.Observe()
	t.picture.Animate(clock.Step)
}
