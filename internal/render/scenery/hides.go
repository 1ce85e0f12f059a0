package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
)

// Hides reports whether a piece that is broad enough to matter lies between an eye and a dog's middle, or his flanks.
func (s *Scenery) Hides(eye, point mgl32.Vec3, burst Burst) bool {
	const slightest, flank = 0.45, 0.9 // a piece's second longest side, as it would look beside him; from his middle
	const beside = 0.95                // of the way, beyond which he only brushes it
	aside := point.Sub(eye).Cross(mgl32.Vec3{1: 1}).Add(mgl32.Vec3{1e-6}).Normalize().Mul(flank)
	middle, reach := eye.Add(point).Mul(0.5), point.Sub(eye).Len()/2
	for _, a := range s.areas {
		if !a.broad && a.center.Sub(middle).Len() > a.radius+reach {
			continue
		}
		for i := range a.pieces {
			p := &a.pieces[i]
			if p.center.Sub(middle).Len() > p.radius+reach || p.gone(burst) || p.ornament != nil && p.ornament.size < 1 {
				continue
			}
			for _, to := range [...]mgl32.Vec3{point, point.Add(aside), point.Sub(aside)} {
				if share, met := p.meets(eye, to); met && float32(p.Breadth()) >= slightest*share && share < beside {
					return true
				}
			}
		}
	}
	return false
}

// meets tries some points of a line, within the piece's box, and returns the share of the way to the first that is in it.
func (p *piece) meets(from, to mgl32.Vec3) (share float32, met bool) {
	const tries = 7
	enter, leave := p.span(from, to, 0)
	for i := 0; enter <= leave && i < tries; i++ {
		if share = enter + (leave-enter)*(float32(i)+0.5)/tries; p.holds(from.Add(to.Sub(from).Mul(share))) {
			return share, true
		}
	}
	return 0, false
}

// holds reports whether a point of the piece's box is within its shape, roughly.
func (p *piece) holds(point mgl32.Vec3) bool {
	x, y, z := p.axes.Transpose().Mul3x1(point.Sub(p.center)).Elem()
	x, y, z = x/p.half[0], y/p.half[1], z/p.half[2]
	ring := func(a, b float32) bool { return a*a+b*b <= 1 && a*a+b*b >= float32(p.Hole*p.Hole) }
	switch {
	case p.Shape == level.Torus, p.Shape == level.Tube:
		return ring(x, z)
	case p.Shape == level.Arch:
		return ring(x, (y+1)/2)
	case p.Shape.Ball():
		return x*x+y*y+z*z <= 1
	case p.Shape == level.Cylinder, p.Shape == level.Capsule, p.Shape == level.Gem:
		return x*x+z*z <= 1
	}
	_, top := p.column(point.X(), point.Z())
	return point.Y() <= top
}
