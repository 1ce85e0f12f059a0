package devices

import (
	"math"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/rules"
)

// How fast a key, or a stick at full tilt, turns the camera: radians per second.
const yawRate, pitchRate = 2.6, 1.4

var buttonOf = [settings.Actions]input.Buttons{
	settings.Jump: input.Jump, settings.Zoomies: input.Zoomies, settings.Heel: input.Heel,
	settings.Shake: input.Shake, settings.Home: input.Home, settings.Pause: input.Pause,
	settings.Bark: input.Bark, settings.Nose: input.Nose,
}

// intent is what one seat's devices ask for in one step.
type intent struct {
	amounts       [settings.Actions]float64
	held, pressed input.Buttons
	recentre      bool
}

func (w *intent) add(c *controls, bindings *settings.Bindings, menu map[input.Control]input.Buttons) {
	for action := range settings.Actions {
		for _, control := range bindings[action] {
			w.amounts[action] = max(w.amounts[action], c.amount(control))
			w.recentre = w.recentre || action == settings.Recentre && c.pressed(control)
			w.addButton(c, control, buttonOf[action])
		}
	}
	for control, button := range menu {
		w.addButton(c, control, button)
	}
}

func (w *intent) addButton(c *controls, control input.Control, button input.Buttons) {
	if c.held(control) {
		w.held |= button
	}
	if c.pressed(control) {
		w.pressed |= button
	}
}

// axis is rounded to hundredths, so that a stick that trembles repeats its commands and a replay stays small.
func (w *intent) axis(less, more settings.Action) float64 {
	const notches = 100
	return math.Round((w.amounts[more]-w.amounts[less])*notches) / notches
}

// command leaves out the actions that a set of rules does not have, which may share their controls with its own.
func (w *intent) command(set rules.Set) input.Command {
	var foreign input.Buttons
	for action := range settings.Actions {
		if !action.In(set) {
			foreign |= buttonOf[action]
		}
	}
	command := input.Command{Held: w.held &^ foreign, Pressed: w.pressed &^ foreign}
	command.SetStick(w.axis(settings.Left, settings.Right), w.axis(settings.Back, settings.Forward))
	return command
}

// look follows the camera's signs: its yaw grows to the left, and its pitch as it rises to look down.
func (w *intent) look() input.Look {
	return input.Look{
		Yaw:      w.axis(settings.LookRight, settings.LookLeft) * yawRate / clock.StepsPerSecond,
		Pitch:    w.axis(settings.LookUp, settings.LookDown) * pitchRate / clock.StepsPerSecond,
		Recentre: w.recentre,
	}
}
