package moves

import (
	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/wire"
)

// Input is what Adventure's moves need to know in a tick, besides the stick and a press of jump.
type Input struct {
	JumpHeld, ZoomHeld bool
	Bark, Nose         bool // pressed
	Stacks             int
}

// State is what his moves remember. It is a plain value, whose zero is a dog under Classic's rules.
type State struct {
	Active bool // he has these moves

	Charge    float64 // of the zoomies, from 0 to 1
	Sprinting bool    // they are building or at their full; with Charge left but not this, he is braking
	Winded    bool    // they ran out, and the button is still held
	Skid      float64 // seconds left
	Paddling  bool    // he is in water

	Rising    float64    // seconds since a jump whose button is still held, or 0
	Gliding   bool       // his ears are spread
	Scramble  float64    // seconds left
	Scrambled bool       // since he last stood
	Teeter    float64    // seconds for which he has pushed at an edge
	Carried   motion.Vec // the speed of what he last stood on, which he keeps in the air

	Bark     float64 // seconds left
	Nose     NoseAction
	NoseLeft float64 // seconds
}

// Set is the moves that began in a tick.
type Set uint8

// The moves that have a beginning worth telling.
const (
	Skid Set = 1 << iota
	Brake
	Glide
	Scramble
	Teeter
	Bark
	Nose
)

// Has reports whether s holds a move.
func (s Set) Has(move Set) bool { return s&move != 0 }

// Braking reports whether he is slowing down from zoomies.
func (s *State) Braking() bool { return s.Charge > 0 && !s.Sprinting }

// Teetering reports whether an edge is holding him back.
func (s *State) Teetering() bool { return s.Teeter > 0 && s.Teeter < TeeterSeconds }

// TreatPull returns how much further than usual he reaches for treats.
func (s *State) TreatPull() float64 { return motion.Mul(treatPull, s.Charge) }

// Hash adds the state to a digest. Classic's adds nothing.
func (s *State) Hash(d *digest.Digest) {
	if s.Active {
		d.Floats(s.Charge, s.Skid, s.Rising, s.Scramble, s.Teeter, s.Bark, s.NoseLeft)
		d.Flags(s.Sprinting, s.Winded, s.Gliding, s.Scrambled)
		d.Ints(int(s.Nose))
		d.Vecs(s.Carried)
	}
}

// Describe carries the state in a snapshot.
func (s *State) Describe(c *wire.Codec) {
	const longest = 4 // seconds
	c.Flags(&s.Active)
	if !s.Active {
		return
	}
	c.Within(&s.Charge, 0, 1)
	for _, seconds := range [...]*float64{&s.Skid, &s.Rising, &s.Scramble, &s.Teeter, &s.Bark, &s.NoseLeft} {
		c.Within(seconds, 0, longest)
	}
	c.Flags(&s.Sprinting, &s.Winded, &s.Gliding, &s.Scrambled, &s.Paddling)
	wire.Int(c, &s.Nose, NoNose, noseActions-1)
	c.Vecs(&s.Carried)
}
