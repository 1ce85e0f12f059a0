package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// singleSeed lays a level out the same way every time that it is played by itself, so that the ghost's way still leads
// through the treats.
const singleSeed = 1

func (g *Game) play() { g.begin(g.seated(g.first)) }

func (g *Game) playLevel(number int) {
	g.begin(g.seated(scene.Setup{Seed: singleSeed, Level: number, Single: true, Empty: g.first.Empty}))
}

// resume goes on from a checkpoint with those who are here now. Each gets what the seat had.
func (g *Game) resume(checkpoint scene.Setup) {
	g.begin(g.seated(checkpoint))
	g.run.saved = true
}

func (g *Game) showTitle() {
	g.Disconnect()
	title := g.seated(g.first)
	title.Title = true
	g.begin(title)
}

func (g *Game) begin(setup scene.Setup) {
	g.Apply(scene.Edit{Kind: scene.Begin, Setup: g.withOptions(setup)})
}

// seated returns setup for the players who are in the World now.
func (g *Game) seated(setup scene.Setup) scene.Setup {
	for seat := range input.Seats {
		setup.Seats[seat].Playing = g.World.Player(seat) != nil
	}
	return setup
}

func (g *Game) withOptions(setup scene.Setup) scene.Setup {
	setup.Difficulty, setup.NoSpin = g.settings.Difficulty, !g.settings.SpinMode
	return setup
}

// applyOptions hands the World the settings that change its rules. They go as an edit, so that a replay holds them.
func (g *Game) applyOptions() {
	if options := g.withOptions(g.World.Setup); options != g.World.Setup && g.watch == nil && !g.demo.running() && !g.Visiting() {
		g.Apply(scene.Edit{Kind: scene.SetOptions, Setup: options})
	}
}
