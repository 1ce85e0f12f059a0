package level

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// builder expands items into a level.
type builder struct {
	edition
	level    *Level
	current  origin // the prop or the trail that is being expanded
	solids   stock
	bare     stock        // the room above the parts that scatters keep off
	reserved []motion.Vec // places that scatters keep clear of
	crates   int
	terrains int
	names    names
	nameOf   map[Ref]string
	model    *modelDraft // if set, it takes the parts
	searched int64       // see maxSearch
	failed   bool
}

// traits is what an item hands down to its parts.
type traits struct {
	material            Material
	surface             collide.Surface
	solid, hidden, bare bool
	mover, crate        int
	group, joint        int
}

func unpainted() traits {
	const grey = 0xc8c8c8
	return traits{material: plain(grey), solid: true}
}

func (b *builder) build(props []*item) {
	for _, prop := range props {
		b.current = prop.origin
		first := len(b.level.Parts)
		b.expand(prop, world, unpainted())
		b.warnOfBurial(b.level.Parts[first:])
		if b.failed {
			return
		}
		b.solids.finish()
		b.bare.finish()
	}
	b.level.Solids = b.solids.solids
}

func (b *builder) expand(it *item, outer frame, handed traits) {
	if !b.includes(it.label) {
		return
	}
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

func (b *builder) expandCopy(it *item, at frame, own traits, nth int, stretch motion.Vec) {
	turned := at.turned(motion.Heading(it.turn)).tilted(it.tiltZ, it.tiltX)
	turned.scale *= it.scale
	turned, shade := it.vary.apply(turned)
	if b.model == nil {
		b.beginGroup(it, at, turned, &own, nth)
		if it.joint.given && it.joint.value == Eye && own.group == 0 && own.mover == 0 {
			b.level.Eyes = append(b.level.Eyes, PropEye{at.origin.Snap(), turned.scale})
		}
	} else if it.joint.given {
		b.model.Joints = append(b.model.Joints, Joint{it.joint.value, at.origin.Snap(), own.joint, at.mirrored()})
		own.joint = len(b.model.Joints)
	}
	at = turned
	if it.crate && own.crate == 0 {
		b.crates++
		own.crate = b.crates
	}

	parts := it.parts
	if it.model != nil {
		parts, own.material = it.model.parts, it.paint.overModel(it.model.paint, own.material, nth)
	} else {
		own.material = it.paint.over(own.material, nth)
	}
	own.material = own.material.shaded(shade)
	own.solid, own.hidden, own.bare = own.solid && it.solid, own.hidden || it.hidden, own.bare || it.bare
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
		firstPart, firstLandmark := len(b.level.Parts), len(b.level.Landmarks)
		for _, part := range parts {
			b.expand(part, at, own)
		}
		if it.model != nil && b.model == nil {
			b.noteLandmark(firstPart, firstLandmark)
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
	b.countTerrain(part)
	if b.model != nil {
		b.model.add(part, own)
		return
	}
	if own.group != 0 {
		group := &b.level.Groups[own.group-1]
		group.Bounds = group.Bounds.with(part)
	}
	if !own.hidden {
		part.Material, part.Mover, part.Crate, part.Group = own.material, own.mover, own.crate, own.group
		b.level.Parts = append(b.level.Parts, part)
	}
	b.addSolids(part, own, surface)
}

func (b *builder) addSolids(part Part, own traits, surface collide.Surface) {
	felt := own.solid || surface.Kind != collide.Plain
	if b.failed || !felt && !own.bare {
		return
	}
	for _, s := range columns(part) {
		s.Base, s.Size = s.Base.Snap(), s.Size.Snap()
		s.Surface, s.Zone, s.Mover, s.Crate, s.Group = surface, !own.solid, own.mover, own.crate, own.group
		if min(s.Size.X, s.Size.Y, s.Size.Z) <= 0 {
			continue
		}
		if felt && (s.Mover != 0 || s.Group != 0 || b.touchable(s)) {
			b.solids.add(sunk(s), b.level.Movers)
		}
		if own.bare {
			s.Zone, s.Top, s.Size.Y = false, collide.Flat, s.Size.Y+dog.Height
			b.bare.add(s, b.level.Movers)
		}
	}
	if len(b.solids.solids)+len(b.bare.solids) > maxSolids {
		b.refuse("this takes the level over the limit of %d solids: give details solid = false", maxSolids)
	}
	b.refuseCover(b.solids.cover + b.bare.cover)
}

func (b *builder) refuseCover(cover float64) {
	if cover > maxCover {
		b.refuse("this takes the area that solids cover over the limit of %d: use fewer huge ones", maxCover)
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
		b.current.fail(format, limit)
	}
	b.failed = true
}
