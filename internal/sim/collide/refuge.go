package collide

import (
	"iter"

	"rudi-foodi/internal/sim/motion"
)

// Walled reports whether a body would be inside a solid that it cannot step onto, leaving out the solids of one mover.
func (f *Field) Walled(feet motion.Vec, body Body, exceptMover int) bool {
	for _, s := range f.near(feet, feet, body.Radius) {
		if !s.Zone && (s.Mover == 0 || s.Mover != exceptMover) && s.obstructs(feet, body, s.nearness(feet)) {
			return true
		}
	}
	return false
}

// MoverAt returns the Mover of the solid that a body is deepest inside, or 0.
func (f *Field) MoverAt(feet motion.Vec, body Body) int {
	body.Step = skin
	if solid, _ := f.obstacle(feet, body); solid != nil {
		return solid.Mover
	}
	return 0
}

// Tops yields the middle of every solid's top as it stands now, burst or not.
func (f *Field) Tops() iter.Seq[motion.Vec] {
	return func(yield func(motion.Vec) bool) {
		for i := range f.solids {
			if s := &f.solids[i]; !s.Zone && !yield(s.Base.Raised(s.Size.Y)) {
				return
			}
		}
	}
}

// Anchor makes a crate an ordinary solid, which nothing bursts.
func (f *Field) Anchor(crate int) {
	for i := range f.solids {
		if f.solids[i].Crate == crate {
			f.solids[i].Crate = 0
		}
	}
}

// SpringBelow returns the middle of the top of a spring, no wider than widest, that is within margin of being under a
// pair of feet and no more than depth below them.
func (f *Field) SpringBelow(feet motion.Vec, margin, depth, widest float64) (motion.Vec, bool) {
	for _, s := range f.near(feet, feet, margin) {
		top := s.Base.Raised(s.Size.Y)
		if s.Surface.Kind == Spring && max(s.Size.X, s.Size.Z) <= widest && top.Y <= feet.Y && feet.Y-top.Y <= depth &&
			s.nearness(feet).gap <= margin {
			return top, true
		}
	}
	return motion.Vec{}, false
}
