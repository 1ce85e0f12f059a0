package frame

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

const width, height = 320, 180

// rig is a stage in a hidden window.
type rig struct {
	*testing.T
	*Stage
	target gpu.Target
	chosen settings.Settings
}

func newRig(t *testing.T) *rig {
	t.Helper()
	hidden, err := window.OpenHidden()
	if errors.Is(err, window.ErrNoDisplay) {
		t.Skip("no display: make test provides one")
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(hidden.Close)
	r := &rig{T: t, target: hidden.Device.NewTarget(width, height), chosen: settings.Default()}
	r.Stage = New(hidden.Device, r.newGame("", scene.Setup{}))
	return r
}

// newGame returns a game on a blue floor with these props.
func (r *rig) newGame(props string, setup scene.Setup) *game.Game {
	r.Helper()
	return r.newGameIn(fmt.Sprintf(`
		version = 1
		name = "Test"
		floor = { color = "#0000ff", pattern = "plain" }
		props = [%s]`, props), setup)
}

func (r *rig) newGameIn(text string, setup scene.Setup) *game.Game {
	r.Helper()
	book, err := level.NewBook(nil, []level.Source{{Name: "test.toml", Text: []byte(text)}})
	if err != nil {
		r.Fatal(err)
	}
	return game.New(book, setup, save.NewMemory(r.chosen, save.Progress{}, save.Records{}))
}

// play shows a new game, once its name card has gone.
func (r *rig) play(props string, setup scene.Setup) {
	r.Show(r.newGame(props, setup))
	r.wait(200)
}

func (r *rig) wait(ticks int) {
	for range ticks {
		r.game.Step(input.Step{})
		r.Observe()
		r.Animate(clock.Step)
	}
}

func (r *rig) draw() {
	r.Helper()
	if err := errors.Join(r.Draw(r.target, 1), r.device.Finish()); err != nil {
		r.Fatal(err)
	}
}

// count draws a frame, and returns how many of its pixels in an area pass a test.
func (r *rig) count(area image.Rectangle, passes func(color.RGBA) bool) (pixels int) {
	r.Helper()
	r.draw()
	picture := r.target.Read()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if passes(picture.RGBAAt(x, y)) {
				pixels++
			}
		}
	}
	return pixels
}

func fur(c color.RGBA) bool   { return min(c.R, c.G, c.B) > 150 }
func blue(c color.RGBA) bool  { return c.B > 100 && c.R < 60 && c.G < 60 }
func green(c color.RGBA) bool { return c.G > 100 && c.R < 60 && c.B < 60 }

// middle returns the part of a view in which its dog stands.
func middle(view image.Rectangle) image.Rectangle {
	return image.Rect(-14, -8, 14, 28).Add(view.Min.Add(view.Max).Div(2))
}
