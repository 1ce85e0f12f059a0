package powerups

import "rudi-foodi/internal/sim/motion"

// Form is a shape that a dog takes.
type Form uint8

// The forms.
const (
	FormNormal Form = iota
	FormBig
	FormSmall
	FormSpeed
	FormClone
)

// shape is a form's scale and the way there. In a scale, x runs from nose to tail.
type shape struct {
	name    string
	scale   motion.Vec
	seconds float64
	middle  func(start, target motion.Vec) motion.Vec // the scale half way, if the tween has two halves
}

var shapes = [...]shape{
	FormNormal: {name: "normal", scale: motion.Vec{X: 1.08, Y: 1.38, Z: 1.08}, seconds: 0.5},
	FormBig: {
		name: "big", scale: motion.Vec{X: 2.35, Y: 2.7, Z: 2.35}, seconds: 0.55,
		middle: func(_, target motion.Vec) motion.Vec { return target.Times(motion.Vec{X: 1.12, Y: 0.86, Z: 1.12}) },
	},
	FormSmall: {name: "small", scale: motion.Vec{X: 0.48, Y: 0.62, Z: 0.48}, seconds: 0.5},
	FormSpeed: {
		name: "speed", scale: motion.Vec{X: 1.22, Y: 1.18, Z: 1.55}, seconds: 0.42,
		middle: func(_, _ motion.Vec) motion.Vec { return motion.Vec{X: 0.92, Y: 1.55, Z: 1.85} },
	},
	FormClone: {
		name: "clone", scale: motion.Vec{X: 0.9, Y: 1.7, Z: 0.9}, seconds: 0.5,
		middle: func(start, _ motion.Vec) motion.Vec { return start.Times(motion.Vec{X: 0.72, Y: 1.45, Z: 1.2}) },
	},
}

// Forms is how many forms there are.
const Forms = len(shapes)

// String returns the form's name in the state.
func (f Form) String() string { return shapes[f].name }

// Scale returns the scale at which a dog in this form comes to rest. Its x runs from nose to tail.
func (f Form) Scale() motion.Vec { return shapes[f].scale }

// Size decides what a dog fits under and what he bursts.
type Size uint8

// The sizes.
const (
	SizeNormal Size = iota
	SizeBig
	SizeSmall
)

var formOfSize = [...]Form{SizeNormal: FormNormal, SizeBig: FormBig, SizeSmall: FormSmall}
