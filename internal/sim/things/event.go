package things

import "rudi-foodi/internal/sim/motion"

// Event is something that happened to a thing.
type Event struct {
	Kind  EventKind
	Thing int
	Other int // for Hit, the other thing or NoThing; for Pushed, the pusher's ID
	At    motion.Vec
	Speed float64 // of the impact, per second
}

// NoThing stands for a solid, a wall or the floor.
const NoThing = -1

// EventKind says what happened.
type EventKind uint8

// The events.
const (
	Hit      EventKind = iota // it ran into something
	Pushed                    // it and a pusher ran into each other
	Sprang                    // a spring threw it
	Lost                      // it has left At, to come back
	Returned                  // it is back at At
)

func (w *World) report(kind EventKind, thing int32, other int, at motion.Vec, speed float64) {
	w.Events = append(w.Events, Event{Kind: kind, Thing: int(thing), Other: other, At: at, Speed: speed})
}
