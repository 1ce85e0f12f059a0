package level

import (
	"slices"

	"rudi-foodi/internal/collide"
	"rudi-foodi/internal/motion"
)

// stock is a growing list of solids. Questions see only those of the props that are finished.
type stock struct {
	solids   []collide.Solid
	finished int
	index    *collide.Field // made when something asks
}

func (s *stock) finish() {
	if len(s.solids) > s.finished {
		s.finished, s.index = len(s.solids), nil
	}
}

func (s *stock) field(l *Level) *collide.Field {
	if s.index == nil {
		s.index = collide.NewField(s.solids[:s.finished], l.Movers, l.Floor)
	}
	return s.index
}

func (b *builder) field() *collide.Field { return b.solids.field(b.level) }

// top returns the highest place to stand at p's x and z.
func (b *builder) top(p motion.Vec) motion.Vec {
	p.Y = b.field().Ground(p.Flat().Raised(4 * maxDistance)).Height
	return p
}

// spots returns a layout's spots. A scatter's keep clear of solids, hazards and the reserved places.
func (b *builder) spots(l *layout, base frame, drop bool) []spot {
	const headroom, unevenness = 3, 0.5 // the latter is rise over run
	if l.scatter == nil {
		return l.spots()
	}
	room := motion.Mul(l.scatter.clear, base.scale)
	return l.scatter.strew(func(local motion.Vec) bool {
		at := base.place(local)
		if drop {
			if at = b.top(at); b.hazardous(at) || b.overhangs(at, room, motion.Mul(room, unevenness)) {
				return false
			}
		}
		blocks := func(kept motion.Vec) bool { return kept.Sub(at).Flat().Len() < room+dog.Radius }
		feet, body := at.Flat().Raised(max(0, at.Y)), collide.Body{Radius: room, Height: headroom}
		return room == 0 || !slices.ContainsFunc(b.reserved, blocks) &&
			b.field().Fits(feet.Raised(dog.Step), body) && b.bare.field(b.level).Fits(feet, body)
	})
}

// overhangs reports whether the ground falls away by more than fall within radius of a place.
func (b *builder) overhangs(at motion.Vec, radius, fall float64) bool {
	return slices.ContainsFunc([]motion.Vec{{X: radius}, {X: -radius}, {Z: radius}, {Z: -radius}}, func(side motion.Vec) bool {
		return b.top(at.Add(side)).Y < at.Y-fall-dog.Step
	})
}

// hazardous reports whether a place is on a hazard or in one.
func (b *builder) hazardous(at motion.Vec) bool {
	ground := b.field().Ground(at)
	return b.field().Zone(at).Kind == collide.Hazard || ground.Surface.Kind == collide.Hazard && at.Y-ground.Height < dog.Step/2
}
