package creatures

import (
	"cmp"
	"math"
	"slices"

	"rudi-foodi/internal/sim/motion"
)

const (
	latticeSide = 256  // places along each side of the searched square, which has the creature in the middle
	mostNodes   = 5000 // that one search may visit
	greed       = 1.6  // how much more the way still to go counts than the way walked: a good path, far sooner than the best
)

// pathfinder is an A* search on a lattice, which can stop after any node and go on in the next tick.
type pathfinder struct {
	serving   int // whose turn it is
	searching bool
	goal      motion.Vec
	spacing   float64
	enough    float64 // a node this near to the goal ends the search

	nodes    []node
	frontier []int32 // into nodes, the most promising last
	best     int32   // the node nearest to the goal
	visited  [latticeSide * latticeSide / 64]uint64
}

type node struct {
	at           motion.Vec
	cell, parent int32
	walked, left float64
}

func (n *node) cost() float64 { return n.walked + motion.Mul(n.left, greed) }

func newPathfinder() *pathfinder {
	const sides = 4
	return &pathfinder{nodes: make([]node, 0, mostNodes+sides), frontier: make([]int32, 0, mostNodes+sides)}
}

func (f *pathfinder) begin(c *Creature) {
	const finest, coarsest = 1.5, 4
	f.searching, f.goal, f.best, f.nodes, f.frontier = true, c.path.goal, 0, f.nodes[:0], f.frontier[:0]
	f.spacing = motion.Snap(motion.Clamp(c.Radius*1.25, finest, coarsest))
	f.enough = f.spacing + c.Radius
	clear(f.visited[:])
	f.add(node{at: c.Position, cell: latticeSide/2*latticeSide + latticeSide/2, parent: -1})
}

// advance visits the most promising node, and reports whether the search is over.
func (f *pathfinder) advance(cr *Crowd, c *Creature) bool {
	index := f.frontier[len(f.frontier)-1]
	f.frontier = f.frontier[:len(f.frontier)-1]
	from := f.nodes[index]
	if from.left < f.nodes[f.best].left {
		f.best = index
	}
	if from.left <= f.enough && cr.inSight(c, from.at, f.goal) {
		f.best = index
		return true
	}
	for _, side := range [...]struct{ x, z int32 }{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		column, row := from.cell%latticeSide+side.x, from.cell/latticeSide+side.z
		cell := row*latticeSide + column
		if min(column, row) < 0 || max(column, row) >= latticeSide || f.visited[cell/64]&(1<<(cell%64)) != 0 {
			continue
		}
		if at, ok := cr.travel(c, from.at, motion.Vec{X: float64(side.x), Z: float64(side.z)}.Scale(f.spacing)); ok {
			f.add(node{at: at, cell: cell, parent: index, walked: from.walked + f.spacing})
		}
	}
	return len(f.frontier) == 0 || len(f.nodes) >= mostNodes
}

// inSight reports whether no wall stands between a place and a goal close by, however high that is.
func (cr *Crowd) inSight(c *Creature, from, goal motion.Vec) bool {
	from = from.Raised(c.body().Step)
	return !cr.field.Blocked(from, goal.Flat().Raised(max(from.Y, goal.Y+c.body().Step)))
}

func (f *pathfinder) add(n node) {
	n.left = f.goal.Sub(n.at).Flat().Len()
	f.visited[n.cell/64] |= 1 << (n.cell % 64)
	f.nodes = append(f.nodes, n)
	place, _ := slices.BinarySearchFunc(f.frontier, n.cost(), func(i int32, cost float64) int {
		return cmp.Compare(cost, f.nodes[i].cost())
	})
	f.frontier = slices.Insert(f.frontier, place, int32(len(f.nodes)-1))
}

// deliver gives a creature the corners of the way to the node nearest its goal.
func (f *pathfinder) deliver(p *path) {
	p.count, p.wanted, p.nearest, f.searching = 0, false, math.Inf(1), false
	if p.deadEnds++; f.nodes[0].left-f.nodes[f.best].left > sight || f.nodes[f.best].left <= f.enough {
		p.deadEnds = 0
	}
	var onward int32 // the step that leaves the node, which is none for the last
	for i := f.best; i >= 0; i = f.nodes[i].parent {
		n := &f.nodes[i]
		var inward int32
		if n.parent >= 0 {
			inward = n.cell - f.nodes[n.parent].cell
		}
		if inward != onward {
			if p.count == mostCorners { // forget the far end
				p.count = copy(p.corners[:], p.corners[1:])
			}
			p.corners[p.count] = n.at
			p.count++
		}
		onward = inward
	}
}
