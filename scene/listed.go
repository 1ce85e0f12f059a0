package scene

import (
	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/powerups"
)

// sizeReturns is after how many seconds a listed big or small power-up is back, since a job may need it again.
const sizeReturns = 6

// listed is the pickups of a level that has exactly those that it lists, in the level's order.
type listed struct{ treats, powerUps []listing }

type listing struct {
	stage quest.Stage
	id    int     // 1 + its number among the Room's pickups while it lies there, or 0
	back  float64 // the level's time at which it returns, or 0
}

func newListed(l *level.Level) listed {
	waiting := func(count int) []listing {
		all := make([]listing, count)
		for i := range all {
			all[i].stage = quest.Waiting
		}
		return all
	}
	return listed{waiting(len(l.Treats)), waiting(len(l.PowerUps))}
}

// layOutListed puts down all that the level lists but for what is absent, and the star if it has a place for one.
func (w *World) layOutListed() {
	if len(w.Level.Stars) > 0 {
		w.hideStar()
	}
	for i, treat := range w.listed.treats {
		w.showListed(level.Ref{Sort: level.SortTreat, Index: i}, treat.stage == quest.Waiting)
	}
	for i, powerUp := range w.listed.powerUps {
		w.showListed(level.Ref{Sort: level.SortPowerUp, Index: i}, powerUp.stage == quest.Waiting)
	}
}

// listing returns a treat's or a power-up's entry, having noted whether it has been taken.
func (w *World) listing(ref level.Ref) *listing {
	if ref.Sort == level.SortTreat {
		return noteTaken(&w.listed.treats[ref.Index], &w.Treats.Pickups, w.Level.Treats[ref.Index].Raised(TreatHeight))
	}
	return noteTaken(&w.listed.powerUps[ref.Index], &w.PowerUps, w.Level.PowerUps[ref.Index].Raised(PowerUpHeight))
}

// noteTaken goes by the place as well, since another pickup may have been given the same number since.
func noteTaken[Tag comparable](l *listing, pickups *entities.Pickups[Tag], at motion.Vec) *listing {
	if i := l.id - 1; i >= 0 && (i >= len(pickups.Items) || !pickups.Items[i].Present || pickups.Items[i].At != at) {
		*l = listing{stage: quest.Open}
	}
	return l
}

// showListed lays a pickup down, also one that was taken, or takes it away.
func (w *World) showListed(ref level.Ref, shown bool) {
	l, isTreat := w.listing(ref), ref.Sort == level.SortTreat
	switch {
	case shown && l.id == 0 && isTreat:
		*l = listing{stage: quest.Waiting, id: 1 + w.Treats.Lay(w.Level.Treats[ref.Index].Raised(TreatHeight), noSpot)}
	case shown && l.id == 0:
		at, kind := w.Level.PowerUps[ref.Index].Raised(PowerUpHeight), powerups.Kind(w.Level.PowerUpKinds[ref.Index])
		*l = listing{stage: quest.Waiting, id: 1 + w.PowerUps.Lay(at, kind)}
	case !shown && l.id != 0 && isTreat:
		w.Treats.Take(l.id - 1)
	case !shown && l.id != 0:
		w.PowerUps.Take(l.id - 1)
	}
	if !shown {
		*l = listing{stage: quest.Absent}
	}
}

// returnSizes brings back the big and small power-ups that were taken.
func (w *World) returnSizes() {
	for i := range w.listed.powerUps {
		ref, kind := level.Ref{Sort: level.SortPowerUp, Index: i}, w.Level.PowerUpKinds[i]
		switch l := w.listing(ref); {
		case l.stage != quest.Open || kind != level.PowerUpBig && kind != level.PowerUpSmall:
		case l.back == 0:
			l.back = w.LevelTime + sizeReturns
		case w.LevelTime >= l.back:
			w.showListed(ref, true)
		}
	}
}
