package autoplay

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/collide"
	"rudi-foodi/internal/motion"
)

const (
	flightSpeed   = 36       // per second, at most
	flightSeconds = 20       // longer than any fall or ride on an updraft
	landingSlack  = 2        // how far from its place a leap may end
	roughTick     = 2 * tick // for the chart's trials, of which there are many
)

// style is a way to take a leap.
type style uint8

const (
	stepOff style = iota // no jump: he falls or is thrown
	hop                  // he jumps at once
	vault                // he runs to the brink and jumps there
	climb                // he goes straight up until he is above where he wants to be
	soar                 // he goes straight up for as long as anything lifts him
)

type outcome uint8

const (
	underWay outcome = iota
	arrived
	failed
)

// flight steers one leap. It is a plain value, so that a copy can be rehearsed.
type flight struct {
	from, to place
	style    style
	zoom     bool

	seconds        float64
	jumped, fell   bool
	headingForGoal bool
	stalled        float64 // seconds on the ground without getting anywhere
}

// styles returns those worth trying for a leap, the easiest first.
func styles(from, to place) []style {
	switch {
	case throws(from.surface):
		return []style{stepOff, climb, soar}
	case to.at.Y > from.at.Y+hair:
		return []style{hop, vault, climb}
	}
	return []style{stepOff, vault, hop}
}

// next returns what to wish for in the coming dt seconds, or how the leap ended.
func (f *flight) next(r *runner, g ground, dt float64) (wish, outcome) {
	if result := f.judge(r, g, dt); result != underWay {
		return wish{}, result
	}
	want := wish{zoom: f.zoom}
	if !f.jumped && r.Grounded {
		want.jump = f.style == hop || f.style == climb || f.style == vault && g.atBrink(r, f.to.at, dt)
		f.jumped = want.jump
	}
	lifted := r.Grounded || r.Flow(g.Terrain).Y > 0 || f.style == climb && r.Velocity.Y > 0
	rising := lifted && (f.style == soar || f.style == climb && r.Position.Y < f.to.at.Y)
	if f.headingForGoal = f.headingForGoal || !rising; !f.headingForGoal {
		return wish{velocity: r.toward(f.from.at, flightSpeed), jump: want.jump}, underWay
	}
	want.velocity = r.toward(f.to.at, flightSpeed)
	return want, underWay
}

func (f *flight) judge(r *runner, g ground, dt float64) outcome {
	const crawl, patience = 0.5, 0.15 // per second; seconds
	f.seconds += dt
	way := f.to.at.Sub(r.Position)
	lifted := r.Flow(g.Terrain).Y > 0
	bounced := f.fell && r.Velocity.Y > 0 && !lifted && r.Footing.Surface.Kind == collide.Spring
	f.fell = r.Velocity.Y < 0 || r.Grounded
	if r.Grounded && r.Position.Distance(r.Previous) < crawl*dt {
		f.stalled += dt
	}
	near := way.Flat().Len() <= landingSlack
	level := math.Abs(r.Footing.Height-f.to.at.Y) <= g.body.Step
	switch {
	case f.to.surface.Kind == collide.Spring && bounced && level && way.Flat().Len() <= 2*landingSlack,
		f.to.surface.Flow.Y > 0 && lifted && near,
		r.Grounded && level && near:
		return arrived
	case bounced && f.seconds > patience, r.Daze > 0, f.stalled > patience, f.seconds > flightSeconds,
		r.Velocity.Y < 0 && !lifted && way.Y > 2*g.body.Step:
		return failed
	}
	return underWay
}

// atBrink reports whether a dog who runs toward a point has to jump now or never.
func (g ground) atBrink(r *runner, toward motion.Vec, dt float64) bool {
	ahead := r.Position.Add(toward.Sub(r.Position).Flat().Unit().Scale(pace/2 + r.Speed()*dt))
	below := g.Support(ahead, r.Body())
	return r.Position.Y-below.Height > g.body.Step || below.Surface.Kind == collide.Hazard && below.Inset > -pace ||
		!g.clearOfHazards(ahead, hazardGap/2) || !g.Fits(ahead.Raised(g.body.Step), g.body)
}

// rehearse reports whether a flight would arrive, and keep away from a star.
func (g ground) rehearse(f flight, r runner, star entities.Star, dt float64) bool {
	var trip entities.Trip
	for {
		want, result := f.next(&r, g, dt)
		if result != underWay {
			return result == arrived
		}
		r.move(r.grant(want, g.Terrain), g.Terrain, dt, &trip)
		if trip.Rescued || nearStar(star, r.Previous, r.Position) {
			return false
		}
	}
}

// leapable reports whether a plain dog who starts from rest can get from one place to another through the air.
func (g ground) leapable(from, to place) bool {
	r := g.poised(from)
	for _, style := range styles(from, to) {
		if g.rehearse(flight{from: from, to: to, style: style, zoom: true}, r, entities.Star{}, roughTick) {
			return true
		}
	}
	return false
}

// poised returns a plain dog at rest at a place, or just thrown from it.
func (g ground) poised(at place) runner {
	const reserve = 0.95 // of his speed, since he never starts exactly at the place
	r := runner{Dog: g.standing(at.at), multiplier: reserve}
	if at.surface.Kind == collide.Spring {
		r.Velocity.Y, r.Grounded = at.surface.Bounce, false
	}
	return r
}
