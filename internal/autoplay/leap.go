package autoplay

import (
	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/scene"
)

// leapPatience is how many seconds he waits for a leap to look right: enough for the boost to refill.
const leapPatience = 7

// takeOff keeps him at the start of a leap until a rehearsal of it works.
func (p *Pilot) takeOff(w *scene.World, l leg) wish {
	const tries = 6 // ticks between two, once the first has failed
	r := &p.dog
	bounced := r.Footing.Surface.Kind == collide.Spring && r.Previous.Y <= r.Footing.Height+hair
	ready := r.Grounded || r.Flow(w.Terrain).Y > 0
	if (p.legSeconds <= tick || bounced || ready && w.Ticks%tries == 0) && p.tryLeap(w, l) {
		return p.fly(w)
	}
	rested := r.Boost == entities.FullBoost && p.legSeconds > legPatience+p.airtime(l.from)
	if rested || p.legSeconds > leapPatience+p.airtime(l.from) {
		p.giveUp(p.dog.Position)
	} else if r.Grounded && r.Position.Distance(l.from.at) > strayGap {
		p.route = nil
	}
	return wish{velocity: r.toward(l.from.at, flightSpeed)}
}

// tryLeap starts a leap now, if there is a style in which it would work.
func (p *Pilot) tryLeap(w *scene.World, l leg) bool {
	if l.glides {
		return p.tryGlide(w.Star, p.goal)
	}
	f, ok := p.bestFlight(w, l)
	if ok {
		p.flight = &f
	}
	return ok
}

func (p *Pilot) bestFlight(w *scene.World, l leg) (flight, bool) {
	if p.live.moves {
		if inland := p.live.inland(l.to); inland != l.to {
			if f, ok := p.firstFlight(w, leg{from: l.from, to: inland, through: l.through}); ok {
				return f, true
			}
		}
	}
	return p.firstFlight(w, l)
}

// firstFlight returns the easiest way to take a leap that works in rehearsal.
func (p *Pilot) firstFlight(w *scene.World, l leg) (flight, bool) {
	for _, zoom := range [...]bool{false, true} {
		for f := range p.live.flights(l.from, l.to, l.through, zoom) {
			if p.live.moves && p.dog.holdsJump && (!f.hold || f.speed < flightSpeed) {
				continue
			}
			if arrives, takes := p.live.rehearse(f, p.dog, w.Star, tick); arrives && takes {
				return f, true
			}
		}
	}
	return flight{}, false
}

// fly returns the wish that takes him through the leap that he has started.
func (p *Pilot) fly(w *scene.World) wish {
	if p.glide != nil {
		return p.soar()
	}
	want, result := p.flight.next(&p.dog, p.live, tick)
	switch result {
	case underWay:
		return want
	case failed:
		if from, to := p.flight.from.at, p.flight.to.at; p.jobs && p.dog.Grounded && to.Y > from.Y+hair && p.dog.Position.Y >= to.Y-hair {
			p.dropRoute() // he is up, if not where he meant to be
			return wish{}
		}
		p.giveUp(p.dog.Position)
		return wish{}
	}
	if p.live.moves {
		p.route[0].to = p.flight.to
		if len(p.route) > 1 {
			p.route[1].from = p.flight.to
		}
	}
	p.flight, p.legSeconds = nil, 0
	switch done := &p.route[0]; {
	case done.through != goal{}, p.outdated:
		p.route = nil
		return wish{}
	case len(p.route) == 1:
		done.leap = false // the last step to the goal is on foot
	default:
		p.route = p.route[1:]
	}
	return p.follow(w)
}
