package autoplay

import (
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

const (
	hopSeconds   = 0.9 // that a jump onto a ferry takes
	ridePatience = 8   // seconds for which he waits for a passage to do something, besides a ferry's rounds
)

// pass returns the wish for a leg that begins or ends at a dock.
func (p *Pilot) pass(w *scene.World, l leg) wish {
	from, to := p.chart.passageOf(l.from), p.chart.passageOf(l.to)
	patience := float64(ridePatience)
	for _, each := range [...]*passage{from, to} {
		if each != nil {
			patience += 3 * each.period
		}
	}
	switch {
	case p.legSeconds > patience:
		p.giveUp(p.dog.Position)
	case to != nil && to.kind != ferry:
		return p.enter(l, to)
	case from != nil && from == to:
		return p.nextLeg(w) // he gets off when the chance comes
	case to != nil:
		return p.board(w, l, to)
	case from.kind == ferry:
		return p.alight(w, l, from)
	default:
		p.route = nil
	}
	return wish{}
}

func (p *Pilot) nextLeg(w *scene.World) wish {
	if p.route, p.legSeconds = p.route[1:], 0; len(p.route) == 0 {
		return wish{}
	}
	return p.follow(w)
}

// enter keeps him at the entry of a passage until it takes him away.
func (p *Pilot) enter(l leg, through *passage) wish {
	r, entry := &p.dog, through.docks[0]
	if r.Grounded && r.Position.Distance(entry) > l.from.at.Distance(entry)+3*spacing {
		p.route = nil
		return wish{}
	}
	want := wish{velocity: r.toward(entry, flightSpeed)}
	if through.kind == tunnel && r.Position.Distance(entry) < spacing {
		want.press = p.press(input.Nose)
	}
	return want
}

// aboard returns the wish that keeps him in the middle of a ferry.
func (p *Pilot) aboard(w *scene.World, f *passage) wish {
	if middle := f.deckAt(w, 0); middle.Sub(p.dog.Position).Flat().Len() > max(f.radius/3, p.dog.slack) {
		return wish{velocity: p.dog.toward(middle, plainWalk)}
	}
	return wish{}
}

// board waits for a ferry to come as near as it will, jumps, and steers for where its deck is going to be.
func (p *Pilot) board(w *scene.World, l leg, f *passage) wish {
	r := &p.dog
	if r.Grounded && r.Footing.Mover == f.mover && r.Position.Distance(f.deckAt(w, 0)) < 2*f.radius+spacing {
		p.boarding = 0
		return p.nextLeg(w)
	}
	if p.boarding > 0 {
		p.boarding += tick
		if r.Grounded && p.boarding > hopSeconds {
			p.boarding = 0
		}
		deck := f.deckAt(w, max(hopSeconds-p.boarding, 0.3))
		short := deck.Sub(r.Position).Flat().Len() > f.radius/2
		return wish{velocity: r.toward(deck, flightSpeed), hold: r.Velocity.Y > 0 || short || p.boarding < r.patience}
	}
	gapIn := func(seconds float64) motion.Vec { return f.deckAt(w, seconds).Sub(r.Position) }
	soon := gapIn(hopSeconds)
	inReach := soon.Flat().Len() <= l.to.at.Sub(l.from.at).Flat().Len()+spacing && soon.Y <= dockRise && gapIn(hopSeconds/2).Y <= dockRise+1 &&
		soon.Y >= l.to.at.Y-l.from.at.Y-spacing
	if r.Grounded && inReach {
		p.boarding = tick
		return wish{velocity: r.toward(r.Position.Add(soon), flightSpeed), hold: true}
	}
	if from := p.chart.passageOf(l.from); from != nil {
		return p.aboard(w, from)
	}
	return wish{velocity: r.toward(l.from.at, plainWalk)}
}

// alight rides a ferry until a leap to the shore works in rehearsal.
func (p *Pilot) alight(w *scene.World, l leg, f *passage) wish {
	const tries = 6 // ticks between two
	r := &p.dog
	if r.Grounded && r.Footing.Mover != f.mover {
		p.route = nil
		return wish{}
	}
	off := r.Position.Add(l.to.at.Sub(r.Position).Flat().Unit().Scale(2*f.radius + spacing))
	if ground := p.live.Ground(off.Raised(1)); ground.Mover == 0 && math.Abs(ground.Height-l.to.at.Y) < 1 && !p.live.overHazard(off) {
		return wish{velocity: r.toward(off, flightSpeed), hold: r.Grounded || r.Velocity.Y > 0} // it runs on dry land
	}
	near := f.deckAt(w, hopSeconds/2).Distance(l.from.at) < spacing && l.to.at.Y-r.Position.Y <= dockRise
	if r.Grounded && near && w.Ticks%tries == 0 && p.tryLeap(w, leg{from: place{at: r.Position}, to: l.to}) {
		return p.fly(w)
	}
	return p.aboard(w, f)
}

// ferryUnder returns the dock nearest to him of the ferry that he stands on.
func (p *Pilot) ferryUnder(w *scene.World) (dock placeID) {
	dock = nowhere
	at := p.dog.Position
	for id := range p.chart.docks {
		d := p.chart.places[id]
		if f := p.chart.passageOf(d); f.kind == ferry && f.mover == p.dog.Footing.Mover && f.deckAt(w, 0).Distance(at) < 2*f.radius+spacing &&
			(dock == nowhere || d.at.Distance(at) < p.chart.places[dock].at.Distance(at)) {
			dock = id
		}
	}
	return dock
}

// carriedOff reports whether an effect is taking him somewhere on a group.
func (p *Pilot) carriedOff(w *scene.World) bool {
	mover := p.dog.Footing.Mover
	if mover == 0 || !p.dog.Grounded {
		return false
	}
	rest, rests := restingPose(w, mover)
	by := rest.Offset.Sub(w.Terrain.PoseAt(mover, w.LevelTime).Offset)
	p.riding = rests && (isRide(by) || p.riding && by.Len() > 1)
	return p.riding
}
