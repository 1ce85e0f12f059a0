package autoplay

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// How fast he takes a corner, per second.
const (
	roomyCorner  = 24
	tightCorner  = 9
	racingCorner = 36
	icyShare     = 1.0 / 3 // of those
)

const (
	legSlack    = 0.5 // how far from its end he may stop
	strayGap    = 4   // further from his line than this, he looks for a new one
	legPatience = 2   // seconds that a leg may take beyond those of a slow walk
	runUpTries  = 3   // ticks between two looks at whether a leap would work from the run
	zoomFrom    = 70  // boost at which he starts the zoomies
	zoomStretch = 18  // in Adventure, he lets go of them this far before a corner
)

// follow returns the wish that takes him along the route.
func (p *Pilot) follow(w *scene.World) wish {
	p.legSeconds += tick
	for len(p.route) > 1 && !p.route[0].leap && p.walked(p.route[0]) {
		p.route, p.legSeconds = p.route[1:], 0
	}
	now := p.route[0]
	if now.from.passage != 0 || now.to.passage != 0 {
		return p.pass(w, now)
	}
	if now.leap {
		return p.takeOff(w, now)
	}
	if len(p.route) > 1 && p.route[1].leap && p.route[1].to.passage == 0 && p.dog.Grounded && w.Ticks%runUpTries == 0 &&
		now.to.at.Distance(p.dog.Position) < spacing && p.tryLeap(w, p.route[1]) {
		p.route = p.route[1:]
		return p.fly(w)
	}
	liftedPast := p.dog.Position.Y > p.goal.at.Y+p.goal.reach && p.dog.Flow(w.Terrain).Y > 0
	if len(p.route) == 1 && liftedPast && p.goal.present(w) {
		p.missed[p.goal.at]++
		p.route = nil
		return wish{}
	}
	length := now.to.at.Distance(now.from.at)
	if p.legSeconds > legPatience+2*length/plainWalk+p.airtime(now.to) {
		p.giveUp(p.dog.Position)
		return wish{}
	}
	fell := p.jobs && p.dog.Position.Y < min(now.from.at.Y, now.to.at.Y)-brinkDepth && p.legSeconds > legPatience/4.0
	if p.dog.Grounded && (fell || !collide.Passes(now.from.at.Flat(), now.to.at.Flat(), p.dog.Position.Flat(), strayGap)) {
		p.route = nil
		return wish{}
	}
	return p.run(now)
}

// airtime returns how long a jump, or the throw of a spring or an updraft, keeps him off a place.
func (p *Pilot) airtime(at place) float64 {
	const slowLift = 4 // per second
	arc := p.live.arcFrom(at)
	if at.surface.Flow.Y > 0 {
		return (arc.apex - at.at.Y) / slowLift
	}
	return arc.secondsTo(at.at.Y)
}

// walked reports whether he has come to the end of a leg.
func (p *Pilot) walked(l leg) bool {
	left := l.to.at.Sub(p.dog.Position).Flat()
	if throws(l.to.surface) {
		return !p.dog.Grounded && left.Len() < 2*spacing && (throws(p.dog.Footing.Surface) || p.dog.Flow(p.live.Terrain).Y > 0)
	}
	slack := p.dog.slack + p.dog.Speed()*tick
	if l.to.roomy {
		slack += legSlack
	}
	return left.Len() <= slack || left.Dot(l.to.at.Sub(l.from.at)) < 0 && left.Len() < spacing
}

// run steers along a leg, as fast as the corner at its end allows.
func (p *Pilot) run(l leg) wish {
	const lookAhead = 1.5
	r := &p.dog
	ahead, left := l.to.at.Sub(l.from.at).Flat().Unit(), l.to.at.Sub(r.Position).Flat()
	aim := left.Sub(ahead.Scale(max(left.Dot(ahead)-lookAhead-r.lookSeconds*r.Speed(), 0)))
	speed := r.approach(left.Len(), p.cornerSpeed(ahead))
	want := wish{velocity: aim.Unit().Scale(speed)}

	against := -r.Flow(p.live.Terrain).Dot(ahead) > r.cruise(false)/2
	hurry := speed > r.cruise(false) || r.Zooming && r.cruise(false) < roomyCorner
	want.zoom = (hurry || against) && (r.Zooming || r.Boost >= zoomFrom) && r.Boost > 0
	if r.Moves.Active {
		open := left.Len() > zoomStretch+r.Speed()/2 || p.racing()
		want.zoom = against || open && (r.Moves.Sprinting || r.Boost >= zoomFrom) && p.live.roomy(r.Position)
	}

	want.jump = r.Grounded && (p.mustJumpForGoal(left.Len()) || p.snagged())
	want.hold = r.Moves.Active && (want.jump || r.holding && r.Velocity.Y >= 0 && p.goal.target == nil && p.goal.at.Y > r.Position.Y+p.goal.reach/2)
	return want
}

// mustJumpForGoal reports whether it is time to jump for a goal that hangs above the end of the route, some way ahead.
func (p *Pilot) mustJumpForGoal(left float64) bool {
	if len(p.route) > 1 || p.goal.target != nil || p.goal.at.Distance(p.route[0].to.at) <= p.goal.reach-legSlack {
		return false
	}
	arc := p.live.arcFrom(place{at: p.dog.Position})
	rising := 2*arc.rising - arc.secondsTo(p.goal.at.Y-p.goal.reach/2)
	return left <= p.goal.reach/2+max(rising, 0)*min(p.dog.Speed(), plainZoom)/2
}

// snagged reports whether something low that the chart does not know may be holding him up.
func (p *Pilot) snagged() bool {
	const crawl = 1 // per second
	return p.legSeconds > legPatience/2 && p.dog.Position.Distance(p.dog.Previous) < crawl*tick && p.dog.Footing.Inset > 0
}

// passing reports whether it is enough to run through his goal.
func (p *Pilot) passing() bool {
	return p.task.Verb == job.Go && p.route[0].to.roomy
}

// racing reports whether he is on the last leg to one of a row of places, or against the clock, and can keep his speed.
func (p *Pilot) racing() bool {
	t := &p.task
	return len(p.route) == 1 && p.goal.target != nil && p.passing() && (t.Have < t.Need-1 || t.TimeLeft > 0 || p.hurried)
}

// cornerSpeed returns how fast he may be at the end of the present leg.
func (p *Pilot) cornerSpeed(ahead motion.Vec) float64 {
	r, corner := &p.dog, p.route[0].to
	speed := float64(tightCorner)
	if corner.roomy {
		speed = roomyCorner
	}
	if r.onIce() || corner.surface.Kind == collide.Ice {
		speed *= icyShare
	}
	if len(p.route) == 1 {
		if p.racing() && !r.onIce() {
			return racingCorner
		}
		if p.goal.target != nil && p.passing() {
			return speed
		}
		if p.goal.target != nil || p.goal.at.Distance(corner.at) > p.goal.reach-legSlack {
			return 0
		}
		return speed
	}
	if p.route[1].to.passage != 0 {
		return 0
	}
	if p.route[1].leap {
		return speed
	}
	const sharpness = 4 // so that a bend of 45° leaves a quarter of the speed that he could add on a straight
	next := p.route[1].to.at.Sub(corner.at).Flat()
	straightness := math.Pow(max(next.Unit().Dot(ahead), 0), sharpness)
	return motion.Lerp(speed, r.approach(next.Len(), speed), straightness)
}
