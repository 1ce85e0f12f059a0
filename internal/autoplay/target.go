package autoplay

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// target is what a task is about, as a goal. He is there when his body is within the goal's reach of it.
type target struct {
	body    condition.Body
	zone    *collide.Solid // if set, he is to be inside this instead
	inSight bool           // nothing solid may lie between them
	mover   int            // if set, it is enough to ride on this
}

// beside returns the goal of getting within some gap of a body.
func beside(body condition.Body, gap float64, inSight bool) goal {
	return goal{at: body.Base, reach: gap + rules.DogRadius, girth: body.Radius + body.Half.Len(), target: &target{body: body, inSight: inSight}}
}

// pointGoal returns the goal of getting his feet within some way of a point.
func pointGoal(at motion.Vec, reach float64) goal {
	return goal{at: at, reach: reach, target: &target{body: condition.Body{Base: at.Raised(-1), Height: 1.5}}}
}

// placeGoal returns the goal of being in, on or near something. A task's radius says how near.
func placeGoal(w *scene.World, ref level.Ref, at motion.Vec, radius float64) goal {
	const slack = 1.5
	body := w.Quest.Locate(ref)
	own := body.Radius + min(body.Half.X, body.Half.Z)
	switch {
	case radius > own+hair:
		return beside(body, max((radius-own)*0.7-slack, 0.5), false)
	case ref.Sort == level.SortZone:
		g := beside(body, 0, false)
		g.at, g.target.zone = at, &w.Level.Zones[ref.Index].Shape
		return g
	}
	g := pointGoal(at, motion.Clamp(own-slack, 2.2, 2*spacing))
	if ref.Sort == level.SortGroup {
		g.target.mover = w.Level.Groups[ref.Index].Mover
	}
	return g
}

// toyGoal returns the goal of touching a toy.
func toyGoal(at motion.Vec) goal {
	g := pointGoal(at, quest.ToyReach-1.5)
	g.target.inSight = true
	return g
}

// markGoal returns the goal of getting to where a task's marker stands.
func markGoal(w *scene.World, task *job.Task) goal {
	switch task.Marked.Sort {
	case level.SortZone:
		return placeGoal(w, task.Marked, task.Mark, 0)
	case level.SortGroup, level.SortThing, level.SortCreature:
		if task.Verb == job.Bark {
			return beside(w.Quest.Locate(task.Marked), barkGap, false)
		}
		if task.Marked.Sort != level.SortGroup || task.Verb != job.Go && task.Verb != job.Stand {
			return beside(w.Quest.Locate(task.Marked), noseGap, false)
		}
	}
	return pointGoal(task.Mark, spacing)
}

// gap returns how far a dog's middle line is from a target.
func (t *target) gap(feet motion.Vec, height float64) float64 {
	return t.body.Gap(condition.Body{Base: feet, Height: height})
}

// isAt reports whether a dog who stands at a place is at a goal that is a target.
func (on ground) isAt(feet motion.Vec, g *goal) bool {
	t := g.target
	if t.zone != nil {
		return t.zone.Holds(feet) && t.zone.Holds(feet.Add(feet.Sub(t.zone.Base).Flat().Limit(min(1, g.girth/8))))
	}
	return t.gap(feet, min(on.body.Height, g.reach)/2) <= g.reach && (!t.inSight || on.sees(feet, t.body))
}

func (on ground) sees(feet motion.Vec, body condition.Body) bool {
	return !on.Blocked(feet.Raised(on.body.Height/2), body.Middle())
}

// touches reports whether a dog in flight has just got to a goal.
func (g *goal) touches(r *runner) bool {
	switch t := g.target; {
	case t == nil:
		return collide.Passes(r.Previous, r.Position, g.at, g.reach)
	case t.zone != nil:
		return t.zone.Holds(r.Position) || t.zone.Holds(r.Position.Lerp(r.Previous, 0.5))
	}
	return g.target.gap(r.Position, min(r.Height, g.reach)/2) <= g.reach
}

// footOf returns where he would stand at a target, coming from where he is.
func (p *Pilot) footOf(g *goal) motion.Vec {
	t, from := g.target, p.dog.Position
	at := g.at
	if t.zone == nil && g.girth > 0 {
		for way := from.Sub(at).Flat(); way.Len() > 1 && t.gap(at.Add(way.Unit()), t.body.Height) < g.reach*0.7; way = from.Sub(at).Flat() {
			at = at.Add(way.Unit())
		}
		at.Y = max(at.Y, min(from.Y, at.Y+t.body.Height))
	}
	return at.Flat().Raised(p.live.Ground(at.Raised(p.live.body.Step)).Height)
}
