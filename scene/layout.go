package scene

import (
	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/powerups"
)

// How high above the ground each pickup lies.
const (
	TreatHeight   = 1.05
	PowerUpHeight = 3.3
	StarHeight    = 2.2
)

const (
	starClearance = 30 // between the star and anything that a player goes for
	packClearance = 20 // between the outermost ring and a treat that appears
)

// PowerUps are a level's power-ups.
type PowerUps = entities.Pickups[powerups.Kind]

// layOut puts down the star, the treats and the power-ups: at the level's spots, and on open ground when those run out.
func (w *World) layOut() {
	if w.Level.Exact {
		w.layOutListed()
		return
	}
	w.hideStar()
	spots, count := w.Level.Treats, w.Level.TreatCount
	for i := range max(len(spots), count) {
		switch {
		case i >= count:
			w.Treats.vacant = append(w.Treats.vacant, i)
		case i < len(spots):
			w.Treats.Lay(spots[i].Raised(TreatHeight), i)
		default:
			w.Treats.Lay(w.scatter(level.TreatSpread, w.outOfTheWay).Raised(TreatHeight), noSpot)
		}
	}
	for i, kind := range w.Level.PowerUpKinds {
		var at motion.Vec
		if i < len(w.Level.PowerUps) {
			at = w.Level.PowerUps[i]
		} else {
			at = w.scatter(level.PowerUpSpread, w.outOfTheWay)
		}
		w.PowerUps.Lay(at.Raised(PowerUpHeight), powerups.Kind(kind))
	}
}

func (w *World) hideStar() {
	var at motion.Vec
	if places := w.Level.Stars; len(places) > 0 {
		at = places[w.random.Below(len(places))]
	} else {
		at = w.scatter(level.StarSpread, func(at motion.Vec) bool {
			return farFrom(at, 3*starClearance, w.Level.Start) &&
				farFrom(at, starClearance, w.Level.Treats...) && farFrom(at, starClearance, w.Level.PowerUps...)
		})
	}
	roomy := len(w.Level.Stars) > 0 || farFrom(at, rules.StarBerth, w.Level.Start) // a tiny room goes without
	w.Star = entities.Star{At: at.Raised(StarHeight), Present: roomy}
}

// scatter returns a random place on open ground that suits. In a level that has none it makes do with less.
func (w *World) scatter(spread float64, suits func(motion.Vec) bool) motion.Vec {
	const tries, wallGap = 500, 8
	spread = min(spread, w.Level.Reach-wallGap)
	best := w.Level.Start.Add(motion.Vec{Z: starClearance})
	for range tries {
		at := motion.Vec{X: w.random.Between(-spread, spread), Z: w.random.Between(-spread, spread)}.Snap()
		if ground, open := w.Terrain.OpenGround(at); open {
			if best = ground; suits(best) {
				break
			}
		}
	}
	return best
}

// outOfTheWay reports whether a pickup at a place would be clear of the star and out of every pack's reach.
func (w *World) outOfTheWay(at motion.Vec) bool {
	return w.outOfReach(at) && (!w.Star.Present || farFrom(at, starClearance, w.Star.At))
}

func (w *World) outOfReach(at motion.Vec) bool {
	for _, player := range w.Players {
		if !farFrom(at, player.Pack.Reach()+packClearance, player.Position) {
			return false
		}
	}
	return true
}

func farFrom(at motion.Vec, distance float64, places ...motion.Vec) bool {
	for _, place := range places {
		if place.Sub(at).Flat().Len() < distance {
			return false
		}
	}
	return true
}
