// Package collide answers what touches what: dogs against solids, and swept paths against pickups.
// A question costs as much as there is near its place, however much the level holds.
package collide

import (
	"iter"

	"rudi-foodi/internal/sim/motion"
)

const (
	cellSize  = 16 // world units
	gridCells = 96 // along each side: a little more than the largest room
)

// rectangle is a part of the level, seen from above.
type rectangle struct{ left, right, near, far float64 }

// rectangleAround returns all that is within margin of the rectangle between two points.
func rectangleAround(a, b motion.Vec, margin float64) rectangle {
	return rectangle{
		left: min(a.X, b.X) - margin, right: max(a.X, b.X) + margin,
		near: min(a.Z, b.Z) - margin, far: max(a.Z, b.Z) + margin,
	}
}

func (r *rectangle) meets(other rectangle) bool {
	return r.left <= other.right && other.left <= r.right && r.near <= other.far && other.near <= r.far
}

func cellAlong(x float64) int {
	return int(motion.Clamp(motion.Mul(x, 1.0/cellSize)+gridCells/2, 0, gridCells-1))
}

func cellAt(p motion.Vec) int { return cellAlong(p.Z)*gridCells + cellAlong(p.X) }

// cells yields the grid cells that it touches. Whatever lies beyond the grid falls into its outermost cells.
func (r rectangle) cells() iter.Seq[int] {
	return func(yield func(int) bool) {
		left, right := cellAlong(r.left), cellAlong(r.right)
		for z, far := cellAlong(r.near), cellAlong(r.far); z <= far; z++ {
			for x := left; x <= right; x++ {
				if !yield(z*gridCells + x) {
					return
				}
			}
		}
	}
}
