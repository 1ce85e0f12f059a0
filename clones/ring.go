package clones

import (
	"iter"

	"rudi-foodi/internal/sim/motion"
)

const (
	firstRingHolds = 20
	ringBase       = 8 // the first ring's radius is ringBase + ringGrowth × its clones
	ringGrowth     = 1.8
	ringTurn       = 0.15 // radians per second
)

// furtherRadii are the rings for clones beyond the first ring's, in the order in which they fill.
// Each new one lies in the widest gap, and the inner ones come late, so that the dog stays easy to see.
var furtherRadii = [...]int{34, 54, 26, 49, 39, 58, 30, 22, 51, 41, 56, 36, 46, 28, 32, 24}

// Reach returns how far from the dog the outermost ring lies.
func (p *Pack) Reach() float64 {
	reach := 0.0
	for ring := range rings(len(p.Ring())) {
		reach = max(reach, ring.radius)
	}
	return reach
}

// Places yields the number of each clone in the ring, and its place relative to the dog at a time since the run began.
func (p *Pack) Places(time float64) iter.Seq2[int, motion.Vec] { return places(len(p.Ring()), time) }

type ring struct {
	clones int
	radius float64
}

// rings shares out n clones.
func rings(n int) iter.Seq[ring] {
	return func(yield func(ring) bool) {
		first := min(n, firstRingHolds)
		if n == 0 || !yield(ring{first, ringBase + motion.Mul(ringGrowth, float64(first))}) {
			return
		}
		// A ring holds as many as its radius, which leaves 2π between them, until all are full and must crowd.
		left, room := n-first, 0
		for _, radius := range furtherRadii {
			room += radius
		}
		crowd := max(left, room)
		for _, radius := range furtherRadii {
			clones := min(left, (radius*crowd+room-1)/room)
			if clones == 0 || !yield(ring{clones, float64(radius)}) {
				return
			}
			left -= clones
		}
	}
}

// places yields each of n clones' number and its place relative to the dog.
func places(n int, time float64) iter.Seq2[int, motion.Vec] {
	return func(yield func(int, motion.Vec) bool) {
		i := 0
		for ring := range rings(n) {
			// Turning one offset step by step spares a sine for every clone.
			offset := motion.Heading(ringTurn * time).Scale(ring.radius)
			step := motion.Heading(motion.FullTurn / float64(ring.clones))
			for range ring.clones {
				if !yield(i, offset) {
					return
				}
				i, offset = i+1, offset.Turn(step)
			}
		}
	}
}
