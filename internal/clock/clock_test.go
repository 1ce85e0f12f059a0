package clock

import (
	"math"
	"testing"
)

func TestTenSecondsAreSixHundredStepsAtAnyFrameRate(t *testing.T) {
	for _, fps := range []int{10, 20, 30, 59, 60, 144, 240, 1000} {
		var clock Clock
		steps := 0
		for range 10 * fps {
			steps += clock.Advance(1 / float64(fps))
		}
		if steps != 600 {
			t.Errorf("%d steps at %d frames a second", steps, fps)
		}
	}
}

func TestLongFrameCountsForATenthOfASecond(t *testing.T) {
	var clock Clock
	if long, backward := clock.Advance(30), clock.Advance(-1); long != 6 || backward != 0 {
		t.Errorf("%d steps after 30 s and %d after −1 s, want 6 and 0", long, backward)
	}
}

func TestAlphaIsTheShareOfAStepLeftOver(t *testing.T) {
	var clock Clock
	if clock.Advance(1.25 * Step); math.Abs(clock.Alpha()-0.25) > 1e-9 {
		t.Errorf("alpha %v, want 0.25", clock.Alpha())
	}
}
