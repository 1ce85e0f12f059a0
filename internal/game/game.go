// Package game is what stands around the World: its cameras, the menus, the pause, the demo, and what is saved when.
// It steps every 1/60 s, paused or not, and knows nothing of windows, files or the wall clock.
//
// One driver at a time decides where the World's ticks come from. Each is a file driver_NAME.go.
// Each menu is a file page_NAME.go with a function that builds its menu.Page. To add one, write that function and give
// another page an item that opens it.
package game

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game/photo"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/internal/userfile"
	"rudi-foodi/scene"
)

// Game is the whole game, apart from how it is seen, heard and controlled.
type Game struct {
	*Session                // the driver's
	HideOverlay bool        // no HUD and no menu is drawn, for clean pictures
	Network     Network     // nil if the game can neither host nor join
	LevelFolder LevelFolder // nil if the game has none
	PlayRules   rules.Set   // what the title's Play starts; at first, the rules of the setup

	driver   driver
	keeper   save.Keeper
	settings settings.Settings
	first    scene.Setup // from which every run starts

	menus    menu.Stack
	showroom *Session    // see Shown
	shoot    photo.Shoot // see Photo
	run      run
	own      *ownPack // that is being played, or nil
	notices  notices
	mistakes []userfile.Mistake // in the level's file
	assists  [input.Seats]assist
	lines    waitingLines
	narrator narrator
	outfits  [input.Seats]outfit.Outfit

	device         input.Device
	freePad        freePad
	padSetup       input.PadSetup
	pointerLeft    int // steps for which the mouse still counts as in use
	stillSteps     int // since anything happened that may change the picture of a pause
	optionsChanged bool
	figures        bool
	quit           bool
	demosShown     int
	lastAddress    string  // of a host, to offer again
	browser        Browser // while the list of hosts is open
	disconnect     error   // see TakeDisconnect
	wantedReplay   string  // see TakeWatch

	// Of the last step.
	events   []scene.Event
	feedback menu.Feedback
}

// New returns a game of a book's levels that starts as setup says, with the keeper's difficulty and spin mode.
func New(book *level.Book, setup scene.Setup, keeper save.Keeper) *Game {
	g := &Game{PlayRules: setup.Rules.Set, keeper: keeper, settings: keeper.Settings(), first: scene.Setup{Seed: setup.Seed, Empty: setup.Empty}}
	if setup.Title && setup.Level != level.Home {
		g.first.Level = setup.Level
	}
	if book == level.BuiltIn() && setup.Rules.Table().Jobs {
		keepPrizes(keeper, setup.Prizes)
		setup.Prizes = keeper.Progress().Won()
	}
	g.setDriver(newLocalDriver(g, newOwnSession(scene.New(book, withOptions(setup, &g.settings)))))
	g.useLanguage()
	g.wearProfilesOutfit()
	g.matchMenus()
	return g
}

// Step takes 1/60 s of input.
func (g *Game) Step(step input.Step) {
	g.feedback, g.settings, g.narrator.news = menu.Silent, g.keeper.Settings(), nil
	before, active := g.settings, anyInput(&step) || step.Device != g.device || step.FreePad != g.freePad.family
	padSetup := step.PadSetup // the driver may clear the step

	interrupted := g.handleGlobalInput(&step)
	g.driver.handleInput(&step, interrupted)
	g.followPadSetup(padSetup)
	followLevelFolder(g)
	if g.settings != before {
		g.keeper.SetSettings(g.settings)
		g.optionsChanged = true
	}
	g.events = g.driver.tick(&step)
	g.dress()
	g.stopBrowsing()
	g.useLanguage()

	front := g.Menu()
	if front != nil {
		front.Refresh()
	}
	g.stepShowroom()
	g.stillSteps++
	if !g.Frozen() || active || len(g.notices.waiting) > 0 || front != nil && front.Listen != nil || g.SettingUpPad() {
		g.stillSteps = 0
	}
}

// Apply makes an edit between two ticks.
func (g *Game) Apply(edit scene.Edit) {
	g.Session.Apply(g.run.carryOver(g.World, edit))
	if edit.Kind == scene.Begin {
		g.menus, g.run = nil, run{}
	}
	g.matchMenus()
}

// Settled reports whether the picture will stay as it is until the player does something.
func (g *Game) Settled() bool {
	const easing = clock.StepsPerSecond / 2 // steps: more than any menu takes to come to rest
	return g.stillSteps > easing
}

// Events returns what happened in the World in the last step.
func (g *Game) Events() []scene.Event { return g.events }

// Feedback returns what the menus did in the last step, for their sound.
func (g *Game) Feedback() menu.Feedback { return g.feedback }

// Settings returns the settings as they are now.
func (g *Game) Settings() settings.Settings { return g.settings }

// Quit reports whether the player has asked to leave.
func (g *Game) Quit() bool { return g.quit }
