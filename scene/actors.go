package scene

import (
	"slices"

	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/level"
)

// actorKind is what the World does with each actor of a kind.
type actorKind struct {
	step  func(w *World, a *actor.Actor, dt float64) // one tick of play
	color func(w *World, a *actor.Actor) level.Color // of its debris
}

var actorKinds = [actor.Kinds]actorKind{
	actor.Catcher: {step: (*World).stepCatcher, color: func(*World, *actor.Actor) level.Color { return catcherColors[0] }},
}

// spawn gives an actor the next id, and adds it to the level.
func (w *World) spawn(a actor.Actor) {
	a.ID, a.Previous = w.spawned, a.Position
	w.Actors = append(w.Actors, a)
	w.spawned++
}

func (w *World) despawn(kind actor.Kind) {
	w.Actors = slices.DeleteFunc(w.Actors, func(a actor.Actor) bool { return a.Kind == kind })
}

func (w *World) stepActors(dt float64) {
	w.Actors.HoldStill()
	for i := range w.Actors {
		actorKinds[w.Actors[i].Kind].step(w, &w.Actors[i], dt)
	}
}
