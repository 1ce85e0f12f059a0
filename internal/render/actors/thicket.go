package actors

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// thicket is the bushes, drifts and small props of a level, by squares of the ground. Many are not solid, so the
// terrain would let a puppy stand in them.
type thicket map[[2]int][]figure

const (
	thicketSquare = 8
	puppyRadius   = 1.1
)

func squareOf(x, z float64) [2]int {
	return [2]int{int(math.Floor(x / thicketSquare)), int(math.Floor(z / thicketSquare))}
}

func thicketOf(l *level.Level) thicket {
	const lowest, thinnest, widest = 0.9, 0.35, 5 // a height, and two radii
	t := thicket{}
	for i := range l.Parts {
		part := &l.Parts[i]
		var half motion.Vec
		for axis, size := range [...]float64{part.Size.X, part.Size.Y, part.Size.Z} {
			along := part.Axes[axis].Scale(size / 2)
			half = half.Add(along.Times(along))
		}
		half = motion.Vec{X: math.Sqrt(half.X), Y: math.Sqrt(half.Y), Z: math.Sqrt(half.Z)}
		if part.Mover+part.Crate+part.Group > 0 || 2*half.Y < lowest || min(half.X, half.Z) < thinnest || max(half.X, half.Z) > widest {
			continue
		}
		bush := figure{part.Center.Raised(-half.Y), 2 * half.Y, (half.X + half.Z) / 2}
		reach := bush.radius + puppyRadius
		from, to := squareOf(bush.feet.X-reach, bush.feet.Z-reach), squareOf(bush.feet.X+reach, bush.feet.Z+reach)
		for x := from[0]; x <= to[0]; x++ {
			for z := from[1]; z <= to[1]; z++ {
				t[[2]int{x, z}] = append(t[[2]int{x, z}], bush)
			}
		}
	}
	return t
}

// depthAt returns how far a puppy who stands somewhere is into any of it, from 0 to 1.
func (t thicket) depthAt(feet motion.Vec) (depth float64) {
	const knees, crown = 0.6, 1.8
	for _, bush := range t[squareOf(feet.X, feet.Z)] {
		if bush.feet.Y < feet.Y+crown && bush.feet.Y+bush.height > feet.Y+knees {
			depth = max(depth, motion.Progress(feet.Sub(bush.feet).Flat().Len()-bush.radius, puppyRadius, -puppyRadius/2))
		}
	}
	return depth
}
