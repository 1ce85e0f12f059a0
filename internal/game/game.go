// Package game is what stands around the World: its cameras, the pause and the menus.
// It steps every 1/60 s, paused or not, and knows nothing of windows, files or the wall clock.
package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/level"
	"rudi-foodi/internal/save"
	"rudi-foodi/scene"
)

// Game is the whole game, apart from how it is seen, heard and controlled.
type Game struct {
	*Session

	keeper save.Keeper
	paused bool
	ticked bool // in the last step
	quit   bool
	watch  *watch // set in a game that shows a replay
}

// New returns a game of a book's levels that starts as setup says.
func New(book *level.Book, setup scene.Setup, keeper save.Keeper) *Game {
	return &Game{Session: NewSession(scene.New(book, setup)), keeper: keeper}
}

// Paused reports whether the World is standing still.
func (g *Game) Paused() bool { return g.paused }

// Quit reports whether the player has asked to leave.
func (g *Game) Quit() bool { return g.quit }

// Events returns what happened in the World in the last step.
func (g *Game) Events() []scene.Event {
	if g.watch != nil {
		return g.watch.events
	}
	if !g.ticked {
		return nil
	}
	return g.World.Events
}

// Step takes 1/60 s of input.
func (g *Game) Step(step input.Step) {
	if g.watch != nil {
		g.stepWatch(step)
		return
	}
	pressed, setup := step.Pressed(), g.World.Setup
	switch mode := g.World.Mode; {
	case mode == scene.ModeTitle && pressed.Has(input.Confirm):
		setup.Title = false
		g.Apply(scene.Edit{Kind: scene.Begin, Setup: setup})
		step = input.Step{}
	case mode == scene.ModeEnd && pressed.Has(input.Confirm):
		setup.Title, setup.Level = true, g.World.Book().First()
		g.Apply(scene.Edit{Kind: scene.Begin, Setup: setup})
	case g.paused && pressed.Has(input.Pause|input.Confirm|input.Cancel):
		g.paused, step = false, input.Step{}
	case mode != scene.ModeTitle && mode != scene.ModeEnd && (step.Away || pressed.Has(input.Pause)):
		g.paused = true
	}
	if g.ticked = !g.paused; g.ticked {
		g.Play(step.Commands, step.Looks)
	}
}
