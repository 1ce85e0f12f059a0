// Package collide answers what touches what: dogs against solids, and swept paths against pickups.
// A question costs as much as there is near its place, however much the level holds.
package collide

import (
	"iter"

	"rudi-foodi/internal/motion"
)

const (
	cellSize  = 16 // world units
	gridCells = 96 // along each side: a little more than the largest room
)

// area is a rectangle of grid cells, both ends included.
type area struct{ left, right, near, far int }

// areaAround returns the cells within margin of the rectangle between two points.
// Whatever lies beyond the grid falls into its outermost cells.
func areaAround(a, b motion.Vec, margin float64) area {
	return area{
		left: cellAlong(min(a.X, b.X) - margin), right: cellAlong(max(a.X, b.X) + margin),
		near: cellAlong(min(a.Z, b.Z) - margin), far: cellAlong(max(a.Z, b.Z) + margin),
	}
}

func cellAlong(x float64) int {
	return int(motion.Clamp(motion.Mul(x, 1.0/cellSize)+gridCells/2, 0, gridCells-1))
}

func cellAt(p motion.Vec) int { return cellAlong(p.Z)*gridCells + cellAlong(p.X) }

func (a area) cells() iter.Seq[int] {
	return func(yield func(int) bool) {
		for z := a.near; z <= a.far; z++ {
			for x := a.left; x <= a.right; x++ {
				if !yield(z*gridCells + x) {
					return
				}
			}
		}
	}
}
