package collide

import (
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// Relief is sculpted ground: a grid of heights, joined by a quadratic B-spline. That is smooth, never leaves the range
// of its heights, and is a cell and a half wider than the grid on every side, where it comes down level to 0.
type Relief struct {
	Columns int       // along x
	Heights []float64 // from 0 to 1, row after row along z
}

// Rows returns how many there are.
func (r *Relief) Rows() int { return len(r.Heights) / r.Columns }

// Mirrored returns the relief with x turned round.
func (r *Relief) Mirrored() *Relief {
	mirrored := &Relief{r.Columns, slices.Clone(r.Heights)}
	for row := range slices.Chunk(mirrored.Heights, r.Columns) {
		slices.Reverse(row)
	}
	return mirrored
}

// At returns the height at a place whose x and z run from −1 to 1, and how fast it rises along each.
func (r *Relief) At(place motion.Vec) (height float64, rise motion.Vec) {
	columns, rows := r.Columns, r.Rows()
	across, along := splineAt(place.X, columns), splineAt(place.Z, rows)
	for j := max(0, -along.first); j < min(3, rows-along.first); j++ {
		for i := max(0, -across.first); i < min(3, columns-across.first); i++ {
			h := r.Heights[(along.first+j)*columns+across.first+i]
			height += motion.Mul(h, motion.Mul(across.weights[i], along.weights[j]))
			rise.X += motion.Mul(h, motion.Mul(across.slopes[i], along.weights[j]))
			rise.Z += motion.Mul(h, motion.Mul(across.weights[i], along.slopes[j]))
		}
	}
	return height, rise
}

// Surface returns the point of the relief over or under a place, and the normal there, when it is stretched to a size.
// Both points are measured from the middle of its base.
func (r *Relief) Surface(size, place motion.Vec) (at, normal motion.Vec) {
	half := size.Scale(0.5)
	height, rise := r.At(motion.Vec{X: place.X / half.X, Z: place.Z / half.Z})
	slope := motion.Vec{X: rise.X / half.X, Z: rise.Z / half.Z}.Scale(size.Y)
	return place.Flat().Raised(motion.Mul(height, size.Y)), motion.Up.Sub(slope).Unit()
}

// tangentFacing is Surface for the point that is about the nearest to a place.
func (r *Relief) tangentFacing(size, place motion.Vec) (at, normal motion.Vec) {
	at, normal = r.Surface(size, place)
	return r.Surface(size, place.AddScaled(normal, at.Sub(place).Dot(normal)))
}

// spline is the three heights of a line of them that count at one place.
type spline struct {
	first           int
	weights, slopes [3]float64
}

func splineAt(place float64, heights int) spline {
	cells := motion.Mul(float64(heights+2), 0.5) // for each unit of place
	along := motion.Mul(motion.Clamp(place, -1, 1)+1, cells)
	t := along - float64(int(along))
	before, after := motion.Mul(motion.Mul(1-t, 1-t), 0.5), motion.Mul(motion.Mul(t, t), 0.5)
	return spline{
		first:   int(along) - 2,
		weights: [3]float64{before, 1 - before - after, after},
		slopes:  [3]float64{motion.Mul(t-1, cells), motion.Mul(1-t-t, cells), motion.Mul(t, cells)},
	}
}
