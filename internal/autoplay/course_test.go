package autoplay

import (
	"fmt"
	"math"
	"testing"

	"rudi-foodi/entities"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// course returns a level with some props between the start, at z = −40, and a ring of all its treats, at z = 40.
// Its power-ups hang out of reach.
func course(t *testing.T, props string) *level.Book {
	t.Helper()
	return courseWithStar(t, props, "[58, -58]")
}

func courseWithStar(t *testing.T, props, star string) *level.Book {
	t.Helper()
	return bookOf(t, fmt.Sprintf(`version = 1
name = "Course"
reach = 60
start = [0, -40]
treats = [{ at = [0, 40], ring = { count = 37, radius = 8 } }]
powerups = [{ at = [0, 200, 0], ring = { count = 27, radius = 8 }, air = true }]
stars = [%s]
%s`, star, props))
}

func bookOf(t *testing.T, text string) *level.Book {
	t.Helper()
	book, err := level.NewBook(nil, []level.Source{{Name: "course.toml", Text: []byte(text)}})
	if err != nil {
		t.Fatal(err)
	}
	return book
}

// shores returns a course's props with two shores in a hazard, from |z| = 20 outward, and something between them.
func shores(between string) string {
	return `floor = { surface = "hazard" }
props = [{ shape = "box", at = [0, 0, 40], size = [120, 2, 40], mirror = "z" }, ` + between + "]"
}

// tower returns a course's props with its treats at some height, and something to get there by.
func tower(height int, means string) string {
	return fmt.Sprintf(`props = [{ shape = "box", at = [0, 0, 40], size = [24, %d, 24] }, %s]`, height, means)
}

const (
	lowGap  = `{ shape = "box", at = [0, 2.2, 0], size = [130, 20, 4] }`
	crates  = `{ shape = "box", size = [130, 20, 4], crate = true }`
	shuttle = `{ shape = "box", at = [0, 0, -13], size = [8, 2, 8], move = { by = [0, 0, 26], period = 8 } }`
)

func TestPilotGetsPastEachKindOfObstacle(t *testing.T) {
	for name, props := range map[string]string{
		"walls": `props = [{ shape = "box", at = [10, 0, -10], size = [110, 9, 1] },
			{ shape = "box", at = [-10, 0, 10], size = [110, 9, 1] }]`,
		"a narrow door":   `props = [{ shape = "box", at = [-39, 0, 0], size = [60, 9, 2] }, { shape = "box", at = [30, 0, 0], size = [70, 9, 2] }]`,
		"a fence":         `props = [{ shape = "box", size = [130, 2.4, 1] }]`,
		"a ramp":          tower(12, `{ shape = "ramp", at = [0, 0, 13], size = [6, 12, 30] }`),
		"stairs":          tower(6, `{ shape = "box", at = [0, 0, 15], size = [8, 0.75, 2], row = { count = 7, step = [0, 0, 2], grow = [0, 0.75, 0] } }`),
		"ledges":          tower(9, `{ shape = "box", at = [0, 0, 8], size = [6, 2.3, 6], row = { count = 3, step = [0, 0, 8], grow = [0, 2.3, 0] } }`),
		"a spring":        tower(20, `{ shape = "cylinder", at = [0, 0, 15], size = [6, 0.6], bounce = 40 }`),
		"an updraft":      tower(30, `{ shape = "cylinder", at = [0, 0, 18], size = [7, 32], solid = false, flow = [0, 14, 0] }`),
		"low gravity":     "gravity = 8\n" + tower(10, ""),
		"stepping stones": shores(`{ shape = "cylinder", at = [0, 0, 8], size = [5, 2], mirror = "z" }`),
		"a plank":         shores(`{ shape = "box", at = [-20, 1, -22], to = [20, 1, 22], size = [2, 1] }`),
		"an icy bridge":   shores(`{ shape = "box", size = [7, 2, 40], surface = "ice" }`),
		"a cross wind":    shores(`{ shape = "box", size = [7, 2, 40] }, { shape = "box", size = [120, 9, 30], solid = false, flow = [9, 0, 0] }`),
		"a belt":          shores(`{ shape = "box", size = [7, 2, 40], flow = -8 }`),
		"two springs":     shores(`{ shape = "cylinder", at = [0, 0, 10], size = [5, 1], bounce = 26, mirror = "z" }`),
		"a puddle":        `props = [{ shape = "box", size = [130, 0.2, 10], solid = false, surface = "hazard" }]`,
	} {
		t.Run(name, func(t *testing.T) {
			book, charts := course(t, props), atlas{}
			for _, stacks := range []int{0, 30, 100} {
				for _, lag := range []int{0, 6} {
					what := fmt.Sprintf("%d stacks, lag %d", stacks, lag)
					w, laps := trial{book: book, setup: oneLevel(1, 0, stacks, 0), lag: lag}.play(charts)
					mustEarn(t, what, w)
					if one := laps[1]; one.seconds > 45 || len(one.rescues) > 1 {
						t.Errorf("%s: %.0f s; %s", what, one.seconds, one)
					}
				}
			}
		})
	}
}

func TestPilotTakesTreatsThatHangOverAGap(t *testing.T) {
	text := `version = 1
name = "Arcs"
reach = 60
start = [0, -40]
floor = { surface = "hazard" }
props = [{ shape = "box", at = [0, 0, 33], size = [120, 2, 54], mirror = "z" }]
treats = [{ at = [-54, 4.5, 0], row = { count = 37, step = [3, 0, 0] }, air = true }]
stars = [[58, -58]]`
	w, laps := trial{book: bookOf(t, text), setup: oneLevel(1, 0, 0, 0)}.play(atlas{})
	mustEarn(t, "arcs", w)
	if one := laps[1]; one.seconds > 90 || len(one.rescues) > 0 {
		t.Errorf("%.0f s; %s", one.seconds, one)
	}
}

func TestPilotGoesRoundAStarThatLiesInHisWay(t *testing.T) {
	for _, props := range []string{"", `floor = { surface = "ice" }`} {
		for _, stacks := range []int{0, 100} {
			w, _ := trial{book: courseWithStar(t, props, "[0, 0]"), setup: oneLevel(1, 0, stacks, 0)}.play(atlas{})
			mustEarn(t, fmt.Sprintf("%d stacks on %q", stacks, props), w)
		}
	}
}

func TestPilotTriesAnotherWayWhenOneKeepsFailing(t *testing.T) {
	// The chart leaves out what moves, so it does not know of the hazard that fills the nearer door.
	book := course(t, `props = [{ shape = "box", at = [-35, 0, 0], size = [60, 9, 2] }, { shape = "box", at = [25, 0, 0], size = [40, 9, 2] },
		{ shape = "box", size = [12, 9, 4], solid = false, surface = "hazard", move = { by = [0, 0, 0.1] } }]`)
	w, laps := trial{book: book, setup: oneLevel(1, 0, 0, 0)}.play(atlas{})
	mustEarn(t, "two doors", w)
	if rescues := len(laps[1].rescues); rescues == 0 || rescues > 8 {
		t.Errorf("rescued %d times, want a few", rescues)
	}
}

func TestPilotLeavesTheWorldAloneAndPlaysTheSameOnAUsedChart(t *testing.T) {
	charts, run := atlas{}, trial{book: level.BuiltIn(), setup: oneLevel(3, 1, 2, 5)}
	first, _ := run.play(charts)
	onlooker := New(0)
	run.watch = func(w *scene.World, _ *Pilot) { onlooker.Play(w, 0) }
	if second, _ := run.play(charts); first.Hash() != second.Hash() {
		t.Errorf("the same run took %d ticks, and then %d", first.Ticks, second.Ticks)
	}
}

func TestCameraSwingsGentlyBehindTheDog(t *testing.T) {
	w, pilot, yaw := scene.New(course(t, ""), oneLevel(1, 0, 0, 0)), New(0), 2.5
	for range 4 * clock.StepsPerSecond {
		command, look := pilot.Play(w, yaw)
		if yaw += look.Yaw; math.Abs(look.Yaw) > 2*tick || math.Abs(motion.WrapAngle(command.CameraYaw()-yaw)) > 1e-4 {
			t.Fatalf("the camera turned by %v to %v, and the command says %v", look.Yaw, yaw, command.CameraYaw())
		}
		w.Tick(input.Commands{command}, tick)
	}
	if math.Abs(yaw) > 0.2 {
		t.Errorf("the yaw is %v behind a dog who runs along +z", yaw)
	}
}

func TestCameraTakesAZonesBearing(t *testing.T) {
	book := bookOf(t, `version = 2
name = "Course"
reach = 100
start = [0, -90]
treats = [[0, 90]]
zones = [{ size = [200, 10, 200], camera = { turn = 90 } }]`)
	setup := oneLevel(1, 0, 0, 0)
	setup.Rules.Set = rules.Adventure
	w, pilot, yaw := scene.New(book, setup), New(0), 0.0
	for range 4 * clock.StepsPerSecond {
		command, look := pilot.Play(w, yaw)
		yaw += look.Yaw
		w.Tick(input.Commands{command}, tick)
	}
	if math.Abs(yaw-math.Pi/2) > 0.1 {
		t.Errorf("the yaw is %v in a zone that looks along +x", yaw)
	}
}

func TestSurveySaysWhatASpotNeeds(t *testing.T) {
	for props, want := range map[string]string{
		"props = [" + lowGap + "]": needsSmall, "props = [" + crates + "]": needsBig,
		shores(shuttle): needsMover, shores(""): needsWings, tower(4, ""): needsWings,
	} {
		hard := hardSpots(explore(course(t, props).Level(1), entities.NormalHeight))
		if hard[0].kind != "treat" || hard[0].needs != want {
			t.Errorf("%s needs %q, want %q, among\n%s", hard[0], hard[0].needs, want, props)
		}
	}
}

func TestSurveyFindsPrisons(t *testing.T) {
	const step = `{ shape = "box", at = [0, 0, -4], size = [8, 2.5, 6] }, { shape = "box", size = [130, 5, 2] }`
	const crawlAndDrop = `{ shape = "box", at = [0, 0, -4], size = [8, 2.5, 6] }, { shape = "box", size = [130, 5, 2] },
		{ shape = "box", at = [0, 7.2, 0], size = [130, 20, 2] }`
	for props, want := range map[string]bool{"": false, step: true, lowGap: true, crawlAndDrop: true, crates: false} {
		jailed := prisons(explore(course(t, "props = ["+props+"]").Level(1), entities.NormalHeight))
		if len(jailed) > 0 != want {
			t.Errorf("prisons %s among\n%s", listed(jailed), props)
		}
	}
}
