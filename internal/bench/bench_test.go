package bench

import (
	"errors"
	"strings"
	"testing"
	"time"

	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
)

func TestStockDrawsEachPieceByItselfAndTheFloorOnePlane(t *testing.T) {
	const pieces = 2000
	blast := Scenes()[2]
	blast.debris = pieces
	b, err := Open()
	if errors.Is(err, window.ErrNoDisplay) {
		t.Skip("no display: make test provides one")
	}
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	results, err := b.Run(Plan{Book: level.BuiltIn(), Level: 1, Scene: blast, Variants: Variants()[:3], Frames: 1})
	if err != nil {
		t.Fatal(err)
	}
	ours, stock, floor := results[0], results[1], results[2]
	if stock.DrawCalls < pieces*99/100 || stock.DrawCalls > pieces {
		t.Errorf("stock drew %d of %d pieces; all should be in view", stock.DrawCalls, pieces)
	}
	if ours.DrawCalls > 20 || ours.Triangles < 2*stock.DrawCalls {
		t.Errorf("the game drew %d triangles in %d calls", ours.Triangles, ours.DrawCalls)
	}
	if floor.DrawCalls != 1 || floor.Triangles != 2 {
		t.Errorf("the floor is %d triangles in %d calls", floor.Triangles, floor.DrawCalls)
	}
}

func TestEachSceneShowsWhatItsNameSays(t *testing.T) {
	for set := range rules.Set(rules.Sets) {
		for _, scene := range Scenes() {
			if scene.route && (scene.players > 1 || set == rules.Adventure) {
				continue // the built-in player takes his time
			}
			t.Run(scene.Name+" in "+set.String(), func(t *testing.T) { checkScene(t, scene, set) })
		}
	}
}

func checkScene(t *testing.T, scene Scene, set rules.Set) {
	t.Helper()
	struck := map[string][2]bool{"blast": {true, true}, "meteor": {true, true}, "strike": {false, true}} // at its start and end
	script, err := Plan{Book: level.BuiltIn(), Rules: rules.Rules{Set: set}, Level: 1, Scene: scene, Frames: 4}.script()
	if err != nil {
		t.Fatal(err)
	}
	g := script.newGame(0)
	play := func(from, to int) {
		for tick := from; tick < to; tick++ {
			script.direct(g, tick)
			g.Step(script.steps[tick])
		}
	}
	play(0, script.starts[0])
	struckAtFirst, first := g.World.Meteor.Struck, g.World.Level
	play(script.starts[0], script.starts[len(script.starts)-1]+script.frames)
	world := g.World
	seen := [2]bool{struckAtFirst, world.Meteor.Struck}
	if seen != struck[scene.Name] || (world.Level != first) != scene.change || len(world.Players) != scene.players ||
		!scene.change && len(world.Players[0].Pack.Clones) < scene.clones {
		t.Errorf("struck %v, level %d, %d players", seen, world.Level.Number, len(world.Players))
	}
	if things, creatures := len(first.Things), len(first.Creatures); scene.Name == "heap" && things != 800 ||
		scene.Name == "crowd" && creatures != level.MaxCreatures {
		t.Errorf("%d things and %d creatures", things, creatures)
	}
}

func TestWithNoLevelChosenEachHasItsOwnRow(t *testing.T) {
	plans := Plan{Book: level.BuiltIn()}.For(Scenes()[:1])
	for i, plan := range plans {
		if plan.Level != i+1 {
			t.Errorf("plan %d is for level %d", i, plan.Level)
		}
	}
	if chosen := (Plan{Book: level.BuiltIn(), Level: 7}).For(Scenes()[:2]); len(plans) != level.Count || len(chosen) != 2 || chosen[0].Level != 7 {
		t.Errorf("%d plans for every level, and %d for one", len(plans), len(chosen))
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

func TestTheReportGivesTheSlowestAndTheMedianLevelAndOnlyWhatWasMeasured(t *testing.T) {
	results := []Result{{Scene: "heap", Variant: "default", Level: 2, FrameMS: 66}}
	for i, ms := range []float64{24, 33, 18} {
		results = append(results,
			Result{Scene: "level", Variant: "default", Level: i + 1, FrameMS: ms, FrameP99MS: ms + 6},
			Result{Scene: "level", Variant: "floor", Level: i + 1, FrameMS: 6})
	}
	var text strings.Builder
	if err := Report(&text, results); err != nil {
		t.Fatal(err)
	}
	report := strings.Join(strings.Fields(text.String()), " ")
	for _, want := range []string{
		"level default, at worst (level 2) | level floor | 5.50", "level default, the median | level floor | 4.00",
		"heap default | level default | 2.00", "at worst (level 3) | its median | 1.33",
	} {
		if !strings.Contains(report, want) || strings.Contains(report, "level low") {
			t.Errorf("want %q in\n%s", want, &text)
		}
	}
}

func TestTheProfileIsOfAMeanFrameOverAllLevels(t *testing.T) {
	level := func(sky time.Duration) Result {
		return Result{Scene: "level", Variant: "low", Frames: 2, Profile: gpu.Profile{
			"sky": {Time: sky, Triangles: 20}, "figure": {Time: 2 * time.Millisecond, Triangles: 400},
		}}
	}
	var text strings.Builder
	if err := ReportProfile(&text, []Result{level(4 * time.Millisecond), level(8 * time.Millisecond)}); err != nil {
		t.Fatal(err)
	}
	const want = "| level low | sky | 75.0% | 3.00 | 10 | | level low | figure | 25.0% | 1.00 | 200 |"
	if report := strings.Join(strings.Fields(text.String()), " "); !strings.HasSuffix(report, want) {
		t.Errorf("want %q in\n%s", want, &text)
	}
}
