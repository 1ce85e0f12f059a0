package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// singleSeed lays a level out the same way every time that it is played by itself, so that the ghost's way still leads
// through the treats.
const singleSeed = 1

// play starts what the title's Play does.
func (g *Game) play() { g.titleSet().play(g) }

// startRun starts a whole run of Classic.
func (g *Game) startRun() { g.begin(withPlayersOf(g.World, g.first)) }

func (g *Game) startLevel(number int) {
	g.begin(withPlayersOf(g.World, scene.Setup{Seed: singleSeed, Level: number, Single: true, Empty: g.first.Empty}))
}

// continueRun goes on from a checkpoint with those who are here now. Each gets what the seat had, now or when he joins.
func (g *Game) continueRun(checkpoint scene.Setup) {
	checkpoint.Rules.Revision = rules.Newest
	g.begin(withPlayersOf(g.World, checkpoint))
	g.run.saved, g.run.absent = true, checkpoint.Seats
	g.run.slowed = g.keeper.Progress().RunSlowed
}

func (g *Game) showTitle() {
	g.Disconnect()
	g.closePack()
	title := withPlayersOf(g.World, g.first)
	title.Title, title.Rules.Set = true, g.PlayRules
	g.begin(title)
}

func (g *Game) begin(setup scene.Setup) {
	g.Apply(scene.Edit{Kind: scene.Begin, Setup: withOptions(setup, &g.settings)})
}

// withPlayersOf returns setup for the players who are in a World now.
func withPlayersOf(w *scene.World, setup scene.Setup) scene.Setup {
	for seat := range input.Seats {
		setup.Seats[seat].Playing = w.Player(seat) != nil
	}
	return setup
}

// withOptions returns setup with the settings that change the rules.
func withOptions(setup scene.Setup, chosen *settings.Settings) scene.Setup {
	setup.Difficulty, setup.NoSpin = chosen.Difficulty, !chosen.SpinMode
	return setup
}

// applyOptions hands the World those settings as an edit, so that a replay holds them. Drivers call it only once the
// pause menu is closed, so that a difficulty which the player merely passed through does not count.
func applyOptions(g *Game) {
	if !g.optionsChanged {
		return
	}
	g.optionsChanged = false
	now := g.World.Setup
	if options := withOptions(now, &g.settings); options.Difficulty != now.Difficulty || options.NoSpin != now.NoSpin {
		g.Apply(scene.Edit{Kind: scene.SetOptions, Setup: options})
	}
}
