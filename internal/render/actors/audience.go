package actors

import (
	"math"

	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// audienceOf returns the nearest dog who is played here, if a creature may play up to him. One whose sight is part of
// the game must be seen to look where it really does.
func (c *Cast) audienceOf(a *actor.Actor, spec *level.Creature, mind *level.Mind) (audience models.Audience) {
	const reach, perHeight, dogsHead = 55, 4, 2.4
	if mind.Does == level.Sleep || mind.Answers[level.Sighted] != (level.Answer{}) {
		return audience
	}
	head, player := a.Position.Raised(0.8*spec.Height), c.nearestLocal(a.Position)
	audience.Dog, audience.Lens = player.Position.Raised(dogsHead).Sub(head), c.views[player.Seat].Eye.Sub(head)
	audience.Present = min(audience.Dog.Len(), audience.Lens.Len()) < reach+perHeight*spec.Height
	audience.Rushing = audience.Dog.Flat().Len() < spec.Radius+rushReach && math.Abs(audience.Dog.Y) < spec.Height+dogsHead && player.Speed() > rushSpeed
	audience.Fixed = spec.Radius > widestTurner || mind.Faces
	audience.Dwarfed = audience.Lens.Flat().Len() < 1.4*spec.Height
	return audience
}

// nearestLocal returns the nearest of the dogs who are played here, or the first dog if none is.
func (c *Cast) nearestLocal(to motion.Vec) *scene.Player {
	nearest := c.world.Players[0]
	for _, player := range c.world.Players {
		if c.local[player.Seat] && (!c.local[nearest.Seat] || player.Position.Distance(to) < nearest.Position.Distance(to)) {
			nearest = player
		}
	}
	return nearest
}

const (
	rushReach, rushSpeed = 6, 12 // a dog who comes so near, and so fast, startles a creature
	widestTurner         = 4.5   // the radius above which a creature may be stood on, and so keeps its heading
)

// outOfCrowd returns the move that parts a creature, drawn at a place, from its neighbours. They make the other half.
func (c *Cast) outOfCrowd(a *actor.Actor, spec *level.Creature, at motion.Vec) (move motion.Vec) {
	const noticed, roomy, share = 60, 1.05, 0.6 // a distance from the eye; times their radii
	if at.Distance(c.views[c.nearestLocal(at).Seat].Eye) > noticed {
		return move
	}
	for i := range c.world.Actors {
		other := &c.world.Actors[i]
		if other == a || other.Kind != actor.Creature || other.Absent || other.ID >= len(c.creatures) || math.Abs(other.Position.Y-at.Y) > spec.Height/2 {
			continue
		}
		if neighbour := &c.world.Level.Creatures[other.ID]; neighbour.Radius < widestTurner {
			move = move.AddScaled(outOfLane(at, other.Position.Add(c.creatures[other.ID].aside), motion.Vec{}, roomy*(c.drawnRadius(spec)+c.drawnRadius(neighbour))), share)
		}
	}
	return move
}

// drawnRadius returns that of the ground that a creature covers, with its wool or its spines.
func (c *Cast) drawnRadius(spec *level.Creature) float64 {
	return motion.Clamp(spec.Scale*c.loaded.rigs[spec.Model].Girth(), spec.Radius, 1.6*spec.Radius)
}
