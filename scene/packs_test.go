package scene

import (
	"fmt"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/pack"
	"rudi-foodi/powerups"
)

func TestThePackRunsBehindHimAndOrbitsWhenHeStands(t *testing.T) {
	w := playground(t, "")
	w.grant(powerups.Clone3, 2)
	w.hold(forward, 180)
	for _, clone := range w.rudi().Pack.Clones {
		if behind := w.rudi().Position.Z - clone.Position.Z; behind < 3 || behind > 12 {
			t.Errorf("a clone runs %.1f behind him", behind)
		}
	}
	w.hold(idle, 300)
	for _, clone := range w.rudi().Pack.Clones {
		expectNear(t, "the ring's radius", clone.Position.Distance(w.rudi().Position), 8+1.8*6, 0.1)
	}
}

func TestThePackPilesUpWhenHeBrakes(t *testing.T) {
	depth := func(w *World) float64 { return w.rudi().Position.Z - w.rudi().Pack.Clones[17].Position.Z }
	w := playground(t, "")
	w.grant(powerups.Clone3, 6)
	w.hold(zoomForward, 200)
	running := depth(w)
	w.hold(idle, 40)
	expect(t, fmt.Sprintf("a pack %.1f deep is now %.1f deep, under half of that", running, depth(w)), depth(w) < running/2, true)
}

func TestThePackJumpsWhereHeJumpedAndNeverStandsOnTheLava(t *testing.T) {
	w := playground(t, `floor = { color = "red", surface = "hazard" }
props = [{ shape = "box", size = [8, 5, 40], row = { count = 2, step = [0, 0, 48] } }]`)
	w.grant(powerups.Clone3, 4)
	w.hold(forward, 85)
	w.hold(input.Command{Forward: input.FullTilt, Pressed: input.Jump}, 1)
	highest := 0.0
	for i := range 400 {
		if i < 100 {
			w.hold(forward, 1)
		} else {
			w.hold(idle, 1)
		}
		for _, clone := range w.rudi().Pack.Clones {
			highest = max(highest, clone.Position.Y)
			if clone.Position.Y < 5 {
				t.Fatalf("a clone fell to %v", clone.Position)
			}
		}
	}
	expectNear(t, "the clones' jump", highest, 7.85, 0.1)
	for _, clone := range w.rudi().Pack.Clones {
		expect(t, fmt.Sprint("across and on the ground at ", clone.Position), clone.Position.Z > 26 && pack.Grounded(clone.Position, w.Terrain), true)
	}
}

func TestThePackRidesAPlatformWithHim(t *testing.T) {
	w := playground(t, `floor = { color = "red", surface = "hazard" }
props = [{ shape = "box", size = [14, 5, 14], move = { by = [100, 30, 0], period = 20 } }]`)
	w.grant(powerups.Clone3, 2)
	w.hold(idle, 400)
	for _, clone := range w.rudi().Pack.Clones {
		expect(t, fmt.Sprint("aboard at ", clone.Position), pack.Grounded(clone.Position, w.Terrain) && clone.Position.Y > 20, true)
	}
}

func TestOneCloneFetchesANearTreatAndNoneTakesAPowerUp(t *testing.T) {
	w := playground(t, "")
	w.grant(powerups.Clone3, 30)
	w.lay(ItemTreat, -11, 0)
	w.lay(ItemTreat, 26, 0) // on one of the rings
	w.lay(Item(powerups.Small), 0, 26)
	w.Level = new(*w.Level)
	w.Level.Treats, w.Level.TreatCount = []motion.Vec{{}}, 0 // so that none comes back
	events := w.hold(idle, 900)
	expect(t, "treats and power-ups", [2]int{count(events, Ate), w.Totals.PowerUps - 30}, [2]int{1, 0})
}

func TestARandomStickWithAHundredClonesSeldomGetsDinner(t *testing.T) {
	tries := 1
	if *sweep {
		tries = 30
	}
	for _, number := range []int{8, 12, 18} {
		dinners, most := 0, 0
		for seed := range tries {
			w, random := New(level.BuiltIn(), Setup{Seed: int64(seed), Level: number, Single: true, Rules: adventureRules}), motion.NewRandom(uint64(seed), 9)
			w.grant(powerups.Clone1, 100)
			for range 180 * 2 {
				var command input.Command
				command.Steer(random.Heading())
				w.hold(command, 30)
			}
			most = max(most, w.Score)
			if w.Score >= w.Goal {
				dinners++
			}
		}
		t.Logf("level %d: dinner in %d of %d tries; at most %d treats", number, dinners, tries, most)
		expect(t, "dinner in under a tenth of the tries", dinners*10 < tries, true)
	}
}
