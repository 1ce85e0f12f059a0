package entities

import (
	"cmp"
	"math"
	"slices"

	"rudi-foodi/internal/sim/motion"
)

const (
	routeSpacing = 3    // between the places tried: twice the catcher's radius, so that no wall fits between two
	routeSide    = 129  // places along each side of the searched square, which has him in the middle
	routeBudget  = 2500 // places that a whole search may visit, in the first revision
	routeShare   = 1000 // and those that it visits in each tick, since then
	routeGreed   = 1.5  // how much more the way still to go counts than the way walked
	routeSlack   = 12   // how far the dog may move before the route to him is worth finding anew
)

// route is the catcher's way round solids, found by A* on a lattice. It keeps its memory, so a search allocates nothing.
type route struct {
	places []motion.Vec // still to pass, the next one last
	goal   motion.Vec

	searching bool
	best      int32 // the node nearest to the goal
	nodes     []routeNode
	frontier  []int32 // into nodes, the most promising last
	tried     [routeSide * routeSide]bool
}

type routeNode struct {
	at           motion.Vec
	column, row  int
	parent       int32
	walked, left float64
}

// next returns the place to walk toward: the dog himself once the route is used up.
func (r *route) next(from, dog motion.Vec) motion.Vec {
	for len(r.places) > 0 {
		place := r.places[len(r.places)-1]
		if place.Sub(from).Flat().Len() > routeSpacing/2 {
			return place
		}
		r.places = r.places[:len(r.places)-1]
	}
	return dog
}

func (r *route) stale(dog motion.Vec) bool {
	return len(r.places) > 0 && dog.Distance(r.goal) > routeSlack
}

// begin starts a search for the way to goal.
func (r *route) begin(from, goal motion.Vec) {
	r.goal, r.nodes, r.frontier, r.best, r.searching = goal, r.nodes[:0], r.frontier[:0], 0, true
	clear(r.tried[:])
	r.add(routeNode{at: from, column: routeSide / 2, row: routeSide / 2, parent: -1})
}

// search visits about so many more places, and reports whether it has got to the goal or has none left to try.
func (r *route) search(places int, terrain Terrain) (over bool) {
	for most := len(r.nodes) + places; len(r.frontier) > 0 && r.shortBy() > routeSpacing; {
		if len(r.nodes) >= most {
			return false
		}
		current := r.frontier[len(r.frontier)-1]
		r.frontier = r.frontier[:len(r.frontier)-1]
		if r.nodes[current].left < r.shortBy() {
			r.best = current
		}
		r.expand(current, terrain)
	}
	return true
}

// shortBy returns how far from the goal the best way so far ends.
func (r *route) shortBy() float64 { return r.nodes[r.best].left }

// finish ends the search, and takes the way to the goal or to the nearest place to it that was found.
func (r *route) finish() {
	r.places, r.searching = r.places[:0], false
	for i := r.best; i > 0; i = r.nodes[i].parent {
		r.places = append(r.places, r.nodes[i].at)
	}
}

func (r *route) expand(index int32, terrain Terrain) {
	node := r.nodes[index]
	for _, step := range compass {
		column, row := node.column+step.column, node.row+step.row
		if min(column, row) < 0 || max(column, row) >= routeSide || r.tried[row*routeSide+column] {
			continue
		}
		at := node.at.Add(motion.Vec{X: float64(step.column), Z: float64(step.row)}.Scale(routeSpacing))
		if settled, _, ok := terrain.Settle(at, catcherBody, 0); ok && terrain.holds(at) && !terrain.atBrink(node.at, at) {
			at.Y = terrain.Support(settled, catcherBody).Height
			r.add(routeNode{at: at, column: column, row: row, parent: index, walked: node.walked + routeSpacing})
		}
	}
}

func (r *route) add(node routeNode) {
	way := r.goal.Sub(node.at)
	node.left = math.Abs(way.X) + math.Abs(way.Y) + math.Abs(way.Z)
	r.tried[node.row*routeSide+node.column] = true
	r.nodes = append(r.nodes, node)
	place, _ := slices.BinarySearchFunc(r.frontier, node.cost(), func(i int32, cost float64) int {
		return cmp.Compare(cost, r.nodes[i].cost())
	})
	r.frontier = slices.Insert(r.frontier, place, int32(len(r.nodes)-1))
}

// cost leans toward the goal, which finds a good way after far fewer places than finding the best would take.
func (n routeNode) cost() float64 { return n.walked + motion.Mul(n.left, routeGreed) }
