package actors

import "testing"

func TestOnlyTheNearestOfSeveralCreaturesShowsABubbleThatTheyShare(t *testing.T) {
	s := inLevel(t, bare+`creatures = [
  { model = "sheep", at = [-9, 30], mind = "sleep" }, { model = "sheep", at = [8, 20], mind = "sleep" }, { model = "sheep", at = [14, 34], mind = "sleep" },
]`)
	if bubbles := s.play(60).through(behind).Bubbles; len(bubbles) != 1 || bubbles[0].At[2] > 25 {
		t.Errorf("the bubbles are %+v", bubbles)
	}
}
