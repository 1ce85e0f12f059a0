package entities

import (
	"rudi-foodi/internal/collide"
	"rudi-foodi/internal/motion"
)

const (
	dazeSeconds = 0.35 // after a rescue, so that a held stick does not run him straight back in
	safeInset   = 1    // safe ground is at least this far from a rim
	safeLag     = 4    // and this far back along his way
	aboveAll    = 1e6  // higher than anything in a level
)

var (
	knockFade = motion.RatePerSecond(0.04)
	updraft   = motion.RatePerSecond(0.1) // how fast a rising zone brings him to its own speed
)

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
	if flow.Y > 0 {
		d.Velocity.Y, d.Grounded = updraft.Approach(before, flow.Y, dt), false
	} else {
		d.Velocity.Y -= motion.Mul(terrain.Gravity, dt)
	}
	d.Knock = knockFade.ApproachVec(d.Knock, motion.Vec{}, dt)
	speed := d.Velocity.Add(d.Knock).Add(flow)
	speed.Y = motion.Lerp(before, d.Velocity.Y, 0.5) // the mean makes a jump equally high for every dt
	return speed.Scale(dt)
}

// touchSurface lets what he stands on, or in, act on him. It reports false on a hazard.
func (d *Dog) touchSurface(terrain Terrain, trip *Trip) bool {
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
	return true
}

func (d *Dog) noteSafeGround(landed bool) {
	switch {
	case d.Footing.Mover != 0 || d.Footing.Crate != 0 || d.Footing.Inset < safeInset:
	case landed:
		d.Safe, d.NextSafe = d.Position, d.Position
	case d.Position.Distance(d.NextSafe) >= safeLag:
		d.Safe, d.NextSafe = d.NextSafe, d.Position
	}
}

// rescue pops him back to safe ground, or on top of whatever has moved there since.
func (d *Dog) rescue(terrain Terrain) {
	safe := d.Safe
	d.Height = SmallHeight // he may have been small there; he grows again at once if there is room
	if !terrain.Fits(safe, DogBody(d.Height)) {
		safe.Y = terrain.Support(safe.Raised(aboveAll), DogBody(d.Height)).Height
	}
	d.PutAt(safe)
	d.Daze = dazeSeconds
}

// Rest stops him on the ground below, or on safe ground if that would not do to stand on.
func (d *Dog) Rest(terrain Terrain) {
	below := terrain.Support(d.Position, DogBody(d.Height))
	d.Zooming = false
	if below.Surface.Kind == collide.Hazard || below.Mover != 0 {
		d.PutAt(d.Safe)
		return
	}
	d.PutAt(motion.Vec{X: d.Position.X, Y: below.Height, Z: d.Position.Z})
}

// OpenGround returns the place to stand at a point's x and z, if it is low, still and harmless, and a dog fits there.
func (t Terrain) OpenGround(at motion.Vec) (motion.Vec, bool) {
	const jumpable = 2.5
	ground := t.Ground(at.Flat().Raised(jumpable))
	at.Y = ground.Height
	harmless := ground.Surface.Kind != collide.Hazard && t.Zone(at).Kind != collide.Hazard
	return at, harmless && ground.Mover == 0 && t.holds(at) && t.Fits(at.Raised(dogStep), DogBody(NormalHeight))
}

// Roomy reports whether a dog who stands at one place could as well stand at another, at the same height close by.
func (t Terrain) Roomy(at, beside motion.Vec) bool {
	ground := t.Ground(beside.Raised(dogStep))
	return ground.Height == at.Y && ground.Surface.Kind != collide.Hazard && t.holds(beside) &&
		t.Fits(beside, DogBody(NormalHeight)) && !t.Blocked(at.Raised(dogStep), beside.Raised(dogStep))
}
