package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/text"
	"rudi-foodi/scene"
)

// seatNewPads gives a dog to each free pad that asks for one.
func seatNewPads(g *Game, step *input.Step) {
	for seat, joins := range step.Joins {
		if joins {
			g.Apply(scene.Edit{Kind: scene.Join, Seat: seat})
		}
	}
}

// Place returns the seat that this machine's devices know a seat of the World by, if it is played here. Only on a guest
// do the two differ.
func (g *Game) Place(seat int) (place int, here bool) {
	if guest, joined := g.driver.(*guestDriver); joined {
		return guest.mirror.Seating.Place(seat)
	}
	return seat, !g.remote[seat]
}

// Closed returns the seats that a free pad at this machine cannot ask for.
func (g *Game) Closed() [input.Seats]bool {
	if g.Role() != RoleGuest {
		return g.remote
	}
	var closed [input.Seats]bool
	for place := range closed {
		closed[place] = g.Players() == input.Seats
	}
	return closed
}

// unseat lets a player at this machine leave.
func (g *Game) unseat(seat int) {
	guest, joined := g.driver.(*guestDriver)
	if !joined {
		g.Apply(scene.Edit{Kind: scene.Leave, Seat: seat})
	} else if place, here := g.Place(seat); here {
		guest.playing[place] = false
	}
}

// announceSeats tells everyone who has come or gone in the last tick. A guest is not told of himself.
func announceSeats(g *Game) {
	for _, event := range g.World.Events {
		switch {
		case event.Kind != scene.Joined && event.Kind != scene.Left:
		case g.Role() == RoleGuest && event.Seat == g.Own().Seat:
		default:
			here, gone := text.Get("Player %d is here.", event.Seat+1), text.Get("Player %d has left.", event.Seat+1)
			news, stale := here, gone
			if event.Kind == scene.Left {
				news, stale = gone, here
			}
			g.notices.withdraw(stale)
			g.Notify(news)
		}
	}
}

// carryOver notes what a leaving player has, and returns a Join with what its seat had. That goes in the edit, so that
// a replay holds it.
func (r *run) carryOver(w *scene.World, edit scene.Edit) scene.Edit {
	switch player := w.Player(edit.Seat); {
	case edit.Kind == scene.Leave && player != nil:
		r.absent[edit.Seat] = scene.Seat{
			Stacks: player.Powers.Stacks, Clones: len(player.Pack.Ring()), CloneFlown: player.Pack.Flown, Eaten: player.Eaten,
		}
	case edit.Kind == scene.Join && edit.Seat >= 0 && edit.Seat < input.Seats:
		edit.Setup.Seats[edit.Seat] = r.absent[edit.Seat]
	}
	return edit
}

// checkpoint returns the World's, with what the absent players have in this run.
func (r *run) checkpoint(w *scene.World) scene.Setup {
	checkpoint := w.Checkpoint()
	for number, seat := range checkpoint.Seats {
		if !seat.Playing {
			checkpoint.Seats[number] = r.absent[number]
			checkpoint.Seats[number].Playing = false
		}
	}
	return checkpoint
}
