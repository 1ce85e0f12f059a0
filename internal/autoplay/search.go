package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/internal/motion"
)

// eagerness leans a search toward the goals, which finds a good way after far fewer places than the best would take.
const eagerness = 1.25

// search is the memory of A* over a chart, kept so that the next one allocates nothing.
type search struct {
	number   uint32
	visits   []visit // by place
	frontier frontier
}

type visit struct {
	search     uint32 // the rest holds only for this search
	cost, left float32
	parent     placeID
	leapt      bool
	closed     bool
}

// quest is what a search looks for.
type quest struct {
	starts []placeID
	from   motion.Vec
	goals  []goal
	toll   func(placeID, *place) float64 // what a place costs on top of the way to it; infinity bars it
}

// stop is a place on a way, and how he gets to it from the one before.
type stop struct {
	id    placeID
	leapt bool
}

// way is what a search finds.
type way struct {
	stops   []stop
	goal    goal
	landing placeID // of a leap from the last stop, if it takes one to get the goal
	last    placeID
	cost    float64
}

// find returns the cheapest way to any of a quest's goals, counting their handicaps.
func (c *chart) find(q quest) (best way, ok bool) {
	s := &c.search
	s.number++
	s.frontier = s.frontier[:0]
	for _, id := range q.starts {
		c.offer(q, lead{place: id, parent: nowhere, link: -1, cost: float32(c.places[id].at.Distance(q.from))})
	}
	best = way{last: nowhere, cost: math.Inf(1)}
	for len(s.frontier) > 0 && float64(s.frontier[0].promise) < best.cost {
		next := s.frontier.pop()
		if s.visits[next.place].closed || next.link >= 0 && !c.passable(next.parent, next.link) {
			continue
		}
		v := &s.visits[next.place]
		v.closed, v.parent, v.leapt = true, next.parent, next.link >= 0 && c.links[next.link].kind != walk
		c.better(&best, q, next)
		for i, end := c.linksOf(next.place); i < end; i++ {
			if l := c.links[i]; l.kind != badLeap {
				c.offer(q, lead{place: l.to, parent: next.place, link: i, cost: next.cost + l.cost})
			}
		}
	}
	for id := best.last; id != nowhere; id = s.visits[id].parent {
		best.stops = append(best.stops, stop{id, s.visits[id].leapt})
	}
	slices.Reverse(best.stops)
	return best, best.last != nowhere
}

// better replaces the best way so far, if a goal can be had more cheaply from the place of a lead.
func (c *chart) better(best *way, q quest, l lead) {
	at := c.places[l.place]
	for i := range q.goals {
		g := &q.goals[i]
		cost := float64(l.cost) + eagerness*g.handicap
		switch {
		case cost >= best.cost:
		case !g.aloft:
			if c.grabs(&at, *g) {
				*best = way{goal: *g, landing: nowhere, last: l.place, cost: cost}
			}
		case !at.roomy || throws(at.surface):
			if leap, ok := c.swoop(l.place, *g, best.cost-cost); ok && !math.IsInf(q.toll(leap.to, &c.places[leap.to]), 1) {
				*best = way{goal: *g, landing: leap.to, last: l.place, cost: cost + float64(leap.cost)/2}
			}
		}
	}
}

// offer puts a lead on the frontier, unless a better way to its place is known.
func (c *chart) offer(q quest, l lead) {
	s := &c.search
	if missing := len(c.places) - len(s.visits); missing > 0 {
		s.visits = append(s.visits, make([]visit, missing)...)
	}
	v, p := &s.visits[l.place], &c.places[l.place]
	if v.search != s.number {
		*v = visit{search: s.number, cost: float32(math.Inf(1)), left: float32(leastLeft(p.at, q.goals))}
	}
	if v.closed || l.cost >= v.cost {
		return
	}
	if l.cost += float32(q.toll(l.place, p)); l.cost >= v.cost {
		return
	}
	if l.link < 0 || c.links[l.link].kind == walk {
		v.cost = l.cost // a leap may yet turn out bad
	}
	l.promise = l.cost + eagerness*v.left
	s.frontier.push(l)
}

// leastLeft returns the least that it can cost to go on from a place to a goal.
func leastLeft(at motion.Vec, goals []goal) float64 {
	least := math.Inf(1)
	for i := range goals {
		g := &goals[i]
		x, z, within := g.at.X-at.X, g.at.Z-at.Z, least-g.handicap+g.reach
		if squared := x*x + z*z; within > 0 && squared < within*within {
			least = max(math.Sqrt(squared)-g.reach, 0) + g.handicap
		}
	}
	return least
}
