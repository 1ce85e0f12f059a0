package level

import (
	"slices"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// stock is a growing list of solids. Questions see only those of the props that are finished.
type stock struct {
	solids   []collide.Solid
	cover    float64 // see maxCover
	finished int
	index    *collide.Field // made when something asks
}

func (s *stock) add(solid collide.Solid, movers []collide.Mover) {
	side := solid.Size.Flat().Len()
	if solid.Mover != 0 {
		mover := movers[solid.Mover-1]
		side += mover.By.Flat().Len() + motion.Mul(2, solid.Base.Sub(mover.Pivot).Flat().Len()+mover.Strays)
	}
	side = min(side, 2*MaxReach)
	s.solids, s.cover = append(s.solids, solid), s.cover+motion.Mul(side, side)
}

func (s *stock) finish() {
	if len(s.solids) > s.finished {
		s.finished, s.index = len(s.solids), nil
	}
}

// search returns a stock's index for one question that reaches so far, and counts what that may cost.
func (b *builder) search(s *stock, radius float64) *collide.Field {
	const cell, solidsPerCell = 16, 4 // about how the index is divided, and what one entry in it costs to make
	if s.index == nil {
		s.index = collide.NewField(s.solids[:s.finished], b.level.Movers, b.level.Floor)
		b.searched += solidsPerCell * (int64(s.cover)/(cell*cell) + int64(s.finished))
	}
	span := 1 + int64(min(radius, MaxReach))/cell
	if b.searched += int64(s.finished) * span * span; b.searched > maxSearch {
		b.refuse("there is too much to drop and scatter among %d solids: use fewer, or a smaller clear", s.finished)
	}
	return s.index
}

// field is search for a question about one point among the level's solids.
func (b *builder) field() *collide.Field { return b.search(&b.solids, 0) }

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
	spots := l.scatter.strew(func(local motion.Vec) bool {
		if b.failed {
			return false
		}
		at := base.place(local)
		if drop {
			if at = b.top(at); b.hazardous(at) || b.overhangs(at, room, motion.Mul(room, unevenness)) {
				return false
			}
		}
		blocks := func(kept motion.Vec) bool { return kept.Sub(at).Flat().Len() < room+dog.Radius }
		feet, body := at.Flat().Raised(max(0, at.Y)), collide.Body{Radius: room, Height: headroom}
		return room == 0 || !slices.ContainsFunc(b.reserved, blocks) &&
			b.search(&b.solids, room).Fits(feet.Raised(dog.Step), body) && b.search(&b.bare, room).Fits(feet, body)
	})
	b.warnOfCrowding(len(spots), l.scatter.count)
	return spots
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
