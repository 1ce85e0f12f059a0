package autoplay

import (
	"iter"
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

const (
	flightSpeed   = 36 // per second, at most
	flightSeconds = 20 // longer than any fall or ride on an updraft
	landingSlack  = 2  // how far from its place a leap may end
)

// style is a way to take a leap.
type style uint8

const (
	stepOff style = iota // no jump: he falls or is thrown
	hop                  // he jumps at once
	vault                // he runs to the brink and jumps there
	climb                // he goes straight up until he is above where he wants to be
	soar                 // he goes straight up for as long as anything lifts him
)

type outcome uint8

const (
	underWay outcome = iota
	arrived
	failed
)

// flight steers one leap. It is a plain value, so that a copy can be rehearsed.
type flight struct {
	from, to place
	style    style
	zoom     bool
	hold     bool    // in Adventure: he jumps high, and spreads his ears when he would fall short
	speed    float64 // over the ground, at most
	through  goal    // to take on the way, unless it is the zero goal

	seconds      float64
	stalled      float64 // seconds on the ground without getting anywhere
	jumped, fell bool
	flown        bool // he has been off the ground
	crossing     bool // he is done with going straight up
}

// flights yields the ways to try a leap, first those that make an even arc.
func (g ground) flights(from, to place, through goal, zoom bool) iter.Seq[flight] {
	const spare = 1.15 // for getting up to speed and slowing down again
	even := max(spare*to.at.Sub(from.at).Flat().Len()/g.arcFrom(from).secondsTo(to.at.Y), plainWalk)
	return func(yield func(flight) bool) {
		f := flight{from: from, to: to, through: through, zoom: zoom}
		for _, f.hold = range [...]bool{false, true} {
			for _, f.speed = range [...]float64{even, flightSpeed} {
				for _, f.style = range styles(from, to, through) {
					if f.hold && !g.moves || !yield(f) {
						return
					}
				}
			}
		}
	}
}

// styles returns those worth trying for a leap, the easiest first.
func styles(from, to place, through goal) []style {
	switch {
	case throws(from.surface):
		return []style{stepOff, climb, soar}
	case to.at.Y > from.at.Y+hair || through != goal{}:
		return []style{hop, vault, climb}
	}
	return []style{stepOff, vault, hop}
}

// next returns what to wish for in the coming dt seconds, or how the leap ended.
func (f *flight) next(r *runner, g ground, dt float64) (wish, outcome) {
	if result := f.judge(r, g, dt); result != underWay {
		return wish{}, result
	}
	want := wish{zoom: f.zoom}
	if !f.jumped && r.Grounded {
		want.jump = f.style == hop || f.style == climb || f.style == vault && g.atBrink(r, f.to.at, dt)
		f.jumped = want.jump
	}
	want.hold = f.hold && f.holds(r, g)
	lifted := r.Grounded || r.Flow(g.Terrain).Y > 0 || f.style == climb && r.Velocity.Y > 0
	rising := lifted && (f.style == soar || f.style == climb && r.Position.Y < f.to.at.Y)
	if f.crossing = f.crossing || !rising; !f.crossing {
		return wish{velocity: r.toward(f.from.at, flightSpeed), jump: want.jump, hold: want.hold}, underWay
	}
	want.velocity = r.toward(f.to.at, f.speed)
	return want, underWay
}

// holds reports whether the jump button is to be down: from the jump until he would get there without his ears.
func (f *flight) holds(r *runner, g ground) bool {
	const over = 1.5 // this near, he is above the place
	left := f.to.at.Sub(r.Position).Flat().Len()
	switch {
	case r.Grounded:
		return f.jumped && !f.flown
	case r.Velocity.Y > 0:
		return r.holding
	case r.holdsJump:
		return left > over
	}
	falling := (r.Velocity.Y + math.Sqrt(r.Velocity.Y*r.Velocity.Y+2*g.Gravity*max(r.Position.Y-f.to.at.Y, 0))) / g.Gravity
	return left > over+falling*min(r.Speed(), left*r.braking/2)*0.8
}

func (f *flight) judge(r *runner, g ground, dt float64) outcome {
	const crawl = 0.5 // per second
	f.seconds += dt
	way := f.to.at.Sub(r.Position)
	lifted := r.Flow(g.Terrain).Y > 0
	bounced := f.fell && r.Velocity.Y > 0 && !lifted && r.Footing.Surface.Kind == collide.Spring
	landed := f.flown && r.Grounded
	f.fell, f.flown = r.Velocity.Y < 0 || r.Grounded, f.flown || !r.Grounded
	if r.Grounded && r.Position.Distance(r.Previous) < crawl*dt {
		f.stalled += dt
	}
	near := way.Flat().Len() <= landingSlack
	level := math.Abs(r.Footing.Height-f.to.at.Y) <= g.body.Step
	switch {
	case g.moves && landed && f.jumped && (!level || !near):
		if way.Flat().Len() < 3*spacing && g.walkable(r.Position, f.to.at, 0) {
			return arrived
		}
		return failed
	case f.to.surface.Kind == collide.Spring && bounced && level && way.Flat().Len() <= 2*landingSlack,
		f.to.surface.Flow.Y > 0 && lifted && near,
		r.Grounded && level && near:
		return arrived
	case bounced && f.seconds > r.patience, r.Daze > 0, f.stalled > r.patience, f.seconds > flightSeconds,
		r.Velocity.Y < 0 && !lifted && way.Y > g.pastSaving():
		return failed
	}
	return underWay
}

// pastSaving returns how far below a ledge a falling dog has missed it.
func (g ground) pastSaving() float64 {
	if g.moves {
		return moves.ScrambleReach
	}
	return 2 * g.body.Step
}

// atBrink reports whether a dog who runs toward a point has to jump now or never.
func (g ground) atBrink(r *runner, toward motion.Vec, dt float64) bool {
	const beforeTeetering = 1.3
	look := pace/2 + r.Speed()*dt
	if g.moves {
		look += beforeTeetering
	}
	ahead := r.Position.Add(toward.Sub(r.Position).Flat().Unit().Scale(look))
	below := g.Support(ahead, r.Body())
	return r.Moves.Teetering() || r.Position.Y-below.Height > g.body.Step || below.Surface.Kind == collide.Hazard && below.Inset > -pace ||
		!g.clearOfHazards(ahead, hazardGap/2) || !g.Fits(ahead.Raised(g.body.Step), g.body)
}
