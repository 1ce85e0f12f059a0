package scene

import (
	"slices"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/quest"
)

func TestHoldingForwardInTheFirstLevelFindsSomethingEveryFewSeconds(t *testing.T) {
	w := New(level.BuiltIn(), adventure)
	ball, last, longest := w.Things.List[0].Position, 0.0, 0.0
	for range 20 * clock.StepsPerSecond {
		found := slices.ContainsFunc(w.hold(forward, 1), func(e Event) bool {
			return e.Kind == Ate || e.Kind == PoweredUp || e.Kind == Scripted && e.Signal.Kind == quest.StepDone
		})
		if longest = max(longest, w.LevelTime-last); found {
			last = w.LevelTime
		}
	}
	t.Logf("at most %.1f s passed without a find", longest)
	expect(t, "whether 4 s passed without a find", longest > 4, false)
	expect(t, "whether the ball has rolled", w.Things.List[0].Position.Distance(ball) > 10, true)
	expect(t, "the steps done", w.Quest.Job.Step, 1)
}
