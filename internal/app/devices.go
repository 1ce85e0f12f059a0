package app

import (
	"fmt"
	"os"
	"runtime"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/devices"
	"rudi-foodi/internal/input/mapping"
	"rudi-foodi/internal/save/disk"
)

// Next gives the input from the window's devices. It makes the App a loop.Source.
func (a *App) Next(g *game.Game) (input.Step, bool) {
	a.devices.Elsewhere = g.Closed()
	a.devices.Rules, a.devices.SetupOpen = g.World.Setup.Rules.Set, g.SettingUpPad()
	a.rumble(g)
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

// rumble lets the players here feel the events of the game's last step.
func (a *App) rumble(g *game.Game) {
	role := g.Role()
	if !g.Settings().Rumble || role == game.RoleDemo || role == game.RoleReplay {
		return
	}
	for _, event := range g.Events() {
		seat, here := g.Place(event.Seat)
		if !here {
			seat = devices.NoSeat
		}
		a.devices.Rumble(event, seat)
	}
}

// attachPads starts listening to the pads. Later mappings win: the built-in ones, the player's file, SDL's variable,
// which Steam sets, and last the pads that were set up on the screen.
func (a *App) attachPads() {
	const variable = "SDL_GAMECONTROLLERCONFIG"
	mappings := mapping.NewDatabase(runtime.GOOS)
	lines, err := a.store.Mappings()
	if err == nil {
		err = mappings.Add(lines)
	}
	a.notifyMistake(disk.MappingsFile, err)
	a.notifyMistake(variable, mappings.Add(os.Getenv(variable)))
	for _, own := range a.store.Settings().PadMappings.All() {
		mappings.Put(own)
	}
	ignored, err := mapping.ReadIgnoreList(os.Getenv)
	if err != nil {
		a.store.Notify(err.Error())
	}
	a.devices.AttachPads(mappings, ignored)
}

func (a *App) notifyMistake(source string, err error) {
	if err != nil {
		a.store.Notify(fmt.Sprintf("%s: %v", source, err))
	}
}
