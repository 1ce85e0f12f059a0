package game

import (
	"math"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
	"rudi-foodi/scene"
)

// assist is what the settings that help with the controls remember about a seat.
type assist struct {
	manualSteps int // for which the camera stays where the player put it
}

// apply rewrites a player's part of a step as the settings have it. The World and its replays see only the result.
func (a *assist) apply(step *input.Step, player *scene.Player, session *Session, chosen *settings.Settings) {
	seat := player.Seat
	if chosen.HoldZoomies && !player.Moves.Active {
		holdZoomies(&step.Commands[seat], player)
	}
	if chosen.AutoFollow && session.World.Mode == scene.ModePlay {
		a.swingCamera(&step.Looks[seat], player, session.Cameras[seat].Yaw)
	}
}

// holdZoomies presses the toggle when the button goes down and when it is let go. Zoomies that ran out stay off.
func holdZoomies(command *input.Command, player *scene.Player) {
	toggle := command.Pressed.Has(input.Zoomies)
	if player.Zooming {
		toggle = !command.Held.Has(input.Zoomies)
	}
	command.Pressed &^= input.Zoomies
	if toggle {
		command.Pressed |= input.Zoomies
	}
}

// swingCamera turns the camera behind a running dog: fastest when he runs across the view, not at all when he runs at it.
func (a *assist) swingCamera(look *input.Look, player *scene.Player, yaw float64) {
	const (
		swing     = 1.4 // radians per second
		fullSpeed = 6   // per second: from this pace on it swings at its full rate
	)
	a.manualSteps = max(0, a.manualSteps-1)
	if *look != (input.Look{}) {
		a.manualSteps = clock.StepsPerSecond
	}
	if a.manualSteps == 0 {
		look.Yaw = math.Sin(player.Heading-yaw) * min(1, player.Speed()/fullSpeed) * swing * clock.Step
	}
}
