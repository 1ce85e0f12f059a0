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

// announceSeats tells everyone who has come or gone in the last tick. A guest is not told of himself.
func announceSeats(g *Game) {
	for _, event := range g.World.Events {
		switch {
		case event.Kind != scene.Joined && event.Kind != scene.Left:
		case g.Role() == RoleGuest && !g.remote[event.Seat]:
		case event.Kind == scene.Joined:
			g.Notify(text.Get("Player %d is here.", event.Seat+1))
		default:
			g.Notify(text.Get("Player %d has left.", event.Seat+1))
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
