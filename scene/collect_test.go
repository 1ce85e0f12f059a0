package scene

import (
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
)

func TestNoTreatOnRudisLineIsMissedAtAnySpeed(t *testing.T) {
	for _, stacks := range []int{0, 13, 30, 100} {
		w, laid := bare(12), map[motion.Vec]bool{}
		w.grant(powerups.Speed, stacks)
		for i := range 50 {
			w.lay(ItemTreat, float64(i%3-1)*2.9, 20+13.7*float64(i)) // at the very edge of his reach, too
			laid[w.Treats.Items[i].At] = true
		}
		w.tap(input.Zoomies)
		for w.rudi().Position.Z < 720 && w.Ticks < patience {
			for _, event := range w.hold(forward, 1) {
				if event.Kind == Ate {
					delete(laid, event.At)
				}
			}
		}
		expect(t, "the treats missed", len(laid), 0)
	}
}

func TestReachIsMeasuredIn3D(t *testing.T) {
	w := bare(1)
	w.lay(ItemTreat, 2.95, 0)            // 3.13 from his feet
	w.lay(Item(powerups.Speed), -3.8, 0) // 5.03
	w.lay(Item(powerups.Big), 0, 3.7)    // 4.96
	w.hold(idle, 1)
	expect(t, "the score", w.Score, 0)
	expect(t, "the stacks", w.rudi().Powers.Stacks, 0)
	expect(t, "the size", w.rudi().Powers.Size, powerups.SizeBig)
	expect(t, "the power-ups left", w.PowerUps.Count(), 1)
}

func TestFastCloneTakesWhatItPasses(t *testing.T) {
	w := bare(1)
	w.grant(powerups.Speed, 9)
	w.grant(powerups.Clone3, 1)
	w.rudi().Powers.Stacks = 60
	w.hold(idle, 120)
	side := w.rudi().Pack.Clones[1].Position.X
	for i := range 5 {
		w.lay(ItemTreat, side, 200+41*float64(i))
	}
	w.lay(Item(powerups.Speed), side, 333)
	w.hold(forward, 100)
	if w.Score < 5 || w.rudi().Powers.Stacks != 61 {
		t.Errorf("score %d and %d stacks, want 5 and 61", w.Score, w.rudi().Powers.Stacks)
	}
}

func TestCloneTakesNothingBehindAWall(t *testing.T) {
	for wall, want := range map[string]int{"": 1, `props = [{ shape = "box", at = [0, 5], size = [30, 5, 1] }]`: 0} {
		w := built(t, Easy, wall)
		w.grant(powerups.Clone1, 1)
		w.lay(ItemTreat, 1, 9.8)
		w.lay(Item(powerups.Speed), 1, 9.8)
		w.hold(idle, 90)
		expect(t, "the score", w.Score, want)
		expect(t, "the stacks", w.rudi().Powers.Stacks, want)
	}
}

func TestEatenTreatComesBackOutOfThePacksReach(t *testing.T) {
	for seed := range int64(40) {
		w := New(level.BuiltIn(), Setup{Seed: seed, Empty: true})
		w.grant(powerups.Clone3, 40)
		w.lay(ItemTreat, 0, 1)
		w.hold(idle, 1)
		at, _ := w.Treats.Nearest(motion.Vec{})
		if w.Treats.Count() != 1 || at.Len() < 60+TreatReach || max(at.X, -at.X, at.Z, -at.Z) > 310 {
			t.Fatalf("seed %d: %d treats, one at %v", seed, w.Treats.Count(), at)
		}
	}
}

func TestEatenTreatComesBackOnlyAtALevelsOwnSpots(t *testing.T) {
	w := New(bookOf(t, `treats = [{ row = { count = 38, step = [0, 0, 5] }, at = [0, 8] }]`), Setup{})
	w.hold(forward, 70)
	expect(t, "the score", w.Score, 1)
	expect(t, "where it came back", w.Treats.Items[0].At, motion.Vec{Y: 1.05, Z: 8 + 37*5})
}

func TestEatenTreatWaitsWhileEveryVacantSpotIsNear(t *testing.T) {
	const laidOut = 37
	w := New(bookOf(t, `treats = [{ row = { count = 37, step = [5, 0, 0] }, at = [0, 8] }, [-5, 8]]`), Setup{})
	w.hold(forward, 70)
	expect(t, "the treats just after one is eaten", w.Treats.Count(), laidOut-1)
	w.hold(forward, 600)
	expect(t, "the treats once he has gone on", w.Treats.Count(), laidOut)
}

func TestCloneTreatDoesNotStartSpinMode(t *testing.T) {
	w := bare(1)
	w.feed(9)
	w.grant(powerups.Clone1, 1)
	w.lay(ItemTreat, 1, 9.8)
	events := w.hold(idle, 90)
	expect(t, "the score", w.Score, 10)
	expect(t, "the spins", count(events, SpinBegan), 0)
}

func TestSpinModeRollsTwiceOnceALevel(t *testing.T) {
	w := bare(1)
	w.feed(10)
	w.hold(forward, 149)
	expectNear(t, "the roll", w.rudi().Roll(), 5*149*tick, 1e-6)
	expectNear(t, "the speed while rolling", w.rudi().Speed(), 6.6, 1e-3)
	w.hold(idle, 3)
	w.feed(1)
	expect(t, "what is left to roll", w.rudi().SpinLeft, 0)
	w.feed(9 + 10)
	expect(t, "spinning in the next level", w.rudi().SpinLeft > 0, true)
}

func TestSpinModeCanBeTurnedOff(t *testing.T) {
	w := bare(1)
	w.Apply(Edit{Kind: SetOptions, Setup: Setup{NoSpin: true}})
	w.feed(12)
	expect(t, "what is left to roll", w.rudi().SpinLeft, 0)
}

func TestDanceStartsAtTwentyAndStays(t *testing.T) {
	w := bare(2)
	w.feed(19)
	expect(t, "dancing at 19", w.Dancing, false)
	w.feed(1)
	expect(t, "dancing at 20", w.Dancing, true)
	w.feed(6)
	expect(t, "dancing in the next level", w.Dancing, true)
}

func TestTenthStackSendsOneCloneFlyingOnceARun(t *testing.T) {
	w := bare(1)
	w.grant(powerups.Clone1, 1)
	w.grant(powerups.Speed, 9)
	expect(t, "flights at nine stacks", count(w.hold(idle, 1), CloneFlew), 0)

	w = bare(1)
	w.grant(powerups.Speed, 10)
	w.grant(powerups.Clone3, 1)
	expect(t, "flights without a speed pickup", count(w.hold(idle, 1), CloneFlew), 0)
	w.grant(powerups.Speed, 5)
	expect(t, "the flights", count(w.hold(idle, 1), CloneFlew), 1)
}
