package entities

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

const aboveAll = 1e6 // higher than anything in a level

// Terrain is what a dog moves through.
type Terrain struct {
	*collide.Field
	Reach   float64 // x and z stay within ±Reach
	Gravity float64

	Corrections rules.Corrections // of the rules under which he moves
}

// Top returns the place on the highest thing at a point's x and z.
func (t Terrain) Top(at motion.Vec) motion.Vec {
	return at.Flat().Raised(t.Ground(at.Raised(aboveAll)).Height)
}

// OpenGround returns the place to stand at a point's x and z, if it is low, still and harmless, and a dog fits there.
func (t Terrain) OpenGround(at motion.Vec) (motion.Vec, bool) {
	const jumpable = 2.5
	ground := t.Ground(at.Flat().Raised(jumpable))
	at.Y = ground.Height
	return at, t.harmless(at, ground.Surface) && ground.Mover == 0 && t.holds(at) && t.Fits(at.Raised(rules.DogStep), DogBody(NormalHeight))
}

// Roomy reports whether a dog who stands at one place could as well stand at another, at the same height close by.
func (t Terrain) Roomy(at, beside motion.Vec) bool {
	ground := t.Ground(beside.Raised(rules.DogStep))
	return ground.Height == at.Y && t.harmless(beside, ground.Surface) && t.holds(beside) &&
		t.Fits(beside, DogBody(NormalHeight)) && !t.Blocked(at.Raised(rules.DogStep), beside.Raised(rules.DogStep))
}

// Bears reports whether a dog fits at a place in the room, and comes to no harm on what is under him.
func (t Terrain) Bears(at motion.Vec) bool {
	body := DogBody(NormalHeight)
	return t.holds(at) && t.harmless(at, t.Support(at, body).Surface) && t.Fits(at.Raised(rules.DogStep), body)
}

// harmless reports whether a place is no hazard, by the surface under it or by the zone that it lies in.
func (t Terrain) harmless(at motion.Vec, under collide.Surface) bool {
	return under.Kind != collide.Hazard && t.Zone(at).Kind != collide.Hazard
}

func (t Terrain) confine(p motion.Vec) motion.Vec {
	return motion.Vec{X: motion.Clamp(p.X, -t.Reach, t.Reach), Y: p.Y, Z: motion.Clamp(p.Z, -t.Reach, t.Reach)}
}

func (t Terrain) holds(p motion.Vec) bool { return t.confine(p) == p }
