package level

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// hoop replaces a round column by a ring of walls.
func hoop(whole collide.Solid, hole float64) []collide.Solid {
	const walls = 16
	thickness := motion.Mul(min(whole.Size.X, whole.Size.Z), (1-hole)/2)
	corner := func(i int) motion.Vec {
		return motion.Heading(motion.FullTurn * float64(i) / walls).Times(whole.Size.Scale((1 + hole) / 4)).Turn(whole.Heading)
	}
	solids := make([]collide.Solid, walls)
	for i := range solids {
		from, to := corner(i), corner(i+1)
		solids[i] = collide.Solid{
			Base: whole.Base.Add(from.Lerp(to, 0.5)), Heading: headingOf(to.Sub(from)), Round: true,
			Size: motion.Vec{X: thickness, Y: whole.Size.Y, Z: from.Distance(to) + thickness},
		}
	}
	return solids
}

// tunnel is columns for a tube or a torus that lies on its side.
func tunnel(p Part) []collide.Solid {
	whole := bounds(p, motion.Vec.Len)
	if heading := headingOf(p.Axes[1]); cross(heading, whole.Heading).Len() > levelCosine {
		whole.Heading, whole.Size.X, whole.Size.Z = heading, whole.Size.Z, whole.Size.X
	}
	return doorway(whole, p.Hole, true)
}

// doorway replaces a column by two posts, a lintel and perhaps a sill, around an opening along its own z.
func doorway(whole collide.Solid, hole float64, sill bool) []collide.Solid {
	const squared = 0.85 // a round opening's corners are cut off
	size := whole.Size
	piece := func(x, width, bottom, top float64) collide.Solid { // all as shares of the whole
		s := whole
		s.Base = whole.Base.Add(size.Times(motion.Vec{X: x, Y: bottom}).Turn(whole.Heading))
		s.Size = size.Times(motion.Vec{X: width, Y: top - bottom, Z: 1})
		return s
	}
	opening := motion.Mul(hole, squared)
	post, offset := motion.Mul(1-opening, 0.5), motion.Mul(1+opening, 0.25)
	ceiling := opening
	var solids []collide.Solid
	if sill {
		ceiling = 1 - post
		solids = append(solids, piece(0, opening, 0, motion.Mul(1-hole, 0.5)))
	}
	return append(solids, piece(-offset, post, 0, ceiling), piece(offset, post, 0, ceiling), piece(0, squared, ceiling, 1))
}
