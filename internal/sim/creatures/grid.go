package creatures

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

const (
	gridSide  = 64 // cells; further ones wrap round
	mostSpan  = 16 // cells across the widest creature
	mostFound = 24 // neighbours of one creature, so that a heap costs no more for each than a huddle
)

// grid is a spatial hash that lists each creature in every cell that its body reaches into.
type grid struct {
	perUnit float64 // cells
	first   []int32 // for each cell, 1 + its first entry
	entries []gridEntry
	found   []int32
	foundIn []int // for each creature, the last search that found it
	search  int
}

type gridEntry struct{ creature, next int32 }

func newGrid(all []level.Creature) grid {
	smallest, largest := math.Inf(1), 0.0
	for i := range all {
		smallest, largest = min(smallest, all[i].Radius), max(largest, all[i].Radius)
	}
	g := grid{
		perUnit: 1 / max(3*smallest, 2*largest/mostSpan), first: make([]int32, gridSide*gridSide),
		found: make([]int32, 0, mostFound), foundIn: make([]int, len(all)),
	}
	entries := 0
	for i := range all {
		span := 2 + int(2*all[i].Radius*g.perUnit)
		entries += span * span
	}
	g.entries = make([]gridEntry, 0, entries)
	return g
}

// span returns the first and the last cell that a body covers along one axis.
func (g *grid) span(middle, radius float64) (first, last int) {
	return int(math.Floor(motion.Mul(middle-radius, g.perUnit))), int(math.Floor(motion.Mul(middle+radius, g.perUnit)))
}

// cells visits the head of the list of each cell that a creature covers, for as long as visit returns true.
func (g *grid) cells(c *Creature, visit func(first *int32) bool) {
	left, right := g.span(c.Position.X, c.Radius)
	near, far := g.span(c.Position.Z, c.Radius)
	for z := near; z <= far; z++ {
		for x := left; x <= right; x++ {
			if !visit(&g.first[z&(gridSide-1)*gridSide+x&(gridSide-1)]) {
				return
			}
		}
	}
}

func (g *grid) fill(all []Creature) {
	clear(g.first)
	g.entries = g.entries[:0]
	for i := range all {
		if all[i].Absent {
			continue
		}
		g.cells(&all[i], func(first *int32) bool {
			g.entries = append(g.entries, gridEntry{int32(i), *first})
			*first = int32(len(g.entries))
			return true
		})
	}
}

// near returns the others that may touch a creature. The next call reuses the slice.
func (g *grid) near(c *Creature) []int32 {
	g.search++
	g.found, g.foundIn[c.ID] = g.found[:0], g.search
	g.cells(c, func(first *int32) bool {
		for link := *first; link != 0 && len(g.found) < mostFound; link = g.entries[link-1].next {
			if other := g.entries[link-1].creature; g.foundIn[other] != g.search {
				g.foundIn[other], g.found = g.search, append(g.found, other)
			}
		}
		return len(g.found) < mostFound
	})
	return g.found
}
