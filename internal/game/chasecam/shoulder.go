package chasecam

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// shoulders are how far aside the camera may stand without turning, as shares of its distance. The first is the usual.
var shoulders = [...]float64{0.2, -0.2, 0.32, -0.32}

// shoulder chooses the side from which to look past the dog: the one with less before the lens, and from which he
// does not hide his task. The view does not turn, so the stick keeps its meaning.
type shoulder struct {
	share  damped
	chosen int
	wait   float64 // seconds until it chooses again
	begun  bool
}

// follow returns the share by which to stand to the right of an eye that is an offset from a target.
func (h *shoulder) follow(s Scene, near *scenery, target, offset motion.Vec, dt float64) float64 {
	const every, holds, glide = 0.2, 1.2, 0.7 // seconds
	if h.wait -= dt; h.wait <= 0 {
		was := h.chosen
		if h.chosen, h.wait = h.best(s, near, target, offset), every; h.chosen != was {
			h.wait = holds
		}
	}
	if !h.begun {
		h.begun, h.share.value = true, shoulders[h.chosen]
	}
	return h.share.follow(shoulders[h.chosen], glide, dt)
}

func (h *shoulder) best(s Scene, near *scenery, target, offset motion.Vec) (best int) {
	const changeCost, wideCost, soon = 0.3, 3, 0.4 // the last in seconds: it chooses for where he will be
	head := Head(s.Dog)
	ahead := s.Dog.Velocity.Flat().Scale(soon).Limit(longestLead)
	ahead = ahead.Scale(0.8 * s.Terrain.Clearance(head, head.Add(ahead)))
	right, least := motion.Vec{X: 1}.Turn(offset.Flat().Unit()), math.Inf(1)
	for i, share := range shoulders {
		eye := target.Add(ahead).Add(offset).AddScaled(right, share*offset.Len())
		cost := wideCost*math.Abs(share) + clutter(s, near, eye, head.Add(ahead), offset) + crowding(s, eye, head.Add(ahead), offset)
		cost += motion.Progress(-math.Copysign(1, share)*motion.Heading(s.Dog.Heading).Dot(right), 0.1, 0.5) // he would face out of the picture
		if i != h.chosen {
			cost += changeCost
		}
		if cost < least {
			best, least = i, cost
		}
	}
	return best
}

// clutter returns how much stands between an eye and the distance of his head, across the picture. What hides him counts most.
func clutter(s Scene, near *scenery, eye, head, offset motion.Vec) float64 {
	const hidingCost = 2
	cost := hidingCost * motion.Progress(near.openWay(s, head, eye), 1, 0.9)
	for _, bearing := range [...]float64{-0.55, -0.35, -0.15, 0.15, 0.35, 0.55} {
		to := eye.Sub(offset.Turn(motion.Heading(bearing)))
		to.Y = head.Y
		cost += (1 - near.openWay(s, eye, to)) * (1.2 - math.Abs(bearing))
	}
	return cost
}

// crowding returns how badly an eye shows a near task: behind or before the dog, or at the picture's edge.
func crowding(s Scene, eye, head, offset motion.Vec) float64 {
	const nearest, farthest, apart, edge, outside = 18, 60, 0.26, 0.35, 0.75 // two distances, and three angles
	if !s.HasTask {
		return 0
	}
	bearing := func(of motion.Vec) float64 { return motion.WrapAngle(of.Sub(eye).Yaw() - offset.Yaw() - math.Pi) }
	task := bearing(s.Task)
	cost := 1.5*motion.Progress(math.Abs(task-bearing(head)), apart, 0) + motion.Progress(math.Abs(task), edge, outside)
	return cost * motion.Progress(s.Task.Distance(head), farthest, nearest)
}
