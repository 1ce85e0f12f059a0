package level

import (
	"math"
	"slices"

	"rudi-foodi/internal/collide"
	"rudi-foodi/internal/motion"
)

// builder expands items into a level.
type builder struct {
	level    *Level
	prop     *item          // the one that is being expanded
	earlier  int            // how many solids there were before it
	indexed  *collide.Field // those solids, once something has asked
	reserved []motion.Vec   // places that scatters keep clear of
	crates   int
	failed   bool
}

// traits is what an item hands down to its parts.
type traits struct {
	material      Material
	surface       collide.Surface
	solid, hidden bool
	mover, crate  int
}

func (b *builder) build(props []*item) {
	const unpainted = 0xc8c8c8
	for _, b.prop = range props {
		b.expand(b.prop, world, traits{material: plain(unpainted), solid: true})
		if b.failed {
			return
		}
		if len(b.level.Solids) > b.earlier {
			b.earlier, b.indexed = len(b.level.Solids), nil
		}
	}
}

// field returns the solids of the props before this one.
func (b *builder) field() *collide.Field {
	if b.indexed == nil {
		b.indexed = collide.NewField(b.level.Solids[:b.earlier], b.level.Movers, b.level.Floor)
	}
	return b.indexed
}

// top returns the highest place to stand at p's x and z.
func (b *builder) top(p motion.Vec) motion.Vec {
	p.Y = b.field().Ground(p.Flat().Raised(4 * maxDistance)).Height
	return p
}

func (b *builder) expand(it *item, outer frame, handed traits) {
	for _, signs := range it.mirrors {
		base := outer.reflected(signs).moved(it.at.Vec)
		for nth, spot := range b.spots(&it.layout, base, it.drop) {
			if b.failed {
				return
			}
			at := base.moved(spot.Raised(spot.lift)).turned(spot.heading)
			if it.drop {
				at.origin.Y += b.top(at.origin).Y
			}
			b.expandCopy(it, at, handed, nth, spot.stretch)
		}
	}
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
		return room == 0 || !slices.ContainsFunc(b.reserved, blocks) &&
			b.field().Fits(at.Flat().Raised(max(0, at.Y)+dog.Step), collide.Body{Radius: room, Height: headroom})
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

func (b *builder) expandCopy(it *item, at frame, own traits, nth int, stretch motion.Vec) {
	if it.moves() {
		own.mover = b.addMover(it, at, nth)
	}
	if it.crate && own.crate == 0 {
		b.crates++
		own.crate = b.crates
	}
	at = at.turned(motion.Heading(it.turn)).tilted(it.tiltZ, it.tiltX)
	at.scale *= it.scale
	at, shade := it.vary.apply(at)

	parts := it.parts
	if it.model != nil {
		parts, own.material = it.model.parts, it.paint.overModel(it.model.paint, own.material, nth)
	} else {
		own.material = it.paint.over(own.material, nth)
	}
	own.material = own.material.shaded(shade)
	own.solid, own.hidden = own.solid && it.solid, own.hidden || it.hidden
	surfaceIn := func(f frame) collide.Surface {
		if !it.surface.given && it.solid { // the trimmings of a spring are not springs
			return own.surface
		}
		surface := it.surface.value
		surface.Flow = f.direction(surface.Flow).Snap()
		return surface
	}

	if it.form == nil {
		own.surface = surfaceIn(at)
		for _, part := range parts {
			b.expand(part, at, own)
		}
		return
	}
	for i := range it.form.pieces() {
		part, facing := it.form.piece(i, at, stretch)
		b.add(part, own, surfaceIn(facing))
	}
}

func (b *builder) addMover(it *item, at frame, nth int) int {
	mover := it.mover
	mover.Pivot, mover.By = at.origin.Snap(), at.direction(mover.By).Scale(at.scale).Snap()
	mover.Phase += motion.Mul(it.stagger, float64(nth))
	if at.mirrored() {
		mover.Spin = -mover.Spin
	}
	b.refuseFar(mover.By)
	b.level.Movers = append(b.level.Movers, mover)
	return len(b.level.Movers)
}

func (b *builder) add(part Part, own traits, surface collide.Surface) {
	b.refuseFar(part.Center)
	b.refuseFar(part.Size)
	if !own.hidden {
		part.Material, part.Mover, part.Crate = own.material, own.mover, own.crate
		b.level.Parts = append(b.level.Parts, part)
	}
	if b.failed || !own.solid && surface.Kind == collide.Plain {
		return
	}
	for _, s := range columns(part) {
		s.Base, s.Size = s.Base.Snap(), s.Size.Snap()
		s.Surface, s.Zone, s.Mover, s.Crate = surface, !own.solid, own.mover, own.crate
		if min(s.Size.X, s.Size.Y, s.Size.Z) > 0 && (s.Mover != 0 || b.touchable(s)) {
			b.level.Solids = append(b.level.Solids, s)
		}
	}
	if len(b.level.Solids) > maxSolids {
		b.refuse("this takes the level over the limit of %d solids: give details solid = false", maxSolids)
	}
}

// touchable reports whether any of a solid may be above the floor and inside the room.
func (b *builder) touchable(s collide.Solid) bool {
	nearest := max(math.Abs(s.Base.X), math.Abs(s.Base.Z)) - motion.Mul(s.Size.Flat().Len(), 0.5)
	return s.Base.Y+s.Size.Y > 0 && nearest < b.level.Reach+dog.Height
}

func (b *builder) refuseFar(v motion.Vec) {
	if max(math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z)) > maxDistance {
		b.refuse("once it is scaled and repeated, a place or a size is beyond the limit of %d", maxDistance)
	}
}

func (b *builder) refuse(format string, limit int) {
	if !b.failed {
		b.prop.fail(format, limit)
	}
	b.failed = true
}
