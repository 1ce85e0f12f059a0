package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// eagerness leans a search toward the goals, which finds a good way after far fewer places than the best would take.
const eagerness = 1.25

// searchShare is how many leads a pilot follows in a tick.
const searchShare = 1500

// frameShare is the effort, charting included, that a search may take of a frame in the window.
const frameShare = 7500

// search is A* over a chart, for the cheapest way to any of some goals, counting their handicaps. It goes on a little
// at a time, so that no frame waits for it, and keeps its memory for the next one.
type search struct {
	*chart
	query
	best way

	nearest placeID      // to a goal, of all that it has got to
	flops   []motion.Vec // from where a glide has failed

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

// query is what a search looks for.
type query struct {
	starts []placeID
	from   place
	byLeap bool // he has to leap to the starts
	rolls  bool // it is for something that cannot jump
	goals  []goal
	glides []glide                       // by goal, for those to which he may glide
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
	glides  bool    // from the last stop to the goal
	last    placeID
	cost    float64
}

func (s *search) begin(c *chart, q query) {
	s.chart, s.query, s.best = c, q, way{last: nowhere, cost: math.Inf(1)}
	s.number++
	s.nearest, s.flops = nowhere, s.flops[:0]
	s.frontier = s.frontier[:0]
	for _, id := range q.starts {
		s.offer(lead{place: id, parent: nowhere, link: -1, cost: float32(c.places[id].at.Distance(q.from.at))})
	}
}

// proceed does one tick's share of the search, and reports whether it is over. The share is counted in leads and not in
// time, so that a run is the same on every machine, however much of the chart is known.
func (s *search) proceed(share int) (over bool) {
	const leapWork = 12 // trying a leap takes as long as following this many walks
	for work := 0; len(s.frontier) > 0 && float64(s.frontier[0].promise) < s.best.cost; work++ {
		if work >= share {
			return false
		}
		next := s.frontier.pop()
		if s.visits[next.place].closed {
			continue
		}
		leapt := next.link >= 0 && s.links[next.link].kind != walk
		if leapt && s.rolls && (s.links[next.link].kind == ride || s.places[next.parent].at.Y-s.places[next.place].at.Y < s.body.Step ||
			s.places[next.parent].at.Sub(s.places[next.place].at).Flat().Len() > 2*spacing) {
			continue // it can only drop
		}
		if leapt {
			work += leapWork
		}
		if !leapt || s.passable(next.parent, next.link) {
			s.close(next, leapt)
		}
	}
	s.best.stops = s.stopsTo(s.best.last)
	return true
}

// proceedWithin is proceed for a share of effort, which also counts what it takes to fill the chart in.
func (s *search) proceedWithin(effort int) (over bool) {
	for limit := s.effort + effort; s.effort < limit; s.effort++ {
		if s.proceed(1) {
			return true
		}
	}
	return false
}

// stopsTo returns the way to a place that the search has got to.
func (s *search) stopsTo(last placeID) (stops []stop) {
	for id := last; id != nowhere; id = s.visits[id].parent {
		stops = append(stops, stop{id, s.visits[id].leapt})
	}
	slices.Reverse(stops)
	return stops
}

// close settles how to get to a lead's place, and offers the ways on from there.
func (s *search) close(l lead, leapt bool) {
	v := &s.visits[l.place]
	v.closed, v.parent, v.leapt = true, l.parent, leapt || l.parent == nowhere && s.byLeap
	if s.nearest == nowhere || v.left < s.visits[s.nearest].left {
		s.nearest = l.place
	}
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
		case at.passage != 0:
			if g.target != nil && g.target.mover != 0 && g.target.mover == s.passageOf(at).mover {
				s.best = way{goal: *g, landing: nowhere, last: l.place, cost: cost}
			}
		case !g.aloft && s.grabs(&at, *g):
			s.best = way{goal: *g, landing: nowhere, last: l.place, cost: cost}
		case i < len(s.glides) && s.launches(at, &s.glides[i]):
			s.best = way{goal: *g, landing: nowhere, last: l.place, cost: cost, glides: true}
		case g.aloft && g.target == nil && (!at.roomy || throws(at.surface)):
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
		x, z, within := g.at.X-at.X, g.at.Z-at.Z, least-g.handicap+g.reach+g.girth
		if squared := x*x + z*z; within > 0 && squared < within*within {
			least = max(math.Sqrt(squared)-g.reach-g.girth, 0) + g.handicap
		}
	}
	return least
}
