// Package input describes what players do, apart from the devices that they do it with.
package input

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// Seats is how many people can play at once.
const Seats = 4

// Buttons is a set of actions.
type Buttons uint16

// Replays store these bits: add new ones at the end.
const (
	Jump Buttons = 1 << iota
	Heel
	Zoomies
	Shake
	Home
	Pause
	Confirm
	Cancel
	Up
	Down
	Left
	Right
	Bark
	Nose
)

// Has reports whether b holds any of others.
func (b Buttons) Has(others Buttons) bool { return b&others != 0 }

// The units of a Command.
const (
	FullTilt  = 1000    // a stick pushed all the way
	YawAround = 1 << 20 // one turn of the camera
)

// Command is one player's wish for one tick. It holds only whole numbers, so that a replay stores it exactly.
type Command struct {
	Right, Forward int16   // the stick, relative to the camera, within ±FullTilt
	Yaw            uint32  // the camera's yaw, below YawAround
	Held           Buttons // down now
	Pressed        Buttons // went down since the last tick, however briefly
}

// Commands holds a command for each seat.
type Commands [Seats]Command

// SetStick stores a stick position. One longer than 1 is scaled to 1 by Steering.
func (c *Command) SetStick(right, forward float64) {
	scale := FullTilt / max(1, math.Abs(right), math.Abs(forward))
	c.Right, c.Forward = int16(math.Round(right*scale)), int16(math.Round(forward*scale))
}

// SetYaw stores the camera's yaw, given in radians.
func (c *Command) SetYaw(yaw float64) {
	c.Yaw = uint32(int64(math.Round(yaw/motion.FullTurn*YawAround)) & (YawAround - 1))
}

// CameraYaw returns the camera's yaw in radians.
func (c Command) CameraYaw() float64 { return motion.Mul(float64(c.Yaw), motion.FullTurn/YawAround) }

// Steer sets the stick so that, seen from the yaw already stored, Steering returns direction.
func (c *Command) Steer(direction motion.Vec) {
	local := direction.Unturn(motion.Heading(c.CameraYaw()))
	c.SetStick(-local.X, local.Z)
}

// Steering returns where the stick points in the world, no longer than 1. A stick that barely leans gives nothing.
func (c Command) Steering() motion.Vec {
	const slack = FullTilt / 20
	stick := motion.Vec{X: -float64(c.Right), Z: float64(c.Forward)}
	if stick.Len() <= slack {
		return motion.Vec{}
	}
	return stick.Scale(1.0 / FullTilt).Limit(1).Turn(motion.Heading(c.CameraYaw()))
}
