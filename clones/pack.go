// Package clones keeps a dog's pack in rings around him, and sends one of them into the sky.
package clones

import (
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// Most is the largest that a pack gets.
const Most = 2000

const (
	flightLift    = 8 // per second²
	flightSeconds = 10
)

var (
	// followRate is how fast a clone closes on its place in the ring: 6% of the gap per 60 Hz frame.
	followRate = motion.RatePerSecond(0.06)

	birthOffset  = motion.Vec{X: 6}
	flightLaunch = motion.Vec{X: 18, Y: 12, Z: -24} // per second
)

// Clone is one of the pack. Unless it is flying, it faces the dog that it follows.
type Clone struct {
	Position, Previous motion.Vec
	Serial             int // no two of a pack ever share one, so a collar and a step can be chosen by it
	Flying             bool
}

// Pack is one dog's clones. Its zero value has none.
type Pack struct {
	Clones []Clone // the one that flies away stays first until it is gone
	Flown  bool    // one has flown away in this run

	born         int
	flightSpeed  motion.Vec
	flightPassed float64 // seconds
}

// Add puts a new clone beside the dog. It reports false if the pack is full.
func (p *Pack) Add(dog motion.Vec) bool {
	if len(p.Clones) == Most {
		return false
	}
	at := dog.Add(birthOffset)
	p.Clones = append(p.Clones, Clone{Position: at, Previous: at, Serial: p.born})
	p.born++
	return true
}

// SendHome removes every clone.
func (p *Pack) SendHome() { p.Clones = p.Clones[:0] }

// Ring returns the clones that are not flying.
func (p *Pack) Ring() []Clone {
	if len(p.Clones) > 0 && p.Clones[0].Flying {
		return p.Clones[1:]
	}
	return p.Clones
}

// Launch sends the first clone into the sky. It reports false if there is none, or if one has already gone.
func (p *Pack) Launch() bool {
	if p.Flown || len(p.Clones) == 0 {
		return false
	}
	p.Flown, p.Clones[0].Flying = true, true
	p.flightSpeed, p.flightPassed = flightLaunch, 0
	return true
}

// Follow moves the pack for dt seconds toward its places around a dog, as they are at a time since the run began.
func (p *Pack) Follow(dog motion.Vec, time, dt float64) {
	p.Fly(dt)
	ring, share := p.Ring(), followRate.Share(dt)
	for i, offset := range places(len(ring), time) {
		clone := &ring[i]
		clone.Previous = clone.Position
		clone.Position = clone.Position.Lerp(dog.Add(offset), share).Snap()
		clone.Position.Y = dog.Y
	}
}

// Gather puts the ring straight into its places, without a way there.
func (p *Pack) Gather(dog motion.Vec, time float64) {
	ring := p.Ring()
	for i, offset := range places(len(ring), time) {
		ring[i].Position = dog.Add(offset).Snap()
		ring[i].Previous = ring[i].Position
	}
}

// Fly moves the clone that is flying away, if there is one. Follow does that too.
func (p *Pack) Fly(dt float64) {
	if len(p.Ring()) == len(p.Clones) {
		return
	}
	flyer := &p.Clones[0]
	flyer.Previous = flyer.Position
	flyer.Position = flyer.Position.Add(p.flightSpeed.Scale(dt)).Snap()
	p.flightSpeed.Y += motion.Mul(flightLift, dt)
	if p.flightPassed += dt; p.flightPassed >= flightSeconds {
		p.Clones = slices.Delete(p.Clones, 0, 1)
	}
}
