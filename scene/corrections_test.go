package scene

import (
	"fmt"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
)

func TestADogUnderALiftIsFreedBesideItAndOnHisOwnSideOfAWall(t *testing.T) {
	const room = `reach = 80
start = [4, 0, 0]
props = [
  { shape = "box", size = [12, 1, 12], at = [0, 9, 0], move = { by = [0, -9, 0], period = 6 } },
  { shape = "box", size = [60, 1, 60], at = [0, 30, 0] },
  { shape = "box", size = [1, 30, 60], at = [29.5, 0], mirror = "x" },
  { shape = "box", size = [60, 30, 1], at = [0, 29.5], mirror = "z" },
  { shape = "box", size = [0.2, 30, 60], at = [6.2, 0] },
]`
	w := built(t, Easy, room)
	expect(t, "the rescues", count(w.hold(idle, 800), Rescued), 1)
	if at := w.rudi().Position; at.Y != 0 || at.X > 6 || at.Distance(w.Level.Start) > 9 {
		t.Errorf("he is at %v", at)
	}
}

func TestNobodyIsRescuedOntoGroundThatHasGone(t *testing.T) {
	const lava = `floor = { color = "red", surface = "hazard" }` + "\n"
	t.Run("a crate", func(t *testing.T) {
		w := built(t, Easy, lava+`props = [{ shape = "box", size = [10, 3, 10], crate = true }]`)
		w.grant(powerups.Big, 1)
		expect(t, "the rescues", count(w.hold(idle, 400), Rescued), 0)
		expect(t, "his height", w.rudi().Position.Y, 3)
	})
	t.Run("a ferry", func(t *testing.T) {
		w := built(t, Easy, lava+`props = [{ shape = "box", size = [10, 3, 10], move = { by = [200, 0, 0], period = 60 } }]`)
		w.hold(idle, 600)
		expect(t, "the rescues", count(append(w.hold(forward, 100), w.hold(idle, 300)...), Rescued), 1)
		expect(t, "his height", w.rudi().Position.Y, 3)
	})
}

func TestACrateOverHarmlessGroundStillBurstsUnderTheStart(t *testing.T) {
	w := built(t, Easy, `props = [{ shape = "box", size = [10, 3, 10], crate = true }]`)
	w.grant(powerups.Big, 1)
	expect(t, "the bursts", count(w.hold(idle, 60), Burst), 1)
}

func TestWhatThrowsHimKeepsTheLimitOfRoughGround(t *testing.T) {
	for _, thrower := range []string{"size = [20, 0.3, 8], bounce = 30", "size = [20, 20, 8], solid = false, flow = [0, 20, 0]"} {
		w := built(t, Easy, `floor = { color = "green", surface = "rough" }
props = [{ shape = "box", at = [0, 30], `+thrower+` }]`)
		w.grant(powerups.Speed, 35)
		var fastest, highest float64
		for range 240 {
			w.hold(forward, 1)
			if w.Ticks > 5 { // he has yet to touch the ground in the first tick
				fastest, highest = max(fastest, w.rudi().Speed()), max(highest, w.rudi().Position.Y)
			}
		}
		if fastest > 36 || highest < 3 {
			t.Errorf("%s: he got %.1f high, at %.1f per second", thrower, highest, fastest)
		}
	}
}

func TestADogWhoKeepsFallingFromADeadEndGoesBackToTheCourse(t *testing.T) {
	for start, wantBack := range map[float64]bool{100: true, 200: false} {
		w := built(t, Easy, `floor = { color = "red", surface = "hazard" }
props = [{ shape = "box", size = [10, 3, 10], row = { count = 3, step = [0, 0, 100] } }]
treats = [[0, 200]]`)
		w.rudi().PutAt(motion.Vec{Y: 3, Z: start})
		for falls := 0; falls < deadEndFalls && w.Ticks < patience; {
			falls += count(w.hold(forward, 1), Rescued)
		}
		expect(t, fmt.Sprint("back from ", start), w.rudi().Position == w.Level.Start, wantBack)
	}
}

func TestTheCatcherGetsToADogWhoStandsAtTheStartOfAnyLevel(t *testing.T) {
	for number := 1; number <= level.Count; number++ {
		w := New(level.BuiltIn(), Setup{Level: number, Difficulty: Hard})
		w.PowerUps = PowerUps{}
		if !w.waitForCatch(90) {
			t.Errorf("level %d: he is at %v, and the dog at %v", number, w.Catcher.Position, w.rudi().Position)
		}
		t.Logf("level %d: %.0f s", number, w.Time)
	}
}

func TestTheCatcherVaultsToAFairDistanceAndNetsNobodyOnTheWay(t *testing.T) {
	w := built(t, Hard, `props = [{ shape = "box", size = [40, 12, 40] }]`)
	for w.Catcher.Position.Y != 12 && w.Ticks < patience {
		w.Tick(input.Commands{}, tick)
	}
	if gap := w.Catcher.Position.Distance(w.rudi().Position); gap < 10 || w.Caught() || w.Time < 3 {
		t.Errorf("he landed %.1f from the dog after %.1f s", gap, w.Time)
	}
	expect(t, "caught in the end", w.waitForCatch(10), true)
}

func TestStartingALevelAgainTakesBackWhatItGave(t *testing.T) {
	w := New(level.BuiltIn(), Setup{Level: 3, Seats: [input.Seats]Seat{{Playing: true, Stacks: 2, Clones: 1}}})
	w.grant(powerups.Speed, 5)
	w.grant(powerups.Clone3, 1)
	w.feed(4)
	w.hold(forward, 30)
	w.Apply(Edit{Kind: RestartLevel})
	expect(t, "level, score, stacks, clones and the run's ticks",
		[5]int{w.Level.Number, w.Score, w.rudi().Powers.Stacks, len(w.rudi().Pack.Clones), w.Totals.Ticks}, [5]int{3, 0, 2, 1, 30})
	expect(t, "the place", w.rudi().Position, w.Level.Start)
}
