package motion

import "math/rand/v2"

// Random is a seeded generator held by value, so that a copy goes on with the same numbers.
type Random struct{ source rand.PCG }

// NewRandom returns the generator for a seed. Each stream of one seed gives other numbers.
func NewRandom(seed, stream uint64) Random { return Random{*rand.NewPCG(seed, stream)} }

// Uint64 returns 64 random bits.
func (r *Random) Uint64() uint64 { return r.source.Uint64() }

// Between returns a number from low up to high.
func (r *Random) Between(low, high float64) float64 {
	const bits = 53 // all that a float64 holds
	return Lerp(low, high, float64(r.Uint64()>>(64-bits))/(1<<bits))
}

// Below returns a whole number from 0 up to n.
func (r *Random) Below(n int) int { return int(r.Uint64() % uint64(n)) }

// Heading returns a flat unit vector.
func (r *Random) Heading() Vec { return Heading(r.Between(0, FullTurn)) }
