package scenery

import (
	"math"
	"testing"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

func TestAMarkIsLiftedOntoAMatAndNotOntoAStep(t *testing.T) {
	mats := NewMats(levelOf(
		slab(level.Box, -50, motion.Vec{X: 8, Y: 0.2, Z: 300}, level.Plain),
		slab(level.Cylinder, -50, motion.Vec{X: 4, Y: 0.3, Z: 4}, level.Plain),
		slab(level.Box, 50, motion.Vec{X: 8, Y: 1, Z: 8}, level.Plain),
	))
	for name, c := range map[string]struct {
		at   motion.Vec
		want float64
	}{
		"on a path":           {motion.Vec{X: -50, Z: -140}, 0.2},
		"over its edge":       {motion.Vec{X: -54.5, Z: 90}, 0.2},
		"beside it":           {motion.Vec{X: -56, Z: 90}, 0},
		"on a rug on it":      {motion.Vec{X: -50}, 0.3},
		"on a bridge over it": {motion.Vec{X: -50, Y: 5}, 5},
		"beside a kerb":       {motion.Vec{X: -47.5}, 0.2},
		"under a step":        {motion.Vec{X: 50}, 0},
	} {
		if got := mats.Lift(c.at, 1).Y; got != c.want {
			t.Errorf("%s it lies at %v, want %v", name, got, c.want)
		}
	}
}

func TestFeetRiseSmoothlyOntoAPathAndStayInWater(t *testing.T) {
	size := motion.Vec{X: 8, Y: 0.3, Z: 8}
	mats := NewMats(levelOf(slab(level.Box, 0, size, level.Bricks), slab(level.Box, 50, size, level.Waves)))
	for x, want := range map[float64]float64{0: 0.3, 4.4: 0.15, 5: 0, 50: 0} {
		if got := mats.Stand(motion.Vec{X: x}).Y; math.Abs(got-want) > 1e-3 {
			t.Errorf("at %v they are %v high, want %v", x, got, want)
		}
	}
}
