// Package game is what stands around the World: its cameras, the menus, the pause, the demo, and what is saved when.
// It steps every 1/60 s, paused or not, and knows nothing of windows, files or the wall clock.
//
// Each menu is a file page_NAME.go with a function that builds its menu.Page. To add one, write that function and give
// another page an item that opens it.
package game

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// Game is the whole game, apart from how it is seen, heard and controlled.
type Game struct {
	*Session
	HideOverlay bool    // no HUD and no menu is drawn, for clean pictures
	Network     Network // nil if the game can neither host nor join

	keeper   save.Keeper
	settings settings.Settings
	first    scene.Setup // what Play starts

	menus   []*menu.Menu // the last one is in front
	run     run
	demo    demo
	watch   *watch
	link    link
	notices notices
	assists [input.Seats]assist

	device      input.Device
	pointerLeft int // steps for which the mouse still counts as in use
	calm        int // steps since anything happened that may change the picture of a pause
	figures     bool
	quit        bool
	wanted      string // the name of a replay to watch

	// Of the last step.
	ticked bool
	cue    menu.Cue
}

// New returns a game of a book's levels that starts as setup says, with the keeper's difficulty and spin mode.
func New(book *level.Book, setup scene.Setup, keeper save.Keeper) *Game {
	g := &Game{keeper: keeper, settings: keeper.Settings(), first: scene.Setup{Seed: setup.Seed, Empty: setup.Empty}}
	if setup.Title {
		g.first.Level = setup.Level
	}
	g.Session = NewSession(scene.New(book, g.withOptions(setup)))
	g.matchMenus()
	return g
}

// Step takes 1/60 s of input.
func (g *Game) Step(step input.Step) {
	g.ticked, g.cue, g.settings = false, menu.Silent, g.keeper.Settings()
	before, stirred := g.settings, stirs(&step) || step.Device != g.device
	interrupted := g.heed(&step)
	switch {
	case g.watch != nil:
		g.stepWatch(step, interrupted)
	case g.demo.running():
		g.stepDemo(&step)
	default:
		g.stepPlayers(&step, interrupted)
	}
	if g.settings != before {
		g.keeper.SetSettings(g.settings)
		g.applyOptions()
	}
	if front := g.Menu(); front != nil {
		front.Refresh()
	}
	g.calm++
	if !g.Paused() || stirred || len(g.notices.waiting) > 0 || g.Menu() != nil && g.Menu().Listen != nil {
		g.calm = 0
	}
}

// Apply makes an edit between two ticks.
func (g *Game) Apply(edit scene.Edit) {
	g.Session.Apply(edit)
	if edit.Kind == scene.Begin {
		g.menus, g.run = nil, run{}
	}
	g.matchMenus()
}

func (g *Game) stepPlayers(step *input.Step, interrupted bool) {
	if g.link.guest != nil {
		g.pollHost()
	}
	g.seat(step)
	g.matchMenus()
	if g.Menu() != nil {
		g.stepMenu(step)
		*step = input.Step{} // the button that closes a menu must not also jump
	} else if interrupted && !g.networked() || step.Pressed().Has(input.Pause) || g.clicksCorner(step.Pointer) {
		g.open(g.pausePage)
		g.cue = menu.Confirmed
	}
	if g.Paused() || g.demo.running() {
		return
	}
	g.assist(step)
	switch {
	case g.Visiting():
		g.tickAsGuest(step)
	case g.link.host != nil:
		g.tickAsHost(step)
		g.keepProgress()
	default:
		g.Play(step.Commands, step.Looks)
		g.keepProgress()
	}
	g.ticked = true
	g.announceSeats()
	g.matchMenus()
}

// Paused reports whether the World is standing still. In network play it never is.
func (g *Game) Paused() bool {
	if g.watch != nil {
		return g.watch.viewer.Status().Paused
	}
	return g.inPauseMenu() && !g.networked()
}

func (g *Game) inPauseMenu() bool {
	return len(g.menus) > 0 && g.World.Mode != scene.ModeTitle && g.World.Mode != scene.ModeEnd
}

// Settled reports whether the picture will stay as it is until the player does something.
func (g *Game) Settled() bool {
	const easing = clock.StepsPerSecond / 2 // steps: more than any menu takes to come to rest
	return g.calm > easing
}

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

// Cue returns what the menus did in the last step, for their sound.
func (g *Game) Cue() menu.Cue { return g.cue }

// Settings returns the settings as they are now.
func (g *Game) Settings() settings.Settings { return g.settings }

// Quit reports whether the player has asked to leave.
func (g *Game) Quit() bool { return g.quit }
