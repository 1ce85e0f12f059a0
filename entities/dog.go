// Package entities holds the things in a level: the dog and how he moves among solids, pickups, and the dog catcher.
package entities

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

// Speeds are per second.
const (
	walkTop     = 9
	zoomTop     = 24
	cruiseShare = 11.0 / 15 // of the top speed: where the original's push and friction balance at 60 fps
	jumpGrace   = 0.1       // seconds after a ledge, and before a landing, in which a press still jumps
)

// JumpSpeed is how fast a jump takes him off the ground, per second.
const JumpSpeed = 13.5

// FullBoost is how much boost a rested dog has.
const FullBoost = 100

// Boost per second.
const (
	boostDrain  = 22
	boostRefill = 18
)

// Dog is Rudi's body. It is a plain value: a copy moves on exactly as the original would.
type Dog struct {
	Position motion.Vec // of his feet
	Previous motion.Vec // one tick ago; equal to Position after he was put somewhere
	Velocity motion.Vec
	Knock    motion.Vec // speed from a bumper, which fades apart from his own
	Heading  float64    // where he was last steered
	Height   float64    // of his body, which grows only when there is room

	Boost   float64
	Zooming bool

	Grounded bool
	Footing  collide.Footing // what he last stood on
	Safe     motion.Vec      // where a hazard pops him back to
	NextSafe motion.Vec      // becomes Safe once he is some way past it

	Grace    float64 // seconds left in which he can still jump
	JumpWish float64 // seconds left in which a press still counts
	Daze     float64 // seconds left in which he cannot be steered

	Moves moves.State // in Adventure
}

// Drive is what moves a dog through one tick.
type Drive struct {
	Steering   motion.Vec // flat, no longer than 1
	Jump       bool
	Multiplier float64
	Height     float64     // the body that he should have
	Bursts     bool        // crates give way to him
	Moves      moves.Input // in Adventure, in place of the Multiplier
}

// Trip is what happened to a dog in one tick. Move reuses its slices.
type Trip struct {
	Path    []motion.Vec // where he started, changed course and ended
	Crates  []int        // those that he burst
	Jumped  bool
	Sprang  bool
	Rescued bool    // a hazard at the end of Path popped him back
	Landing float64 // his speed on meeting the ground, or 0
	Bump    float64 // his speed into a wall, or 0
	Began   moves.Set
}

// NewDog returns a rested dog standing at a place.
func NewDog(at motion.Vec) Dog {
	dog := Dog{Boost: FullBoost, Height: NormalHeight}
	dog.PutAt(at)
	return dog
}

// PutAt stands him still at a place, without a way there.
func (d *Dog) PutAt(at motion.Vec) {
	d.Position, d.Previous, d.Safe, d.NextSafe = at, at, at, at
	d.Velocity, d.Knock = motion.Vec{}, motion.Vec{}
	d.Grounded, d.Footing = true, collide.Footing{Height: at.Y}
	d.Moves = moves.State{Active: d.Moves.Active}
}

// Speed returns how fast he runs over the ground.
func (d *Dog) Speed() float64 { return d.Velocity.Flat().Len() }

// Move takes him through dt seconds and describes them in trip.
func (d *Dog) Move(drive Drive, terrain Terrain, dt float64, trip *Trip) {
	*trip = Trip{Path: append(trip.Path[:0], d.Position), Crates: trip.Crates[:0]}
	d.Previous = d.Position
	if d.Daze > 0 {
		d.Daze = motion.CountDown(d.Daze, dt)
		drive.Steering, drive.Jump = motion.Vec{}, false
	}
	if d.Moves.Active {
		d.steerWithMoves(drive, terrain, dt, trip)
	} else {
		d.steer(drive, dt)
		trip.Jumped = d.jump(drive.Jump, dt)
	}
	d.travel(drive, terrain, dt, trip)
	d.Velocity, d.Knock = d.Velocity.Snap(), d.Knock.Snap()
}

// Cruise returns the speed that a stick pushed all the way brings him to.
func (d *Dog) Cruise(multiplier float64) float64 { return d.top(multiplier) * cruiseShare }

func (d *Dog) top(multiplier float64) float64 {
	if d.Zooming {
		return zoomTop * d.Effective(multiplier)
	}
	return walkTop * d.Effective(multiplier)
}

func (d *Dog) steer(drive Drive, dt float64) {
	wanted := drive.Steering.Scale(d.Cruise(drive.Multiplier))
	if d.footing() == moves.Water {
		wanted = wanted.Scale(moves.PaddleShare)
	}
	d.setRun(d.Grip().ApproachVec(d.Velocity.Flat(), wanted, dt).Limit(d.top(drive.Multiplier)), drive.Steering)
}

// setRun gives him a velocity over the ground, and faces him where he is steered.
func (d *Dog) setRun(run, steering motion.Vec) {
	const standstill = 1e-4 // per second; rounding would keep a slower speed for ever
	if steering != (motion.Vec{}) {
		d.Heading = steering.Yaw()
	} else if run.Len() < standstill {
		run = motion.Vec{}
	}
	d.Velocity.X, d.Velocity.Z = run.X, run.Z
}

func (d *Dog) jump(pressed bool, dt float64) bool {
	d.Grace, d.JumpWish = motion.CountDown(d.Grace, dt), motion.CountDown(d.JumpWish, dt)
	if d.Grounded {
		d.Grace = jumpGrace
	}
	if pressed {
		d.JumpWish = jumpGrace
	}
	if d.JumpWish == 0 || d.Grace == 0 {
		return false
	}
	d.launch(JumpSpeed)
	return true
}

func (d *Dog) launch(speed float64) {
	d.Velocity.Y, d.Grounded = speed, false
	d.Grace, d.JumpWish = 0, 0
	d.Moves.Land()
}

// SpendBoost drains or refills the boost for dt seconds. Zoomies switch off when it is empty.
func (d *Dog) SpendBoost(dt float64) {
	switch {
	case d.Moves.Active:
		d.Boost = motion.Clamp(motion.Snap(d.Boost+d.Moves.BoostChange(dt)), 0, FullBoost)
	case d.Zooming:
		d.Boost = motion.CountDown(d.Boost, motion.Mul(boostDrain, dt))
		d.Zooming = d.Boost > 0
	default:
		d.Boost = min(motion.Snap(d.Boost+motion.Mul(boostRefill, dt)), FullBoost)
	}
}
