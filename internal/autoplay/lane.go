package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// lane is the way along which he pushes, herds or leads something. It has no jumps, and keeps to open ground.
type lane struct {
	search    search
	searching bool
	points    []motion.Vec
	planned   float64 // the level's time

	ahead  motion.Vec // the last answer of laneAhead
	looked int        // and its tick
}

// laneAhead returns the point that a body is to make straight for, at most some way off.
func (p *Pilot) laneAhead(w *scene.World, body condition.Body, furthest float64) motion.Vec {
	const every, replanSeconds, stray = 12, 3, 4 * spacing // ticks
	c, to := &p.lane, p.task.To
	if c.searching && c.search.proceed(searchShare) {
		c.searching, c.points = false, c.points[:0]
		for _, stop := range c.search.best.stops {
			c.points = append(c.points, c.search.places[stop.id].at)
		}
	}
	if p.seconds > 0 && w.Ticks < c.looked+every {
		return c.ahead
	}
	from, margin := body.Base.Flat().Raised(p.live.Ground(body.Middle()).Height), max(body.Radius-1, shortCutMargin)
	c.looked, c.ahead = w.Ticks, from.Add(to.Sub(from).Limit(furthest))
	if to.Distance(from) <= furthest {
		c.ahead = to
	}
	end := to.Sub(to.Sub(from).Flat().Limit(p.task.Within * 0.7))
	if p.live.walkable(from, end.Flat().Raised(p.live.Ground(end.Raised(1)).Height), margin) {
		return c.ahead
	}
	nearest := nearestOf(c.points, from)
	lost := nearest < 0 || c.points[nearest].Distance(from) > stray
	if !c.searching && (p.seconds == 0 || w.LevelTime > c.planned+replanSeconds || lost && w.LevelTime > c.planned+1) {
		p.planLane(w, from)
	}
	if !lost {
		c.ahead = p.furthestInView(from, c.points[nearest:], margin, furthest)
	}
	return c.ahead
}

func (p *Pilot) planLane(w *scene.World, from motion.Vec) {
	const wallToll = 10
	c, t := &p.lane, &p.task
	chart := p.Atlas.chartNow(w, normalBuild, p.obstacles(w, math.Inf(1)))
	g := placeGoal(w, t.Where, t.To, t.Within)
	if chart.aloft(g) {
		g = beside(w.Quest.Locate(t.Where), spacing, false)
	}
	q := query{from: place{at: from}, goals: []goal{g}, rolls: true, toll: func(_ placeID, at *place) float64 {
		if at.roomy {
			return 0
		}
		return wallToll
	}}
	for id := range chart.around(from, 1) {
		if at := chart.places[id].at; math.Abs(at.Y-from.Y) < brinkDepth && !chart.Blocked(from.Raised(1), at.Raised(1)) {
			q.starts = append(q.starts, id)
		}
	}
	c.search.begin(chart, q)
	c.searching, c.planned = true, w.LevelTime
}

// furthestInView returns the last of some points that can be walked to in a straight line, or else one of the first.
func (p *Pilot) furthestInView(from motion.Vec, points []motion.Vec, margin, furthest float64) motion.Vec {
	const least = 2
	beyond := slices.IndexFunc(points, func(at motion.Vec) bool { return at.Distance(from) > furthest })
	if beyond < 0 {
		beyond = len(points)
	}
	if beyond <= least && len(points) <= least {
		return p.task.To
	}
	for i := beyond - 1; i > least; i -= 2 {
		if p.live.walkable(from, points[i], margin) {
			return points[i]
		}
	}
	return points[least]
}

// nearestOf returns the index of the point that is nearest to another, or −1 if there are none.
func nearestOf(points []motion.Vec, to motion.Vec) int {
	nearest := -1
	for i, at := range points {
		if nearest < 0 || at.Distance(to) < points[nearest].Distance(to) {
			nearest = i
		}
	}
	return nearest
}
