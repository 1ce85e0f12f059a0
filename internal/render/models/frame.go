package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

type vec = motion.Vec

func xyz(x, y, z float64) vec { return vec{X: x, Y: y, Z: z} }

func cross(a, b vec) vec { return xyz(a.Y*b.Z-a.Z*b.Y, a.Z*b.X-a.X*b.Z, a.X*b.Y-a.Y*b.X) }

// Frame places a model, or one bone of it, in the world. Its methods act in its own axes, so they read from the
// body outward: walk there, turn, then bend at the neck.
type Frame struct{ X, Y, Z, Origin vec }

// At returns the upright frame whose origin is at a point.
func At(origin motion.Vec) Frame { return Frame{xyz(1, 0, 0), xyz(0, 1, 0), xyz(0, 0, 1), origin} }

// Place returns where a point of the model is.
func (f Frame) Place(p motion.Vec) motion.Vec { return f.Origin.Add(f.direct(p)) }

func (f Frame) direct(d vec) vec { return f.X.Scale(d.X).Add(f.Y.Scale(d.Y)).Add(f.Z.Scale(d.Z)) }

// Move shifts the frame along its own axes.
func (f Frame) Move(by motion.Vec) Frame {
	f.Origin = f.Place(by)
	return f
}

// Pitch tips the front down.
func (f Frame) Pitch(angle float64) Frame {
	f.Y, f.Z = turnPair(f.Y, f.Z, angle)
	return f
}

// Yaw turns the front toward +x, the figure's left.
func (f Frame) Yaw(angle float64) Frame {
	f.Z, f.X = turnPair(f.Z, f.X, angle)
	return f
}

// Roll raises the figure's left side.
func (f Frame) Roll(angle float64) Frame {
	f.X, f.Y = turnPair(f.X, f.Y, angle)
	return f
}

// Stretch scales each axis.
func (f Frame) Stretch(by motion.Vec) Frame {
	return Frame{f.X.Scale(by.X), f.Y.Scale(by.Y), f.Z.Scale(by.Z), f.Origin}
}

// Grow scales all axes alike.
func (f Frame) Grow(by float64) Frame { return f.Stretch(xyz(by, by, by)) }

func turnPair(a, b vec, angle float64) (vec, vec) {
	if angle == 0 {
		return a, b
	}
	sin, cos := math.Sincos(angle)
	return a.Scale(cos).Add(b.Scale(sin)), b.Scale(cos).Sub(a.Scale(sin))
}

// turn is a joint's angles, applied as yaw, then pitch, then roll.
type turn struct{ pitch, yaw, roll float64 }

func (t turn) lerp(to turn, share float64) turn {
	return turn{
		motion.Lerp(t.pitch, to.pitch, share), motion.Lerp(t.yaw, to.yaw, share), motion.Lerp(t.roll, to.roll, share),
	}
}

// bend turns the frame about a joint of the model at rest.
func (f Frame) bend(joint vec, by turn) Frame {
	return f.Move(joint).Yaw(by.yaw).Pitch(by.pitch).Roll(by.roll).Move(joint.Scale(-1))
}

// swell scales the frame about a point of the model at rest.
func (f Frame) swell(about, by vec) Frame { return f.Move(about).Stretch(by).Move(about.Scale(-1)) }

// grow swells the frame evenly, by a share of its size.
func (f Frame) grow(about vec, share float64) Frame {
	if share == 0 {
		return f
	}
	return f.swell(about, xyz(1+share, 1+share, 1+share))
}

// limb returns the bone that carries a limb hanging straight down from top by length to lie between from and to. It
// stretches to fit, as a cartoon's does, so a paw can be put anywhere.
func limb(top vec, length float64, from, to vec) Frame {
	up := from.Sub(to)
	forward := cross(xyz(1, 0, 0), up).Unit()
	return Frame{cross(up, forward).Unit(), up.Scale(1 / length), forward, from}.Move(top.Scale(-1))
}

// carry returns inner, which is given in f's own axes, as seen from the world.
func (f Frame) carry(inner Frame) Frame {
	return Frame{f.direct(inner.X), f.direct(inner.Y), f.direct(inner.Z), f.Place(inner.Origin)}
}
