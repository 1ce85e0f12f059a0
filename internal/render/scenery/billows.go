package scenery

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// billows are a smooth height that repeats with the tile, and is mostly within ±0.5.
type billows struct {
	sine  [GrainSide]float32
	waves [16]struct{ x, y, phase int }
}

// newBillows adds up waves of which between fewest and most fit across the tile.
func newBillows(random *motion.Random, fewest, most float64) *billows {
	const height = 0.1 // of each wave
	b := new(billows)
	for i := range b.sine {
		b.sine[i] = height * float32(math.Sin(motion.FullTurn*float64(i)/GrainSide))
	}
	for i := range b.waves {
		w, way := &b.waves[i], motion.Heading(motion.FullTurn/2*float64(i)/float64(len(b.waves))).Scale(random.Between(fewest, most))
		w.x, w.y, w.phase = int(math.Round(way.X)), int(math.Round(way.Z)), random.Below(GrainSide)
	}
	return b
}

func (b *billows) at(texel int) (height float32) {
	x, y := texel%GrainSide, texel/GrainSide
	for _, w := range &b.waves {
		height += b.sine[(w.x*x+w.y*y+w.phase)&(GrainSide-1)]
	}
	return height
}
