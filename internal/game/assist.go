package game

import (
	"math"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game/onestick"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// assist is what the settings that help with the controls remember about a seat.
type assist struct {
	latches  latches
	reflexes onestick.Reflexes

	manualSteps int     // for which the camera stays where the player put it
	stillSteps  int     // for which he has stood
	swing       float64 // radians per second
	aimed       bool    // the player has turned the camera since the dog last ran, perhaps to look at his face
}

// apply rewrites a player's part of a step as the settings have it. The World and its replays see only the result.
func (a *assist) apply(step *input.Step, player *scene.Player, session *Session, chosen *settings.Settings) {
	seat := player.Seat
	command := &step.Commands[seat]
	switch {
	case chosen.ToggleHolds:
		a.latches.hold(command, player, session.World)
	case chosen.HoldZoomies && !player.Moves.Active:
		holdZoomies(command, player)
	}
	if chosen.AutoFollow && session.World.Mode == scene.ModePlay {
		a.aimed = a.aimed || session.Partner() != nil // one who stands must not turn the view that the other steers by
		a.swingCamera(&step.Looks[seat], player, session.World, session.Cameras[seat].Yaw)
	}
	if chosen.OneStick && session.World.Mode == scene.ModePlay {
		command.SetYaw(session.Cameras[seat].Yaw + step.Looks[seat].Yaw)
		a.reflexes.Add(command, player, session.World)
	}
}

// latches are the buttons that a press has put down, until the next press.
type latches struct{ down input.Buttons }

// hold makes presses stand for held buttons. Every jump is a high one, and a press in the air opens or folds his ears.
func (l *latches) hold(command *input.Command, player *scene.Player, w *scene.World) {
	toggles := input.Heel // Classic's zoomies toggle already, and its jump has one height
	if player.Moves.Active {
		toggles = input.Zoomies | input.Jump
	}
	if w.LevelTicks == 0 {
		l.down = 0
	}
	l.down = (l.down ^ command.Pressed) & toggles
	if player.Grounded || player.Grace > 0 {
		l.down &^= input.Jump
	}
	command.Held = command.Held&^toggles | l.down
	if player.Moves.Rising > 0 {
		command.Held |= input.Jump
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
func (a *assist) swingCamera(look *input.Look, player *scene.Player, w *scene.World, yaw float64) {
	const (
		swing     = 1.4 // radians per second
		fullSpeed = 6   // per second: from this pace on it swings at its full rate
		gentler   = 0.8 // for a camera that stands close
	)
	a.manualSteps = max(0, a.manualSteps-1)
	if *look != (input.Look{}) {
		a.manualSteps = clock.StepsPerSecond
	}
	wanted := math.Sin(player.Heading-yaw) * min(1, player.Speed()/fullSpeed) * swing
	switch {
	case a.manualSteps > 0:
		a.swing, a.aimed = 0, true
	case w.Setup.Rules.Table().LeadingCamera:
		look.Yaw = a.lead(gentler*wanted, player, w.Quest.FramingAt(player.Position), yaw) * clock.Step
	default:
		look.Yaw = wanted * clock.Step
	}
}

// lead eases the swing in and out. It also turns to a zone's own bearing, and comes round behind a dog who has stood
// for a moment, so that the left stick alone is enough to see the way ahead.
func (a *assist) lead(wanted float64, player *scene.Player, zone level.Framing, yaw float64) float64 {
	const (
		patience                  = 3 * clock.StepsPerSecond / 2
		pull, fastest             = 1.8, 1.5 // per second; radians per second
		ease          motion.Rate = 6
	)
	toward := func(bearing float64) float64 {
		return motion.Clamp(pull*motion.WrapAngle(bearing-yaw), -fastest, fastest)
	}
	a.stillSteps++
	if player.Speed() > 1 {
		a.stillSteps = 0
	}
	switch {
	case zone.HasYaw:
		wanted = toward(zone.Yaw)
	case a.stillSteps > patience && !a.aimed:
		wanted = toward(player.Heading)
	}
	a.aimed = a.aimed && a.stillSteps > 0
	a.swing = ease.Approach(a.swing, wanted, clock.Step)
	return a.swing
}
