package bench

import (
	"errors"
	"strings"
	"testing"
	"time"

	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
)

func TestStockDrawsEachPieceByItselfAndTheFloorOnePlane(t *testing.T) {
	const pieces = 2000
	blast := Scenes()[2]
	blast.debris = pieces
	results, err := Plan{Book: level.BuiltIn(), Level: 1, Scene: blast, Variants: Variants()[:3], Frames: 1}.Run()
	if errors.Is(err, window.ErrNoDisplay) {
		t.Skip("no display: make test provides one")
	}
	if err != nil {
		t.Fatal(err)
	}
	ours, stock, floor := results[0], results[1], results[2]
	if stock.DrawCalls < pieces*99/100 || stock.DrawCalls > pieces {
		t.Errorf("stock drew %d of %d pieces; all should be in view", stock.DrawCalls, pieces)
	}
	if ours.DrawCalls > 20 || ours.Triangles < 6*stock.DrawCalls {
		t.Errorf("the game drew %d triangles in %d calls", ours.Triangles, ours.DrawCalls)
	}
	if floor.DrawCalls != 1 || floor.Triangles != 2 {
		t.Errorf("the floor is %d triangles in %d calls", floor.Triangles, floor.DrawCalls)
	}
}

func TestEachSceneShowsWhatItsNameSays(t *testing.T) {
	struck := map[string][2]bool{"blast": {true, true}, "meteor": {true, true}, "strike": {false, true}} // at its start and end
	for _, scene := range Scenes() {
		script := scene.script(level.BuiltIn(), rules.Rules{}, 1)
		g := script.newGame(0)
		var seen [2]bool
		for tick, step := range script.steps[:script.lead+script.frames] {
			if tick == script.lead {
				seen[0] = g.World.Meteor.Struck
			}
			g.Step(step)
		}
		seen[1] = g.World.Meteor.Struck
		world := g.World
		if seen != struck[scene.Name] || world.Level.Number != 1 || len(world.Players) != scene.players ||
			len(world.Players[0].Pack.Clones) < scene.clones {
			t.Errorf("%s: struck %v, level %d, %d players", scene.Name, seen, world.Level.Number, len(world.Players))
		}
	}
}

func TestOneSlowFrameMovesTheTailAndNotTheMedian(t *testing.T) {
	samples := make([]sample, 20)
	for i := range samples {
		samples[i] = sample{frame: 2 * time.Millisecond, tick: 3 * time.Microsecond, drawCalls: 7}
	}
	samples[4].frame = time.Second
	if r := summarise(samples); r.FrameMS != 2 || r.FrameP95MS != 1000 || r.TickUS != 3 || r.DrawCalls != 7 {
		t.Errorf("%+v", r)
	}
}

func TestTheReportGivesOnlyTheRatiosThatWereMeasured(t *testing.T) {
	var text strings.Builder
	err := Report(&text, []Result{{Scene: "level", Variant: "default", FrameMS: 33}, {Scene: "level", Variant: "floor", FrameMS: 6}})
	if err != nil || !strings.Contains(text.String(), "| 5.50") || strings.Count(text.String(), "at most") != 1 {
		t.Errorf("%v\n%s", err, &text)
	}
}
