package app

import (
	"time"

	"rudi-foodi/internal/input"
)

// keepScreenOn holds off the screen saver while the window has the focus and a pad is being used.
func (a *App) keepScreenOn(step *input.Step) {
	if a.devices.Away() {
		a.screenSaver.Release()
		return
	}
	moving := step.Commands != input.Commands{} || step.Looks != [input.Seats]input.Look{}
	a.screenSaver.Update(time.Now(), step.Control.OnPad() || step.Device.OnPad && moving)
}
