package level

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// Part is one primitive to draw, placed in the world.
type Part struct {
	Shape    Shape
	Center   motion.Vec
	Size     motion.Vec      // the box that the shape fills, along Axes
	Axes     [3]motion.Vec   // where its own x, y and z point: at right angles, of length 1, right-handed
	Round    float64         // Box and Cylinder: the radius of the edges, in world units
	Taper    float64         // Box, Cylinder and Tube: the top is narrower than the bottom by this share; below 0, wider
	Hole     float64         // Tube, Torus and Arch: the inner radius as a share of the outer
	Relief   *collide.Relief // Terrain: its heights
	Material Material
	Mover    int // 1 + an index into Level.Movers, or 0
	Crate    int // 1 + the number of the crate that it is part of, or 0
	Group    int // 1 + an index into Level.Groups, or 0
	Joint    int // in a Model: 1 + an index into its Joints, or 0
}

// Breadth returns the part's second longest side, which says how much it can hide.
func (p *Part) Breadth() float64 {
	x, y, z := p.Size.X, p.Size.Y, p.Size.Z
	return max(min(x, y), min(max(x, y), z))
}

// Shape is a primitive. Each fills its Part's Size, and stands along its own y.
type Shape uint8

// The primitives.
const (
	Box  Shape = iota
	Ramp       // a wedge that rises toward +z
	Pyramid
	Cylinder
	Tube // a hollow cylinder
	Cone
	Sphere
	Dome    // the upper half of a sphere, on a flat base
	Hill    // a mound whose height is 1 − d², with d from 0 in the middle to 1 at the rim
	Capsule // a cylinder with ends as round as it is wide
	Torus   // a ring that lies flat
	Arch    // half a ring, standing on its two ends, which lie along x
	Gem     // a six-sided crystal with a pointed top
	Rock    // a faceted lump
	Terrain // sculpted ground, with no underside
	Cloud   // a ball of round lobes
	Foliage // a ball of leaves
	Leaf    // a pointed blade that arches over toward +z
)

// Ball reports whether a shape is round on every side.
func (s Shape) Ball() bool { return s == Sphere || s == Rock || s == Cloud || s == Foliage }
