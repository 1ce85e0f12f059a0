package autoplay

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// swoop is a leap that is to pass through a point.
type swoop struct {
	link    int32
	through motion.Vec
}

// aloft reports whether a goal hangs where there is no place to take it from: over a gap, or high in a spring's arc.
func (c *chart) aloft(g goal) bool {
	aloft, known := c.hanging[g.at]
	if !known || g.target != nil {
		aloft = true
		for id := range c.around(g.at, int((g.reach+g.girth)/spacing)+1) {
			if aloft = !c.grabs(&c.places[id], g); !aloft {
				break
			}
		}
		if g.target == nil {
			c.hanging[g.at] = aloft
		}
	}
	return aloft
}

// swoop returns a leap from a place that takes a goal on its way, and costs less than twice a budget.
func (c *chart) swoop(id placeID, g goal, budget float64) (link, bool) {
	const slack = 0.4 // since he never starts exactly at the place
	g.reach -= slack
	from := c.places[id]
	for i, end := c.linksOf(id); i < end; i++ {
		l := c.links[i]
		if l.kind == walk || l.kind == ride || l.kind == badLeap || float64(l.cost) >= 2*budget ||
			!collide.Passes(from.at.Flat(), c.places[l.to].at.Flat(), g.at.Flat(), g.reach/2) {
			continue
		}
		key := swoop{link: i, through: g.at}
		if _, known := c.swoops[key]; !known {
			c.swoops[key] = c.leapable(from, c.places[l.to], g)
		}
		if c.swoops[key] {
			return l, true
		}
	}
	return link{}, false
}
