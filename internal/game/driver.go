package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// driver decides where the World's ticks come from. A game has exactly one at a time.
type driver interface {
	// handleInput is the first half of a step. It takes out of step what is not for the dogs, and may hand the game to
	// another driver. Interrupted means that the players cannot go on: the window is away, or a pad is lost.
	handleInput(step *input.Step, interrupted bool)
	// tick is the second half. It runs the ticks that are due, and returns their events.
	tick(step *input.Step) []scene.Event
	status() status
	// disconnect ends the driver's network play, if it has any, and hands the game back to the players here.
	disconnect()
}

// Role says which driver a game has.
type Role uint8

// The roles.
const (
	RoleLocal  Role = iota // the players at this machine, also while they wait for a host's answer
	RoleHost               // they and their guests
	RoleGuest              // the players at this machine, in a host's World
	RoleDemo               // the built-in player
	RoleReplay             // a recording
)

// Networked reports whether other machines take part, so that the World cannot stop.
func (r Role) Networked() bool { return r == RoleHost || r == RoleGuest }

// status is what a driver tells the rest of the game.
type status struct {
	role    Role
	session *Session
	paused  bool
	seated  [input.Seats]bool // see Game.Seated
	players int
}

// setDriver is the only place where the driver, and with it the Session, changes.
func (g *Game) setDriver(d driver) { g.driver, g.Session = d, d.status().session }

// Role returns who drives the game.
func (g *Game) Role() Role { return g.driver.status().role }

// Paused reports whether the World is standing still. In network play it never is.
func (g *Game) Paused() bool { return g.driver.status().paused }

// Seated returns the seats that this machine's devices play. On a guest those are places: see Place.
func (g *Game) Seated() [input.Seats]bool { return g.driver.status().seated }

// Players returns how many dogs are being played, here or elsewhere.
func (g *Game) Players() int { return g.driver.status().players }

// Demo reports whether the title's demo is playing.
func (g *Game) Demo() bool { return g.Role() == RoleDemo }

// Disconnect ends hosting or joining, if there is any.
func (g *Game) Disconnect() { g.driver.disconnect() }
