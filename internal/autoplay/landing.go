package autoplay

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

// inland returns a place close to another, on the same top and further from its rim. Nobody aims a leap at an edge.
func (g ground) inland(p place) place {
	const shifts, shift, ample = 3, 1.2, 3.5
	kind := p.surface.Kind
	if p.roomy || p.surface.Flow.Y > 0 {
		return p
	}
	inset := g.Support(p.at, g.body).Inset
	for i := 0; i < shifts && inset < ample; i++ {
		from := p.at
		for _, side := range compass {
			at := from.Add(side.Unit().Scale(shift))
			below := g.Support(at, g.body)
			at.Y = below.Height
			if below.Inset > inset+hair && math.Abs(at.Y-from.Y) <= g.body.Step && below.Surface.Kind == kind &&
				g.Fits(at, g.body) && g.clearOfHazards(at, hazardGap) {
				p.at, inset = at, below.Inset
			}
		}
	}
	return p
}

// saveFall spreads his ears and makes for the nearest ground, if he is falling toward a hazard without a plan.
func (p *Pilot) saveFall() (want wish, needed bool) {
	const columns = 6
	r := &p.dog
	if !r.Moves.Active || r.Grounded || r.Flow(p.live.Terrain).Y > 0 || !p.live.overHazard(r.Position) {
		return wish{}, false
	}
	var best place
	least := math.Inf(1)
	for id := range p.chart.around(r.Position, columns) {
		to := p.chart.places[id]
		way := to.at.Sub(r.Position)
		seconds := max(r.Velocity.Y, 0)/p.live.Gravity + (moves.ScrambleReach-way.Y)/moves.GlideFall
		ahead := to.at.Sub(r.Position.Add(r.Velocity.Flat().Scale(0.3))).Flat().Len()
		if way.Flat().Len() < seconds*r.cruise(false) && ahead < least {
			best, least = to, ahead
		}
	}
	if math.IsInf(least, 1) {
		return wish{velocity: r.toward(r.Safe, flightSpeed), hold: true}, true
	}
	best = p.live.inland(best)
	return wish{velocity: r.toward(best.at, flightSpeed), hold: true, jump: r.Grace > 0}, true
}

// overHazard reports whether a dog who dropped from a point would come to harm.
func (g ground) overHazard(at motion.Vec) bool {
	below := g.Support(at, g.body)
	return below.Surface.Kind == collide.Hazard || g.Zone(at.Flat().Raised(below.Height)).Kind == collide.Hazard
}
