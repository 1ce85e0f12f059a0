package level

import "rudi-foodi/internal/sim/motion"

const (
	minSize = 0.01 // world units
	degree  = motion.FullTurn / 360
)

// point is a place as written: [x, z], or [x, y, z].
type point struct {
	motion.Vec
	raised bool // whether it has a height
}

func (v value) point() point {
	switch n := v.numbers(3, -maxDistance, maxDistance); len(n) {
	case 1:
		v.fail("must be [x, z] or [x, y, z]")
	case 2:
		return point{Vec: motion.Vec{X: n[0], Z: n[1]}}
	case 3:
		return point{motion.Vec{X: n[0], Y: n[1], Z: n[2]}, true}
	}
	return point{}
}

// points reads a list of points. One point will do for a list of one.
func (v value) points() []point {
	entries := v.list()
	if len(entries) > 0 && is[float64](entries[0]) {
		return []point{v.point()}
	}
	if is[[]value](v) && (len(entries) == 0 || len(entries) > maxCopies) {
		v.fail("must have from 1 to %d points, not %d", maxCopies, len(entries))
		return nil
	}
	points := make([]point, len(entries))
	for i, entry := range entries {
		points[i] = entry.point()
	}
	return points
}

// size reads one number for a cube, [width, height], or [width, height, depth].
func (v value) size() motion.Vec {
	switch n := v.numbers(3, minSize, maxDistance); len(n) {
	case 1:
		return motion.Vec{X: n[0], Y: n[0], Z: n[0]}
	case 2:
		return motion.Vec{X: n[0], Y: n[1], Z: n[0]}
	case 3:
		return motion.Vec{X: n[0], Y: n[1], Z: n[2]}
	}
	return motion.Vec{X: 1, Y: 1, Z: 1}
}

// pair reads two numbers, or one that stands for both.
func (v value) pair(low, high float64) (first, second float64) {
	n := v.numbers(2, low, high)
	if len(n) == 0 {
		return 0, 0
	}
	return n[0], n[len(n)-1]
}

// angle reads degrees and returns radians.
func (v value) angle(fallback float64) float64 {
	return motion.Mul(v.number(fallback, -maxAngle, maxAngle), degree)
}

func (v value) length(fallback float64) float64 { return v.number(fallback, 0, maxDistance) }

func (v value) offset() float64 { return v.number(0, -maxDistance, maxDistance) }
