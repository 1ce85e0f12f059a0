package things

import (
	"slices"

	"rudi-foodi/internal/sim/motion"
)

const (
	cellsAcross = 32 // the grid wraps round, so that its size need not follow the level's
	cellsUp     = 16
	mostLarge   = 16 // so many things may be too large for the cells
	unfiled     = -1
	filedLarge  = -2
)

// sphere bounds a thing, with room for it to move. Its zero value is nowhere.
type sphere struct {
	center motion.Vec
	radius float64
}

func (s *sphere) meets(other *sphere) bool {
	between, reach := s.center.Sub(other.center), s.radius+other.radius
	return between.Dot(between) < motion.Mul(reach, reach) && s.radius > 0 && other.radius > 0
}

// index is a spatial hash of the things' spheres, each filed in the cell of its middle.
type index struct {
	entries []entry
	first   []int32 // by cell: 1 + the first thing in it
	large   []int32 // those that are too large for that, which every search looks at
	perUnit float64 // cells
	widest  float64 // the largest radius that a cell takes
	found   []int32
}

type entry struct {
	sphere
	cell int32
	next int32 // 1 + the next thing in the cell
}

func newIndex(things []Thing) index {
	if len(things) == 0 {
		return index{}
	}
	x := index{
		entries: make([]entry, len(things)), first: make([]int32, cellsAcross*cellsUp*cellsAcross),
		large: make([]int32, 0, len(things)), found: make([]int32, 0, len(things)),
	}
	radii := make([]float64, len(things))
	for i := range things {
		radii[i], x.entries[i].cell = things[i].radius, unfiled
	}
	slices.Sort(radii)
	x.widest = radii[max(len(radii)-1-mostLarge, len(radii)/2)] + padding + mostLookahead
	x.perUnit = 1 / motion.Mul(x.widest, 1.5)
	return x
}

func (x *index) cellAlong(coordinate float64) int {
	const bias = 1 << 20 // makes every coordinate positive, so that the conversion rounds down
	return int(motion.Mul(coordinate, x.perUnit) + bias)
}

func cellAt(x, y, z int) int {
	return (y&(cellsUp-1)*cellsAcross+z&(cellsAcross-1))*cellsAcross + x&(cellsAcross-1)
}

// file gives a thing a new sphere.
func (x *index) file(i int32, s sphere) {
	e := &x.entries[i]
	switch e.cell {
	case unfiled:
	case filedLarge:
		at := slices.Index(x.large, i)
		x.large = slices.Delete(x.large, at, at+1)
	default:
		link := &x.first[e.cell]
		for *link != i+1 {
			link = &x.entries[*link-1].next
		}
		*link = e.next
	}
	*e = entry{sphere: s, cell: unfiled}
	if s.radius > x.widest {
		e.cell, x.large = filedLarge, append(x.large, i)
	} else if s.radius > 0 {
		e.cell = int32(cellAt(x.cellAlong(s.center.X), x.cellAlong(s.center.Y), x.cellAlong(s.center.Z)))
		e.next, x.first[e.cell] = x.first[e.cell], i+1
	}
}

// search returns the things whose spheres meet one. The next search reuses the slice.
func (x *index) search(s sphere) []int32 {
	found := x.found[:0]
	if len(x.entries) == 0 {
		return found
	}
	for _, i := range x.large {
		if x.entries[i].meets(&s) {
			found = append(found, i)
		}
	}
	reach := s.radius + x.widest
	span := func(middle float64, cells int) (low, high int) {
		low = x.cellAlong(middle - reach)
		return low, min(x.cellAlong(middle+reach), low+cells-1)
	}
	left, right := span(s.center.X, cellsAcross)
	bottom, top := span(s.center.Y, cellsUp)
	near, far := span(s.center.Z, cellsAcross)
	for y := bottom; y <= top; y++ {
		for z := near; z <= far; z++ {
			for column := left; column <= right; column++ {
				for link := x.first[cellAt(column, y, z)]; link != 0; {
					e := &x.entries[link-1]
					if e.meets(&s) {
						found = append(found, link-1)
					}
					link = e.next
				}
			}
		}
	}
	return found
}
