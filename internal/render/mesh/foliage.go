package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// foliage is leaves over a heap of clumps. A leaf is lit as its clump is there, so that each clump has one light and one
// dark side.
func foliage(f Form, segments int) *Mesh {
	const clumps, plumpness, core, cover, fewest, most = 10, 0.46, 0.8, 2.8, 8, 220
	const under, underShade = 0.92, -0.06
	if segments < fewest {
		return sphere(f, segments)
	}
	h := f.heap(clumps, plumpness, core)
	m := Ellipsoid(1, 1, 1, min(segments, 12)).Each(func(v *Vertex) {
		uv := v.UV.Mul(h.half[0])
		*v = h.greenery(v.Position, under)
		v.UV, v.Shade = uv, v.Shade+underShade
	})
	// They cover it however few they are, or it would be bald from afar.
	leaves := min(most, segments*segments/5+2*segments)
	length := cover * float32(math.Sqrt(float64(min(h.half[0], h.half[1], h.half[2])*max(h.half[0], h.half[1], h.half[2])/float32(leaves))))
	for i := range leaves {
		h.addLeaf(m, h.surface(spread(f.seed()+i)), spread(7*i+3), length)
	}
	return f.fill(m)
}

// surface returns where a ray from the middle of the heap leaves it.
func (h *heap) surface(way mgl32.Vec3) mgl32.Vec3 {
	way = unit(mgl32.Vec3{way[0] * h.half[0], way[1] * h.half[1], way[2] * h.half[2]})
	reach := 1 / within(way, h.core).Len()
	for _, p := range h.puffs {
		along := way.Dot(p.middle)
		if inside := p.radius*p.radius - p.middle.LenSqr() + along*along; inside > 0 {
			reach = max(reach, along+float32(math.Sqrt(float64(inside))))
		}
	}
	return way.Mul(reach)
}

// greenery returns a corner that lies a share of the way to the heap's surface.
func (h *heap) greenery(way mgl32.Vec3, out float32) Vertex {
	const creaseShade, topLight = -0.17, 0.12
	at := h.surface(way)
	normal := h.normal(at)
	return Vertex{Position: at.Mul(out), Normal: normal, Shade: creaseShade*h.depth(at) + topLight*normal.Y()}
}

// addLeaf adds a round leaf that hangs over the ones below, and is lighter at its tip. It follows the curve of the heap,
// as a flat one would stand off the outline like a splinter.
func (h *heap) addLeaf(m *Mesh, middle, twist mgl32.Vec3, length float32) {
	const rootOut, tipOut, tipLight, variety = 0.93, 1.025, 0.11, 0.03
	out, droop := h.outward(middle), twist.Mul(0.7).Add(mgl32.Vec3{0, -1, 0})
	along := unit(droop.Sub(out.Mul(droop.Dot(out)))).Mul(length)
	aside, first := along.Cross(out), uint32(len(m.Vertices))
	for _, corner := range [...]struct{ along, aside float32 }{{0, 0.28}, {0.68, 0.44}, {1, 0}, {0.68, -0.44}, {0, -0.28}} {
		at := middle.Add(along.Mul(corner.along - 0.5)).Add(aside.Mul(corner.aside))
		v := h.greenery(within(at, h.half), rootOut+(tipOut-rootOut)*corner.along)
		v.Shade += (tipLight + variety*twist.X()) * (1.3*corner.along - 0.45)
		m.Vertices = append(m.Vertices, v)
	}
	for _, corner := range [...]uint32{4, 0, 3, 0, 1, 3, 1, 2, 3, 0, 4, 2} { // the last is its back, which shows on the outline
		m.Indices = append(m.Indices, first+corner)
	}
}
