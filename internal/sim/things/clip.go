package things

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// rim is the border of a face that touches nothing. Without it, a box in a stack has contacts with all 26 round it.
const rim = 0.02

// polygon lies over a face: x and y run along that, and z is the gap to it.
type polygon struct {
	corners [8]motion.Vec
	count   int
}

// clip finds the points at which a box touches one face of another: the face on the side of an axis that side's sign gives.
func (m *manifold) clip(reference *collide.Block, axis int, side float64, other *collide.Block, reach float64) {
	i, j := others(axis)
	m.normal = reference.Axes[axis].Scale(math.Copysign(1, side))
	face := collide.Block{
		Center: reference.Center.AddScaled(m.normal, reference.Half[axis]),
		Axes:   [3]motion.Vec{reference.Axes[i], reference.Axes[j], m.normal},
	}
	over := func(v motion.Vec) motion.Vec {
		return motion.Vec{X: v.Dot(face.Axes[0]), Y: v.Dot(face.Axes[1]), Z: v.Dot(face.Axes[2])}
	}
	middle, u, v := faceAgainst(other, m.normal)
	middle, u, v = over(middle.Sub(face.Center)), over(u), over(v)

	var polygons [2]polygon
	shape, spare := &polygons[0], &polygons[1]
	front, back := middle.Add(v), middle.Sub(v)
	shape.corners[0], shape.corners[1], shape.corners[2], shape.corners[3] = front.Add(u), front.Sub(u), back.Sub(u), back.Add(u)
	shape.count = 4
	halfX, halfY := reference.Half[i]-rim, reference.Half[j]-rim
	spanX, spanY := math.Abs(u.X)+math.Abs(v.X), math.Abs(u.Y)+math.Abs(v.Y)
	for _, sign := range [...]float64{1, -1} {
		if motion.Mul(sign, middle.X)+spanX > halfX {
			shape, spare = spare.cut(shape, sign, 0, halfX), shape
		}
		if motion.Mul(sign, middle.Y)+spanY > halfY {
			shape, spare = spare.cut(shape, 0, sign, halfY), shape
		}
	}
	near := shape.corners[:0]
	for _, corner := range shape.corners[:shape.count] {
		if corner.Z < reach {
			near = append(near, corner)
		}
	}
	if len(near) > mostPoints {
		near = widest(near)
	}
	m.count = len(near)
	for k, corner := range near {
		m.points[k] = spot{face.World(corner), corner.Z}
	}
}

// cut makes p the part of whole in which X·x + Y·y is at most limit.
func (p *polygon) cut(whole *polygon, x, y, limit float64) *polygon {
	p.count = 0
	if whole.count == 0 {
		return p
	}
	from := whole.corners[whole.count-1]
	fromOut := motion.Mul(from.X, x) + motion.Mul(from.Y, y) - limit
	for _, to := range whole.corners[:whole.count] {
		toOut := motion.Mul(to.X, x) + motion.Mul(to.Y, y) - limit
		if (fromOut > 0) != (toOut > 0) {
			p.add(from.Lerp(to, fromOut/(fromOut-toOut)))
		}
		if toOut <= 0 {
			p.add(to)
		}
		from, fromOut = to, toOut
	}
	return p
}

func (p *polygon) add(corner motion.Vec) {
	if p.count < len(p.corners) { // rounding can make an edge cross twice
		p.corners[p.count] = corner
		p.count++
	}
}

// widest keeps four corners that span much of a polygon: the deepest, the one furthest from it, and one on either side.
func widest(corners []motion.Vec) []motion.Vec {
	first := corners[0]
	for _, c := range corners {
		if c.Z < first.Z-faceBias {
			first = c
		}
	}
	var way motion.Vec
	for _, c := range corners {
		if to := c.Sub(first); to.Dot(to) > way.Dot(way) {
			way = to
		}
	}
	left, right, least, most := first, first, 0.0, 0.0
	for _, c := range corners {
		if side := way.Cross(c.Sub(first)).Z; side < least {
			left, least = c, side
		} else if side > most {
			right, most = c, side
		}
	}
	return append(corners[:0], first, first.Add(way), left, right)
}
