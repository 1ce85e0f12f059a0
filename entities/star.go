package entities

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// StarReach is how close a dog must come to set off the meteor.
const StarReach = rules.StarReach

// Star is what brings the meteor down.
type Star struct {
	At      motion.Vec
	Present bool
}

// Touched reports whether a dog who went from one place to another reached it.
func (s Star) Touched(from, to motion.Vec) bool {
	return s.Present && collide.Passes(from, to, s.At, StarReach)
}
