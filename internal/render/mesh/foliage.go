package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// foliage is a heap of clumps. With Billboards it is covered in leaves, each lit as its clump is there, so that a clump has one
// light and one dark side.
func foliage(f Form, segments int) *Mesh {
	const clumps, plumpness, core, cover, fewest, most = 10, 0.46, 0.8, 2.9, 8, 260
	const under, underShade = 0.9, -0.07
	if segments < fewest {
		ball := sphere(f, segments)
		if f.Billboards { // its corners must stay where they are
			ball.Each(func(v *Vertex) { v.UV = mgl32.Vec2{} })
		}
		return ball
	}
	h := f.heap(clumps, plumpness, core)
	if !f.Billboards {
		return f.fill(h.mesh(max(segments/3, 5)).Each(h.shadeGreenery))
	}
	m := Ellipsoid(1, 1, 1, min(segments, 10)).Each(func(v *Vertex) {
		*v = h.greenery(v.Position, under)
		v.Shade += underShade
	})
	// They cover it however few they are, or it would be bald from afar.
	leaves := min(most, segments*segments/5+2*segments)
	length := cover * float32(math.Sqrt(float64(min(h.half[0], h.half[1], h.half[2])*max(h.half[0], h.half[1], h.half[2])/float32(leaves))))
	for i := range leaves {
		chance := spread(f.seed() + i*i)
		m.addLeaf(h.greenery(spiral(i, leaves).Add(chance.Mul(0.06)), 0.97), chance, length)
	}
	return m
}

// spiral returns one of so many directions that lie evenly over a ball, as seeds do in a sunflower.
func spiral(n, count int) mgl32.Vec3 {
	return onBall(goldenTurn*float32(n), 1-(2*float32(n)+1)/float32(count))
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
	v := Vertex{Position: h.surface(way)}
	v.Normal = h.normal(v.Position)
	h.shadeGreenery(&v)
	v.Position = v.Position.Mul(out)
	return v
}

// shadeGreenery darkens a corner between the clumps, and lightens it on top of one.
func (h *heap) shadeGreenery(v *Vertex) {
	const creaseShade, topLight = -0.15, 0.13
	v.Shade = creaseShade*h.depth(v.Position) + topLight*v.Normal.Y()
}

// addLeaf adds a round leaf that is lighter at its tip. It faces the view, so it is never seen edge on as a splinter.
func (m *Mesh) addLeaf(middle Vertex, chance mgl32.Vec3, length float32) {
	const tipLight, variety, sway = 0.06, 0.05, 0.36 // the last in turns, to either side of hanging down
	sin, cos := sincos(sway * chance.Y())
	along, first := mgl32.Vec2{sin, -cos}.Mul(length*(1+0.2*chance.Z())), uint32(len(m.Vertices))
	for _, corner := range [...]struct{ along, aside float32 }{{-0.5, 0}, {-0.27, -0.33}, {0.2, -0.33}, {0.62, 0}, {0.2, 0.33}, {-0.27, 0.33}} {
		v := middle
		v.UV = along.Mul(corner.along).Add(mgl32.Vec2{-along.Y(), along.X()}.Mul(corner.aside))
		v.Shade += 0.02 + variety*chance.X() + 2*tipLight*corner.along
		m.Vertices = append(m.Vertices, v)
	}
	for corner := range uint32(4) {
		m.Indices = append(m.Indices, first, first+corner+1, first+corner+2)
	}
}
