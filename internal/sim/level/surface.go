package level

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// readSurface reads surface, flow and bounce. The flow is still in the item's own axes.
func readSurface(t *table) option[collide.Surface] {
	const usualFlow, usualBounce = 10, 28 // per second
	surfaceNames := collide.SurfaceNames()
	name, flow, bounce := t.get("surface"), t.get("flow"), t.get("bounce")
	surface := collide.Surface{Kind: collide.SurfaceKind(name.choice("surface", surfaceNames))}
	if surface.Kind == collide.Water && t.doc.version < 2 {
		name.fail("water needs version = 2 at the top of the file")
	}
	imply := func(key value, kind collide.SurfaceKind) {
		if !key.given() {
			return
		}
		if surface.Kind != collide.Plain && surface.Kind != kind {
			key.fail("does not go with the surface %q", surfaceNames[surface.Kind])
		}
		surface.Kind = kind
	}
	imply(flow, collide.Flow)
	imply(bounce, collide.Spring)

	switch {
	case surface.Kind == collide.Spring:
		surface.Bounce = bounce.number(usualBounce, 1, maxSpeed)
	case is[[]value](flow):
		if surface.Flow = flow.point().Vec; surface.Flow.Len() > maxSpeed {
			flow.fail("is faster than the limit of %d", maxSpeed)
		}
	case surface.Kind == collide.Flow:
		surface.Flow = motion.Vec{Z: flow.number(usualFlow, -maxSpeed, maxSpeed)}
	}
	return option[collide.Surface]{surface, name.given() || surface.Kind != collide.Plain}
}

// sunk returns a solid of water with its top lowered, so that whatever it bears is partly in it.
// The draught is less than a dog's step, so he can walk out onto a bank that is level with the water.
func sunk(s collide.Solid) collide.Solid {
	const draught, film = 0.7, 0.02
	if s.Surface.Kind != collide.Water || s.Zone {
		return s
	}
	depth := s.Size.Y
	if top := s.Base.Y + s.Size.Y; top > 0 {
		depth = min(depth, top) // a pond stays above the floor
	}
	s.Size.Y = motion.Snap(s.Size.Y - motion.Clamp(depth-film, 0, draught))
	return s
}
