// Package autoplay is the built-in player. It only reads the World, and plays by the commands that a pad could give.
package autoplay

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/motion"
	"rudi-foodi/scene"
)

const tick = 1.0 / motion.FramesPerSecond

var swingRate = motion.RatePerSecond(0.03)

// Pilot plays one seat.
type Pilot struct{ seat int }

// New returns a pilot for a seat.
func New(seat int) *Pilot { return &Pilot{seat: seat} }

// Play returns the command for the next tick and how to turn the camera first. The command already holds the new yaw.
func (p *Pilot) Play(w *scene.World, cameraYaw float64) (input.Command, input.Look) {
	var command input.Command
	command.SetYaw(cameraYaw)
	player := w.Player(p.seat)
	if player == nil || w.Mode != scene.ModePlay {
		return command, input.Look{}
	}
	look := input.Look{Yaw: swingRate.ApproachAngle(cameraYaw, player.Heading, tick) - cameraYaw}
	command.SetYaw(cameraYaw + look.Yaw)
	if treat, ok := w.Treats.Nearest(player.Position); ok {
		command.Steer(treat.Sub(player.Position).Flat().Unit())
	}
	return command, look
}
