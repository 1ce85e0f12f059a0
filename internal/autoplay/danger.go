package autoplay

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

const (
	starGap      = entities.StarReach + 3
	catcherWary  = 30 // within this he counts in every plan
	catcherClose = 14 // and within this, in every step
	catcherFloor = 4  // he is no danger to a dog this far above or below him
)

// nearStar reports whether a way leads too close to the star, or under it within a jump.
func nearStar(star entities.Star, from, to motion.Vec) bool {
	return star.Present && collide.Passes(from, to, star.At, starGap)
}

// catcherGap returns how far the catcher is from a place, or infinity if he is no danger there.
func catcherGap(w *scene.World, at motion.Vec) float64 {
	catcher := w.Actors.First(actor.Catcher)
	if catcher == nil || math.Abs(catcher.Position.Y-at.Y) > catcherFloor {
		return math.Inf(1)
	}
	return catcher.Position.Sub(at).Flat().Len()
}

// meetsCatcher reports whether a way leads close by the catcher, and closer than where it starts.
func meetsCatcher(w *scene.World, from, to motion.Vec) bool {
	catcher := w.Actors.First(actor.Catcher)
	return catcher != nil && collide.Passes(from, to, catcher.Position, min(catcherClose/2, catcherGap(w, from)-1))
}

// catcherToll is what a place costs for being near the catcher.
func catcherToll(w *scene.World, at motion.Vec) float64 {
	return 2 * max(catcherClose-catcherGap(w, at), 0)
}

// catcherHandicap puts off a goal that the catcher is near, the more so if he is nearer to it than the dog.
func catcherHandicap(w *scene.World, dog, at motion.Vec) float64 {
	gap := catcherGap(w, at)
	if gap > catcherWary {
		return 0
	}
	return 2*(catcherWary-gap) + 4*max(min(dog.Distance(at), catcherWary)-gap, 0)
}

// shunStar turns a wish away from the star, if his momentum would take him near it.
func (p *Pilot) shunStar(w *scene.World, want wish) wish {
	r := &p.dog
	coast := r.Velocity.Flat().Scale(1 / float64(r.Grip())).Add(r.Knock.Add(r.Flow(w.Terrain)).Flat().Scale(0.5))
	if !w.Star.Present || !collide.Passes(r.Position, r.Position.Add(coast), w.Star.At, starGap-1) {
		return want
	}
	away := r.Position.Sub(w.Star.At).Flat().Unit()
	inward := min(want.velocity.Dot(away), 0)
	return wish{velocity: want.velocity.Add(away.Scale(plainWalk - inward)), zoom: want.zoom}
}

// dodgeCatcher runs from a catcher who is close, and jumps his net when there is no getting round it.
func (p *Pilot) dodgeCatcher(w *scene.World, want wish) wish {
	const net, warning = 4, 0.22 // a little more than his reach; seconds that a jump needs to clear it
	r := &p.dog
	below := r.Position.Flat().Raised(r.Footing.Height)
	gap := catcherGap(w, below)
	if gap > catcherClose || p.flight != nil || p.glide != nil || p.jobs && w.Quest.Truce() {
		return want
	}
	want.zoom = r.Boost > 0 && (!r.Moves.Active || p.live.roomy(r.Position))
	catcher := w.Actors.First(actor.Catcher)
	from := r.Position.Sub(catcher.Position).Flat()
	if !r.Grounded && r.Velocity.Y < 0 && gap < catcherClose/2 {
		return p.flee(below, from.Unit(), want)
	}
	closing := r.Velocity.Sub(catcher.Position.Sub(catcher.Previous).Scale(1 / tick)).Flat()
	want.jump = want.jump || r.Grounded && collide.Passes(from, from.Add(closing.Scale(warning)), motion.Vec{}, net)
	if speed := want.velocity.Len(); speed > 0 && speed < plainZoom && p.live.roomy(r.Position) {
		want.velocity = want.velocity.Scale(plainZoom / speed)
	}
	return want
}

// flee returns the wish that takes him from a place in about a direction, where there is ground to go on.
func (p *Pilot) flee(from, away motion.Vec, otherwise wish) wish {
	for _, turn := range [...]float64{0, 0.7, -0.7, 1.4, -1.4} {
		if ahead := away.Turn(motion.Heading(turn)); p.live.walkable(from, from.Add(ahead.Scale(catcherClose/2)), 0) {
			return wish{velocity: ahead.Scale(plainZoom), zoom: otherwise.zoom}
		}
	}
	return otherwise
}
