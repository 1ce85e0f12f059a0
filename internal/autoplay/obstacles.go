package autoplay

import (
	"math"

	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/scene"
)

// meetObstacles makes the obstacles close by part of the World's terrain, as the World does for a dog's move. The caller
// takes them out again. He runs through light things.
func (p *Pilot) meetObstacles(w *scene.World) {
	const sight = 30
	w.Terrain.Include(p.obstacles(w, sight))
}

// obstacles returns the heavy things and creatures within some way of him that are at rest, but for the one that he is to move.
func (p *Pilot) obstacles(w *scene.World, within float64) (solids []collide.Solid) {
	t, at := &p.task, p.dog.Position
	moving := func(sort level.Sort, i int) bool {
		return t.What == level.Ref{Sort: sort, Index: i} && (t.Verb == job.Push || t.Verb == job.Herd || t.Verb == job.Lead || t.Verb == job.Hit || t.Verb == job.Carry || t.Verb == job.Take)
	}
	for _, i := range p.Atlas.script.heavy {
		thing := &w.Things.List[i]
		if thing.State == things.Asleep && !moving(level.SortThing, i) && thing.Position.Distance(at) < within+thing.Size.Len() {
			solids = append(solids, thing.Upright())
		}
	}
	for i := range w.Actors {
		a := &w.Actors[i]
		if a.Kind != actor.Creature || a.Absent || !w.Level.Creatures[a.ID].Heavy || moving(level.SortCreature, a.ID) {
			continue
		}
		spec := &w.Level.Creatures[a.ID]
		if apart := a.Position.Sub(at).Flat().Len(); a.Position.Distance(spec.At) < 1 && apart < within+spec.Radius {
			// Nobody can stand on a creature. It is a little slimmer than it is, so that a dog who touches it is not inside.
			width := 2 * math.Max(spec.Radius-0.5, hair)
			solids = append(solids, collide.Solid{
				Base: spec.At, Size: motion.Vec{X: width, Y: spec.Height, Z: width}, Heading: motion.Vec{Z: 1}, Round: true,
				Surface: collide.Surface{Kind: collide.Hazard},
			})
		}
	}
	return solids
}
