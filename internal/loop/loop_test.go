package loop

import (
	"math"
	"testing"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

type idle struct{}

func (idle) Next(*game.Game) (input.Step, bool) { return input.Step{}, true }

func TestASlowedGameMovesOnEvenlyInEveryFrame(t *testing.T) {
	const rate = 144 // frames a second
	for _, speed := range []float64{0.5, 0.7, 1} {
		chosen := settings.Default()
		chosen.GameSpeed = speed
		g := game.New(level.BuiltIn(), scene.Setup{Empty: true}, save.NewMemory(chosen, save.Progress{}, save.Records{}))
		run := Loop{Game: g, Source: idle{}}
		for frame := 1.0; frame <= rate; frame++ {
			run.Frame(1.0 / rate)
			if shown, want := float64(g.World.LevelTicks)+run.Alpha(), 60*speed*frame/rate; math.Abs(shown-want) > 1e-6 {
				t.Fatalf("at %v, frame %v shows tick %v, want %v", speed, frame, shown, want)
			}
		}
	}
}
