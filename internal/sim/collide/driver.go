package collide

import "rudi-foodi/internal/sim/motion"

// Driver decides the poses of a Field's movers, as a level's effects have left them.
type Driver interface {
	// Pose returns where a Solid's Mover is at a time since the level began.
	Pose(mover int, time float64) Pose
}

// Drive hands the movers to a Driver, which must keep each within its Strays and Turns.
func (f *Field) Drive(driver Driver) { f.driver = driver }

// PoseAt returns where a Solid's or a part's Mover is at a time since the level began.
func (f *Field) PoseAt(mover int, time float64) Pose {
	if f.driver != nil {
		return f.driver.Pose(mover, time)
	}
	return f.movers[mover-1].At(time)
}

// Show puts some solids, by their indexes, into the Field or takes them out of it.
func (f *Field) Show(solids []int, shown bool) {
	const nowhere = 1e9
	for _, i := range solids {
		f.noteEdit(i)
		if f.bounds[i] = f.territories[i]; !shown {
			f.bounds[i] = rectangle{left: nowhere, right: -nowhere}
		}
	}
}

// Supports reports whether a body stands on one of some solids, or in one that is a zone.
func (f *Field) Supports(solids []int, feet motion.Vec, radius float64) bool {
	const above, below = 0.3, 0.6 // a ball on a slope, or a dog on a rim, is not quite at the top
	for _, i := range solids {
		s := &f.solids[i]
		if !f.bounds[i].meets(rectangleAround(feet, feet, radius)) {
			continue
		}
		n := s.nearness(feet)
		if s.Zone && s.Holds(feet) || !s.Zone && n.gap < radius && n.top-below <= feet.Y && feet.Y <= n.top+above {
			return true
		}
	}
	return false
}

// Touches reports whether a body overlaps one of some solids.
func (f *Field) Touches(solids []int, feet motion.Vec, body Body) bool {
	for _, i := range solids {
		if s := &f.solids[i]; f.bounds[i].meets(rectangleAround(feet, feet, body.Radius)) && s.obstructs(feet, body, s.nearness(feet)) {
			return true
		}
	}
	return false
}

// Holds reports whether a pair of feet is inside the solid, or on its bottom.
func (s *Solid) Holds(feet motion.Vec) bool {
	const ankle = 0.25
	return s.contains(feet.Raised(ankle))
}

// Hazardous reports whether a place on the ground is on a hazard or in one.
func (f *Field) Hazardous(feet motion.Vec) bool {
	return f.Ground(feet).Surface.Kind == Hazard || f.Zone(feet).Kind == Hazard
}
