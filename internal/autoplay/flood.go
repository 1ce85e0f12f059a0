package autoplay

import (
	"rudi-foodi/entities"
)

// region is a set of places on a chart.
type region struct {
	*chart
	in []bool
}

func (r *region) has(id placeID) bool { return int(id) < len(r.in) && r.in[id] }

// crossing is a link, in the direction in which a flood takes it.
type crossing struct {
	from, onto placeID // the link's own start, and the place that the flood gains
	link       int32
}

// flood returns what a search gains from some places. It tries a leap only where no walk will do.
func flood(c *chart, starts []placeID, crossings func(placeID, func(crossing))) *region {
	r := &region{chart: c}
	var walks, leaps []crossing
	gain := func(id placeID) {
		r.in = append(r.in, make([]bool, len(c.places)-len(r.in))...)
		r.in[id] = true
		crossings(id, func(next crossing) {
			switch {
			case r.has(next.onto):
			case c.links[next.link].kind == walk:
				walks = append(walks, next)
			default:
				leaps = append(leaps, next)
			}
		})
	}
	for _, id := range starts {
		gain(id)
	}
	for len(walks)+len(leaps) > 0 {
		var next crossing
		if len(walks) > 0 {
			next, walks = walks[len(walks)-1], walks[:len(walks)-1]
		} else {
			next, leaps = leaps[0], leaps[1:]
		}
		if !r.has(next.onto) && c.passable(next.from, next.link) {
			gain(next.onto)
		}
	}
	return r
}

func (c *chart) startPlaces() (found []placeID) {
	for id := range c.around(c.level.Start, 1) {
		if c.walkable(c.level.Start, c.places[id].at, 0) {
			found = append(found, id)
		}
	}
	return found
}

// reachable returns the places to which a dog can get from some others.
func (c *chart) reachable(from []placeID) *region {
	return flood(c, from, func(id placeID, visit func(crossing)) {
		for i, end := c.linksOf(id); i < end; i++ {
			visit(crossing{from: id, onto: c.links[i].to, link: i})
		}
	})
}

// leadingTo returns the places of a region from which a dog can get to any of some others.
func (r *region) leadingTo(ends []placeID) *region {
	latest, earlier, source := make([]int32, len(r.places)), make([]int32, len(r.links)), make([]placeID, len(r.links))
	for id := range placeID(len(r.in)) {
		if r.in[id] {
			for i, end := r.linksOf(id); i < end; i++ {
				to := r.links[i].to
				source[i], earlier[i], latest[to] = id, latest[to], i+1
			}
		}
	}
	return flood(r.chart, ends, func(id placeID, visit func(crossing)) {
		for i := latest[id]; i > 0; i = earlier[i-1] {
			visit(crossing{from: source[i-1], onto: source[i-1], link: i - 1})
		}
	})
}

// takes reports whether a dog in the region can take a pickup: from beneath it, or in a leap at it.
func (r *region) takes(g goal) bool {
	for id := range r.around(g.at, int(g.reach/spacing)+1) {
		if r.has(id) && r.grabs(&r.places[id], g) {
			return true
		}
	}
	const farthest = 120 // that any leap goes
	for id := range r.around(g.at, farthest/spacing) {
		if r.has(id) && r.leapsThrough(r.places[id], g) {
			return true
		}
	}
	return false
}

func (r *region) leapsThrough(from place, g goal) bool {
	arc := r.arcFrom(from)
	if g.at.Y-g.reach > arc.apex || g.at.Sub(from.at).Flat().Len() > plainZoom*arc.secondsTo(g.at.Y-g.reach)+g.reach+spacing {
		return false
	}
	for f := range r.flights(from, place{at: g.at.Raised(-g.reach)}, g, true) {
		if _, takes := r.rehearse(f, r.poised(from), entities.Star{}, roughTick); takes {
			return true
		}
	}
	return false
}
