package entities

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

const roughLimit = 4 // the most that the multiplier counts for on rough ground

var (
	// grip is how fast he takes up the speed that he is steered to: he keeps 0.88 of the old one per 60 Hz frame.
	grip      = motion.RatePerSecond(1 - 0.88)
	iceGrip   = motion.RatePerSecond(1 - 0.98)
	knockFade = motion.RatePerSecond(0.04)
	updraft   = motion.RatePerSecond(0.1) // how fast a rising zone brings him to its own speed
)

// Effective returns what a multiplier counts for on the ground that he last stood on.
func (d *Dog) Effective(multiplier float64) float64 {
	if d.Footing.Limited() {
		return min(multiplier, roughLimit)
	}
	return multiplier
}

// Grip returns how fast he takes up the speed that he is steered to, on the ground that he last stood on.
func (d *Dog) Grip() motion.Rate {
	if d.Moves.Active {
		return d.Moves.Grip(d.footing())
	}
	if d.Footing.Surface.Kind == collide.Ice {
		return iceGrip
	}
	return grip
}

// Flow returns how fast the zone that he is in, or else the ground that he stands on, carries him.
func (d *Dog) Flow(terrain Terrain) motion.Vec {
	if zone := terrain.Zone(d.Position); zone.Kind == collide.Flow {
		return zone.Flow
	}
	if d.Grounded && d.Footing.Surface.Kind == collide.Flow {
		return d.Footing.Surface.Flow.Flat()
	}
	return motion.Vec{}
}

// drift applies gravity, flows and knocks for dt seconds, and returns how far he goes in them.
func (d *Dog) drift(terrain Terrain, dt float64) motion.Vec {
	flow, before := d.Flow(terrain), d.Velocity.Y
	switch {
	case flow.Y > 0 && d.Moves.Gliding:
		d.Velocity.Y = updraft.Approach(before, motion.Mul(flow.Y, moves.EarLift), dt)
	case flow.Y > 0:
		d.Velocity.Y, d.Grounded = updraft.Approach(before, flow.Y, dt), false
	case d.Moves.Active:
		d.Velocity.Y = d.Moves.Fall(before, terrain.Gravity, dt)
	default:
		d.Velocity.Y -= motion.Mul(terrain.Gravity, dt)
	}
	if d.Moves.Active {
		flow = flow.Add(d.airDrift(terrain))
	}
	d.Knock = knockFade.ApproachVec(d.Knock, motion.Vec{}, dt)
	speed := d.Velocity.Add(d.Knock).Add(flow)
	speed.Y = motion.Lerp(before, d.Velocity.Y, 0.5) // the mean makes a jump equally high for every dt
	return speed.Scale(dt)
}

// touchSurface lets what he stands on, or in, act on him. It reports false on a hazard.
func (d *Dog) touchSurface(terrain Terrain, wasLimited bool, trip *Trip) bool {
	zone := terrain.Zone(d.Position)
	if zone.Kind == collide.Hazard {
		return false
	}
	if !d.Grounded {
		return true
	}
	if zone.Kind != collide.Plain {
		d.Footing.Surface = zone
	}
	switch d.Footing.Surface.Kind {
	case collide.Hazard:
		return d.Footing.Inset <= 0 // a paw over the rim is forgiven
	case collide.Spring:
		d.launch(d.Footing.Surface.Bounce)
		trip.Sprang = true
	case collide.Flow:
	default:
		d.noteSafeGround(trip.Landing > 0)
	}
	thrown := d.Footing.Surface.Kind == collide.Spring || zone.Flow.Y > 0
	d.Footing.KeptLimit = thrown && wasLimited && terrain.Corrections.ThrowsKeepLimit
	return true
}
