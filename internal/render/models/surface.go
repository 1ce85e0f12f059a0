package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// surface is a closed shape: a point for each angle around its axis and each share of the way along it.
type surface func(around, along float64) vec

func (s surface) normal(around, along float64) vec {
	const step = 1e-3
	along = motion.Clamp(along, 2*step, 1-2*step) // a pole has no direction around it
	return cross(s(around, along+step).Sub(s(around, along-step)), s(around+step, along).Sub(s(around-step, along))).Unit()
}

// in returns the surface placed by a frame.
func (s surface) in(frame Frame) surface {
	return func(around, along float64) vec { return frame.Place(s(around, along)) }
}

// onSide returns the surface, modelled on the left, on the left (1) or mirrored to the right (−1).
func (s surface) onSide(side float64) surface {
	return func(around, along float64) vec { return s(around*side, along).Times(xyz(side, 1, 1)) }
}

// part returns the stretch of the surface between two shares of the way along it.
func (s surface) part(from, to float64) surface {
	return func(around, along float64) vec { return s(around, motion.Lerp(from, to, along)) }
}

// rounded closes both ends of a sausage in domes, and cuts it more finely there.
func (s surface) rounded() surface {
	return func(around, along float64) vec {
		girth, end := math.Sincos(math.Pi * along)
		along = (1 - end) / 2
		return s(0, along).Lerp(s(math.Pi, along), 0.5).Lerp(s(around, along), girth*(1.4-0.4*girth))
	}
}

var bothSides = [2]float64{1, -1}

// globe is the unit sphere, from +z to −z, with a seam along its top.
func globe(around, along float64) vec {
	radius, z := math.Sincos(math.Pi * along)
	sin, cos := math.Sincos(around)
	return xyz(-radius*sin, radius*cos, z)
}

// egg is an ellipsoid.
type egg struct{ centre, radii vec }

func ball(centre vec, radius float64) egg { return egg{centre, xyz(radius, radius, radius)} }

func (e egg) surface() surface { return surface(globe).in(At(e.centre).Stretch(e.radii)) }

// depth returns roughly how far inside the egg a point is; outside, it is negative.
func (e egg) depth(p vec) float64 {
	d := p.Sub(e.centre)
	return (1 - xyz(d.X/e.radii.X, d.Y/e.radii.Y, d.Z/e.radii.Z).Len()) * min(e.radii.X, e.radii.Y, e.radii.Z)
}

// clay is eggs pressed together, with the creases between them filled over a width.
type clay struct {
	fillet float64
	eggs   []egg
}

func (c clay) depth(p vec) float64 {
	depth := math.Inf(-1)
	for _, e := range c.eggs {
		depth = smoothMax(depth, e.depth(p), c.fillet)
	}
	return depth
}

func (c clay) normal(p vec) vec {
	const step = 0.01
	here := c.depth(p)
	return xyz(here-c.depth(p.Add(xyz(step, 0, 0))), here-c.depth(p.Raised(step)), here-c.depth(p.Add(xyz(0, 0, step)))).Unit()
}

func smoothMax(a, b, width float64) float64 {
	overlap := max(width-math.Abs(a-b), 0) / width
	return max(a, b) + overlap*overlap*width/4
}

// exit returns where a ray from a point inside the clay leaves it.
func (c clay) exit(from, direction vec) vec {
	const (
		farthest = 4 // times the direction's length
		halvings = 10
	)
	depthAt := func(along float64) float64 { return c.depth(from.Add(direction.Scale(along))) }
	inside, outside := 0.0, float64(farthest)
	for range halvings {
		if middle := (inside + outside) / 2; depthAt(middle) > 0 {
			inside = middle
		} else {
			outside = middle
		}
	}
	// Over so short a way the depth is as good as a straight line.
	share := motion.Progress(0, depthAt(inside), depthAt(outside))
	return from.Add(direction.Scale(motion.Lerp(inside, outside, share)))
}

// wrap shrinks a globe, placed by a frame, onto the clay. All of the clay must be in sight of the frame's origin.
func (c clay) wrap(start Frame) surface {
	return func(around, along float64) vec { return c.exit(start.Origin, start.direct(globe(around, along))) }
}

// knot is a point on the spine of a sausage, and its half width and half thickness there.
type knot struct {
	at           vec
	wide, narrow float64
}

func round(x, y, z, radius float64) knot { return knot{xyz(x, y, z), radius, radius} }

// sausage sweeps an ellipse along a smooth curve through the knots. Its wide axis stays as near to across as it can.
// An end is closed where its knot has no width.
func sausage(across vec, knots ...knot) surface {
	const step = 1e-3
	return func(around, along float64) vec {
		k := knotAt(knots, along)
		forward := knotAt(knots, along+step).at.Sub(knotAt(knots, along-step).at)
		narrow := cross(across, forward).Unit()
		wide := cross(forward, narrow).Unit()
		sin, cos := math.Sincos(around)
		return k.at.Add(wide.Scale(k.wide * cos)).Add(narrow.Scale(k.narrow * sin))
	}
}

// knotAt follows a Catmull-Rom spline through the knots.
func knotAt(knots []knot, along float64) knot {
	last := len(knots) - 1
	place := motion.Clamp(along, 0, 1) * float64(last)
	span := min(int(place), last-1)
	t := place - float64(span)
	var sum knot
	for i, weight := range splineWeights(t) {
		k := knots[max(0, min(last, span+i-1))]
		sum = knot{sum.at.Add(k.at.Scale(weight)), sum.wide + k.wide*weight, sum.narrow + k.narrow*weight}
	}
	return sum
}

// splineWeights returns how much each of four points counts in a Catmull-Rom spline, a share of the way between the middle two.
func splineWeights(t float64) [4]float64 {
	return [...]float64{((2-t)*t - 1) * t / 2, ((3*t-5)*t*t + 2) / 2, ((4-3*t)*t + 1) * t / 2, (t - 1) * t * t / 2}
}

// rod is a straight pole with pointed ends. Cut it into three rings.
func rod(from, to vec, radius float64) surface {
	tip := to.Sub(from).Unit().Scale(radius / 2)
	return sausage(xyz(1, 0.3, 0.2),
		knot{at: from.Sub(tip)}, knot{from, radius, radius}, knot{to, radius, radius}, knot{at: to.Add(tip)})
}

// tuft is a lock of fur, which swells from its root and curls to a point. It is flat, and wide along across.
func tuft(across, root, middle, tip vec, width float64) surface {
	return sausage(across, knot{root, width, 0.7 * width}, knot{middle, 0.8 * width, 0.55 * width}, knot{at: tip})
}

// hoop is a ring that lies flat about the origin, with a cross-section of the given half thickness and half height.
func hoop(radius, thick, high float64) surface {
	return func(around, along float64) vec {
		out, up := math.Sincos(motion.FullTurn * along)
		sin, cos := math.Sincos(around)
		return xyz(sin*(radius+out*thick), up*high, cos*(radius+out*thick))
	}
}

// pillow is a flat shape in the x-y plane, puffed out to a half thickness. Its outline has corners in anticlockwise
// order, all in sight of the origin; cut it into a multiple of that many sides.
func pillow(thick float64, outline ...[2]float64) surface {
	return func(around, along float64) vec {
		place := (around/motion.FullTurn + 1) * float64(len(outline))
		a, b := outline[int(place)%len(outline)], outline[(int(place)+1)%len(outline)]
		edge := xyz(a[0], a[1], 0).Lerp(xyz(b[0], b[1], 0), place-math.Floor(place))
		radius, z := math.Sincos(math.Pi * along)
		return xyz(edge.X*radius, edge.Y*radius, z*thick)
	}
}

// ramp rises smoothly from 0 at start to 1 at end.
func ramp(x, start, end float64) float64 {
	t := motion.Progress(x, start, end)
	return t * t * (3 - 2*t)
}
