package collide

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// nearness is how a point lies to a Solid, seen from above.
type nearness struct {
	gap     float64    // from the point to the footprint; below 0 inside it
	outward motion.Vec // the shortest way out or away, in the Solid's own axes
	top     float64    // the world height of the top, where the footprint is nearest
}

func (s *Solid) nearness(p motion.Vec) nearness {
	local := p.Sub(s.Base).Flat().Unturn(s.Heading)
	half := s.Size.Scale(0.5)
	corner := 0.0
	if s.Round {
		corner = min(half.X, half.Z)
	}
	coreX, coreZ := half.X-corner, half.Z-corner
	beyond := local.Sub(motion.Vec{X: motion.Clamp(local.X, -coreX, coreX), Z: motion.Clamp(local.Z, -coreZ, coreZ)})

	var n nearness
	switch depthX, depthZ := half.X-math.Abs(local.X), half.Z-math.Abs(local.Z); {
	case beyond != motion.Vec{}:
		n.gap, n.outward = beyond.Len()-corner, beyond.Unit()
	case depthX < depthZ:
		n.gap, n.outward = -depthX, motion.Vec{X: math.Copysign(1, local.X)}
	default:
		n.gap, n.outward = -depthZ, motion.Vec{Z: math.Copysign(1, local.Z)}
	}
	share := 1.0
	if s.Top != Flat {
		nearest := local.Sub(n.outward.Scale(max(n.gap, 0)))
		share = s.topShare(motion.Vec{X: nearest.X / half.X, Z: nearest.Z / half.Z})
	}
	n.top = motion.Snap(s.Base.Y + motion.Mul(s.Size.Y, share))
	return n
}

// topShare returns the top's share of the full height at a place whose x and z run from −1 to 1.
func (s *Solid) topShare(at motion.Vec) float64 {
	squared := min(at.Dot(at), 1)
	switch {
	case s.Top == Ramp:
		return motion.Mul(at.Z+1, 0.5)
	case s.Top == Sculpted:
		height, _ := s.Relief.At(at)
		return height
	case s.Top == Hill:
		return 1 - squared
	case s.Top == Ball:
		return motion.Mul(1+math.Sqrt(1-squared), 0.5)
	case s.Round:
		return 1 - math.Sqrt(squared)
	default:
		return 1 - max(math.Abs(at.X), math.Abs(at.Z))
	}
}

func (s *Solid) contains(p motion.Vec) bool {
	n := s.nearness(p)
	return n.gap <= 0 && s.Base.Y <= p.Y && p.Y <= n.top
}

// boxSpan returns the shares of the way between two points at which it enters and leaves the box round s.
func (s *Solid) boxSpan(from, to motion.Vec) (enter, leave float64) {
	half := s.Size.Scale(0.5)
	start, way := from.Sub(s.Base.Raised(half.Y)).Unturn(s.Heading), to.Sub(from).Unturn(s.Heading)
	enter, leave = 0.0, 1.0
	for _, axis := range [...]struct{ start, way, half float64 }{
		{start.X, way.X, half.X}, {start.Y, way.Y, half.Y}, {start.Z, way.Z, half.Z},
	} {
		if axis.way == 0 {
			continue // the caller's samples decide
		}
		a, b := (-axis.half-axis.start)/axis.way, (axis.half-axis.start)/axis.way
		enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
	}
	return enter, leave
}

// crosses reports whether the straight way between two points leads through s.
func (s *Solid) crosses(from, to motion.Vec) bool {
	enter, leave := s.boxSpan(from, to)
	if enter >= leave {
		return false
	}
	// The stretch inside the bounding box is sampled, for the sake of round footprints and shaped tops.
	for _, share := range [...]float64{0.5, 0.3, 0.7, 0.1, 0.9} {
		if s.contains(from.Lerp(to, motion.Lerp(enter, leave, share))) {
			return true
		}
	}
	return false
}

// extent returns half the width and depth of the smallest unturned rectangle around the footprint.
func (s *Solid) extent() motion.Vec {
	half := s.Size.Scale(0.5)
	across := motion.Vec{X: math.Abs(s.Heading.Z), Z: math.Abs(s.Heading.X)}
	return motion.Vec{X: half.Dot(across), Z: half.Dot(motion.Vec{X: across.Z, Z: across.X})}
}
