package scene

import (
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// scatter returns a random place that suits, on open ground. In a level that has none, it returns one that will do at
// least, on open ground or else beside the course. It reports false if there is none of those either.
func (w *World) scatter(spread float64, suits, willDo func(motion.Vec) bool) (motion.Vec, bool) {
	at, open := w.onOpenGround(spread, suits)
	if !w.rules.ScattersFairly || open && (suits(at) || willDo(at)) {
		return at, true
	}
	if open {
		if at, open = w.onOpenGround(spread, willDo); open && willDo(at) {
			return at, true
		}
	}
	return w.besideCourse(willDo)
}

// onOpenGround returns the first random place that suits, or else the last that was open, if any was.
func (w *World) onOpenGround(spread float64, suits func(motion.Vec) bool) (best motion.Vec, found bool) {
	const tries = 500
	spread = min(spread, w.Level.Reach-level.ScatterGap)
	best = w.Level.Start.Add(motion.Vec{Z: starClearance})
	for range tries {
		at := motion.Vec{X: w.random.Between(-spread, spread), Z: w.random.Between(-spread, spread)}.Snap()
		if ground, open := w.Terrain.OpenGround(at); open {
			if best, found = ground, true; suits(best) {
				break
			}
		}
	}
	return best, found
}

// besideCourse returns a place to which a dog can walk on the level, from the start or from a treat's spot.
func (w *World) besideCourse(willDo func(motion.Vec) bool) (motion.Vec, bool) {
	const tries, legs, mostStrides, stride = 40, 4, 20, 3
	for range tries {
		at := w.Level.Start
		if i := w.random.Below(1 + len(w.Level.Treats)); i > 0 {
			at = w.Level.Treats[i-1]
		}
		walked := false
		for range legs {
			way := w.random.Heading().Scale(stride).Snap()
			for left := 1 + w.random.Below(mostStrides); left > 0 && w.walksOn(at, way); left-- {
				at, walked = at.Add(way), true
			}
		}
		if walked && willDo(at) {
			return at, true
		}
	}
	return motion.Vec{}, false
}

// walksOn reports whether a stride leads to lasting ground that goes on beyond it, and so is not at a brink.
func (w *World) walksOn(at, stride motion.Vec) bool {
	to := at.Add(stride)
	ground := w.Terrain.Ground(to.Raised(rules.DogStep))
	return ground.Mover == 0 && w.Terrain.Roomy(at, to) && w.Terrain.Roomy(to, to.Add(stride.Scale(0.5)))
}

// scatterPickup finds a place for a treat or a power-up.
func (w *World) scatterPickup(spread float64) (motion.Vec, bool) {
	return w.scatter(spread, w.outOfTheWay, w.hasRoom)
}

// hasRoom reports whether a pickup at a place would be clear of the star, the dogs and the other pickups.
func (w *World) hasRoom(at motion.Vec) bool {
	const apart, fromDog = 3, 8
	return (!w.Star.Present || farFrom(at, rules.StarBerth, w.Star.At)) &&
		!slices.ContainsFunc(w.Players, func(p *Player) bool { return !farFrom(at, fromDog, p.Position) }) &&
		clearOf(&w.Treats.Pickups, at, apart) && clearOf(&w.PowerUps, at, apart)
}

func clearOf[Tag comparable](pickups *entities.Pickups[Tag], at motion.Vec, distance float64) bool {
	return !slices.ContainsFunc(pickups.Items, func(p entities.Pickup[Tag]) bool { return p.Present && !farFrom(at, distance, p.At) })
}
