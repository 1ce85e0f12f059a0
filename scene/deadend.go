package scene

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

const (
	deadEndFalls = 3  // in a row, without a treat between them
	courseWidth  = 12 // ground this near to a treat's spot or to the start is part of the course
)

// lastMeal is where a dog last ate, and how often he has fallen since.
type lastMeal struct {
	ground motion.Vec
	falls  int
}

// leaveDeadEnd takes a rescued dog back to the course from ground that he has leapt to and cannot leave.
func (w *World) leaveDeadEnd(player *Player) {
	player.meal.falls++
	onCourse := !farFrom(player.Safe, courseWidth, w.Level.Treats...) || !farFrom(player.Safe, courseWidth, w.Level.Start)
	if w.rules.LeavesDeadEnds && player.meal.falls >= deadEndFalls && !onCourse {
		player.PutAt(player.meal.ground)
		player.meal.falls = 0
	}
}

// anchorStart keeps a crate from bursting if it is all that lies between the start and a hazard.
func (w *World) anchorStart() {
	start := w.Level.Start
	crate := w.Terrain.Ground(start).Crate
	if crate == 0 || !w.rules.SafeGroundStays {
		return
	}
	w.Terrain.Burst(crate)
	below := w.Terrain.Ground(start)
	w.Terrain.Mend(crate)
	if below.Surface.Kind == collide.Hazard || w.Terrain.Zone(start.Flat().Raised(below.Height)).Kind == collide.Hazard {
		w.Terrain.Anchor(crate)
	}
}
