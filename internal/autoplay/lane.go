package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/collide"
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

	still    standstill   // of what he drives
	snags    []motion.Vec // where that would not go on
	veerTo   motion.Vec   // after a snag, for a moment
	veerEnds float64

	ahead  motion.Vec // the last answer of laneAhead
	looked int        // and its tick
}

// laneAhead returns the point that a body is to make straight for, at most some way off.
func (p *Pilot) laneAhead(w *scene.World, body condition.Body, furthest float64) motion.Vec {
	const every, replanSeconds, stray = 12, 3, 4 * spacing // ticks
	c, to := &p.lane, p.task.To
	if c.searching && p.think(&c.search) {
		c.searching, c.points = false, c.points[:0]
		for _, stop := range c.search.best.stops {
			c.points = append(c.points, c.search.places[stop.id].at)
		}
	}
	if p.veers(w, body) {
		return c.veerTo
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
	if !c.snagged(from, end) && p.live.walkable(from, end.Flat().Raised(p.live.Ground(end.Raised(1)).Height), margin) {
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

// veers reports whether he drives a body aside for now, because it would not go the way that he chose.
func (p *Pilot) veers(w *scene.World, body condition.Body) bool {
	const patience, seconds, far = 5, 3, 25
	c := &p.lane
	if body.Base.Distance(p.dog.Position) > body.Radius+far || body.Base.Distance(p.task.To) < p.task.Within {
		c.still = standstill{}
	}
	if c.still.lasts(body.Base, patience) {
		way := c.ahead.Sub(body.Base).Flat().Unit()
		c.snags = append(c.snags, body.Base.Add(way.Scale(body.Radius+spacing)))
		c.veerTo = body.Base.Sub(way.Turn(motion.Heading(p.random.Between(-2, 2))).Scale(far))
		c.veerEnds, c.points = w.LevelTime+seconds, c.points[:0]
	}
	return w.LevelTime < c.veerEnds
}

// snagged reports whether a straight way leads by one of the latest snags.
func (c *lane) snagged(from, to motion.Vec) bool {
	const remembered = 4
	return slices.ContainsFunc(c.snags[max(len(c.snags)-remembered, 0):], func(at motion.Vec) bool {
		return collide.Passes(from.Flat(), to.Flat(), at.Flat(), spacing)
	})
}

func (p *Pilot) planLane(w *scene.World, from motion.Vec) {
	const wallToll, snagToll = 10, 100
	c, t := &p.lane, &p.task
	chart := p.Atlas.chartNow(w, normalBuild, p.obstacles(w, math.Inf(1)))
	g := placeGoal(w, t.Where, t.To, t.Within)
	if chart.aloft(g) {
		g = beside(w.Quest.Locate(t.Where), spacing, false)
	}
	q := query{from: place{at: from}, goals: []goal{g}, rolls: true, toll: func(_ placeID, at *place) float64 {
		switch {
		case c.snagged(at.at, at.at):
			return snagToll
		case at.roomy:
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
		if !p.lane.snagged(from, points[i]) && p.live.walkable(from, points[i], margin) {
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
