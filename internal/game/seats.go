package game

import (
	"fmt"

	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// Seated returns the seats that this machine's devices play. A guest's devices all count as the first, whichever he has.
func (g *Game) Seated() (seated [input.Seats]bool) {
	if g.Visiting() {
		return [input.Seats]bool{true}
	}
	if g.demo.running() { // the players keep their pads while the demo's dog plays
		for seat, waiting := range g.demo.title.Seats {
			seated[seat] = waiting.Playing
		}
		return seated
	}
	for player := range g.Locals() {
		seated[player.Seat] = true
	}
	return seated
}

// Players returns how many dogs are being played, here or elsewhere.
func (g *Game) Players() int {
	if g.Visiting() {
		return g.link.mirror.Seated
	}
	return len(g.World.Players)
}

// seat gives a dog to each free pad that pressed Start, and hands a guest's input to the seat that he has.
func (g *Game) seat(step *input.Step) {
	if g.Visiting() {
		own := g.link.mirror.Seat
		step.Commands[0], step.Commands[own] = step.Commands[own], step.Commands[0]
		step.Looks[0], step.Looks[own] = step.Looks[own], step.Looks[0]
		return
	}
	for seat, joins := range step.Joins {
		if joins {
			g.Apply(scene.Edit{Kind: scene.Join, Seat: seat})
		}
	}
}

// announceSeats tells everyone who has come or gone in the last tick.
func (g *Game) announceSeats() {
	for _, event := range g.World.Events {
		switch {
		case g.Visiting() && event.Seat == g.link.mirror.Seat:
		case event.Kind == scene.Joined:
			g.Notify(fmt.Sprintf("Player %d is here.", event.Seat+1))
		case event.Kind == scene.Left:
			g.Notify(fmt.Sprintf("Player %d has left.", event.Seat+1))
		}
	}
}
