package app

import (
	"fmt"
	"os"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/devices"
	"rudi-foodi/internal/save/disk"
)

// Next gives the input from the window's devices. It makes the App a loop.Source.
func (a *App) Next(g *game.Game) (input.Step, bool) {
	a.devices.Elsewhere = g.Remote()
	step := a.devices.Step(new(g.Settings()), g.Seated())
	a.keepScreenOn(&step)
	pointer := step.Pointer
	pressed := step.Control != input.NoControl || pointer.Clicked || pointer.Back || pointer.Wheel != 0 || step.Joins != [input.Seats]bool{}
	if pressed {
		a.counts.Presses++
	}
	a.onPad = step.Device.OnPad && !pointer.Moved && (a.onPad || pressed)
	a.screenshot = a.screenshot || step.Screenshot
	return step, true
}

// addMappings adds the pads in the player's file and then those in SDL's variable, which Steam sets and which
// therefore wins.
func (a *App) addMappings() {
	const variable = "SDL_GAMECONTROLLERCONFIG"
	text, err := a.store.Mappings()
	if err == nil {
		err = devices.AddMappings(text)
	}
	if err != nil {
		a.store.Notify(fmt.Sprintf("%s: %v", disk.MappingsFile, err))
	}
	if err := devices.AddMappings(os.Getenv(variable)); err != nil {
		a.store.Notify(fmt.Sprintf("%s: %v", variable, err))
	}
}
