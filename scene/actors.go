package scene

import (
	"slices"

	"rudi-foodi/debris"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/digest"
)

// actorKind is what the World does with each actor of a kind.
type actorKind struct {
	step    func(w *World, a *actor.Actor, dt float64)                    // one tick of play
	hash    func(w *World, a *actor.Actor, d digest.Digest) digest.Digest // by value, or the digest would be allocated
	explode func(w *World, a *actor.Actor)                                // into the meteor's debris
}

var actorKinds = [actor.Kinds]actorKind{
	actor.Catcher: {
		step: (*World).stepCatcher, hash: (*World).hashPosition,
		explode: func(w *World, a *actor.Actor) {
			w.throw(debris.Piece{Position: a.Position, Color: catcherColors[0]}, roomBurst)
		},
	},
	actor.Creature: {step: (*World).showCreature, hash: (*World).hashCreature, explode: (*World).explodeCreature},
}

func (*World) hashPosition(a *actor.Actor, d digest.Digest) digest.Digest {
	a.Hash(&d)
	return d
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
	w.stepCreatures(dt)
	for i := range w.Actors {
		actorKinds[w.Actors[i].Kind].step(w, &w.Actors[i], dt)
	}
}
