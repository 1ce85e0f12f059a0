package autoplay

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/scene"
)

// foothold returns the place from which he can plan: where he stands, is being thrown from, or is about to land.
func (p *Pilot) foothold() (place, bool) {
	r := &p.dog
	here := place{at: r.Position, surface: r.Footing.Surface}
	if zone := p.live.Zone(r.Position); throws(zone) {
		here.surface = zone
	}
	if r.Grounded || throws(here.surface) {
		return here, true
	}
	below := p.live.Support(r.Position, r.Body())
	here.at.Y = below.Height
	return here, len(p.route) > 0 && !throws(below.Surface) && below.Inset > 0 && p.live.firm(here.at)
}

// entries returns the places at which he can join the chart.
func (p *Pilot) entries(here place) (found []placeID) {
	at := here.at
	cramped := p.live
	cramped.body.Height = min(p.dog.Height, cramped.body.Height)
	for _, columns := range [...]int{1, 3, 8} {
		for id := range p.chart.around(at, columns) {
			to := p.chart.places[id]
			if throws(here.surface) && p.throwsHim(to) || !throws(here.surface) && cramped.walkable(at, to.at, 0) {
				found = append(found, id)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// throwsHim reports whether a place belongs to the spring or the updraft that has him in the air.
func (p *Pilot) throwsHim(at place) bool {
	if p.dog.Flow(p.live.Terrain).Y > 0 {
		return at.surface.Flow.Y > 0 && at.at.Y <= p.dog.Position.Y+p.live.body.Step
	}
	return at.surface.Kind == collide.Spring && math.Abs(at.at.Y-p.dog.Footing.Height) <= brinkDepth
}

// leapEntries returns the places at which he can join the chart from a brink, or from something that moves.
func (p *Pilot) leapEntries(w *scene.World, here place) (found []placeID) {
	for _, columns := range [...]int{1, 4} {
		for id := range p.chart.around(here.at, columns) {
			if _, ok := p.bestFlight(w, leg{from: here, to: p.chart.places[id]}); ok {
				found = append(found, id)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}
