package chasecam

import (
	"math"

	"rudi-foodi/camera"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

const (
	nearest      = 6.5  // the eye comes no closer to his head
	berth        = 1.2  // that the eye keeps from whatever is behind it and beside it
	widerWhenIn  = 0.55 // of the field of view, for coming all the way in
	planEvery    = 0.05
	holdSeconds  = 0.7 // before it backs out again, so that a row of posts does not pump it
	liftCost     = 0.8 // for each radian
	asideCost    = 0.6 // likewise
	horizonLost  = 0.5 // radians of pitch, from which the way ahead leaves the picture
	steepCost    = 3.5 // for each radian beyond that
	sunkCost     = 0.4 // of seeing his head, but not his body
	changeCost   = 0.15
	crampedBelow = 12 // a distance from which little but the dog can be seen
)

// dodge is a way round an obstacle: the angles, in radians, by which the eye is raised and moved aside.
type dodge struct{ lift, aside float64 }

func (d dodge) of(offset motion.Vec) motion.Vec {
	return tilted(offset, d.lift).Turn(motion.Heading(d.aside))
}

// size is its cost, against 1 for coming all the way in.
func (d dodge) size() float64 { return liftCost*math.Abs(d.lift) + asideCost*math.Abs(d.aside) }

// dodges below the level look in under a low roof. None goes so far aside that the stick would seem to point wrong.
var dodges = [...]dodge{
	{0, 0}, {0.14, 0}, {0, 0.2}, {0, -0.2}, {-0.17, 0}, {-0.25, 0}, {0.25, 0}, {0, 0.42}, {0, -0.42},
	{0.2, 0.42}, {0.2, -0.42}, {0.5, 0}, {0.8, 0}, {1.1, 0},
}

// foresight are the moments, in seconds from now, at which the way to his head should be clear.
var foresight = [...]float64{0, 0.2, 0.45}

// avoider moves the eye in, up and aside along an arc round his head.
type avoider struct {
	lift, aside, pull damped // radians, twice; the share of the distance by which it has come in

	wanted          dodge
	wantedPull      float64
	hold, sincePlan float64 // seconds
	begun           bool
	yaw, swing      float64 // of the offset; radians per second
}

func (a *avoider) avoid(view camera.View, s Scene, near *scenery, dt float64) camera.View {
	head := Head(s.Dog)
	pivot := head.Flat().Raised(view.Target.Y + soft(head.Y+1-view.Target.Y)) // which a step does not jolt
	offset := view.Eye.Sub(pivot)
	if a.begun && dt > 0 {
		a.swing = motion.Rate(10).Approach(a.swing, motion.WrapAngle(offset.Yaw()-a.yaw)/dt, dt)
	}
	a.yaw = offset.Yaw()
	a.hold, a.sincePlan = a.hold-dt, a.sincePlan+dt
	if !a.begun || a.sincePlan >= planEvery {
		a.sincePlan = 0
		a.plan(s, near, pivot, offset)
	}
	if !a.begun {
		a.begun, a.lift.value, a.aside.value, a.pull.value = true, a.wanted.lift, a.wanted.aside, a.wantedPull
	}
	now := dodge{
		a.lift.follow(a.wanted.lift, pace(math.Abs(a.wanted.lift) > math.Abs(a.lift.value), 0.22, 0.5), dt),
		a.aside.follow(a.wanted.aside, pace(a.wanted.aside != 0, 0.26, 0.7), dt),
	}
	pull := a.pull.follow(a.wantedPull, pace(a.wantedPull > a.pull.value, 0.13, 0.6), dt)
	if now != (dodge{}) || pull != 0 {
		view.Eye = pivot.Add(now.of(offset).Scale(1 - pull))
		if s.Leads { // or he would fill the picture
			view.FOV *= 1 + widerWhenIn*pull
		}
		view.Target = view.Target.Lerp(pivot.Raised(0.5), motion.Clamp(max(pull, now.lift), 0, 1))
	}
	return view
}

func pace(urgent bool, quick, slow float64) float64 {
	if urgent {
		return quick
	}
	return slow
}

// plan chooses the dodge that lets the eye stay furthest out, and how far in it must come for that.
func (a *avoider) plan(s Scene, near *scenery, pivot, offset motion.Vec) {
	best, bestPull, least := dodge{}, 0.0, math.Inf(1)
	freeLift := max(horizonLost-pitchOf(offset), 0) // a steep view that the player chose is left alone
	for _, way := range dodges {
		if way.lift < 0 && way.of(offset).Y < -berth || way.aside != 0 && !s.Leads {
			continue // the first might be under the ground
		}
		cost := way.size() + steepCost*max(way.lift-freeLift, 0)
		if way != a.wanted && way != (dodge{}) {
			cost += changeCost
		}
		if cost >= least {
			continue
		}
		pull := a.pullNeeded(s, near, pivot, way.of(offset), foresight[:])
		cost += pull + 2*motion.Progress((1-pull)*offset.Len(), crampedBelow, 0)
		if s.Leads && cost < least && near.openWay(s, belly(s.Dog), pivot.AddScaled(way.of(offset), 1-pull)) < 1 {
			cost += sunkCost
		}
		if cost < least {
			best, bestPull, least = way, pull, cost
		}
	}
	if now := (dodge{a.lift.value, a.aside.value}); math.Abs(now.lift-best.lift)+math.Abs(now.aside-best.aside) > 0.05 { // it has yet to get there
		bestPull = max(bestPull, a.pullNeeded(s, near, pivot, now.of(offset), foresight[:1]))
	}
	bestPull = min(bestPull, max(1-nearest/offset.Len(), 0))
	urgent := bestPull > a.wantedPull-0.05 && bestPull > 0 || best != dodge{} && best.size() >= a.wanted.size()
	switch {
	case urgent:
		a.hold, a.wanted, a.wantedPull = holdSeconds, best, bestPull
	case a.hold <= 0:
		a.wanted, a.wantedPull = best, bestPull
	}
}

// pullNeeded returns the share by which an eye at an offset must come in, to see his head at each of some moments.
func (a *avoider) pullNeeded(s Scene, near *scenery, pivot, offset motion.Vec, moments []float64) float64 {
	const longestLook, girth = 14, 1
	head, open := Head(s.Dog), 1.0
	for _, seconds := range moments {
		way := s.Dog.Velocity.Flat().Scale(seconds).Limit(longestLook)
		if way != (motion.Vec{}) { // he will stop at a wall
			beyond := way.Add(way.Unit().Scale(girth))
			way = way.Limit(max(s.Terrain.Clearance(head, head.Add(beyond))*beyond.Len()-girth, 0))
		}
		back := offset.Turn(motion.Heading(a.swing * seconds))
		eye := pivot.Add(way).Add(back).Add(back.Unit().Scale(berth))
		open = min(open, near.openWay(s, head.Add(way), eye))
		if seconds == 0 {
			aside := motion.Vec{X: berth}.Turn(back.Flat().Unit())
			open = min(open, near.openWay(s, head, eye.Add(aside)), near.openWay(s, head, eye.Sub(aside)), near.openWay(s, head, eye.Raised(-berth)))
		}
	}
	return motion.Clamp((1-open)*(1+berth/offset.Len()), 0, 1)
}

// withinWalls returns the share of a way that stays in the room, unless it ends above the walls.
func withinWalls(l *level.Level, from, to motion.Vec) float64 {
	const beyondReach = 2.5 // the walls stand a little further out
	open, wall := 1.0, l.Reach+beyondReach
	for _, axis := range [...][2]float64{{from.X, to.X}, {from.Z, to.Z}} {
		if to.Y < l.Look.WallHeight && math.Abs(axis[1]) > wall {
			open = min(open, motion.Progress(math.Copysign(wall, axis[1]), axis[0], axis[1]))
		}
	}
	return open
}
