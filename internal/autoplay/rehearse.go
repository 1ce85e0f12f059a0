package autoplay

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/moves"
)

// roughTick is the step of the chart's own trials, of which there are many.
const roughTick = 2 * tick

// rehearse flies a copy of a dog. It reports whether he arrives, keeping away from a star, and whether he takes what
// the flight is to pass through.
func (g ground) rehearse(f flight, r runner, star entities.Star, dt float64) (arrives, takes bool) {
	var trip entities.Trip
	takes = f.through == goal{}
	for {
		want, result := f.next(&r, g, dt)
		if result != underWay {
			return result == arrived, takes
		}
		r.move(r.grant(want, g.Terrain), g.Terrain, dt, &trip)
		if trip.Rescued || nearStar(star, r.Previous, r.Position) {
			return false, takes
		}
		takes = takes || collide.Passes(r.Previous, r.Position, f.through.at, f.through.reach)
	}
}

// leapable reports whether a plain dog who starts from rest can get from one place to another through the air.
func (g ground) leapable(from, to place, through goal) bool {
	r := g.poised(from)
	for f := range g.flights(from, to, through, true) {
		if f.speed < flightSpeed && through == (goal{}) || g.moves && !f.hold {
			continue // no arc gets further than full speed does
		}
		if arrives, takes := g.rehearse(f, r, entities.Star{}, roughTick); arrives && takes {
			return true
		}
	}
	return false
}

// poised returns a plain dog at rest at a place, or just thrown from it.
func (g ground) poised(at place) runner {
	const reserve = 0.95 // of his speed, since he never starts exactly at the place
	r := runner{Dog: g.standing(at.at), technique: &techniques[Expert], multiplier: reserve}
	if at.surface.Kind == collide.Spring {
		r.Velocity.Y, r.Grounded = at.surface.Bounce, false
	}
	return r
}

// arc is the rise and fall of a dog who leaves a place by a jump, or by the spring or the updraft that is there.
type arc struct {
	apex    float64 // the height of his feet
	rising  float64 // seconds
	gravity float64
	ears    bool // he can glide
}

func (g ground) arcFrom(from place) arc {
	speed, lifted := entities.JumpSpeed, 0.0
	if from.surface.Kind == collide.Spring {
		speed = from.surface.Bounce
	} else if throws(from.surface) {
		speed = from.surface.Flow.Y
		for throws(g.Zone(from.at.Raised(lifted + 1))) {
			lifted++
		}
	}
	a := arc{apex: from.at.Y + lifted + speed*speed/(2*g.Gravity), rising: speed / g.Gravity, gravity: g.Gravity, ears: g.moves}
	if g.moves && !throws(from.surface) {
		a.apex, a.rising = a.apex+(speed-g.Gravity*moves.TapSeconds)*moves.SustainSeconds, a.rising+moves.SustainSeconds
	}
	return a
}

// longestTo is secondsTo for a dog who stays up as long as he can.
func (a arc) longestTo(height float64) float64 {
	if !a.ears {
		return a.secondsTo(height)
	}
	return max(a.secondsTo(height), a.rising+(a.apex-height)/moves.GlideFall)
}

// highest returns the height of the highest ledge that he gets onto.
func (a arc) highest(step float64) float64 {
	if a.ears {
		return a.apex + moves.ScrambleReach*0.7 // he does not count on all of a scramble
	}
	return a.apex + step
}

// secondsTo returns how long he is free in the air until he comes down to a height.
func (a arc) secondsTo(height float64) float64 {
	return a.rising + math.Sqrt(2*max(a.apex-height, 0)/a.gravity)
}
