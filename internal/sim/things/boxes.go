package things

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// A face is preferred to an edge, and the second box's face to the first's, unless the other is better by so much.
// That keeps a resting contact from flickering between them.
const edgeBias, faceBias = 0.02, 0.005

// ofBlocks is the separating axis test of two boxes. If the first is less than lip below the second's top, that is where they meet.
func (m *manifold) ofBlocks(a, b *collide.Block, reach, lip float64) {
	between := a.Center.Sub(b.Center)
	var cosines, spans [3][3]float64 // between a's axes and b's, and without their signs
	var inA, inB [3]float64          // between, along the axes of each
	m.count, m.gap = 0, math.Inf(-1)
	face, top := 0, 0.0
	for j := range 3 {
		axis := b.Axes[j]
		x, y, z := a.Axes[0].Dot(axis), a.Axes[1].Dot(axis), a.Axes[2].Dot(axis)
		cosines[0][j], cosines[1][j], cosines[2][j] = x, y, z
		x, y, z = math.Abs(x), math.Abs(y), math.Abs(z)
		spans[0][j], spans[1][j], spans[2][j] = x, y, z
		inB[j] = between.Dot(axis)
		gap := math.Abs(inB[j]) - b.Half[j] - motion.Mul(a.Half[0], x) - motion.Mul(a.Half[1], y) - motion.Mul(a.Half[2], z)
		if j == 1 {
			top = gap
		}
		if gap > m.gap {
			m.gap, face = gap, j
		}
	}
	if m.gap >= reach {
		return
	}
	if lip > 0 && inB[1] > 0 && top > -lip && (face != 1 || top < 0) {
		m.gap = top
		m.clip(b, 1, inB[1], a, reach)
		return
	}
	reference := b
	for i := range 3 {
		inA[i] = between.Dot(a.Axes[i])
		span := &spans[i]
		gap := math.Abs(inA[i]) - a.Half[i] - motion.Mul(b.Half[0], span[0]) - motion.Mul(b.Half[1], span[1]) - motion.Mul(b.Half[2], span[2])
		if gap > m.gap+faceBias {
			m.gap, face, reference = gap, i, a
		}
	}
	if m.gap >= reach {
		return
	}
	switch i, j, gap := bestEdges(&a.Half, &b.Half, &inA, &cosines, &spans, m.gap+edgeBias); {
	case gap >= reach:
		m.gap = gap
	case i >= 0:
		m.ofEdges(a, i, b, j, gap)
	case reference == b:
		m.clip(b, face, inB[face], a, reach)
	default:
		m.clip(a, face, -inA[face], b, reach)
		m.normal = m.normal.Scale(-1)
	}
}

// bestEdges returns the pair of edges that leaves the widest gap above some least one, or −1 and minus infinity.
func bestEdges(a, b, between *[3]float64, cosines, spans *[3][3]float64, least float64) (edgeA, edgeB int, gap float64) {
	const parallel = 1e-3 // the square of a sine
	best := motion.Mul(least, math.Abs(least))
	edgeA = -1
	for i := range 3 {
		next, last := others(i)
		own, spanN, spanL, cosN, cosL := &spans[i], &spans[next], &spans[last], &cosines[next], &cosines[last]
		ofB := [3]float64{
			motion.Mul(b[1], own[2]) + motion.Mul(b[2], own[1]),
			motion.Mul(b[2], own[0]) + motion.Mul(b[0], own[2]),
			motion.Mul(b[0], own[1]) + motion.Mul(b[1], own[0]),
		}
		toN, toL, halfN, halfL := between[next], between[last], a[next], a[last]
		for j := range 3 {
			// The axis is not of length 1, so gaps are compared by their signed squares, which spares a root.
			gap := math.Abs(motion.Mul(toL, cosN[j])-motion.Mul(toN, cosL[j])) - motion.Mul(halfN, spanL[j]) - motion.Mul(halfL, spanN[j]) - ofB[j]
			signed, sine := motion.Mul(gap, math.Abs(gap)), 1-motion.Mul(own[j], own[j])
			if signed > motion.Mul(best, sine) && sine > parallel {
				edgeA, edgeB, best = i, j, signed/sine
			}
		}
	}
	if edgeA < 0 {
		return edgeA, edgeB, math.Inf(-1)
	}
	return edgeA, edgeB, math.Copysign(math.Sqrt(math.Abs(best)), best)
}

func (m *manifold) ofEdges(a *collide.Block, i int, b *collide.Block, j int, gap float64) {
	alongA, alongB := a.Axes[i], b.Axes[j]
	normal := alongA.Cross(alongB).Unit()
	if normal.Dot(a.Center.Sub(b.Center)) < 0 {
		normal = normal.Scale(-1)
	}
	onA, onB := edgeToward(a, i, normal.Scale(-1)), edgeToward(b, j, normal)
	between, cosine := onB.Sub(onA), alongA.Dot(alongB)
	slide := (between.Dot(alongA) - motion.Mul(between.Dot(alongB), cosine)) / (1 - motion.Mul(cosine, cosine))
	m.single(onA.AddScaled(alongA, motion.Clamp(slide, -a.Half[i], a.Half[i])), normal, gap, math.Inf(1))
}

// edgeToward returns the middle of the edge along an axis that lies furthest in a direction.
func edgeToward(b *collide.Block, axis int, direction motion.Vec) motion.Vec {
	i, j := others(axis)
	return b.Center.AddScaled(b.Axes[i], math.Copysign(b.Half[i], b.Axes[i].Dot(direction))).
		AddScaled(b.Axes[j], math.Copysign(b.Half[j], b.Axes[j].Dot(direction)))
}
