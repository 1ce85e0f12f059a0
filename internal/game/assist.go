package game

import (
	"math"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// assist is what the settings that help with the controls remember about a seat.
type assist struct {
	handsOn int // steps for which the camera stays where the player put it
}

// assist rewrites a step as the settings have it. The World and its replays see only the result.
func (g *Game) assist(step *input.Step) {
	for player := range g.Locals() {
		seat := player.Seat
		if g.settings.HoldZoomies {
			holdZoomies(&step.Commands[seat], player)
		}
		if g.settings.AutoFollow && g.World.Mode == scene.ModePlay {
			g.assists[seat].follow(&step.Looks[seat], player, g.Cameras[seat].Yaw)
		}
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

// follow swings the camera behind a running dog: fastest when he runs across the view, not at all when he runs at it.
func (a *assist) follow(look *input.Look, player *scene.Player, yaw float64) {
	const (
		swing     = 1.4 // radians per second
		fullSpeed = 6   // per second: from this pace on it swings at its full rate
	)
	a.handsOn = max(0, a.handsOn-1)
	if *look != (input.Look{}) {
		a.handsOn = clock.StepsPerSecond
	}
	if a.handsOn == 0 {
		look.Yaw = math.Sin(player.Heading-yaw) * min(1, player.Speed()/fullSpeed) * swing * clock.Step
	}
}
