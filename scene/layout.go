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
			w.scatterTreat()
		}
	}
	for i, kind := range w.Level.PowerUpKinds {
		if i < len(w.Level.PowerUps) {
			w.PowerUps.Lay(w.Level.PowerUps[i].Raised(PowerUpHeight), powerups.Kind(kind))
		} else if at, found := w.scatterPickup(level.PowerUpSpread); found {
			w.PowerUps.Lay(at.Raised(PowerUpHeight), powerups.Kind(kind))
		}
	}
}

func (w *World) scatterTreat() {
	if at, found := w.scatterPickup(level.TreatSpread); found {
		w.Treats.Lay(at.Raised(TreatHeight), noSpot)
	}
}

func (w *World) hideStar() {
	l := w.Level
	if len(l.Stars) > 0 {
		w.Star = entities.Star{At: l.Stars[w.random.Below(len(l.Stars))].Raised(StarHeight), Present: true}
		return
	}
	at, found := w.scatter(level.StarSpread, func(at motion.Vec) bool {
		return farFrom(at, 3*starClearance, l.Start) && farFrom(at, starClearance, l.Treats...) && farFrom(at, starClearance, l.PowerUps...)
	}, l.HidesStar)
	w.Star = entities.Star{At: at.Raised(StarHeight), Present: found && farFrom(at, rules.StarBerth, l.Start)} // a tiny room goes without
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
