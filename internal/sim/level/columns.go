package level

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// The cosines of the angles to the vertical within which an axis counts as upright or as level.
const (
	uprightCosine = 0.96
	levelCosine   = 0.1
)

// columns returns the solids that stand in for a part.
func columns(p Part) []collide.Solid {
	if slope, ok := plank(p); ok {
		return []collide.Solid{slope}
	}
	switch up := p.Axes[1].Y; {
	case p.Shape.Ball():
		ball := bounds(p, motion.Vec.Len)
		ball.Round, ball.Top = true, collide.Ball
		return []collide.Solid{ball}
	case math.Abs(up) > uprightCosine:
		return standing(p)
	case math.Abs(up) < levelCosine && (p.Shape == Tube || p.Shape == Torus):
		return tunnel(p)
	}
	return slanting(p)
}

// standing is columns for a part that is upright or upside down.
func standing(p Part) []collide.Solid {
	const steepest = 1.2 // the rise over run beyond which a peak is a wall
	s := collide.Solid{Base: p.Center.Raised(motion.Mul(p.Size.Y, -0.5)), Size: p.Size, Heading: headingOf(p.Axes[2])}
	s.Round = p.Shape != Box && p.Shape != Ramp && p.Shape != Pyramid && p.Shape != Arch && p.Shape != Terrain
	narrow := func(share float64) { s.Size = s.Size.Times(motion.Vec{X: share, Y: 1, Z: share}) }
	switch {
	case p.Shape == Tube || p.Shape == Torus:
		return hoop(s, p.Hole)
	case p.Axes[1].Y < 0: // what was its base is now its top
	case p.Shape == Arch:
		return doorway(s, p.Hole, false)
	case p.Shape == Ramp:
		s.Top = collide.Ramp
	case p.Shape == Hill:
		s.Top = collide.Hill
	case p.Shape == Terrain:
		s.Top, s.Relief = collide.Sculpted, p.Relief
	case p.Shape == Dome:
		if s.Top = collide.Ball; s.Base.Y <= 0 { // the lower half of the ball can hide in the ground
			s.Base.Y, s.Size.Y = s.Base.Y-s.Size.Y, s.Size.Y+s.Size.Y
		}
	case p.Shape == Cone || p.Shape == Pyramid:
		if s.Size.Y <= steepest*min(s.Size.X, s.Size.Z)/2 {
			s.Top = collide.Peak
		} else {
			narrow(2.0 / 3)
		}
	case p.Taper > 0 && (p.Shape == Box || p.Shape == Cylinder):
		narrow(1 - motion.Mul(p.Taper, 0.5))
	case p.Taper < 0 && (p.Shape == Box || p.Shape == Cylinder):
		narrow(1 - p.Taper)
	}
	return []collide.Solid{s}
}

// plank returns the ramp that matches the top of a long, sloping box.
func plank(p Part) (collide.Solid, bool) {
	const level, steepest = 1e-3, 0.6 // sines and cosines
	side, slope, width, length := p.Axes[0], p.Axes[2], p.Size.X, p.Size.Z
	if math.Abs(side.Y) > math.Abs(slope.Y) {
		side, slope, width, length = slope, side, length, width
	}
	if p.Shape != Box || p.Axes[1].Y < steepest || math.Abs(side.Y) > level || math.Abs(slope.Y) < level || length < 2*p.Size.Y {
		return collide.Solid{}, false
	}
	climb := slope.Scale(math.Copysign(length, slope.Y))
	return collide.Solid{
		Base:    p.Center.Add(p.Axes[1].Scale(p.Size.Y / 2)).Raised(motion.Mul(climb.Y, -0.5)),
		Size:    motion.Vec{X: width, Y: climb.Y, Z: climb.Flat().Len()},
		Heading: headingOf(climb), Top: collide.Ramp,
	}, true
}

// slanting covers a tilted part with boxes: several along a rod, so that a dog can pass under its high end.
func slanting(p Part) []collide.Solid {
	const most = 8
	pieces := int(motion.Clamp(math.Abs(p.Axes[1].Y)*p.Size.Y/max(p.Size.X, p.Size.Z), 1, most))
	p.Size.Y /= float64(pieces)
	step := p.Axes[1].Scale(p.Size.Y)
	p.Center = p.Center.Sub(step.Scale(float64(pieces-1) / 2))
	solids := make([]collide.Solid, pieces)
	for i := range solids {
		solids[i], p.Center = bounds(p, reachOfBox), p.Center.Add(step)
	}
	return solids
}

func reachOfBox(v motion.Vec) float64 { return math.Abs(v.X) + math.Abs(v.Y) + math.Abs(v.Z) }

// bounds returns the column around a part, lined up with its longest level extent.
// measure makes one extent of those of the part's three axes.
func bounds(p Part, measure func(motion.Vec) float64) collide.Solid {
	edges := [3]motion.Vec{p.Axes[0].Scale(p.Size.X), p.Axes[1].Scale(p.Size.Y), p.Axes[2].Scale(p.Size.Z)}
	longest := edges[2]
	for _, edge := range edges {
		if edge.Flat().Len() > longest.Flat().Len() {
			longest = edge
		}
	}
	heading := headingOf(longest)
	extent := func(along motion.Vec) float64 {
		return measure(motion.Vec{X: edges[0].Dot(along), Y: edges[1].Dot(along), Z: edges[2].Dot(along)})
	}
	size := motion.Vec{X: extent(across.Turn(heading)), Y: extent(motion.Up), Z: extent(heading)}
	return collide.Solid{Base: p.Center.Raised(motion.Mul(size.Y, -0.5)), Size: size, Heading: heading}
}
