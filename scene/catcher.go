package scene

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/level"
)

// callCatcher brings the catcher in or sends him off, as the difficulty has it.
func (w *World) callCatcher() {
	switch {
	case difficulties[w.Setup.Difficulty].catcherSpeed == 0 || w.Level.NoCatcher || w.Level.Number == level.Home:
		w.setCatcher(nil)
	case w.Catcher == nil:
		w.setCatcher(entities.NewCatcher(w.Players[0].Position, w.Terrain))
	}
}

// setCatcher replaces the catcher. With nil there is none.
func (w *World) setCatcher(catcher *entities.Catcher) {
	w.despawn(actor.Catcher)
	if w.Catcher = catcher; catcher != nil {
		w.spawn(actor.Actor{Kind: actor.Catcher, Position: catcher.Position, Heading: catcher.Heading})
	}
}

// stepCatcher lets the catcher go after the nearest dog, and net any that comes within his reach.
func (w *World) stepCatcher(a *actor.Actor, dt float64) {
	catcher := w.Catcher
	catcher.Previous = catcher.Position
	if !w.contested() || w.Quest.Truce() {
		return
	}
	prey := w.nearestPlayer(catcher.Position)
	catcher.Chase(prey.Position, w.catcherSpeed(prey), w.Terrain, dt)
	a.Position, a.Heading = catcher.Position, catcher.Heading
	for _, player := range w.Players {
		if catcher.Catches(&player.Dog) {
			w.Totals.Catches++
			w.reportOf(Caught, player)
			w.holdStill()
			w.leave(w.whenCaught(), caughtSeconds)
			return
		}
	}
}

func (w *World) catcherSpeed(prey *Player) float64 {
	difficulty := &difficulties[w.Setup.Difficulty]
	if w.rules.GentleCatch {
		return difficulty.gentleSpeed
	}
	return difficulty.catcherSpeed * math.Sqrt(w.Multiplier(prey))
}

func (w *World) whenCaught() destination {
	if w.rules.GentleCatch {
		return toLastStep
	}
	return difficulties[w.Setup.Difficulty].whenCaught
}

// mirrorCatcher keeps a guest's World.Catcher in step with the actor that the snapshots bring.
func (w *World) mirrorCatcher() {
	a := w.Actors.First(actor.Catcher)
	if a == nil {
		w.Catcher = nil
		return
	}
	if w.Catcher == nil {
		w.Catcher = &entities.Catcher{}
	}
	w.Catcher.Previous, w.Catcher.Position, w.Catcher.Heading = a.Previous, a.Position, a.Heading
}
