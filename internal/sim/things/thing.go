package things

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// Spec is a thing as its level describes it.
type Spec struct {
	Ball     bool            // else it is a box
	Size     motion.Vec      // of the box; a ball is as wide as the longest side
	At       motion.Vec      // where its middle begins, and comes back to
	Turned   motion.Rotation // how it begins; the zero value is upright
	Weight   float64         // in dogs: it takes so many to move it
	Bounce   float64         // the share of its speed that it keeps in a bounce
	Grows    float64         // above 1, a ball grows to so many times its size as it rolls
	Portable bool            // a dog may carry it
	Needed   bool            // a job depends on it, so it comes back when it is wedged or out of reach
	Absent   bool            // it is not there until it is shown
}

// State says what moves a thing.
type State uint8

// The states.
const (
	Absent  State = iota // not in the level
	Asleep               // at rest, and as good as a solid until something wakes it
	Awake                // simulated
	Carried              // placed by its carrier, and touching nothing
)

// Pose is all that shows of a thing.
type Pose struct {
	Position motion.Vec // of its middle
	Rotation motion.Rotation
	Scale    float64 // 1, until it grows
}

// Lerp returns the pose that lies the share t of the way from p to q.
func (p Pose) Lerp(q Pose, t float64) Pose {
	return Pose{p.Position.Lerp(q.Position, t), p.Rotation.Lerp(q.Rotation, t), motion.Lerp(p.Scale, q.Scale, t)}
}

// Thing is one rigid body. Others read it, and change it through its World.
type Thing struct {
	Pose
	Previous Pose // one step ago; equal to Pose after it was put somewhere
	State    State
	Carrier  int // who has it, while it is Carried
	Spec

	block   collide.Block // its Pose, as collisions need it
	radius  float64       // of the sphere round it
	inertia float64       // one moment for all axes, over its mass
	mass    float64

	anchor   Pose    // where it was when it last stirred
	calm     float64 // seconds since then
	touching bool    // something held it in the last step
	nearZone bool
	wading   bool // it lay on water in the last step
	refuge   Pose // where it comes back to when it is lost
	puts     int  // how often it has been put somewhere
	watch    watch
}

func newThing(spec Spec) Thing {
	const lightest = 0.01
	spec.Turned = spec.Turned.Unit()
	if spec.Ball {
		side := max(spec.Size.X, spec.Size.Y, spec.Size.Z)
		spec.Size = motion.Vec{X: side, Y: side, Z: side}
	}
	// The root keeps the ratios of masses within what a few solver passes can hold up.
	t := Thing{Spec: spec, mass: math.Sqrt(max(spec.Weight, lightest))}
	t.setPose(t.home())
	t.Previous, t.refuge = t.Pose, t.Pose
	return t
}

func (t *Thing) home() Pose { return Pose{Position: t.At, Rotation: t.Turned, Scale: 1} }

func (t *Thing) setPose(pose Pose) {
	if pose.Scale != t.Scale {
		half := t.Size.Scale(motion.Mul(pose.Scale, 0.5))
		t.block.Half = [3]float64{half.X, half.Y, half.Z}
		t.radius, t.inertia = half.Len(), motion.Mul(half.Dot(half), 2.0/9)
		if t.Ball {
			t.radius, t.inertia = half.X, motion.Mul(motion.Mul(half.X, half.X), 2.0/5)
		}
	}
	t.Pose, t.block.Center, t.block.Axes = pose, pose.Position, pose.Rotation.Axes()
}

// Present reports whether the thing is in the level.
func (t *Thing) Present() bool { return t.State != Absent }

// Loose reports whether the thing is in the level and in nobody's mouth.
func (t *Thing) Loose() bool { return t.State == Asleep || t.State == Awake }

// Extent returns how far the thing reaches from its middle along a unit vector.
func (t *Thing) Extent(along motion.Vec) float64 {
	if t.Ball {
		return t.radius
	}
	return t.block.Extent(along)
}

// Base returns the place under its middle that is as low as its lowest point.
func (t *Thing) Base() motion.Vec { return t.Position.Raised(-t.Extent(motion.Up)) }

// Nearest returns the point of the thing that is nearest to p, which is p itself inside it.
func (t *Thing) Nearest(p motion.Vec) motion.Vec {
	if t.Ball {
		return t.Position.Add(p.Sub(t.Position).Limit(t.radius))
	}
	return t.block.Nearest(p)
}

// Toppled reports whether the thing has been tipped over, or knocked well away from where it began.
func (t *Thing) Toppled() bool {
	const upright = 0.7 // the cosine of about 45°
	tipped := !t.Ball && t.block.Axes[1].Dot(t.Turned.Apply(motion.Up)) < upright
	return t.Present() && (tipped || t.Position.Distance(t.At) > t.radius)
}

// thinnest returns the least distance from its middle to its surface.
func (t *Thing) thinnest() float64 { return min(t.block.Half[0], t.block.Half[1], t.block.Half[2]) }
