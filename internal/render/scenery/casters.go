package scenery

import "github.com/go-gl/mathgl/mgl32"

// Sun is what matters of a shadow map when choosing.
type Sun struct {
	Frustum Frustum
	Texel   float32 // world units
	ToLight mgl32.Vec3

	// ViewFrustum is the one view that the map is for. With none, the map will be kept, and leaves out what may move or go.
	ViewFrustum *Frustum
}

// ChooseCasters adds the pieces whose shadows fall in a map.
func (s *Scenery) ChooseCasters(sun *Sun, burst Burst, into Ranges) {
	const blur = 3.5 // texels, over which a shadow's edge is softened anyway
	for _, a := range s.areas {
		if !a.broad && !sun.Frustum.Touches(a.center, a.radius) {
			continue
		}
		for i := range a.pieces {
			if p := &a.pieces[i]; sun.shadowedBy(p) && (sun.ViewFrustum == nil || !p.gone(burst)) {
				d := p.at(blur * sun.Texel / referencePixel)
				into.Add(d.first, d.count)
			}
		}
	}
}

func (s *Sun) shadowedBy(p *piece) bool {
	const smallest = 3 // texels of radius
	if p.radius < smallest*s.Texel || !s.Frustum.Touches(p.center, p.radius) || !p.casts() {
		return false
	}
	if s.ViewFrustum == nil {
		return !p.changes
	}
	// The shadow lies within a ball half way from the piece to the floor.
	halfWay := p.top() / s.ToLight.Y() / 2
	return s.ViewFrustum.Touches(p.center.Sub(s.ToLight.Mul(halfWay)), p.radius+halfWay)
}
