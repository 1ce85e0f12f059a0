package collide

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// skin is the overlap that still counts as only touching. It is far above the rounding of positions.
const skin = 1e-3

// Body is an upright cylinder that stands on its feet.
type Body struct {
	Radius, Height float64
	Step           float64 // it walks up an edge this high
}

// Footing is what lies under a pair of feet.
type Footing struct {
	Height  float64
	Surface Surface
	Mover   int     // the Solid's, or 0
	Crate   int     // the Solid's, or 0
	Slope   float64 // rise over run, on a ramp
	Inset   float64 // how far the feet are inside the rim; below 0 where they overhang it

	KeptLimit bool // it throws him, and he came to it under the speed limit of rough ground
}

// Limited reports whether the speed limit of rough ground holds.
func (f *Footing) Limited() bool { return f.Surface.Kind == Rough || f.KeptLimit }

// Ground returns the first top at or below a point.
func (f *Field) Ground(at motion.Vec) Footing {
	return f.Support(at, Body{Radius: 2 * skin, Step: skin})
}

// Support returns the highest top that a body would stand on, no more than its Step above its feet.
func (f *Field) Support(feet motion.Vec, body Body) Footing {
	best := Footing{Surface: f.floor, Inset: math.Inf(1)}
	for _, s := range f.near(feet, feet, body.Radius) {
		if s.Zone || s.Base.Y > feet.Y+body.Step {
			continue
		}
		n := s.nearness(feet)
		higher := n.top > best.Height || n.top == best.Height && -n.gap > best.Inset
		if n.gap < body.Radius-skin && n.top <= feet.Y+body.Step && higher {
			best = Footing{Height: n.top, Surface: s.Surface, Mover: s.Mover, Crate: s.Crate, Inset: -n.gap}
			if s.Top == Ramp {
				best.Slope = s.Size.Y / s.Size.Z
			}
		}
	}
	return best
}

// Ceiling returns the height of the lowest underside above a body's feet, or infinity.
func (f *Field) Ceiling(feet motion.Vec, body Body) float64 {
	lowest := math.Inf(1)
	for _, s := range f.near(feet, feet, body.Radius) {
		if !s.Zone && s.Base.Y > feet.Y && s.Base.Y < lowest && s.nearness(feet).gap < body.Radius-skin {
			lowest = s.Base.Y
		}
	}
	return lowest
}

// Fits reports whether a body can be here without being inside anything.
func (f *Field) Fits(feet motion.Vec, body Body) bool {
	body.Step = skin
	solid, _ := f.obstacle(feet, body)
	return solid == nil && feet.Y >= 0
}

// CrateAt returns the Crate of a solid that a body touches, or 0.
func (f *Field) CrateAt(feet motion.Vec, body Body) int {
	for _, s := range f.near(feet, feet, body.Radius) {
		if s.Crate != 0 && s.obstructs(feet, body, s.nearness(feet)) {
			return s.Crate
		}
	}
	return 0
}

// obstacle returns the solid that a body is deepest inside, leaving out those that it can step onto.
func (f *Field) obstacle(feet motion.Vec, body Body) (deepest *Solid, at nearness) {
	for _, s := range f.near(feet, feet, body.Radius) {
		if s.Zone || s.Base.Y+s.Size.Y <= feet.Y+body.Step {
			continue
		}
		if n := s.nearness(feet); s.obstructs(feet, body, n) && (deepest == nil || n.gap < at.gap) {
			deepest, at = s, n
		}
	}
	return deepest, at
}

func (s *Solid) obstructs(feet motion.Vec, body Body, n nearness) bool {
	return n.gap < body.Radius-skin && n.top > feet.Y+body.Step && s.Base.Y < feet.Y+body.Height-skin
}

// Contact is a wall that a body has met. Its zero value is none.
type Contact struct {
	Normal  motion.Vec // flat, away from the wall
	Surface Surface
}

// Settle finds where a body ends up that wants to be at feet: pushed sideways out of walls, by no more than leeway, and
// lifted onto steps. It is not ok if there is no such place.
//
// A body cannot pass through a wall as long as each move, plus the leeway, is shorter than its radius.
func (f *Field) Settle(feet motion.Vec, body Body, leeway float64) (settled motion.Vec, wall Contact, ok bool) {
	const pushes = 4 // enough for a corner of three walls
	settled = feet.Snap()
	for range pushes {
		solid, n := f.obstacle(settled, body)
		if solid == nil {
			break
		}
		wall = Contact{Normal: n.outward.Turn(solid.Heading), Surface: solid.Surface}
		settled = settled.Add(wall.Normal.Scale(body.Radius - n.gap)).Snap()
	}
	if settled.Distance(feet) > leeway+2*skin {
		return feet, wall, false
	}
	settled.Y = max(settled.Y, f.Support(settled, body).Height)
	return settled, wall, f.Fits(settled, body)
}
