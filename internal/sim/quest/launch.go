package quest

import (
	"math"

	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// loadingReach is how near to a launch's start a thing must be to count as loaded.
const loadingReach = 8

// flying is the speed from which it does not, so that a volley is not one thing thrown again and again.
const flying = 5

func (w *world) launch(e *level.Effect, from, to level.Ref, seat int) {
	if e.Targets[0].Sort == level.SortRudi {
		w.forDogs(seat, func(dog condition.Dog) {
			if from.Sort != level.SortNone {
				w.PutDog(dog.Seat, w.Spot(from))
			}
			w.ThrowDog(dog.Seat, w.Spot(to), e.Height)
			w.signal(Launched, int(level.SortRudi), dog.Seat, level.Ref{})
		})
		return
	}
	thing := w.loaded(e.Targets, from)
	if from.Sort == level.SortCreature {
		thrower, _ := w.Body(from)
		w.Things.Put(thing.Index, thrower.Base.Raised(thrower.Height))
	} else if from.Sort != level.SortNone {
		w.Things.Put(thing.Index, w.Spot(from))
	}
	aim := w.Spot(to)
	if to.Sort == level.SortCreature || to.Sort == level.SortGroup {
		aim = w.middle(to)
	}
	w.Things.Launch(thing.Index, arc(w.Spot(thing), aim, e.Height, w.Level.Gravity))
	w.signal(Launched, int(level.SortThing), seat, thing)
}

// loaded returns the one of some things that is nearest to a place, if it is near enough, and otherwise each in its turn.
func (w *world) loaded(candidates []level.Ref, place level.Ref) level.Ref {
	var chosen level.Ref
	if at, _ := w.Body(place); place.Sort != level.SortNone {
		nearest := float64(loadingReach)
		for _, ref := range candidates {
			if body, there := w.Body(ref); there && body.Gap(at) < nearest && w.Things.Velocity(ref.Index).Len() < flying {
				chosen, nearest = ref, body.Gap(at)
			}
		}
	}
	if chosen.Sort == level.SortNone {
		turn := &w.launches[candidates[0].Index]
		chosen, *turn = candidates[*turn%len(candidates)], *turn+1
	}
	return chosen
}

// arc returns the velocity that throws something from one place to another, rising so far above the higher.
func arc(from, to motion.Vec, height, gravity float64) motion.Vec {
	top := max(from.Y, to.Y) + height
	rising, falling := math.Sqrt(2*(top-from.Y)/gravity), math.Sqrt(2*(top-to.Y)/gravity)
	return to.Sub(from).Flat().Scale(1 / (rising + falling)).Raised(motion.Mul(gravity, rising)).Snap()
}
