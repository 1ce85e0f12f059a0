package entities

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

var compass = [...]struct{ column, row int }{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

// refuge returns where a rescued dog comes back: his safe ground, or what is nearest to that if it has changed since.
func (t Terrain) refuge(safe motion.Vec) motion.Vec {
	body := DogBody(SmallHeight) // he may have been small there
	if t.Corrections.FreesSideways && t.MoverAt(safe, DogBody(NormalHeight)) != 0 {
		if beside, ok := t.walkOut(safe); ok {
			return beside
		}
	}
	if !t.Fits(safe, body) {
		return safe.Flat().Raised(t.Support(safe.Raised(aboveAll), body).Height)
	}
	if t.Corrections.SafeGroundStays && t.overHazard(safe, body) {
		return t.nearestTop(safe)
	}
	return safe
}

// overHazard reports whether a body that dropped from a place would come to harm.
func (t Terrain) overHazard(at motion.Vec, body collide.Body) bool {
	below := t.Support(at, body)
	return below.Surface.Kind == collide.Hazard && below.Inset > 0 || t.Zone(at.Flat().Raised(below.Height)).Kind == collide.Hazard
}

// walkOut returns the nearest open place to which a dog could have walked before a moving solid covered his own.
func (t Terrain) walkOut(covered motion.Vec) (motion.Vec, bool) {
	const spacing, mostPlaces = rules.DogRadius, 4000
	body := DogBody(SmallHeight)
	mover := t.MoverAt(covered, DogBody(NormalHeight))
	queue, tried := []motion.Vec{covered}, map[motion.Vec]bool{covered.Flat(): true}
	for i := 0; i < len(queue) && i < mostPlaces; i++ {
		if at := queue[i]; t.Fits(at, DogBody(NormalHeight)) && t.Support(at, body).Mover == 0 {
			return at, true
		}
		for _, side := range compass {
			next := queue[i].Add(motion.Vec{X: float64(side.column), Z: float64(side.row)}.Scale(spacing))
			if !tried[next.Flat()] && t.holds(next) && !t.Walled(next, body, mover) && !t.overHazard(next, body) {
				tried[next.Flat()] = true
				queue = append(queue, next.Flat().Raised(t.Support(next, body).Height))
			}
		}
	}
	return covered, false
}

// nearestTop returns the nearest top of a solid on which a dog can stand unharmed, or the place itself if there is none.
func (t Terrain) nearestTop(to motion.Vec) motion.Vec {
	body, nearest, least := DogBody(NormalHeight), to, math.Inf(1)
	for top := range t.Tops() {
		if distance := top.Distance(to); distance < least && t.holds(top) && !t.overHazard(top, body) {
			if at := top.Flat().Raised(t.Support(top, body).Height).Snap(); t.Fits(at, body) {
				nearest, least = at, distance
			}
		}
	}
	return nearest
}
