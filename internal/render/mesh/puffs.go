package mesh

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// puff is one ball of a cloud, or one clump of a tree's crown.
type puff struct {
	middle mgl32.Vec3
	radius float32
}

// squared returns the square of the distance from its middle to a point.
func (p *puff) squared(at *mgl32.Vec3) float32 {
	x, y, z := at[0]-p.middle[0], at[1]-p.middle[1], at[2]-p.middle[2]
	return x*x + y*y + z*z
}

// heap is puffs round a core. They stay round however flat or long the heap is.
type heap struct {
	half, core mgl32.Vec3 // radii
	puffs      []puff
}

// heap returns so many puffs, whose radii are about a share of the form's.
func (f Form) heap(count int, plumpness, core float32) heap {
	const golden = 0.381966 // of a turn
	h := heap{half: f.Size.Mul(0.5), core: f.Size.Mul(core / 2)}
	least := min(h.half[0], h.half[1], h.half[2])
	mean := float32(math.Cbrt(float64(h.half[0] * h.half[1] * h.half[2])))
	for i := range count {
		chance := spread(f.seed() + i)
		y := 1 - 1.75*(float32(i)+0.4)/float32(count) // none underneath, where it is flatter
		sin, cos := sincos(golden*float32(i+f.seed()) + 0.03*chance.X())
		out := float32(math.Sqrt(float64(1 - y*y)))
		radius := min(plumpness*mean*(1+0.24*chance.Y()), 0.9*least)
		h.puffs = append(h.puffs, puff{mgl32.Vec3{sin * out * (h.half[0] - radius), y * (h.half[1] - radius), cos * out * (h.half[2] - radius)}, radius})
	}
	return h
}

// within returns a point as a share of some radii.
func within(at, radii mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{at[0] / radii[0], at[1] / radii[1], at[2] / radii[2]}
}

// outward returns the normal of the whole heap near a point.
func (h *heap) outward(at mgl32.Vec3) mgl32.Vec3 { return unit(within(within(at, h.half), h.half)) }

// buries returns a bit for each puff that a point is well inside, and one more for the core.
func (h *heap) buries(at mgl32.Vec3, margin float32) (bits uint32) {
	for i := range h.puffs {
		if p := &h.puffs[i]; p.squared(&at) < margin*margin*p.radius*p.radius {
			bits |= 1 << i
		}
	}
	if within(at, h.core).Len() < 0.85*margin {
		bits |= 1 << len(h.puffs)
	}
	return bits
}

// normal returns that of the puffs near a point, melted together, so that no crease between them is a hard line.
func (h *heap) normal(at mgl32.Vec3) mgl32.Vec3 {
	const melt, whole = 0.3, 0.45
	outward := h.outward(at)
	sum := outward.Mul(0.05)
	for i := range h.puffs {
		p := &h.puffs[i]
		if squared := p.squared(&at); squared < (1+melt)*(1+melt)*p.radius*p.radius {
			distance := max(float32(math.Sqrt(float64(squared))), 1e-6)
			near := min(1-(distance/p.radius-1)/melt, 1)
			for axis := range sum {
				sum[axis] += (at[axis] - p.middle[axis]) * near * near / distance
			}
		}
	}
	return unit(unit(sum).Add(outward.Mul(whole)))
}

// mesh builds what shows of the heap, with so many segments round a puff.
func (h *heap) mesh(segments int) *Mesh {
	const hiddenFrom = -0.085 // of a turn below a puff's equator
	m := Ellipsoid(h.core[0], h.core[1], h.core[2], max(segments*3/4, 5))
	ball := Lathe(segments, Arc(mgl32.Vec2{}, mgl32.Vec2{1, 1}, hiddenFrom, 0.25, (segments+1)/3)...)
	m.Vertices, m.Indices = slices.Grow(m.Vertices, len(h.puffs)*len(ball.Vertices)), slices.Grow(m.Indices, len(h.puffs)*len(ball.Indices))
	for _, p := range h.puffs {
		turn, first := mgl32.QuatBetweenVectors(mgl32.Vec3{0, 1, 0}, h.outward(p.middle)).Mat4().Mat3().Mul(p.radius), len(m.Vertices)
		m.Add(ball)
		for i := range ball.Vertices {
			m.Vertices[first+i].Position = turn.Mul3x1(ball.Vertices[i].Position).Add(p.middle)
		}
	}
	_, margin := sincos(0.6 / float32(segments))
	buried, all := make([]uint32, len(m.Vertices)), m.Indices
	for i := range m.Vertices {
		buried[i] = h.buries(m.Vertices[i].Position, margin)
	}
	m.Indices = all[:0]
	for t := range slices.Chunk(all, 3) {
		if buried[t[0]]&buried[t[1]]&buried[t[2]] == 0 {
			m.Indices = append(m.Indices, t...)
		}
	}
	return m.pruned().Each(func(v *Vertex) {
		v.Normal, v.UV = h.normal(v.Position), mgl32.Vec2{v.Position.X() + v.Position.Z(), v.Position.Y()}
	})
}

// depth returns how far down between the puffs a point lies, from 0 to 1.
func (h *heap) depth(at mgl32.Vec3) float32 {
	return mgl32.Clamp((0.97-within(at, h.half).Len())/0.3, 0, 1)
}

// cloud is a heap of puffs, each lighter on top.
func cloud(f Form, segments int) *Mesh {
	const puffs, plumpness, core, creaseShade, topLight, fewest = 8, 0.6, 0.76, -0.05, 0.06, 12
	if segments < fewest {
		return sphere(f, segments)
	}
	h := f.heap(puffs, plumpness, core)
	return f.fill(h.mesh(min(max(segments/2, 5), 22)).Each(func(v *Vertex) { v.Shade = creaseShade*h.depth(v.Position) + topLight*v.Normal.Y() }))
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

// foliage is leaves over a heap of clumps. A leaf is lit as its clump is there, so that each clump has one light and one
// dark side.
func foliage(f Form, segments int) *Mesh {
	const clumps, plumpness, core, under, fewest, most = 10, 0.48, 0.76, 0.94, 8, 220
	const creaseShade, topLight, underShade = -0.16, 0.12, -0.04
	if segments < fewest {
		return sphere(f, segments)
	}
	h := f.heap(clumps, plumpness, core)
	light := func(at, normal mgl32.Vec3) float32 { return creaseShade*h.depth(at) + topLight*normal.Y() }
	m := Ellipsoid(1, 1, 1, min(segments, 12)).Each(func(v *Vertex) {
		at := h.surface(v.Position)
		v.Position, v.Normal, v.UV = at.Mul(under), h.normal(at), v.UV.Mul(h.half[0])
		v.Shade = light(at, v.Normal) + underShade
	})
	length := 0.46 * min(h.half[0], h.half[1], h.half[2])
	length /= 1 + length/6.5 // a big tree has more leaves than a bush, and not only larger ones
	for i := range min(most, segments*segments/5+2*segments) {
		root, twist := h.surface(spread(f.seed()+i)), spread(7*i+3)
		normal, droop := h.normal(root), twist.Mul(0.7).Add(mgl32.Vec3{0, -1, 0})
		along := unit(unit(droop.Sub(normal.Mul(droop.Dot(normal)))).Add(normal.Mul(0.3))).Mul(length)
		m.addLeaf(root.Mul(under).Sub(along.Mul(0.15)), along, normal, light(root, normal), 0.075+0.03*twist.X())
	}
	return f.fill(m)
}

// addLeaf adds a round leaf that faces out. It has its clump's shade at its root, and is lighter at its tip.
func (m *Mesh) addLeaf(root, along, normal mgl32.Vec3, shade, tipLight float32) {
	aside, first := unit(along.Cross(normal)).Mul(along.Len()), uint32(len(m.Vertices))
	for _, corner := range [...]struct{ along, aside float32 }{{-0.1, 0.26}, {0.56, 0.44}, {1.08, 0}, {0.56, -0.44}, {-0.1, -0.26}} {
		at := root.Add(along.Mul(corner.along)).Add(aside.Mul(corner.aside)).Add(normal.Mul(0.1 * along.Len()))
		m.Vertices = append(m.Vertices, Vertex{Position: at, Normal: normal, Shade: shade + tipLight*(1.3*corner.along-0.3)})
	}
	for _, corner := range [...]uint32{4, 0, 3, 0, 1, 3, 1, 2, 3, 3, 2, 1} { // its tip has a back, to show on the outline
		m.Indices = append(m.Indices, first+corner)
	}
}
