package actors

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// thicket is the bushes, drifts and small props of a level, by squares of the ground. Many are not solid, so the
// terrain would let a puppy stand in them.
type thicket map[[2]int][]bush

type bush struct {
	figure
	drift *level.Part // if it is sculpted ground
}

const (
	thicketSquare = 8
	puppyRadius   = 1.1
)

func squareOf(x, z float64) [2]int {
	return [2]int{int(math.Floor(x / thicketSquare)), int(math.Floor(z / thicketSquare))}
}

func thicketOf(l *level.Level) thicket {
	const lowest, thinnest, widest, widestDrift = 0.9, 0.35, 5, 40 // a height, and three radii
	t := thicket{}
	for i := range l.Parts {
		part := &l.Parts[i]
		half := halfExtent(part)
		one := bush{figure: figure{part.Center.Raised(-half.Y), 2 * half.Y, (half.X + half.Z) / 2}}
		switch {
		case part.Mover+part.Crate+part.Group > 0 || one.height < lowest:
		case part.Relief != nil && one.radius < widestDrift && part.Axes[1].Y > 0.99:
			one.drift = part
			t.add(one, half.Flat().Len())
		case min(half.X, half.Z) > thinnest && max(half.X, half.Z) < widest:
			t.add(one, one.radius+puppyRadius)
		}
	}
	return t
}

// halfExtent returns how far the ellipsoid in a part's box reaches along each of the world's axes.
func halfExtent(part *level.Part) (half motion.Vec) {
	for axis, size := range [...]float64{part.Size.X, part.Size.Y, part.Size.Z} {
		along := part.Axes[axis].Scale(size / 2)
		half = half.Add(along.Times(along))
	}
	return motion.Vec{X: math.Sqrt(half.X), Y: math.Sqrt(half.Y), Z: math.Sqrt(half.Z)}
}

func (t thicket) add(one bush, reach float64) {
	from, to := squareOf(one.feet.X-reach, one.feet.Z-reach), squareOf(one.feet.X+reach, one.feet.Z+reach)
	for x := from[0]; x <= to[0]; x++ {
		for z := from[1]; z <= to[1]; z++ {
			t[[2]int{x, z}] = append(t[[2]int{x, z}], one)
		}
	}
}

// depthAt returns how far a puppy who stands somewhere is into a bush, from 0 to 1.
func (t thicket) depthAt(feet motion.Vec) (depth float64) {
	const knees, crown = 0.6, 1.8
	for _, one := range t[squareOf(feet.X, feet.Z)] {
		if one.drift == nil && one.feet.Y < feet.Y+crown && one.feet.Y+one.height > feet.Y+knees {
			depth = max(depth, motion.Progress(feet.Sub(one.feet).Flat().Len()-one.radius, puppyRadius, -puppyRadius/2))
		}
	}
	return depth
}

// driftOver returns how deeply a point is buried in a drift, or 0.
func (t thicket) driftOver(feet motion.Vec) (depth float64) {
	for _, one := range t[squareOf(feet.X, feet.Z)] {
		if part := one.drift; part != nil {
			off := feet.Sub(part.Center)
			top, _ := part.Relief.Surface(part.Size, motion.Vec{X: off.Dot(part.Axes[0]), Z: off.Dot(part.Axes[2])})
			if over := one.feet.Y + top.Y - feet.Y; top.Y > 0 && over < steepestRise {
				depth = max(depth, over)
			}
		}
	}
	return depth
}
