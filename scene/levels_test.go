package scene

import (
	"testing"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/powerups"
)

func TestEachLevelLaysOutWhatTheRulesSay(t *testing.T) {
	for number, want := range map[int][3]int{1: {20, 37, 27}, 7: {50, 67, 21}, 12: {75, 90, 16}, 19: {75, 90, 9}, 20: {30, 90, 8}} {
		w := New(level.BuiltIn(), Setup{Level: number})
		expect(t, "goal, treats and power-ups", [3]int{w.Goal, w.Treats.Count(), w.PowerUps.Count()}, want)
		expect(t, "a star", w.Star.Present, true)
		for i, item := range w.PowerUps.Items {
			expect(t, "the kind", item.Tag.String(), []string{"speed", "big", "small", "clone3", "clone1"}[i%5])
		}
	}
}

func TestScatteredPickupsKeepTheirHeightsAndClearOfTheStar(t *testing.T) {
	for seed := range int64(20) {
		w := New(bookOf(t, ""), Setup{Seed: seed})
		expect(t, "the star's height", w.Star.At.Y, 2.2)
		expect(t, "a power-up's height", w.PowerUps.Items[0].At.Y, 3.3)
		nearest, _ := w.Treats.Nearest(w.Star.At)
		expect(t, "a treat's height", nearest.Y, 1.05)
		expect(t, "the star is clear", nearest.Distance(w.Star.At) >= starClearance, true)
	}
}

func TestGoalStartsTheNextLevelWithStacksAndClones(t *testing.T) {
	w := bare(1)
	w.grant(powerups.Speed, 2)
	w.grant(powerups.Clone3, 1)
	w.hold(forward, 30)
	w.feed(20)
	covered := 0.0
	for range 90 {
		w.hold(idle, 1)
		covered = max(covered, w.Fade())
	}
	expect(t, "level, score, stacks and clones",
		[4]int{w.Level.Number, w.Score, w.rudi().Powers.Stacks, len(w.rudi().Pack.Clones)}, [4]int{2, 0, 2, 3})
	expect(t, "the place", w.rudi().Position, w.Level.Start)
	expect(t, "the fade at its fullest and at the end", [2]float64{covered, w.Fade()}, [2]float64{1, 0})
}

func TestEarnedLevelsAddTheBonusAndLaterAClone(t *testing.T) {
	w := bare(1)
	for range 10 {
		w.feed(w.Goal)
		w.hold(idle, 90)
	}
	expect(t, "the clones", len(w.rudi().Pack.Clones), 2)
	w.grant(powerups.Speed, 1)
	expect(t, "the multiplier", w.Multiplier(w.rudi()), 1+1.5+8*0.25)
}

func TestCheckpointGoesOnFromTheStartOfTheLevel(t *testing.T) {
	w := New(level.BuiltIn(), Setup{Seed: 5, Level: 10})
	w.grant(powerups.Speed, 4)
	w.feed(w.Goal)
	for w.Level.Number == 10 && w.Ticks < patience {
		w.hold(idle, 1)
	}
	star, totals := w.Star, w.Totals
	w.hold(forward, 100)
	resumed := New(w.Book(), w.Checkpoint())
	expect(t, "the level", resumed.Level.Number, 11)
	expect(t, "the multiplier", resumed.rudi().Powers.Multiplier(resumed.Bonus), 1+4*1.5+0.25)
	expect(t, "the clones", len(resumed.rudi().Pack.Clones), 1)
	expect(t, "the totals", resumed.Totals, totals)
	expect(t, "the star", resumed.Star, star)
}

func TestSingleLevelEndsAtItsGoal(t *testing.T) {
	w := New(level.BuiltIn(), Setup{Level: 3, Single: true})
	w.feed(30)
	expect(t, "the mode", w.Mode, ModeEnd)
	expect(t, "the ending", w.Ending, Cleared)
}
