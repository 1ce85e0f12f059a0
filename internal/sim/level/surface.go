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
