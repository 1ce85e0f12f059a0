package mesh

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// goldenTurn is the share of a turn by which things can follow each other and never line up.
const goldenTurn = 0.381966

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
	h := heap{half: f.Size.Mul(0.5), core: f.Size.Mul(core / 2)}
	least := min(h.half[0], h.half[1], h.half[2])
	mean := float32(math.Cbrt(float64(h.half[0] * h.half[1] * h.half[2])))
	for i := range count {
		chance := spread(f.seed() + i)
		y := 1 - 1.75*(float32(i)+0.4)/float32(count) // none underneath, where it is flatter
		way := onBall(goldenTurn*float32(i+f.seed())+0.03*chance.X(), y)
		radius := min(plumpness*mean*(1+0.24*chance.Y()), 0.9*least)
		h.puffs = append(h.puffs, puff{mgl32.Vec3{way[0] * (h.half[0] - radius), way[1] * (h.half[1] - radius), way[2] * (h.half[2] - radius)}, radius})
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
