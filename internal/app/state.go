package app

import (
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/inspect"
	"rudi-foodi/internal/ui/menu"
)

// State is what the state file holds: the game's state, and the window's.
type State struct {
	inspect.State
	Window WindowState `json:"window"`
}

// WindowState is what only a real window has.
type WindowState struct {
	Width      int     `json:"width"` // of the picture, in pixels
	Height     int     `json:"height"`
	Fullscreen bool    `json:"fullscreen"`
	Minimised  bool    `json:"minimised"`
	Scale      float64 `json:"scale"`   // the render scale in use
	Quality    string  `json:"quality"` // the preset in use
	Pads       int     `json:"pads"`    // plugged in and mapped
	Items      []Item  `json:"items"`   // of the menu in front: those that show and can be chosen
	counts
}

// Item is a menu's item and its middle, in pixels.
type Item struct {
	ID    string `json:"id"` // the same in every language
	Label string `json:"label"`
	X     int    `json:"x"`
	Y     int    `json:"y"`
}

type counts struct {
	Drawn   int `json:"drawn"`   // frames that were drawn; an idle window draws none
	Presses int `json:"presses"` // steps in which a key or a button went down, or the wheel turned
}

func (a *App) stateOf(g *game.Game, frames int) State {
	screen, picture := a.window.Screen(), a.stage.Picture()
	return State{inspect.Of(g, frames), WindowState{
		Width: screen.Width, Height: screen.Height, Fullscreen: a.display.fullscreen(),
		Scale: picture.Scale, Quality: picture.Quality.String(),
		Minimised: a.devices.Minimised(), Pads: a.devices.Pads(), Items: itemsOf(g, screen.Width, screen.Height), counts: a.counts,
	}}
}

func itemsOf(g *game.Game, width, height int) []Item {
	items, front := []Item{}, g.Menu()
	if front == nil || width == 0 || height == 0 {
		return items
	}
	screen := menu.NewScreen(width, height, g.Settings().TextSize)
	for _, cell := range front.Arrange(screen, front.Anchor).Cells {
		if item, middle := front.At(cell.Place), cell.Middle(); item.Selectable() {
			items = append(items, Item{item.ID, item.Label, int(middle.X * screen.Scale), int(middle.Y * screen.Scale)})
		}
	}
	return items
}
