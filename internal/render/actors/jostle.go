package actors

import (
	"math"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// jostle draws the foremost clones apart, out of the lane from their dog toward the eye, and up from the picture's lower
// edge. The simulation lets them pass through each other.
func (c *Cast) jostle(player *scene.Player, dt float64) {
	const foremost, room, lane, farthest, rate = 24, 2.3, 3.2, 5, motion.Rate(16)
	const inPicture = 0.1 // of the way to the eye
	pack, members := c.seats[player.Seat].pack, player.Pack.Clones
	pack = pack[:min(len(pack), foremost)]
	toEye := c.eyes[player.Seat].Sub(player.Position).Flat()
	depth := toEye.Unit().Scale(1.3) // one behind another needs more room than one beside it
	for i := range pack {
		// The small bias parts two that are in the very same place.
		place, wanted := members[i].Position, pack[i].aside.Flat().Scale(0.8).Add(motion.Heading(float64(pack[i].serial)).Scale(0.05))
		for j := range pack {
			if other := members[j].Position.Add(pack[j].aside); j != i && math.Abs(other.Y-place.Y) < room {
				wanted = wanted.Add(outOfLane(place.Add(wanted), other.Sub(depth), depth.Scale(2), room))
			}
		}
		behind := place.Add(wanted).Sub(player.Position).Dot(toEye.Unit())
		wanted = wanted.AddScaled(toEye.Unit(), -0.65*max(behind-inPicture*toEye.Len(), 0))
		wanted = wanted.Add(outOfLane(place.Add(wanted), player.Position, toEye, lane)).Limit(farthest)
		if pack[i].ground > place.Y-rules.DogStep {
			wanted = c.onFooting(place, wanted)
		}
		pack[i].aside = pack[i].aside.Lerp(wanted, rate.Share(dt))
	}
}

// outOfLane returns the least level move that takes a place so far from a line, which runs along a way from a start.
func outOfLane(place, start, way motion.Vec, room float64) motion.Vec {
	away := place.Sub(start).Flat()
	away = away.Sub(way.Scale(motion.Clamp(away.Dot(way)/(way.Dot(way)+1e-6), 0, 1)))
	return away.Unit().Scale(max(room-away.Len(), 0))
}

// onFooting returns as much of a move as ends on ground like that of its start, and not in a wall or over an edge.
// If there is none, it tries the other way.
func (c *Cast) onFooting(place, move motion.Vec) motion.Vec {
	for _, share := range [...]float64{1, 0.5, -0.8} {
		if to := place.AddScaled(move, share); c.levelBetween(place, to) {
			return c.groundUnder(to).Sub(c.groundUnder(place))
		}
	}
	return motion.Vec{}
}

func (c *Cast) levelBetween(from, to motion.Vec) bool {
	return math.Abs(c.world.Terrain.Ground(to.Raised(scramble)).Height-c.groundUnder(from).Y) <= rules.DogStep
}
