package collide

import (
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// Solid is an upright column: a footprint with rounded corners, a flat underside and a shaped top.
// Every prop that a dog can touch is one or more of them.
type Solid struct {
	Base    motion.Vec // the middle of the underside
	Size    motion.Vec // width, height and depth, before turning
	Heading motion.Vec // the flat unit vector along its own +z
	Round   bool       // the footprint is a circle, or a stadium where width and depth differ
	Top     Top
	Relief  *Relief // of a Sculpted top
	Surface Surface
	Zone    bool // nothing stops at it: its Surface acts on whoever is inside
	Mover   int  // 1 + the index of the Mover that carries it, or 0
	Crate   int  // 1 + the index of the crate that it is part of, or 0
	Group   int  // 1 + the index of the level's group that it is part of, or 0
}

// Top is the shape of a Solid's upper side.
type Top uint8

// With d running from 0 in the middle to 1 at the rim, the heights are as stated, times the Solid's height.
const (
	Flat     Top = iota // 1
	Ramp                // rises from 0 at its own −z edge to 1 at +z
	Hill                // 1 − d²
	Ball                // ½ + ½·√(1 − d²)
	Peak                // 1 − d: a cone when Round, otherwise a pyramid
	Sculpted            // its Relief's
)

// Surface is what standing on something, or being inside a zone, does to a dog.
type Surface struct {
	Kind   SurfaceKind
	Flow   motion.Vec // for Flow: how fast it carries him, per second, in world axes
	Bounce float64    // for Spring: how fast it throws him, per second
}

// SurfaceKind names a mechanism.
type SurfaceKind uint8

// The mechanisms.
const (
	Plain  SurfaceKind = iota
	Rough              // caps the speed multiplier
	Ice                // takes away grip
	Hazard             // pops him back to safe ground
	Flow               // carries him along; a zone that flows upward lifts him
	Spring             // throws him up from its top, or away from its side
	Water              // he paddles in it, more slowly
)

var surfaceNames = [...]string{Plain: "plain", Rough: "rough", Ice: "ice", Hazard: "hazard", Flow: "flow", Spring: "spring", Water: "water"}

// SurfaceKinds is how many mechanisms there are.
const SurfaceKinds = len(surfaceNames)

// SurfaceNames returns each mechanism's name in level files.
func SurfaceNames() []string { return slices.Clone(surfaceNames[:]) }
