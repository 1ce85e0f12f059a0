package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// Range is where a dog of the usual size can get to from a level's start, with no power-up.
type Range struct{ region *region }

// Explore returns the Range in a World as it is now. That takes up to some seconds.
func Explore(w *scene.World) Range {
	var c *chart
	if w.Setup.Rules.Table().Jobs {
		c = new(Atlas).chartNow(w, normalBuild, nil)
	} else {
		c = newChart(withTracks(w.Level), build{height: entities.NormalHeight})
	}
	return Range{c.reachable(c.startPlaces())}
}

// Covers returns the height at which he can stand on the top that a point lies on, or else beneath it.
func (r Range) Covers(at motion.Vec) (height float64, ok bool) {
	for columns := range 2 { // the nearest column may be just off that top
		for id := range r.region.around(at, columns) {
			switch y := r.region.places[id].at.Y; {
			case !r.region.has(id):
			case math.Abs(y-at.Y) < spacing:
				return at.Y, true
			case columns == 0 && at.Y-y > entities.NormalHeight && r.region.Fits(at.Flat().Raised(y+1), collide.Body{Radius: hair, Height: hair}):
				height, ok = max(height, y), true
			}
		}
	}
	return height, ok
}

// Takes reports whether he can come within so much of a point, on foot or in a leap.
func (r Range) Takes(at motion.Vec, reach float64) bool {
	return r.region.takes(goal{at: at, reach: reach})
}

// Traps returns the places that he can get into and not out of. He is out once he can get to the start, to the greater
// part of the Range, or into a hazard, which returns him to the course.
func (r Range) Traps() (found []motion.Vec) {
	const samples = 6
	all := r.region
	exits := all.startPlaces()
	for _, id := range all.members() {
		if all.besideHazard(all.places[id]) {
			exits = append(exits, id)
		}
	}
	free := all.leadingTo(exits)
	stuck := slices.DeleteFunc(all.members(), free.has)
	if half := len(all.members()) / 2; len(stuck) > half { // the start is a perch that he leaves for good
		for i := range samples {
			if id := stuck[len(stuck)*(2*i+1)/(2*samples)]; !free.has(id) && len(all.reachable([]placeID{id}).members()) > half {
				exits = append(exits, id)
				free = all.leadingTo(exits)
			}
		}
	}
	for _, id := range stuck {
		if p := all.places[id]; !free.has(id) && p.passage == 0 && !all.overlooks(p, free) {
			found = append(found, p.at)
		}
	}
	return found
}

func (r *region) members() (ids []placeID) {
	for id, in := range r.in {
		if in {
			ids = append(ids, placeID(id))
		}
	}
	return ids
}

func (c *chart) besideHazard(p place) bool {
	for _, side := range compass {
		to := p.at.Add(side.Unit().Scale(2 * spacing)).Raised(c.body.Height)
		below := c.Ground(to)
		harmful := below.Surface.Kind == collide.Hazard || c.Zone(to.Flat().Raised(below.Height)).Kind == collide.Hazard
		if !p.roomy && harmful && !c.Blocked(p.at.Raised(c.body.Height), to) {
			return true
		}
	}
	return false
}

// overlooks reports whether he can simply step off a perch toward free ground. The chart links no drop that is blind.
func (c *chart) overlooks(p place, free *region) bool {
	for id := range c.around(p.at, 3) {
		if to := c.places[id].at; free.has(id) && to.Y <= p.at.Y && !c.Blocked(p.at.Raised(c.body.Height), to.Flat().Raised(p.at.Y+c.body.Height)) {
			return true
		}
	}
	return false
}

// withTracks returns a level in which whatever moves has left its top standing all along its way, and an updraft where
// it rises. That is about as far as riding it gets a dog.
func withTracks(l *level.Level) *level.Level {
	const poses, thickness, lift = 24, 0.2, 4
	tracked := *l
	tracked.Solids = slices.Clone(l.Solids)
	for _, s := range l.Solids {
		if s.Mover == 0 || s.Zone || s.Surface.Kind == collide.Hazard {
			continue
		}
		mover, rest := l.Movers[s.Mover-1], s
		cycle := mover.Period
		if mover.Spin != 0 {
			cycle = max(cycle, motion.FullTurn/math.Abs(mover.Spin))
		}
		for i := range poses {
			pose := mover.At(cycle * float64(i) / poses)
			s = rest
			s.Mover, s.Top, s.Size.Y = 0, collide.Flat, thickness
			s.Base, s.Heading = pose.Place(rest.Base).Raised(rest.Size.Y-thickness), rest.Heading.Turn(pose.Heading)
			if rise := math.Abs(mover.By.Y); rise > 2*mover.By.Flat().Len()/3 {
				s.Base.Y = rest.Base.Y + rest.Size.Y + min(mover.By.Y, 0) - thickness
				shaft := s
				shaft.Zone, shaft.Size.Y = true, rise+entities.SmallHeight+1
				shaft.Surface = collide.Surface{Kind: collide.Flow, Flow: motion.Vec{Y: lift}}
				tracked.Solids = append(tracked.Solids, shaft)
			}
			tracked.Solids = append(tracked.Solids, s)
		}
	}
	return &tracked
}
