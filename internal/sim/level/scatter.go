package level

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// scatter strews copies over a rectangle or between two circles.
type scatter struct {
	count        int
	seed         uint64
	half         motion.Vec // of the rectangle
	inner, outer float64    // radii
	clear        float64    // the room that each copy needs around it
}

func readScatter(v value) *scatter {
	const usualClear = 4
	t := v.table()
	defer t.close()
	s := &scatter{count: t.need("count").count(), seed: t.get("seed").seed(), clear: t.get("clear").length(usualClear)}
	area, radius := t.get("area"), t.get("radius")
	if area.given() == radius.given() {
		t.fail("needs either area or radius")
	}
	width, depth := area.pair(0, 2*maxDistance)
	s.half = motion.Vec{X: width, Z: depth}.Scale(0.5)
	if s.inner, s.outer = radius.pair(0, maxDistance); s.inner == s.outer && !is[[]value](radius) {
		s.inner = 0
	}
	return s
}

func (v value) seed() uint64 { return uint64(v.whole(0, 0, math.MaxInt32)) }

// strew returns the spots that free allows. Where it is too crowded, there are fewer than count.
func (s *scatter) strew(free func(at motion.Vec) bool) []spot {
	const triesPerCopy = 10
	// Two scatters with no seed of their own still differ if their counts do.
	random := motion.NewRandom(s.seed, uint64(s.count))
	var spots []spot
	for try := 0; try < s.count*triesPerCopy && len(spots) < s.count; try++ {
		radius := math.Sqrt(random.Between(motion.Mul(s.inner, s.inner), motion.Mul(s.outer, s.outer)))
		at := random.Heading().Scale(radius).Add(s.half.Times(motion.Vec{X: random.Between(-1, 1), Z: random.Between(-1, 1)}))
		crowded := slices.ContainsFunc(spots, func(other spot) bool { return other.Distance(at) < 2*s.clear })
		if !crowded && free(at) {
			spots = append(spots, spot{point: point{Vec: at}, heading: forward})
		}
	}
	return spots
}

// variation is how much copies differ from each other, at most, either way.
type variation struct {
	seed                     uint64
	scale, turn, tilt, shade float64
}

func readVariation(v value) variation {
	t := v.table()
	defer t.close()
	return variation{
		seed: t.get("seed").seed(), scale: t.get("scale").number(0, 0, 0.9),
		turn: t.get("turn").angle(0), tilt: t.get("tilt").angle(0), shade: t.get("shade").share(0),
	}
}

// apply returns a copy's frame and shade. They follow from its place, so that other props can change around it.
func (v variation) apply(f frame) (varied frame, shade float64) {
	if v == (variation{}) {
		return f, 0
	}
	at := f.origin.Snap()
	random := motion.NewRandom(v.seed^math.Float64bits(at.X)^math.Float64bits(at.Y)>>32, math.Float64bits(at.Z))
	within := func(most float64) float64 { return random.Between(-most, most) }
	f.scale *= 1 + within(v.scale)
	return f.turned(motion.Heading(within(v.turn))).tilted(within(v.tilt), within(v.tilt)), within(v.shade)
}
