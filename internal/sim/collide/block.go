package collide

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// Block is a box at any angle. Rigid bodies meet a Solid as the one or two Blocks that enclose it most closely where they are.
type Block struct {
	Center motion.Vec
	Axes   [3]motion.Vec // its own x, y and z
	Half   [3]float64    // half its size along each
}

// Local returns a point in the block's own axes, from its middle.
func (b *Block) Local(p motion.Vec) motion.Vec {
	p = p.Sub(b.Center)
	return motion.Vec{X: p.Dot(b.Axes[0]), Y: p.Dot(b.Axes[1]), Z: p.Dot(b.Axes[2])}
}

// World is the inverse of Local.
func (b *Block) World(p motion.Vec) motion.Vec {
	return b.Center.AddScaled(b.Axes[0], p.X).AddScaled(b.Axes[1], p.Y).AddScaled(b.Axes[2], p.Z)
}

// Nearest returns the point of the block that is nearest to p, which is p itself inside it.
func (b *Block) Nearest(p motion.Vec) motion.Vec {
	p = b.Local(p)
	return b.World(motion.Vec{
		X: motion.Clamp(p.X, -b.Half[0], b.Half[0]),
		Y: motion.Clamp(p.Y, -b.Half[1], b.Half[1]),
		Z: motion.Clamp(p.Z, -b.Half[2], b.Half[2]),
	})
}

// Extent returns how far the block reaches from its middle along a unit vector.
func (b *Block) Extent(along motion.Vec) float64 {
	return motion.Mul(b.Half[0], math.Abs(b.Axes[0].Dot(along))) + motion.Mul(b.Half[1], math.Abs(b.Axes[1].Dot(along))) +
		motion.Mul(b.Half[2], math.Abs(b.Axes[2].Dot(along)))
}

func uprightAxes(heading motion.Vec) [3]motion.Vec {
	return [3]motion.Vec{{X: heading.Z, Z: -heading.X}, motion.Up, heading}
}

// Hull returns an upright Block as high as the solid. Where the footprint is round, one side is the tangent that faces a point.
func (s *Solid) Hull(toward motion.Vec) Block {
	half := s.Size.Scale(0.5)
	hull := Block{Center: s.Base.Raised(half.Y), Axes: uprightAxes(s.Heading), Half: [3]float64{half.X, half.Y, half.Z}}
	if !s.Round {
		return hull
	}
	radius, local := min(half.X, half.Z), hull.Local(toward).Flat()
	core := motion.Vec{X: motion.Clamp(local.X, radius-half.X, half.X-radius), Z: motion.Clamp(local.Z, radius-half.Z, half.Z-radius)}
	if beyond := local.Sub(core); beyond.X != 0 && beyond.Z != 0 || half.X == half.Z && beyond != (motion.Vec{}) {
		hull.Center, hull.Axes = hull.World(core), uprightAxes(beyond.Unit().Turn(s.Heading))
		hull.Half[0], hull.Half[2] = radius, radius
	}
	return hull
}

// Slope returns a Block whose top is the tangent to the solid's shaped top that faces a point.
func (s *Solid) Slope(toward motion.Vec) Block {
	half, local := s.Size.Scale(0.5), toward.Sub(s.Base).Unturn(s.Heading)
	at, normal := motion.Vec{Y: half.Y}, motion.Vec{Y: s.Size.Z, Z: -s.Size.Y}.Unit()
	length := motion.Vec{Y: half.Y, Z: half.Z}.Len()
	extent := [3]float64{half.X, length, length}
	if s.Top != Ramp {
		at, normal = s.tangentFacing(local)
		length = s.Size.Len()
		extent = [3]float64{length, length, length}
	}
	across := motion.Vec{X: 1}
	if s.Top != Ramp && normal.Flat() != (motion.Vec{}) {
		across = motion.Up.Cross(normal).Unit()
	}
	normal, across = normal.Turn(s.Heading), across.Turn(s.Heading)
	return Block{
		Center: s.Base.Add(at.Turn(s.Heading)).AddScaled(normal, -extent[1]),
		Axes:   [3]motion.Vec{across, normal, across.Cross(normal)}, Half: extent,
	}
}

// tangentFacing returns the point of a mound's top that is nearest to p, and the normal there, all in the solid's own axes.
func (s *Solid) tangentFacing(p motion.Vec) (at, normal motion.Vec) {
	const halvings = 14
	half := s.Size.Scale(0.5)
	out := motion.Vec{X: p.X / half.X, Z: p.Z / half.Z}
	switch {
	case s.Top == Sculpted:
		return s.Relief.tangentFacing(s.Size, p)
	case out == motion.Vec{}:
		return motion.Vec{Y: s.Size.Y}, motion.Up
	case s.Round || s.Top != Peak:
		out = out.Unit()
	case math.Abs(out.X) > math.Abs(out.Z): // a pyramid has four faces
		out = motion.Vec{X: math.Copysign(1, out.X)}
	default:
		out = motion.Vec{Z: math.Copysign(1, out.Z)}
	}
	rim := out.Times(half)
	low, high := 0.0, 1.0
	var rise, run float64
	for range halvings {
		var height float64
		d := motion.Lerp(low, high, 0.5)
		height, rise, run = s.Top.profile(d)
		at, rise = rim.Scale(d).Raised(motion.Mul(height, s.Size.Y)), motion.Mul(rise, s.Size.Y)
		if downhill := rim.Scale(run).Raised(-rise); p.Sub(at).Dot(downhill) > 0 {
			low = d
		} else {
			high = d
		}
	}
	return at, motion.Vec{X: out.X / half.X, Z: out.Z / half.Z}.Scale(rise).Raised(run).Unit()
}

// profile returns a mound's share of its height at d, and its steepness there as a rise over a run.
func (t Top) profile(d float64) (height, rise, run float64) {
	switch squared := motion.Mul(d, d); t {
	case Hill:
		return 1 - squared, d + d, 1
	case Ball:
		run = math.Sqrt(1 - squared)
		return motion.Mul(1+run, 0.5), motion.Mul(d, 0.5), run
	default:
		return 1 - d, 1, 1
	}
}
