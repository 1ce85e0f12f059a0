package level

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

var shapeNames = []string{
	Box: "box", Ramp: "ramp", Pyramid: "pyramid", Cylinder: "cylinder", Tube: "tube", Cone: "cone", Sphere: "sphere",
	Dome: "dome", Hill: "hill", Capsule: "capsule", Torus: "torus", Arch: "arch", Gem: "gem", Rock: "rock",
	Terrain: "terrain", Cloud: "cloud", Foliage: "foliage", Leaf: "leaf",
}

// axis is where a shape's own top points.
type axis struct {
	name string
	y, z motion.Vec // the shape's own axes, in the item's
}

var (
	upright = axis{"y", motion.Up, forward}
	along   = axis{"z", forward, motion.Vec{Y: -1}}
	axes    = []axis{
		upright, {"-y", motion.Vec{Y: -1}, forward},
		{"x", across, forward}, {"-x", motion.Vec{X: -1}, forward},
		along, {"-z", motion.Vec{Z: -1}, motion.Up},
	}
)

// form is a shape with its measurements.
type form struct {
	shape              Shape
	size               motion.Vec
	axis               axis
	round, taper, hole float64
	relief             *collide.Relief
	corners            []motion.Vec // if it is stretched along a line: from the item's place, which is the first
}

// readForm returns nil for an item that is not a shape.
func readForm(t *table) *form {
	const usualHole, thinnest, widest = 0.7, 0.999, -10
	var names []string
	for _, axis := range axes {
		names = append(names, axis.name)
	}
	f := &form{
		shape: Shape(t.get("shape").choice("shape", shapeNames)),
		size:  t.get("size").size(), axis: axes[t.get("axis").choice("axis", names)],
		round: t.get("round").length(0), taper: t.get("taper").number(0, widest, 1),
		hole: t.get("hole").number(usualHole, 0, thinnest),
	}
	f.relief = readRelief(t, f.shape)
	if to, smooth := t.get("to").points(), t.get("smooth").flag(false); len(to) > 0 {
		at := t.get("at").point()
		for _, corner := range line(append([]point{at}, to...), smooth) {
			f.corners = append(f.corners, corner.Sub(at.Vec))
		}
	}
	if t.get("shape").given() {
		return f
	}
	for _, key := range []string{"size", "axis", "round", "taper", "hole", "to", "smooth"} {
		if t.get(key).given() && (t.get("model").given() || t.get("parts").given()) {
			t.get(key).fail("is only for a shape: a model or a group takes scale, turn and tilt")
		}
	}
	return nil
}

// pieces returns how many parts one copy makes.
func (f *form) pieces() int { return max(1, len(f.corners)-1) }

// piece returns one of them, and the frame in which its flow runs.
func (f *form) piece(i int, at frame, stretch motion.Vec) (Part, frame) {
	size, lying := f.size.Add(stretch), f.axis
	if len(f.corners) > 0 {
		at, size, lying = f.leg(i, at, size)
	}
	size = motion.Vec{X: max(size.X, minSize), Y: max(size.Y, minSize), Z: max(size.Z, minSize)}
	extent := func(axis motion.Vec) float64 { return motion.Mul(math.Abs(axis.Dot(size)), at.scale) }
	y, z := at.direction(lying.y), at.direction(lying.z)
	part := Part{
		Shape: f.shape, Taper: f.taper, Hole: f.hole, Relief: f.relief,
		Center: at.place(motion.Vec{Y: size.Y / 2}),
		Size:   motion.Vec{X: extent(cross(lying.y, lying.z)), Y: extent(lying.y), Z: extent(lying.z)},
		Axes:   [3]motion.Vec{cross(y, z), y, z}, // every shape but terrain is its own mirror image along x
	}
	if f.relief != nil && at.mirrored() {
		part.Relief = f.relief.Mirrored()
	}
	part.Round = min(f.round*at.scale, part.Size.X/2, part.Size.Y/2, part.Size.Z/2)
	return part, at
}

// leg stretches the shape from one corner to the next.
func (f *form) leg(i int, at frame, size motion.Vec) (frame, motion.Vec, axis) {
	from, to := f.corners[i], f.corners[i+1]
	way, lying := to.Sub(from), f.axis
	switch f.shape {
	case Cylinder, Tube, Cone, Capsule, Gem:
		size.Z = way.Len()
		if f.shape == Capsule {
			size.Z += size.X // its round ends are centred on the corners, and so make smooth joints
		}
		return at.moved(from.Lerp(to, 0.5)).aimed(way).moved(motion.Vec{Y: -size.Y / 2}), size, along
	case Ramp:
		if way.Y < 0 {
			from, way = to, way.Scale(-1)
		}
		if way.Y > 0 {
			size.Y, way.Y = way.Y, 0
		}
	case Box:
		const overlapLift = 0.02 // keeps the tops of overlapping legs from flickering
		before, after := motion.Mul(f.mitre(i), size.X), motion.Mul(f.mitre(i+1), size.X)
		from, way = from.Sub(way.Unit().Scale(before)), way.Add(way.Unit().Scale(before+after))
		size.Y += motion.Mul(overlapLift, float64(i%2))
	}
	size.Z = way.Len()
	return at.moved(from.Add(way.Scale(0.5))).aimed(way), size, lying
}

// mitre returns how far a wall runs past a corner to close it, as a share of its width.
func (f *form) mitre(corner int) float64 {
	if corner == 0 || corner == len(f.corners)-1 {
		return 0
	}
	in, out := headingOf(f.corners[corner].Sub(f.corners[corner-1])), headingOf(f.corners[corner+1].Sub(f.corners[corner]))
	return motion.Mul(0.5, min(1, cross(in, out).Len()/(1+max(0, in.Dot(out)))))
}
