package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// eagerness leans a search toward the goals, which finds a good way after far fewer places than the best would take.
const eagerness = 1.25

// search is A* over a chart, for the cheapest way to any of some goals, counting their handicaps. It goes on a little
// at a time, so that no frame waits for it, and keeps its memory for the next one.
type search struct {
	*chart
	quest
	best way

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
	from   place
	byLeap bool // he has to leap to the starts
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

func (s *search) begin(c *chart, q quest) {
	s.chart, s.quest, s.best = c, q, way{last: nowhere, cost: math.Inf(1)}
	s.number++
	s.frontier = s.frontier[:0]
	for _, id := range q.starts {
		s.offer(lead{place: id, parent: nowhere, link: -1, cost: float32(c.places[id].at.Distance(q.from.at))})
	}
}

// proceed does one tick's share of the search, and reports whether it is over. The share is counted in leads and not in
// time, so that a run is the same on every machine, however much of the chart is known.
func (s *search) proceed() (over bool) {
	const share, leapWork = 1500, 12 // trying a leap takes as long as following this many walks
	for work := 0; len(s.frontier) > 0 && float64(s.frontier[0].promise) < s.best.cost; work++ {
		if work >= share {
			return false
		}
		next := s.frontier.pop()
		if s.visits[next.place].closed {
			continue
		}
		leapt := next.link >= 0 && s.links[next.link].kind != walk
		if leapt {
			work += leapWork
		}
		if !leapt || s.passable(next.parent, next.link) {
			s.close(next, leapt)
		}
	}
	for id := s.best.last; id != nowhere; id = s.visits[id].parent {
		s.best.stops = append(s.best.stops, stop{id, s.visits[id].leapt})
	}
	slices.Reverse(s.best.stops)
	return true
}

// close settles how to get to a lead's place, and offers the ways on from there.
func (s *search) close(l lead, leapt bool) {
	v := &s.visits[l.place]
	v.closed, v.parent, v.leapt = true, l.parent, leapt || l.parent == nowhere && s.byLeap
	s.better(l)
	for i, end := s.linksOf(l.place); i < end; i++ {
		s.offer(lead{place: s.links[i].to, parent: l.place, link: i, cost: l.cost + s.links[i].cost})
	}
}

// better replaces the best way so far, if a goal can be had more cheaply from the place of a lead.
func (s *search) better(l lead) {
	at := s.places[l.place]
	for i := range s.goals {
		g := &s.goals[i]
		cost := float64(l.cost) + eagerness*g.handicap
		switch {
		case cost >= s.best.cost:
		case !g.aloft:
			if s.grabs(&at, *g) {
				s.best = way{goal: *g, landing: nowhere, last: l.place, cost: cost}
			}
		case !at.roomy || throws(at.surface):
			if leap, ok := s.swoop(l.place, *g, s.best.cost-cost); ok && !math.IsInf(s.toll(leap.to, &s.places[leap.to]), 1) {
				s.best = way{goal: *g, landing: leap.to, last: l.place, cost: cost + float64(leap.cost)/2}
			}
		}
	}
}

// offer puts a lead on the frontier, unless a better way to its place is known.
func (s *search) offer(l lead) {
	if missing := len(s.places) - len(s.visits); missing > 0 {
		s.visits = append(s.visits, make([]visit, missing)...)
	}
	v, p := &s.visits[l.place], &s.places[l.place]
	if v.search != s.number {
		*v = visit{search: s.number, cost: float32(math.Inf(1)), left: float32(leastLeft(p.at, s.goals))}
	}
	if v.closed || l.cost >= v.cost {
		return
	}
	if l.cost += float32(s.toll(l.place, p)); l.cost >= v.cost {
		return
	}
	if l.link < 0 || s.links[l.link].kind == walk {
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
