package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// memory is what has gone wrong in a level and where he has been, so that he tries something else.
type memory struct {
	mishaps   []motion.Vec
	forgotten int                // how many of the first of them he no longer minds
	mishapsAt map[motion.Vec]int // how many of them happened by a place
	missed    map[motion.Vec]int // how many of them happened on the way to a goal
	taken     map[motion.Vec]int // how often he has had a goal at a spot
}

func newMemory() memory {
	return memory{mishapsAt: map[motion.Vec]int{}, missed: map[motion.Vec]int{}, taken: map[motion.Vec]int{}}
}

// giveUp drops the route, and holds what went wrong against its goal and against a place: where he was, or where he
// meant to land.
func (p *Pilot) giveUp(at motion.Vec) {
	if len(p.route) > 0 {
		p.missed[p.goal.at]++
		if p.route[0].leap {
			at = p.route[0].to.at
		}
	}
	for id := range p.chart.around(at, 1) {
		if math.Abs(p.chart.places[id].at.Y-at.Y) <= brinkDepth {
			p.mishapsAt[p.chart.places[id].at]++
		}
	}
	p.mishaps = append(p.mishaps, at)
	p.dropRoute()
}

// warnsOf reports whether something has gone wrong along a straight way.
func (m *memory) warnsOf(from, to motion.Vec) bool {
	return slices.ContainsFunc(m.mishaps[m.forgotten:], func(at motion.Vec) bool { return collide.Passes(from, to, at, spacing) })
}

// standstill notices when something gets nowhere.
type standstill struct {
	at      motion.Vec
	seconds float64
}

// lasts takes in a tick, and reports whether it has now been at one place for so many seconds. It then counts afresh.
func (s *standstill) lasts(at motion.Vec, seconds float64) bool {
	if s.seconds += tick; at.Sub(s.at).Flat().Len() > spacing {
		*s = standstill{at: at}
	}
	if s.seconds < seconds {
		return false
	}
	s.seconds = 0
	return true
}
