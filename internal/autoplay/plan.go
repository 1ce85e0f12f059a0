package autoplay

import (
	"cmp"
	"math"
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

const (
	shortCutMargin = 0.8 // that a short cut leaves to walls and falls
	wideMargin     = 2.2 // and, in Adventure, where there is room
	mishapToll     = 25  // for each time that something went wrong at a place
)

// leg is a straight part of a route.
type leg struct {
	from, to place
	leap     bool
	glides   bool // to the goal
	through  goal // for a leap to take on its way, or the zero goal
}

// plan makes straight for the best goal if nothing is in the way, and otherwise begins a search.
func (p *Pilot) plan(w *scene.World, here place) {
	p.route, p.legSeconds, p.sincePlan = p.route[:0], 0, 0
	if !p.goal.present(w) {
		p.taken[p.goal.at]++
	}
	var goals []goal
	if p.jobs {
		goals = p.errandGoals(w)
	} else {
		goals = p.listGoals(w)
	}
	if len(goals) == 0 {
		return
	}
	p.goal = slices.MinFunc(goals, func(a, b goal) int {
		return cmp.Compare(a.at.Distance(here.at)+a.handicap, b.at.Distance(here.at)+b.handicap)
	})
	under, ok := p.under(p.goal)
	if ok && !throws(here.surface) && (p.missed[p.goal.at] == 0 || p.goal.target != nil) && p.inPlainView(w, here.at, under.at, shortCutMargin) {
		p.route = append(p.route, leg{from: here, to: under})
		return
	}
	p.beginSearch(w, here, goals)
}

func (p *Pilot) beginSearch(w *scene.World, here place, goals []goal) {
	q := query{starts: p.entries(here), from: here, goals: goals, toll: p.toll(w)}
	if dock := p.ferryUnder(w); dock != nowhere {
		q.starts, q.from, q.byLeap = []placeID{dock}, p.chart.places[dock], true
	}
	if p.means == byGlide || goals[0].aloft && goals[0].target != nil {
		for _, g := range goals {
			q.glides = append(q.glides, p.chart.newGlide(g, p.dog.stacks, p.means == byGlide))
		}
	}
	if len(q.starts) == 0 && p.dog.Grounded {
		q.starts, q.byLeap = p.leapEntries(w, here), true
	}
	p.search.begin(p.chart, q)
	p.searching = true
}

// adopt makes a route of the way that the search has found. With none he wanders for a while, to try from elsewhere.
func (p *Pilot) adopt(w *scene.World, found way) {
	if len(found.stops) == 0 && p.jobs {
		p.foundNoWay(w)
		return
	}
	if len(found.stops) == 0 {
		if !p.rechart(w) && (p.dog.Grounded || throws(p.search.from.surface)) {
			p.wandering = wanderSeconds
			p.escape = wish{velocity: p.random.Heading().Scale(plainZoom), zoom: true}
		}
		return
	}
	if !p.foundWay(found) {
		return
	}
	p.goal = found.goal
	p.straighten(w, p.search.from, found.stops)
	last := p.route[len(p.route)-1].to
	if found.glides {
		p.route = append(p.route, leg{from: last, to: last, leap: true, glides: true})
	} else if found.landing != nowhere {
		p.route = append(p.route, leg{from: last, to: p.chart.places[found.landing], leap: true, through: p.goal})
	} else if under, ok := p.under(p.goal); ok && last.passage == 0 && !throws(last.surface) && p.live.walkable(last.at, under.at, 0) {
		p.route = append(p.route, leg{from: last, to: under})
	}
}

// rechart starts a new chart without the crates that have burst since the last one. It reports false if none has.
func (p *Pilot) rechart(w *scene.World) bool {
	outdated := func(s collide.Solid) bool {
		return s.Mover == 0 && w.Terrain.IsBurst(s.Crate) != p.chart.IsBurst(s.Crate)
	}
	if !slices.ContainsFunc(w.Level.Solids, outdated) {
		return false
	}
	p.chart = newChart(w.Level, build{height: entities.NormalHeight, moves: p.chart.moves})
	for _, s := range w.Level.Solids {
		if w.Terrain.IsBurst(s.Crate) {
			p.chart.Burst(s.Crate)
		}
	}
	p.recharted = true
	clear(p.mishapsAt)
	return true
}

// under returns the place to stand beneath a goal.
func (p *Pilot) under(g goal) (place, bool) {
	at := g.at.Flat().Raised(p.live.Ground(g.at).Height)
	if g.target != nil {
		at = p.footOf(&g)
	}
	under := place{at: at, surface: p.live.standing(at).Footing.Surface, roomy: p.live.roomy(at)}
	return under, p.live.grabs(&under, g) && !throws(under.surface)
}

func (p *Pilot) toll(w *scene.World) func(placeID, *place) float64 {
	return func(_ placeID, at *place) float64 {
		if w.Terrain.IsBurst(at.crate) || nearStar(w.Star, at.at, at.at) && at.at.Distance(p.dog.Position) > 2*spacing {
			return math.Inf(1)
		}
		return mishapToll*float64(p.mishapsAt[at.at]) + catcherToll(w, at.at)
	}
}

// straighten turns a way from place to place into as few legs as he can safely walk.
func (p *Pilot) straighten(w *scene.World, from place, way []stop) {
	for len(way) > 0 {
		leap, i := way[0].leapt, 0
		if !leap && !throws(from.surface) && p.jobs {
			i = p.furthestStop(w, from.at, way, wideMargin)
		}
		if !leap && !throws(from.surface) && i == 0 {
			i = p.furthestStop(w, from.at, way, shortCutMargin)
		}
		to := p.chart.places[way[i].id]
		p.route = append(p.route, leg{from: from, to: to, leap: leap})
		from, way = to, way[i+1:]
	}
}

// furthestStop returns the index of a stop to which he can cut straight across. It looks twice as far along the way for as
// long as that works, and then less far again.
func (p *Pilot) furthestStop(w *scene.World, from motion.Vec, way []stop, margin float64) (i int) {
	for stride := 1; stride > 0; {
		further := i + stride
		if further < len(way) && !slices.ContainsFunc(way[i+1:further+1], func(s stop) bool { return s.leapt }) &&
			p.inPlainView(w, from, p.chart.places[way[further].id].at, margin) {
			i, stride = further, 2*stride
		} else {
			stride /= 4
		}
	}
	return i
}

// inPlainView reports whether he can run straight from one place to another without a care.
func (p *Pilot) inPlainView(w *scene.World, from, to motion.Vec, margin float64) bool {
	if nearStar(w.Star, from, to) || meetsCatcher(w, from, to) || p.warnsOf(from, to) {
		return false
	}
	const mostEffort = 2 // against a flow; for any more, a search may know a better way
	way := to.Sub(from)
	for gone := 0.0; gone < way.Len(); gone += 2 * spacing {
		dog := p.live.standing(from.Add(way.Limit(gone)))
		effort, possible := effortAgainst(way.Flat().Unit(), dog.Footing.Surface.Flow.Flat())
		if !possible || effort > mostEffort {
			return false
		}
	}
	return p.live.walkable(from, to, margin)
}
