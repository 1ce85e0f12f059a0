package things

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

const mostPoints = 4

// manifold is how two shapes lie to each other.
type manifold struct {
	normal motion.Vec // from the second to the first
	gap    float64    // they are at least so far apart; below 0 they overlap
	count  int        // of the points at which they are within the reach that was asked for
	points [mostPoints]spot
}

type spot struct {
	at  motion.Vec
	gap float64
}

func (m *manifold) single(at, normal motion.Vec, gap, reach float64) {
	m.normal, m.gap, m.count, m.points[0] = normal, gap, 0, spot{at, gap}
	if gap < reach {
		m.count = 1
	}
}

func (m *manifold) ofThings(a, b *Thing, reach float64) {
	between := a.Position.Sub(b.Position)
	distance := between.Len()
	switch gap := distance - a.radius - b.radius; {
	case gap >= reach:
		m.gap, m.count = gap, 0
	case a.Ball && b.Ball:
		normal := motion.Up
		if distance > 0 {
			normal = between.Scale(1 / distance)
		}
		m.single(a.Position.AddScaled(normal, -a.radius), normal, gap, reach)
	case a.Ball:
		m.ofBallAndBlock(a, &b.block, reach)
	case b.Ball:
		m.ofBallAndBlock(b, &a.block, reach)
		m.normal = m.normal.Scale(-1)
	default:
		m.ofBlocks(&a.block, &b.block, reach, 0)
	}
}

func (m *manifold) ofBallAndBlock(ball *Thing, block *collide.Block, reach float64) {
	const inside = 1e-6
	out := ball.Position.Sub(block.Nearest(ball.Position))
	distance := out.Len()
	if distance > inside {
		out = out.Scale(1 / distance)
	} else {
		distance = math.Inf(-1)
		for i, axis := range block.Axes {
			along := ball.Position.Sub(block.Center).Dot(axis)
			if depth := math.Abs(along) - block.Half[i]; depth > distance {
				distance, out = depth, axis.Scale(math.Copysign(1, along))
			}
		}
	}
	m.single(ball.Position.AddScaled(out, -ball.radius), out, distance-ball.radius, reach)
}

func (m *manifold) ofPlane(t *Thing, normal motion.Vec, offset, reach float64) {
	gap := t.Position.Dot(normal) + offset - t.Extent(normal)
	if t.Ball || gap >= reach {
		m.single(t.Position.AddScaled(normal, -t.radius), normal, gap, reach)
		return
	}
	m.normal, m.gap, m.count = normal, gap, 0
	middle, u, v := faceAgainst(&t.block, normal)
	for _, corner := range [...]motion.Vec{middle.Add(u).Add(v), middle.Sub(u).Sub(v), middle.Sub(u).Add(v), middle.Add(u).Sub(v)} {
		if gap := corner.Dot(normal) + offset; gap < reach {
			m.points[m.count] = spot{corner, gap}
			m.count++
		}
	}
}

// ofSolid treats a solid as what its hull and its slope have in common: the one that the thing is further from counts.
func (m *manifold) ofSolid(t *Thing, solid *collide.Solid, reach float64) {
	toward := t.Position
	hull := solid.Hull(toward)
	if solid.Round && !t.Ball && hull.Local(toward).Z > hull.Half[2] {
		hull = solid.Hull(t.Nearest(hull.Center.Flat().Raised(toward.Y))) // the end of a plank may be what meets a post
	}
	m.ofBlock(t, &hull, reach)
	if solid.Top == collide.Flat || m.gap >= reach {
		return
	}
	var onTop manifold
	slope := solid.Slope(toward)
	onTop.ofBlock(t, &slope, reach)
	if onTop.gap > m.gap-margin {
		*m = onTop
	}
}

// ofBlock lets a thing pass over the seam between two solids of a floor, and a box up a rug's edge.
func (m *manifold) ofBlock(t *Thing, block *collide.Block, reach float64) {
	const lip, seam = 0.3, 0.03
	if !t.Ball {
		m.ofBlocks(&t.block, block, reach, min(lip, t.thinnest()))
		return
	}
	m.ofBallAndBlock(t, block, reach)
	if above := block.Local(t.Position).Y - block.Half[1] - t.radius; math.Abs(above) < seam && m.gap > above+1e-6 {
		m.count = 0
	}
}

// faceAgainst returns the middle of the face of a block that looks most against a direction, and the ways to its sides.
func faceAgainst(b *collide.Block, direction motion.Vec) (middle, u, v motion.Vec) {
	axis, most := 0, b.Axes[0].Dot(direction)
	for i := 1; i < 3; i++ {
		if along := b.Axes[i].Dot(direction); math.Abs(along) > math.Abs(most) {
			axis, most = i, along
		}
	}
	i, j := others(axis)
	return b.Center.AddScaled(b.Axes[axis], -math.Copysign(b.Half[axis], most)), b.Axes[i].Scale(b.Half[i]), b.Axes[j].Scale(b.Half[j])
}

// others returns the two axes that follow one.
func others(axis int) (next, last int) {
	following := [...]int{1, 2, 0, 1}
	return following[axis], following[axis+1]
}
