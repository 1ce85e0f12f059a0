package scenery

import "rudi-foodi/internal/sim/level"

// FamilyOf returns the formula that draws a part's pattern.
func FamilyOf(part *level.Part) Family { return designs[designOf(&part.Material)].family }

// PartGeometry builds the nth part of a model, just finely enough to be seen from a distance. It is empty if the part
// would be smaller than a pixel there.
func PartGeometry(part *level.Part, nth int, distance float32) Geometry {
	const margins, step = 8, 0.001 // less than a prop's faceGap, as an eye is small
	p := newPiece(part)
	p.margin = float32(nth%margins) * step
	if p.width < 1.5*distance*referencePixel {
		return Geometry{}
	}
	chosen, _ := p.recipe(0, 1)
	for lod := 1; lod < levelsOfDetail; lod++ {
		if coarser, from := p.recipe(lod, 1); from <= distance {
			chosen = coarser
		}
	}
	m := chosen.form.Mesh(chosen.segments)
	g := Geometry{Indices: m.Indices}
	g.addVertices(&p, m)
	return g
}

// Nearness returns how many times larger things look in a view whose pixels are so wide at distance 1, than in the
// view for which PartGeometry's distances hold.
func Nearness(pixel float32) float32 { return referencePixel / pixel }
