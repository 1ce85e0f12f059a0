// Package digest hashes the simulation's state, so that a replay can tell the tick at which it departs.
package digest

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// Digest is a running hash. It takes a whole word at a time and allocates nothing, since a replay hashes every tick.
type Digest uint64

func (d *Digest) add(word uint64) {
	const golden = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio: odd, and without a pattern
	mixed := (uint64(*d) ^ word + 1) * golden
	*d = Digest(mixed ^ mixed>>32)
}

// Ints adds whole numbers.
func (d *Digest) Ints(values ...int) {
	for _, value := range values {
		d.add(uint64(value))
	}
}

// Floats adds numbers, rounded to the state's grid.
func (d *Digest) Floats(values ...float64) {
	for _, value := range values {
		d.add(math.Float64bits(motion.Snap(value)))
	}
}

// Vecs adds vectors.
func (d *Digest) Vecs(values ...motion.Vec) {
	for _, v := range values {
		d.Floats(v.X, v.Y, v.Z)
	}
}

// Flags adds truth values.
func (d *Digest) Flags(values ...bool) {
	for _, value := range values {
		if value {
			d.Ints(1)
		} else {
			d.Ints(0)
		}
	}
}
