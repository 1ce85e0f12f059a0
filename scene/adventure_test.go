package scene

import (
	"fmt"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/powerups"
)

var (
	adventureRules = rules.Rules{Set: rules.Adventure}
	zoomForward    = input.Command{Forward: input.FullTilt, Held: input.Zoomies}
)

// playground returns an Adventure in a level made of the given lines, cleared of all that was laid out in it.
func playground(t *testing.T, lines string) *World {
	t.Helper()
	w := New(bookOf(t, lines), Setup{Seed: 1, Rules: adventureRules})
	w.Treats, w.PowerUps, w.Star.Present = Treats{}, PowerUps{}, false
	return w
}

// highest runs some ticks of a command, and returns the greatest height that he reaches in them.
func (w *World) highest(command input.Command, ticks int) (height float64) {
	for range ticks {
		w.hold(command, 1)
		height = max(height, w.rudi().Position.Y)
	}
	return height
}

func TestTheTrotRisesFrom14To26AndIsTheSameOnRoughGround(t *testing.T) {
	for _, floor := range []string{"plain", "rough"} {
		for stacks, want := range map[int]float64{0: 14, 5: 21.5, 10: 26, 40: 26} {
			w := playground(t, fmt.Sprintf(`floor = { color = "green", surface = %q }`, floor))
			w.grant(powerups.Speed, stacks)
			w.hold(forward, 1)
			expect(t, "he answers on the first tick", w.rudi().Speed() > 2, true)
			w.hold(forward, 60)
			expectNear(t, fmt.Sprint(floor, " with ", stacks), w.rudi().Speed(), want, 0.01)
		}
	}
}

func TestWithoutZoomiesHisOwnSpeedNeverPasses27(t *testing.T) {
	for _, number := range []int{3, 6, 10, 15, 18} { // lava, ice, belts, bumpers and springs
		w, random := New(level.BuiltIn(), Setup{Level: number, Rules: adventureRules}), motion.NewRandom(1, uint64(number))
		w.grant(powerups.Speed, 60)
		w.Star.Present, w.Goal = false, 1000
		for range 150 {
			command := input.Command{Held: input.Buttons(random.Below(8)), Pressed: input.Buttons(random.Below(2))}
			command.Steer(random.Heading())
			for range 20 {
				w.hold(command, 1)
				if dog := w.rudi(); !dog.Zooming && dog.Speed() > 27 {
					t.Fatalf("level %d, tick %d: %.1f per second", number, w.Ticks, dog.Speed())
				}
			}
		}
	}
}

func TestZoomiesBuildPast100AndBrakeInHalfASecond(t *testing.T) {
	for _, floor := range []string{"rough", "ice"} {
		w := playground(t, fmt.Sprintf(`start = [0, -700]
floor = { color = "green", surface = %q }`, floor))
		w.grant(powerups.Speed, 30)
		expect(t, "they begin", count(w.hold(zoomForward, 1), ZoomBegan), 1)
		w.hold(zoomForward, 170)
		expect(t, "past 100", w.rudi().Speed() > 100, true)
		events := w.hold(forward, 32)
		expect(t, "he brakes, and they end", [2]int{count(events, Braked), count(events, ZoomEnded)}, [2]int{1, 1})
		expectNear(t, "his speed", w.rudi().Speed(), 26, 0.01)
	}
}

func TestZoomiesDrainOnlyWhileHeRunsAndComeBackWithASecondWind(t *testing.T) {
	w := playground(t, "start = [0, -700]")
	w.hold(input.Command{Held: input.Zoomies}, 60)
	expect(t, "the boost of a dog who stands", w.rudi().Boost, 100)
	w.hold(zoomForward, 120)
	expectNear(t, "1.8 times the trot", w.rudi().Speed(), 25.2, 0.2)
	events := w.hold(zoomForward, 420)
	expect(t, "ends and new beginnings", [2]int{count(events, ZoomEnded), count(events, ZoomBegan)}, [2]int{1, 1})
}

func TestZoomiesPullTreatsInButNotThroughAWall(t *testing.T) {
	for command, want := range map[input.Command]int{forward: 0, zoomForward: 1} {
		w := playground(t, `props = [{ shape = "box", at = [-3.5, 60], size = [1, 6, 30] }]`)
		w.lay(ItemTreat, 6, 60)
		w.lay(ItemTreat, -6, 60)
		expect(t, "the treats", count(w.hold(command, 330), Ate), want)
	}
}

func TestHeSkidsWhenHeReverses(t *testing.T) {
	w := playground(t, "")
	w.hold(forward, 60)
	from := w.rudi().Position.Z
	expect(t, "the skids", count(w.hold(input.Command{Forward: -input.FullTilt}, 12), Skidded), 1)
	expectNear(t, "how far he slides on", w.rudi().Position.Z-from, 1.3, 0.3)
	expect(t, "a skid in a quarter turn", count(append(w.hold(forward, 60), w.hold(input.Command{Right: input.FullTilt}, 30)...), Skidded), 0)
}

func TestATapJumps285AndAHeldButton45(t *testing.T) {
	for held, want := range map[int]float64{0: 2.85, 5: 2.85, 10: 3.71, 30: 4.5} {
		w := playground(t, "")
		w.hold(input.Command{Pressed: input.Jump, Held: input.Jump}, 1)
		w.hold(input.Command{Held: input.Jump}, held)
		expectNear(t, fmt.Sprint("held for ", held, " ticks"), w.highest(idle, 40), want, 0.02)
	}
}

func TestEarsSlowAFallAndAFallIsLimitedWithoutThem(t *testing.T) {
	for held, want := range map[input.Buttons]float64{0: -42, input.Jump: -3.4} {
		w := playground(t, "")
		w.rudi().Position.Y, w.rudi().Grounded = 500, false
		events := w.hold(input.Command{Held: held}, 120)
		expectNear(t, "his fall", w.rudi().Velocity.Y, want, 0.01)
		expect(t, "the ears spread", count(events, Glided) == 1, held != 0)
	}
}

func TestAnUpdraftLiftsSpreadEarsFaster(t *testing.T) {
	w := playground(t, `props = [{ shape = "box", at = [0, 60], size = [60, 400, 100], solid = false, flow = [0, 12, 0] }]`)
	w.rudi().Position.Y, w.rudi().Grounded = 50, false
	w.hold(input.Command{Forward: input.FullTilt, Held: input.Jump}, 180)
	expectNear(t, "his rise", w.rudi().Velocity.Y, 15, 0.01)
}

func TestAJumpKeepsAPlatformsMotion(t *testing.T) {
	w := playground(t, `props = [{ shape = "box", size = [6, 5, 6], move = { by = [300, 0, 0], period = 40 } }]`)
	w.hold(idle, 570)
	w.tap(input.Jump)
	w.hold(idle, 70)
	expect(t, "the height at which he lands", w.rudi().Position.Y, 5)
}

func TestHeScramblesUpALedgeThatHeNearlyMade(t *testing.T) {
	for height, want := range map[float64][2]int{3: {0, 1}, 4.6: {1, 1}, 5.2: {0, 0}} {
		w := playground(t, fmt.Sprintf(`props = [{ shape = "box", at = [0, 54], size = [20, %v, 100] }]`, height))
		w.tap(input.Jump)
		scrambles, onTop := count(w.hold(forward, 90), Scrambled), 0
		if w.rudi().Position.Y > height-0.01 {
			onTop = 1
		}
		expect(t, fmt.Sprint("scrambles and arrivals at ", height), [2]int{scrambles, onTop}, want)
	}
}

func TestASpringDrawsHimToItsMiddle(t *testing.T) {
	w := playground(t, `props = [{ shape = "cylinder", at = [5.5, 0], size = [6, 1], bounce = 25 }]`)
	w.rudi().Position.Y, w.rudi().Grounded = 12, false
	expect(t, "he bounces", count(w.hold(idle, 240), Sprang) > 1, true)
	expectNear(t, "his place", w.rudi().Position.X, 5.5, 0.3)
}

const pier = `floor = { color = "red", surface = "hazard" }
props = [{ shape = "box", size = [12, 5, 100] }]`

func TestAtATrotHeTeetersBeforeHeFalls(t *testing.T) {
	right := input.Command{Right: input.FullTilt}
	w := playground(t, pier)
	expect(t, "the teeters", count(w.hold(right, 55), Teetered), 1)
	expect(t, "he still stands", w.rudi().Grounded && w.rudi().Moves.Teetering(), true)
	expect(t, "rescues of a dog who lets go", count(w.hold(idle, 200), Rescued), 0)
	expect(t, "rescues of one who goes on", count(w.hold(right, 100), Rescued), 1)

	right.Held = input.Zoomies
	expect(t, "teeters in zoomies", count(playground(t, pier).hold(right, 50), Teetered), 0)
}

func TestAnEdgeThatHeMeetsAtASlantSteersHimAlongIt(t *testing.T) {
	w := playground(t, pier)
	events := w.hold(input.Command{Forward: 900, Right: 400}, 200)
	expect(t, "teeters and rescues", count(events, Teetered)+count(events, Rescued), 0)
	expect(t, "he gets on", w.rudi().Position.Z > 35, true)
}

func TestBarkAndNoseAnswerAtOnceAndClassicsButtonsDoNothing(t *testing.T) {
	w := playground(t, "")
	w.grant(powerups.Speed, 3)
	w.grant(powerups.Clone3, 1)
	expect(t, "the barks", count(w.hold(input.Command{Pressed: input.Bark}, 1), Barked), 1)
	expect(t, "the sniffs", count(w.hold(input.Command{Pressed: input.Nose}, 1), Sniffed), 1)
	w.hold(input.Command{Pressed: input.Shake | input.Home | input.Zoomies}, 3)
	expect(t, "stacks and clones", [2]int{w.rudi().Powers.Stacks, len(w.rudi().Pack.Clones)}, [2]int{3, 3})
	expect(t, "barks in Classic", count(bare(1).hold(input.Command{Pressed: input.Bark}, 1), Barked), 0)
}

func TestEveryLevelStartsFromNothing(t *testing.T) {
	w := New(level.BuiltIn(), Setup{Level: 9, Empty: true, Rules: adventureRules})
	w.grant(powerups.Speed, 3)
	w.grant(powerups.Clone3, 1)
	w.feed(w.Goal)
	for w.Level.Number == 9 && w.Ticks < patience {
		w.hold(idle, 1)
	}
	expect(t, "level, stacks and clones", [3]int{w.Level.Number, w.rudi().Powers.Stacks, len(w.rudi().Pack.Clones)}, [3]int{10, 0, 0})
	expect(t, "the bonus", w.Bonus, 0)
}

func TestBeingCaughtCostsOnlyATripBack(t *testing.T) {
	w := New(level.BuiltIn(), Setup{Level: 9, Empty: true, Difficulty: Hard, Rules: adventureRules})
	w.grant(powerups.Speed, 2)
	w.feed(5)
	w.hold(forward, 60)
	expect(t, "caught", w.waitForCatch(30), true)
	w.hold(idle, 70)
	expect(t, "level, score and stacks", [3]int{w.Level.Number, w.Score, w.rudi().Powers.Stacks}, [3]int{9, 5, 2})
	expect(t, "his place", w.rudi().Position, w.Level.Start)
	expect(t, "the catcher is far again", w.Catcher.Position.Distance(w.Level.Start) > 60, true)
}
