package pack

import (
	"iter"

	"rudi-foodi/internal/sim/motion"
)

const (
	firstRow   = 3.5 // behind the leader
	rowGap     = 3.2
	laneGap    = 2.7
	middleLane = 1   // is this much wider on each side, so that the camera sees him between them
	widestRow  = 12  // clones
	deepest    = 26  // a larger pack crowds into this
	piledUp    = 0.3 // of the gaps, when he brakes
)

// slot is a place in the running pack.
type slot struct{ behind, aside float64 }

// slots yields each of n clones' number and its place in a wedge whose rows hold 2, 4, 6 and so on.
func slots(n int) iter.Seq2[int, slot] {
	gap := min(rowGap, deepest/(float64(n)/widestRow+3))
	return func(yield func(int, slot) bool) {
		for i, row := 0, 0; i < n; row++ {
			for place := 0; place < min(2+2*row, widestRow) && i < n; place, i = place+1, i+1 {
				stagger := float64(i*7%5) / 5 // so that they do not run in ranks
				s := slot{
					behind: firstRow + motion.Mul(gap, float64(row)+motion.Mul(stagger, 0.7)),
					aside:  middleLane + motion.Mul(laneGap, float64(place/2)+0.4+motion.Mul(stagger, 0.2)),
				}
				if place%2 == 1 {
					s.aside = -s.aside
				}
				if !yield(i, s) {
					return
				}
			}
		}
	}
}
