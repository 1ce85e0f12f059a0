package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/mesh"
	"rudi-foodi/internal/sim/level"
)

// FamilyOf returns the formula that draws a part's pattern.
func FamilyOf(part *level.Part) Family { return designs[designOf(&part.Material)].family }

// PartGeometry builds the nth part of a model, just finely enough to be seen from a distance. It is empty if the part
// would be smaller than a pixel there.
func PartGeometry(part *level.Part, nth int, distance float32) Geometry {
	if newPiece(part).width < 1.5*distance*referencePixel {
		return Geometry{}
	}
	form, segments := PartForm(part, distance)
	return PaintPart(part, nth, form.Mesh(segments))
}

// PartForm returns a part's shape, and the segments that it needs from a distance.
func PartForm(part *level.Part, distance float32) (form mesh.Form, segments int) {
	p := newPiece(part)
	chosen, _ := p.recipe(0, 1)
	for lod := 1; lod < levelsOfDetail; lod++ {
		if coarser, from := p.recipe(lod, 1); from <= distance {
			chosen = coarser
		}
	}
	return chosen.form, chosen.segments
}

// PaintPart puts the mesh of a model's nth part in its place, and paints it.
func PaintPart(part *level.Part, nth int, m *mesh.Mesh) Geometry {
	const margins, step = 8, 0.001 // less than a prop's faceGap, as an eye is small
	p := newPiece(part)
	p.margin = float32(nth%margins) * step
	g := Geometry{Vertices: make([]Vertex, 0, len(m.Vertices)), Indices: m.Indices}
	g.addVertices(&p, m, Vec(part.Size))
	return g
}

// Light gives a corner another normal, and the share by which its paint is lighter.
func (v *Vertex) Light(normal mgl32.Vec3, shade float32) {
	for axis, n := range normal {
		v.Normal[axis] = int8(n * math.MaxInt8)
	}
	v.Kind[0] = uint16(v.Pattern()) | uint16(channel(0.5+float64(shade)))<<8
}

// Nearness returns how many times larger things look in a view whose pixels are so wide at distance 1, than in the
// view for which PartGeometry's distances hold.
func Nearness(pixel float32) float32 { return referencePixel / pixel }
