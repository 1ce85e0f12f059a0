package bench

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/loop"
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
	staged := func(device *gpu.Device, g *game.Game) (picture, error) { return frame.New(device, g) }
	return []Variant{
		{Name: "default", quality: settings.QualityMedium, picture: staged},
		{Name: "stock", picture: newStock},
		{Name: "floor", picture: newFloor, still: true},
		{Name: "low", quality: settings.QualityLow, picture: staged},
		{Name: "high", quality: settings.QualityHigh, picture: staged},
		{Name: "workers=1", quality: settings.QualityMedium, workers: 1, picture: staged},
	}
}

// picture is what a stage.Stage does for a game.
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
	loop    loop.Loop
	left    int // frames until the script must start again
}

// cue does whatever must come before the next frame and is not to be timed.
func (t *take) cue(target gpu.Target) (err error) {
	if t.left > 0 || t.variant.still && t.picture != nil {
		return nil
	}
	g := t.script.newGame(t.variant.quality)
	if t.variant.workers > 0 {
		g.World.Debris.Workers = t.variant.workers
	}
	if t.picture == nil {
		if t.picture, err = t.variant.picture(t.device, g); err != nil {
			return err
		}
	}
	t.picture.Show(g)
	t.loop, t.left = loop.Loop{Game: g, Source: &playback{steps: t.script.steps}}, t.script.frames
	for range t.script.lead {
		t.loop.Frame(clock.Step)
		t.picture.Observe()
		t.picture.Animate(clock.Step)
	}
	t.script.stage(g)
	if err := t.picture.Draw(target, 1); err != nil {
		return err
	}
	return t.device.Finish()
}

func (t *take) step() {
	if t.variant.still {
		return
	}
	t.loop.Frame(clock.Step)
	t.script.aim(t.loop.Game)
	t.left--
}

func (t *take) draw(target gpu.Target) error {
	t.picture.Observe()
	t.picture.Animate(clock.Step)
	return t.picture.Draw(target, 1)
}
