package creatures

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// mostCorners is how much of a long path a creature keeps. It asks again for the rest.
const mostCorners = 48

// path is a creature's way round solids, or its wish for one.
type path struct {
	goal       motion.Vec
	wanted     bool
	nextSearch float64 // the time before which it does not ask again
	deadEnds   int     // searches in a row that got no nearer

	corners [mostCorners]motion.Vec // the next one last
	count   int
	nearest float64 // that it has been to the next corner
}

func (p *path) clear() { p.count, p.wanted, p.deadEnds = 0, false, 0 }

// stale reports whether the path leads somewhere else by now, or the creature has left it.
func (p *path) stale(from, goal motion.Vec) bool {
	const slack, strayed = 8, 5
	if p.count == 0 {
		return false
	}
	distance := p.corners[p.count-1].Sub(from).Flat().Len()
	p.nearest = min(p.nearest, distance)
	return distance > p.nearest+strayed || p.goal.Distance(goal) > max(slack, motion.Mul(from.Distance(goal), 0.5))
}

// alongPath returns the corner to make for. It skips those that are reached, or that a straight way cuts off.
func (cr *Crowd) alongPath(c *Creature) (corner motion.Vec, found bool) {
	const cutsPerThought, seconds = 3, 0.1
	p := &c.path
	for range cutsPerThought {
		if p.count == 0 {
			break
		}
		reached := c.wayTo(p.corners[p.count-1]).Len() < max(1, motion.Mul(c.speed, seconds))
		if !reached && (p.count == 1 || c.wayTo(p.corners[p.count-2]).Len() > 2*sight || !cr.clearTo(c, p.corners[p.count-2])) {
			break
		}
		p.count, p.nearest = p.count-1, math.Inf(1)
	}
	if p.count == 0 {
		return corner, false
	}
	return p.corners[p.count-1], true
}

// findPaths gives the one pathfinder its share of a tick. Those who want a path are served in turn, and the share grows
// more slowly than their number.
func (cr *Crowd) findPaths() {
	const least, perTwoWaiting = 60, 1 // nodes
	waiting := 0
	for i := range cr.All {
		if cr.All[i].path.wanted {
			waiting++
		}
	}
	f := cr.finder
	for budget := least + perTwoWaiting*waiting/2; budget > 0 && waiting > 0; {
		c := &cr.All[f.serving]
		if !c.path.wanted || c.Absent {
			f.serving, f.searching = (f.serving+1)%len(cr.All), false
			if c.path.wanted {
				c.path.wanted = false
				waiting--
			}
			continue
		}
		if !f.searching || f.goal != c.path.goal {
			f.begin(c)
		}
		if budget--; f.advance(cr, c) {
			f.deliver(&c.path)
			waiting--
		}
	}
}
