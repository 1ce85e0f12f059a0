package creatures

import (
	"math"
	"slices"
	"testing"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// maze has its way from [0, 0] to [0, 36] round both ends of its walls.
const maze = `
props = [{ shape = "box", size = [1, 5, 1], at = [0, 18], map = { name = "maze", join = true } }]
maps.maze = { cell = 9, rows = """
#########
#.......#
######..#
#.......#
#..######
#.......#
#########
""" }
`

func TestEveryBehaviourHasItsRow(t *testing.T) {
	y := newYard(t, 1, `creatures = [{ model = "cat" }]`)
	for does, row := range behaviours {
		if row.think == nil || y.level.Minds[does].Does != level.Behaviour(does) || y.level.Minds[does].Name == "" {
			t.Errorf("behaviour %d lacks a function or a built-in mind", does)
		}
	}
}

func TestEveryMindAnswersABarkABumpAndAGreeting(t *testing.T) {
	causes := map[level.Cause]func(*yard){
		level.Barked:  func(y *yard) { y.Bark(at(0, -10), barkReach) },
		level.Greeted: func(y *yard) { y.Greet(0, at(0, -4)) },
		level.Bumped:  func(y *yard) { y.dog.Position, y.dog.Velocity = at(0, -2), at(0, trot) },
	}
	for _, mind := range newYard(t, 1, `creatures = [{ model = "cat" }]`).level.Minds {
		for cause, act := range causes {
			y := newYard(t, 1, `start = [0, -200]
creatures = [{ model = "cat", route = [[0, 9]], mind = "`+mind.Name+`" }]`)
			act(y)
			called := y.until(0.3, func() bool { return len(y.Called) == 1 })
			if want := mind.Answers[cause].Bubble; !called || want == level.NoBubble || y.All[0].Bubble != want {
				t.Errorf("%s answers cause %d with the bubble %v, and its voice is %v", mind.Name, cause, y.All[0].Bubble, called)
			}
			if greeted := slices.Equal(y.Greeted, []int{0}); greeted != (cause == level.Greeted) {
				t.Errorf("%s counts cause %d as a greeting: %v", mind.Name, cause, greeted)
			}
			y.dog = Dog{Position: at(0, -200)}
			if y.wait(2); y.All[0].Bubble != level.NoBubble {
				t.Errorf("%s keeps its bubble", mind.Name)
			}
		}
	}
}

func TestABarkOutOfReachAndAnAbsentCreatureGetNoAnswer(t *testing.T) {
	y := newYard(t, 1, `start = [0, -90]
creatures = [{ model = "cat", at = [0, 20] }, { model = "cat", absent = true, mind = "wander" }]`)
	y.Bark(at(0, 0), barkReach)
	if y.until(5, func() bool { return len(y.Called) > 0 || y.All[1].Position != at(0, 0) }) {
		t.Errorf("%v called, and the absent one is at %v", y.Called, y.All[1].Position)
	}
}

func TestMindsTakeTurnsAndAnInterruptionEndsWhereItBegan(t *testing.T) {
	y := newYard(t, 1, `start = [0, -90]
creatures = [{ model = "cat", mind = "doze" }]
[minds]
doze = { does = "sleep", seconds = 2, then = "glare" }
glare = { does = "watch", seconds = 1, then = "doze" }`)
	seen := []string{y.doing()}
	y.each = func() { seen = slices.Compact(append(seen, y.doing())) }
	y.wait(3.5)
	y.Bark(at(0, -5), barkReach)
	y.wait(1)
	y.Bark(at(0, -5), barkReach)
	y.wait(6.8)
	if want := []string{"doze", "glare", "doze", "stir", "doze", "glare"}; !slices.Equal(seen, want) {
		t.Errorf("its minds were %v, want %v", seen, want)
	}
}

func TestAWandererStrollsWithinItsRangeAndComesBackAfterAFright(t *testing.T) {
	y := newYard(t, 1, `start = [0, -90]
creatures = [{ model = "mouse", mind = "wander" }]`)
	var walked, furthest float64
	y.each = func() {
		walked, furthest = walked+y.All[0].Position.Distance(y.All[0].Previous), max(furthest, y.All[0].Position.Len())
	}
	if y.wait(60); walked < 40 || furthest > 13 {
		t.Errorf("it walked %.0f, as far as %.1f from its place", walked, furthest)
	}
	for range 3 {
		y.Bark(y.All[0].Position.Add(at(0, -5)), barkReach)
		y.wait(1.3)
	}
	if furthest < 35 || !y.until(30, y.near(0, 0, 14)) {
		t.Errorf("it ran %.0f, and is at %.1f", furthest, y.All[0].Position)
	}
}

func TestARouteIsWalkedInOrderFacingAlongIt(t *testing.T) {
	for ends, want := range map[string][]int{"loop": {0, 1, 2, 0, 1}, "back": {0, 1, 2, 1, 0}, "stop": {0, 1, 2}} {
		for _, way := range []string{"speed = 8", "speed = 30", "speed = 20, pause = 0.3", "speed = 20, leap = 4"} {
			y := newYard(t, 1, `start = [0, -90]
creatures = [{ model = "cat", mind = "round", route = [[0, 40], [40, 40], [40, 0]] }]
minds.round = { does = "walk", ends = "`+ends+`", `+way+` }`)
			c := &y.All[0]
			var passed []int
			y.until(35, func() bool {
				if i := slices.IndexFunc(c.spec.Route, func(p motion.Vec) bool { return c.wayTo(p).Len() < 7 }); i >= 0 {
					passed = slices.Compact(append(passed, i))
				}
				if step := c.Position.Sub(c.Previous).Flat(); !c.Airborne && c.speed > 1 && step.Unit().Dot(motion.Heading(c.Heading)) < 0.99 {
					t.Fatalf("%s, %s: it steps %v with the heading %v", ends, way, step, c.Heading)
				}
				return len(passed) == 5
			})
			if !slices.Equal(passed, want) {
				t.Errorf("%s, %s: it passed %v, want %v", ends, way, passed, want)
			}
		}
	}
}

func TestARoutesEndLeadsToTheNextMindAndPutStartsItAgain(t *testing.T) {
	y := newYard(t, 1, `creatures = [{ model = "cat", mind = "race", at = [0, 9] }]
minds.race = { does = "walk", speed = 20, route = [[20, 9], [20, 40]], ends = "stop", then = "sleep" }`)
	race := y.All[0].Mind
	for range 2 {
		if !y.until(2, y.near(20, 9, 5)) || !y.until(4, func() bool { return y.doing() == "sleep" }) || !y.near(20, 40, 1.5)() {
			t.Fatalf("it is at %.1f, and does %s", y.All[0].Position, y.doing())
		}
		y.Put(0, y.Home(0))
		y.Tell(0, race)
	}
}

func TestEverySizeFindsItsWayThroughAMazeWithoutLeaping(t *testing.T) {
	for _, creature := range []string{`model = "mouse"`, `model = "cat"`, `model = "sheep"`, `model = "sheep", scale = 1.5`} {
		for _, mind := range []string{"follow", "chase", "walk"} {
			y := newYard(t, 1, `start = [0, 36]
creatures = [{ `+creature+`, mind = "`+mind+`", route = [[0, 36]] }]`+maze)
			y.each = func() {
				if c := &y.All[0]; c.Airborne || !y.field.Fits(c.Position, c.body()) {
					t.Fatalf("%s, %s: it is at %.1f", creature, mind, c.Position)
				}
			}
			if !y.until(25, y.near(0, 36, 9)) {
				t.Errorf("%s, %s: it got to %.1f", creature, mind, y.All[0].Position)
			}
		}
	}
}

func TestAChaserGoesUpARampAndRoundAHazardButNotOverADrop(t *testing.T) {
	y := newYard(t, 1, `start = [0, 40]
props = [
  { shape = "box", size = [30, 6, 20] }, { shape = "ramp", at = [0, -16], size = [10, 6, 12] },
  { shape = "box", at = [0, 25], size = [70, 0.2, 6], surface = "hazard", solid = false },
]
creatures = [{ model = "cat", mind = "chase" }]`)
	c := &y.All[0]
	y.each = func() {
		if c.Airborne || c.Previous.Y-c.Position.Y > 0.9 || y.onHazard(c.Position, y.footing(c, c.Position)) {
			t.Fatalf("it went from %.1f to %.1f", c.Previous, c.Position)
		}
	}
	y.level.Minds[level.Chase].Notice = 200
	if !y.until(25, y.near(0, 40, 4)) {
		t.Fatalf("it came down to %.1f", c.Position)
	}
	y.dog.Position = at(0, 5).Raised(6)
	if !y.until(25, func() bool { return c.gapTo(y.dog) <= 0 }) {
		t.Errorf("it came up to %.1f", c.Position)
	}
}

func TestAWalkerWithNoWayLeapsToItsPlace(t *testing.T) {
	y := newYard(t, 1, `start = [0, -90]
props = [{ shape = "tube", size = [20, 5] }]
creatures = [{ model = "cat", mind = "walk", route = [[0, 30]] }]`)
	if !y.until(10, y.near(0, 30, 2)) {
		t.Errorf("it is at %.1f", y.All[0].Position)
	}
}

func TestACreatureThatIsBuriedOrDroppedOnAHazardComesHome(t *testing.T) {
	for _, to := range []motion.Vec{at(40, 0), at(-40, 0).Raised(10)} {
		y := newYard(t, 1, `start = [0, -90]
props = [{ shape = "box", at = [40, 0], size = 20 }, { shape = "box", at = [-40, 0], size = [20, 0.5], surface = "hazard" }]
creatures = [{ model = "sheep", mind = "graze" }]`)
		if y.Put(0, to); !y.until(6, y.near(0, 0, 0.1)) {
			t.Errorf("from %v it got to %.1f", to, y.All[0].Position)
		}
	}
}

func TestCreaturesRideWhatTheyStandOn(t *testing.T) {
	y := newYard(t, 1, `start = [0, -90]
props = [{ shape = "box", size = [20, 2], move = { by = [40, 10, 0], period = 8 } }]
creatures = [{ model = "cat" }, { model = "cat", at = [5, 0], moves = "rooted" }, { model = "gull", at = [-5, 0], moves = "fly" }]`)
	y.wait(4)
	for i := range y.All {
		if c := &y.All[i]; c.Position.Distance(c.spec.At.Add(motion.Vec{X: 40, Y: 10})) > 1 || c.Airborne {
			t.Errorf("creature %d is at %.1f", i, c.Position)
		}
	}
}

func TestAGullFliesUpAtABarkAndBackToItsPerch(t *testing.T) {
	y := newYard(t, 1, `start = [0, -90]
props = [{ shape = "cylinder", size = [2, 6] }, { shape = "box", at = [0, 9], size = [40, 10, 2] }]
creatures = [{ model = "gull", moves = "fly", mind = "perch" }]
minds.perch = { does = "stand", bark = { bubble = "alarm", mind = "bolt" } }`)
	c := &y.All[0]
	y.Bark(at(0, -6), barkReach)
	if y.wait(1.3); !c.Airborne || c.Position.Y < 10 || c.Position.Flat().Len() < 8 {
		t.Errorf("it fled to %.1f", c.Position)
	}
	if y.wait(12); c.Airborne || c.Position.Distance(c.spec.At) > 0.4 {
		t.Errorf("it came back to %.1f", c.Position)
	}
}

func TestAWanderingFlierCirclesAndPerches(t *testing.T) {
	y := newYard(t, 1, `start = [0, -90]
creatures = [{ model = "gull", moves = "fly", mind = "wander" }]`)
	y.wait(5)
	var aloft, perched int
	y.until(90, func() bool {
		if c := &y.All[0]; c.Position.Y > 2 {
			aloft++
		} else if !c.Airborne {
			perched++
		}
		return false
	})
	if aloft < 1500 || perched < 200 {
		t.Errorf("it was aloft for %d ticks, and perched for %d", aloft, perched)
	}
}

func TestASwimmerKeepsToItsWaterAndItsDepth(t *testing.T) {
	y := newYard(t, 1, `start = [0, -30]
props = [{ shape = "cylinder", size = [24, 0.2], surface = "hazard", solid = false }]
creatures = [{ model = "crab", at = [0, -0.5, 0], moves = "swim", mind = "chase" }]`)
	if y.wait(8); y.All[0].Position.Y != -0.5 || !y.near(0, -10, 2.5)() || !y.near(0, 0, 12)() {
		t.Errorf("it is at %.1f", y.All[0].Position)
	}
}

func TestRoamAndRootsHoldACreature(t *testing.T) {
	y := newYard(t, 1, `start = [30, 0]
creatures = [{ model = "cat", mind = "chase", roam = 10 }, { model = "cat", at = [0, 20], mind = "chase", moves = "rooted" }]`)
	y.wait(10)
	if went := y.All[0].Position.Len(); went > 10 || went < 7 {
		t.Errorf("the one that roams 10 went %.1f", went)
	}
	if c := &y.All[1]; c.Position != at(0, 20) || math.Abs(c.Heading-c.wayTo(y.dog.Position).Yaw()) > 0.01 {
		t.Errorf("the rooted one is at %v with the heading %v", c.Position, c.Heading)
	}
}

func TestSightIsInFrontNearAndUnblocked(t *testing.T) {
	y := newYard(t, 1, `props = [{ shape = "box", at = [10, 10], size = 6 }]
creatures = [{ model = "cat", mind = "watch" }]`)
	for point, want := range map[motion.Vec]bool{at(0, 25): true, at(-15, 10): true, at(0, 40): false, at(0, -5): false, at(16, 16): false} {
		if y.Sees(0, point) != want {
			t.Errorf("whether it sees %v is %v", point, !want)
		}
	}
	if y.Tell(0, int(level.Sleep)); y.Sees(0, at(0, 1)) {
		t.Error("it sees in its sleep")
	}
}

func TestSeeingADogIsAnsweredOnce(t *testing.T) {
	y := newYard(t, 1, `start = [0, 40]
creatures = [{ model = "mouse", mind = "wary" }]
minds.wary = { does = "stand", see = "eye" }`)
	y.wait(1)
	y.dog.Position = at(0, 10)
	if y.wait(1.5); y.All[0].Calls != 1 || y.All[0].Bubble != level.Stare {
		t.Errorf("its mood is %+v", y.All[0].Mood)
	}
}

func TestAHuddleComesApartAndToRest(t *testing.T) {
	y := newYard(t, 1, `start = [0, -90]
creatures = [{ model = "sheep", grid = { count = [4, 4], step = [0.5, 0.5] }, mind = "sleep" }, { model = "mouse", row = { count = 6, step = [0, 0] }, mind = "sleep" }]`)
	y.wait(5)
	for i := range y.All {
		a := &y.All[i]
		for j := range i {
			if b := &y.All[j]; a.Position.Distance(b.Position) < a.Radius+b.Radius-0.2 || a.Position != a.Previous {
				t.Fatalf("%d went from %v to %v, beside %d at %v", i, a.Previous, a.Position, j, b.Position)
			}
		}
	}
}

func TestTwoWhoMeetHeadOnPassEachOther(t *testing.T) {
	y := newYard(t, 1, `start = [0, -90]
creatures = [{ model = "sheep", mind = "walk", route = [[0, 30]] }, { model = "sheep", at = [0, 30], turn = 180, mind = "walk", route = [[0, 0]] }]`)
	if !y.until(6, y.near(0, 30, 2)) {
		t.Errorf("they are at %.1f and %.1f", y.All[0].Position, y.All[1].Position)
	}
}
