package actors

import (
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// interestOf returns the way from a dog to what he and his pack would look at: the mark of his task if that is near,
// or else the nearest creature. It is zero if there is neither.
func (c *Cast) interestOf(player *scene.Player) (way motion.Vec) {
	const markNoticed, creatureNoticed, underfoot = 26, 12, 2 // distances
	if mark := &c.guidance[player.Seat].target; mark.showing > 0 {
		if to := mark.Ground.Raised(mark.Height / 2).Sub(player.Position); to.Len() < markNoticed+mark.Radius && to.Flat().Len() > underfoot {
			return to
		}
	}
	nearest := float64(creatureNoticed)
	for i := range c.world.Actors {
		if a := &c.world.Actors[i]; a.Kind == actor.Creature && !a.Absent {
			spec := &c.world.Level.Creatures[a.ID]
			if to := a.Position.Raised(spec.Height / 2).Sub(player.Position); to.Len()-spec.Radius < nearest {
				way, nearest = to, to.Len()-spec.Radius
			}
		}
	}
	return way
}
