package scene

import (
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/motion"
)

const noSpot = -1 // the tag of a treat that lies at none of the level's spots

// Treats are a level's treats. Each is tagged with the spot in Level.Treats at which it lies.
type Treats struct {
	entities.Pickups[int]
	vacant []int // spots without a treat
	owed   int   // eaten, and not yet back
}

// take removes a treat, to come back elsewhere, and returns where it lay.
func (t *Treats) take(id int) motion.Vec {
	treat := t.Take(id)
	t.owed++
	if treat.Tag != noSpot {
		t.vacant = append(t.vacant, treat.Tag)
	}
	return treat.At
}

// restock brings eaten treats back. In a level with spots to spare they come only there, so that all can be reached,
// and wait while every vacant spot is near a pack.
func (w *World) restock() {
	if w.Level.Exact {
		w.returnSizes()
		return
	}
	treats := &w.Treats
	for ; treats.owed > 0; treats.owed-- {
		if len(w.Level.Treats) <= w.Level.TreatCount {
			w.scatterTreat()
		} else if spot, ok := w.claimSpot(); ok {
			treats.Lay(w.Level.Treats[spot].Raised(TreatHeight), spot)
		} else {
			return
		}
	}
}

// claimSpot takes the spot that has been vacant longest among those out of reach, so that trails grow on in order.
func (w *World) claimSpot() (spot int, ok bool) {
	for i, spot := range w.Treats.vacant {
		if w.outOfReach(w.Level.Treats[spot]) {
			w.Treats.vacant = slices.Delete(w.Treats.vacant, i, i+1)
			return spot, true
		}
	}
	return 0, false
}
