package chasecam

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/motion"
)

// outlook is a scene as it will be in a moment, if everything goes on as it is going.
type outlook struct {
	scene   Scene
	dog     entities.Dog
	mount   mount
	seconds float64
	brink   float64 // from 0 to 1: he looks out over a drop, and a level view would be half sky
}

func (o *outlook) foresee(s Scene, m mount, swing, seconds float64) {
	const girth, swingLasts, brinkAhead, farthest = 1.5, 0.5, 25, 16
	head, way := Head(s.Dog), s.Dog.Velocity.Flat().Scale(seconds).Limit(farthest)
	beyond := way.AddScaled(way.Unit(), girth) // he will stop at a wall
	way = way.Limit(max(s.Terrain.Clearance(head, head.Add(beyond))*beyond.Len()-girth, 0))
	m.target, m.back = m.target.Add(way), m.back.Turn(motion.Heading(swing*min(seconds, swingLasts)))
	o.scene, o.dog, o.mount = s, *s.Dog, m
	o.scene.Dog, o.dog.Position = &o.dog, s.Dog.Position.Add(way)
	if over := o.dog.Position.AddScaled(m.back.Flat().Unit(), -brinkAhead); over.Y > s.Level.Look.WallHeight {
		o.brink = motion.Progress(over.Y-s.Terrain.Support(over, s.Dog.Body()).Height, shallowDrop, deepestDrop)
	}
	if o.seconds = seconds; s.Dog.Speed() > 1 { // what he chases gets no further ahead than he does
		o.seconds = min(seconds, max(way.Len()/s.Dog.Speed(), seconds/2))
	}
}

func (o *outlook) picture(st stance) picture {
	return pictureOf(keepFromEdges(o.mount.view(st), &o.dog))
}

// muddle is the cost of how a stance arranges the dog, the figures and his task.
func (o *outlook) muddle(st stance) float64 {
	const tangleCost, cropCost, brinkCost, steepCost = 6, 4, 0.8, 2
	const leftOut, mostCropped = 0.35, 4 // against 1 for a figure that is cut in half
	p := o.picture(st)
	var tangled, cropped float64
	for i := range o.scene.Figures {
		f := &o.scene.Figures[i]
		at := f.Middle.AddScaled(f.Velocity, o.seconds)
		tangle := p.tangle(&o.dog, f, at)
		tangled += tangle * (1 - tangled/2)
		if grandeur := f.grandeur(o.mount.target.Add(o.mount.back)); grandeur > 0 {
			shown := p.shown(f, at) // it is better left out than cut, and best whole
			cropped += grandeur * min(motion.Progress(shown, 1, 0.55), leftOut+2*shown)
		}
	}
	cost := tangleCost*tangled + cropCost*min(cropped, mostCropped) + o.crowding(&p)
	horizon := -p.forward.Y / p.half // from 0 in the middle of the picture to 1 at its top
	cost += brinkCost * o.brink * motion.Progress(horizon, 0.3, 0)
	if st.rise > 0 {
		cost += steepCost * motion.Progress(horizon, 0.55, 0.85)
	}
	return cost
}

// crowding returns how badly a picture shows a near task: behind or before the dog, or at its edge.
func (o *outlook) crowding(p *picture) float64 {
	const nearest, farthest, apart, edge, outside = 18, 60, 0.26, 0.35, 0.75 // two distances, and three angles
	if !o.scene.HasTask {
		return 0
	}
	bearing := func(of motion.Vec) float64 {
		return math.Atan2(of.Sub(p.eye).Dot(p.right), of.Sub(p.eye).Dot(p.forward))
	}
	task, head := bearing(o.scene.Task), Head(&o.dog)
	cost := motion.Progress(math.Abs(task-bearing(head)), apart, 0) + 0.7*motion.Progress(math.Abs(task), edge, outside)
	return cost * motion.Progress(o.scene.Task.Distance(head), farthest, nearest)
}

// clutter is the cost of the scenery between a stance and the dog. What hides him counts most.
func (o *outlook) clutter(near *scenery, st stance) float64 {
	const headCost, loomCost = 3, 7
	p := o.picture(st)
	hides := func(part motion.Vec) float64 { return motion.Progress(near.openWay(o.scene, part, p.eye), 1, 0.9) }
	return headCost*hides(Head(&o.dog)) + hides(belly(&o.dog)) + loomCost*p.looming(o.scene, near)
}
