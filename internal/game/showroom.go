package game

import (
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// The showroom is a title screen of its own, in which Rudi turns about beside the kennel's page.

// Shown returns what the picture is of: the showroom while the kennel is open, and otherwise the game's own Session.
func (g *Game) Shown() *Session {
	if g.showroom != nil {
		return g.showroom
	}
	return g.Session
}

// Frozen reports whether everything in the picture stands still.
func (g *Game) Frozen() bool { return g.Paused() && g.showroom == nil }

// stepShowroom opens and closes it with the kennel, and dresses and turns its dog.
func (g *Game) stepShowroom() {
	if front := g.Menu(); front == nil || front.Name != "kennel" {
		g.showroom = nil
		return
	}
	if g.showroom == nil {
		g.showroom = NewSession(scene.New(g.World.Book(), scene.Setup{Title: true, Rules: g.World.Setup.Rules}))
	}
	g.showroom.Play(input.Commands{}, [input.Seats]input.Look{})
	const sway, rate = 1, 1.2 // radians, and radians per second: he shows both sides, and never his back
	dog := g.showroom.Own()
	dog.Outfit, dog.Heading = triedOn(g), sway*math.Sin(rate*g.showroom.World.ModeTime)
}
