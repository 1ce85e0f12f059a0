package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

const glideSeconds = 45 // at most, with the climbs in updrafts

// glide steers a long flight on his ears to a goal, by way of updrafts if need be. It is a plain value, so that a copy can
// be rehearsed.
type glide struct {
	goal     goal
	updrafts []*collide.Solid // those that lead to the goal, the last to be used first
	stacks   int
	zoom     bool

	seconds float64
	flown   bool
	bound   bool // for a waypoint, from which he only turns to a better one
	toward  int
}

// newGlide plans back from a goal to every updraft from whose top he can get there.
func (c *chart) newGlide(to goal, stacks int, zoom bool) glide {
	g := glide{goal: to, stacks: stacks, zoom: zoom}
	for i := -1; i < len(g.updrafts); i++ {
		for _, u := range c.updrafts {
			if top := u.Base.Raised(u.Size.Y - 2); !slices.Contains(g.updrafts, u) && g.reaches(top, g.waypoint(i)) {
				g.updrafts = append(g.updrafts, u)
			}
		}
	}
	return g
}

// waypoint returns the lowest point at which an updraft is of use or, for −1, the goal.
func (g *glide) waypoint(i int) motion.Vec {
	switch {
	case i >= 0:
		return g.updrafts[i].Base.Raised(2)
	case g.goal.aloft && g.goal.target != nil && g.goal.target.zone != nil:
		zone := g.goal.target.zone
		return g.goal.at.Flat().Raised(zone.Base.Y + min(zone.Size.Y/4, 2))
	case g.goal.aloft:
		return g.goal.at.Raised(-g.goal.reach / 2)
	}
	return g.goal.at.Raised(1)
}

// reaches reports whether he can glide from one point to another, with some to spare.
func (g *glide) reaches(from, to motion.Vec) bool {
	const spare, zoomSeconds = 0.85, 4.5
	seconds, trot := (from.Y-to.Y)/moves.GlideFall, moves.Trot(g.stacks)
	length := trot * seconds
	if g.zoom {
		length += (moves.Zoom(g.stacks) - trot) * motion.Clamp(seconds-1, 0, zoomSeconds)
	}
	return seconds >= 0 && to.Sub(from).Flat().Len() <= spare*length+spacing
}

// nextWaypoint returns the best waypoint that he can glide to from a point.
func (g *glide) nextWaypoint(from motion.Vec) (i int, found bool) {
	for i := -1; i < len(g.updrafts); i++ {
		if g.reaches(from, g.waypoint(i)) {
			return i, true
		}
	}
	return -1, false
}

// next returns what to wish for in the coming dt seconds, or how the flight ended.
func (g *glide) next(r *runner, on ground, dt float64) (wish, outcome) {
	const tooHigh = 7 // above the line of his glide, so that he folds his ears
	g.seconds += dt
	switch {
	case g.goal.touches(r), g.flown && r.Grounded && !g.goal.aloft && r.Position.Distance(g.goal.at) < 4*spacing:
		return wish{}, arrived
	case g.flown && r.Grounded, r.Daze > 0, g.seconds > glideSeconds, !g.flown && g.seconds > 2*r.patience:
		return wish{}, failed
	}
	g.flown = g.flown || !r.Grounded
	lifted := r.Flow(on.Terrain).Y > 0
	from := r.Position
	if !lifted { // he gives nothing up lightly, but leaves an updraft only when he is sure
		from.Y += spacing + math.Pow(max(r.Velocity.Y, 0), 2)/(2*on.Gravity)
	}
	if i, found := g.nextWaypoint(from); found && (!g.bound || i < g.toward) {
		g.toward, g.bound = i, true
	}
	i := g.toward
	if !g.bound {
		i = -1
	}
	to := g.waypoint(i)
	left, above := to.Sub(r.Position).Flat().Len(), r.Position.Y-to.Y
	if i >= 0 {
		return wish{velocity: r.toward(to, math.Inf(1)), hold: true, zoom: g.zoom && !lifted && left > zoomStretch}, underWay
	}
	top := r.cruise(g.zoom)
	speed := min(top, left*moves.GlideFall/max(above-3, hair))
	want := wish{velocity: to.Sub(r.Position).Flat().Unit().Scale(speed), hold: r.Velocity.Y > 0 || above-left*moves.GlideFall/top < tooHigh}
	if !g.goal.aloft || above < -1 {
		want.velocity = r.toward(to, speed)
	}
	want.zoom = g.zoom && speed > r.cruise(false)
	return want, underWay
}

// rehearseGlide flies a copy of a dog, and reports whether he arrives.
func (on ground) rehearseGlide(g glide, r runner, star entities.Star) bool {
	var trip entities.Trip
	for {
		want, result := g.next(&r, on, roughTick)
		if result != underWay {
			return result == arrived
		}
		if r.move(r.grant(want, on.Terrain), on.Terrain, roughTick, &trip); trip.Rescued || nearStar(star, r.Previous, r.Position) {
			return false
		}
	}
}

// launches reports whether a glide works from a place. Rehearsals are dear, so a search has only so many.
func (s *search) launches(from place, g *glide) bool {
	const mostTrials, apart = 60, 2 * spacing
	if from.passage != 0 || from.roomy && !throws(from.surface) && g.goal.at.Sub(from.at).Flat().Len() > 3*spacing {
		return false
	}
	if _, found := g.nextWaypoint(from.at.Flat().Raised(s.arcFrom(from).apex)); !found || len(s.flops) == mostTrials ||
		slices.ContainsFunc(s.flops, func(at motion.Vec) bool { return at.Distance(from.at) < apart }) {
		return false
	}
	r := s.poised(from)
	r.stacks = g.stacks
	s.effort += trialEffort
	if s.rehearseGlide(*g, r, entities.Star{}) {
		return true
	}
	s.flops = append(s.flops, from.at)
	return false
}

// tryGlide starts a glide to a goal now, if it works in rehearsal.
func (p *Pilot) tryGlide(star entities.Star, to goal) bool {
	for _, zoom := range [...]bool{false, true} {
		g := p.chart.newGlide(to, p.dog.stacks, zoom)
		if _, found := g.nextWaypoint(p.dog.Position.Raised(p.headroom())); found && p.live.rehearseGlide(g, p.dog, star) {
			p.glide = &g
			return true
		}
	}
	return false
}

// headroom returns how much higher he may yet get by himself.
func (p *Pilot) headroom() float64 {
	r := &p.dog
	if zone := p.live.Zone(r.Position); r.Grounded || throws(zone) {
		return p.live.arcFrom(place{at: r.Position, surface: zone}).apex - r.Position.Y
	}
	return spacing + math.Pow(max(r.Velocity.Y, 0), 2)/(2*p.live.Gravity)
}

// soar returns the wish that takes him through the glide that he has started.
func (p *Pilot) soar() wish {
	want, result := p.glide.next(&p.dog, p.live, tick)
	if result == failed {
		p.giveUp(p.dog.Position)
	}
	if result != underWay {
		p.glide, p.route, want.hold = nil, nil, p.dog.Moves.Gliding
	}
	return want
}
