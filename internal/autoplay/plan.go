package autoplay

import (
	"cmp"
	"math"
	"slices"

	"rudi-foodi/internal/collide"
	"rudi-foodi/internal/motion"
	"rudi-foodi/scene"
)

const (
	shortCutMargin = 0.8 // that a short cut leaves to walls and falls
	grudgeToll     = 25  // for each time that something went wrong at a place
)

// leg is a straight part of a route.
type leg struct {
	from, to place
	leap     bool
	through  goal // for a leap to take on its way, or the zero goal
}

// plan chooses a goal and the route to it. It leaves no route if it finds none.
func (p *Pilot) plan(w *scene.World) {
	p.route, p.legSeconds, p.sincePlan = p.route[:0], 0, 0
	goals := p.listGoals(w)
	if len(goals) == 0 {
		return
	}
	here := place{at: p.dog.Position, surface: p.dog.Footing.Surface}
	p.goal = slices.MinFunc(goals, func(a, b goal) int {
		return cmp.Compare(a.at.Distance(here.at)+a.handicap, b.at.Distance(here.at)+b.handicap)
	})
	if under, ok := p.under(p.goal); ok && p.dog.Grounded && p.missed[p.goal.at] == 0 && p.inPlainView(w, here.at, under.at) {
		p.route = append(p.route, leg{from: here, to: under})
		return
	}
	found, ok := p.chart.find(quest{starts: p.entries(), from: here.at, goals: goals, toll: p.toll(w)})
	if !ok {
		return
	}
	p.goal = found.goal
	p.straighten(w, here, found.stops)
	last := p.route[len(p.route)-1].to
	if found.landing != nowhere {
		p.route = append(p.route, leg{from: last, to: p.chart.places[found.landing], leap: true, through: p.goal})
	} else if under, ok := p.under(p.goal); ok && !throws(last.surface) && p.live.walkable(last.at, under.at, 0) {
		p.route = append(p.route, leg{from: last, to: under})
	}
}

// under returns the place to stand beneath a goal.
func (p *Pilot) under(g goal) (place, bool) {
	at := g.at.Flat().Raised(p.live.Ground(g.at).Height)
	under := place{at: at, surface: p.live.standing(at).Footing.Surface, roomy: p.live.roomy(at)}
	return under, p.live.grabs(&under, g) && !throws(under.surface)
}

func (p *Pilot) toll(w *scene.World) func(placeID, *place) float64 {
	return func(id placeID, at *place) float64 {
		if w.Terrain.IsBurst(at.crate) || nearStar(w.Star, at.at, at.at) && at.at.Distance(p.dog.Position) > 2*spacing {
			return math.Inf(1)
		}
		return grudgeToll*float64(p.grudges[id]) + catcherToll(w, at.at)
	}
}

// entries returns the places at which he can join the chart.
func (p *Pilot) entries() (found []placeID) {
	at := p.dog.Position
	cramped := p.live
	cramped.body.Height = min(p.dog.Height, cramped.body.Height)
	for _, columns := range [...]int{1, 3, 8} {
		for id := range p.chart.around(at, columns) {
			to := p.chart.places[id]
			if p.dog.Grounded && cramped.walkable(at, to.at, 0) || !p.dog.Grounded && p.throwsHim(to) {
				found = append(found, id)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// throwsHim reports whether a place belongs to the spring or the updraft that has him in the air.
func (p *Pilot) throwsHim(at place) bool {
	if p.dog.Flow(p.live.Terrain).Y > 0 {
		return at.surface.Flow.Y > 0 && at.at.Y <= p.dog.Position.Y+p.live.body.Step
	}
	return at.surface.Kind == collide.Spring && math.Abs(at.at.Y-p.dog.Footing.Height) <= brinkDepth
}

// straighten turns a way from place to place into as few legs as he can safely walk.
func (p *Pilot) straighten(w *scene.World, from place, way []stop) {
	for i := 0; i < len(way); i++ {
		leap := way[i].leapt
		for stride := 1; !leap && !throws(from.surface) && stride > 0; {
			further := i + stride
			if further < len(way) && !slices.ContainsFunc(way[i+1:further+1], func(s stop) bool { return s.leapt }) &&
				p.inPlainView(w, from.at, p.chart.places[way[further].id].at) {
				i, stride = further, 2*stride
			} else {
				stride /= 4
			}
		}
		to := p.chart.places[way[i].id]
		p.route = append(p.route, leg{from: from, to: to, leap: leap})
		from = to
	}
}

// inPlainView reports whether he can run straight from one place to another without a care.
func (p *Pilot) inPlainView(w *scene.World, from, to motion.Vec) bool {
	if nearStar(w.Star, from, to) || meetsCatcher(w, from, to) || p.warnsOf(from, to) {
		return false
	}
	way := to.Sub(from)
	for gone := 0.0; gone < way.Len(); gone += 2 * spacing {
		dog := p.live.standing(from.Add(way.Limit(gone)))
		if effort, possible := effortAgainst(way.Flat().Unit(), dog.Footing.Surface.Flow.Flat()); !possible || effort > 2 {
			return false
		}
	}
	return p.live.walkable(from, to, shortCutMargin)
}
