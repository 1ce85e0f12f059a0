package actors

import (
	"math"

	"rudi-foodi/clones"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/pack"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// runAlong makes a clone's state that of one in a running pack, who has his own feet on the ground and his own way to go.
func (c *Cast) runAlong(one *clone, member clones.Clone, player *scene.Player, leader, state *models.DogState) {
	const facesItsWay, dashing, offGround = 2.5, 30, 0.3 // per second, twice; a height
	below := c.world.Terrain.Ground(member.Position.Raised(rules.DogStep))
	one.ground, one.lift = below.Height, 0
	underfoot := below
	state.Leader = state.Watch
	if one.jostled {
		state.Velocity, state.Leader = one.pace.Raised(state.Velocity.Y), one.drawn.Scale(-1).Raised(state.Watch.Y/one.share)
		underfoot = c.world.Terrain.Ground(player.Position.Add(one.drawn).Flat().Raised(member.Position.Y + one.rise + rules.DogStep))
	}
	speed := state.Velocity.Flat().Len()
	state.Airborne = member.Position.Y-below.Height > offGround && !pack.Grounded(member.Position, c.world.Terrain)
	if speed > facesItsWay {
		state.Heading = state.Velocity.Yaw()
	} else if one.jostled {
		state.Heading = one.drawn.Scale(-1).Yaw()
	}
	state.Follower, state.Cheering, state.Watch = true, leader.Cheering, leader.Watch.Sub(one.drawn)
	if leader.Interest != (motion.Vec{}) {
		state.Interest = leader.Interest.Sub(one.drawn)
	}
	state.Moves = moves.State{
		Active: true, Gliding: leader.Moves.Gliding && state.Airborne && state.Velocity.Y < 0,
		Paddling: !state.Airborne && underfoot.Surface.Kind == collide.Water,
	}
	if leader.Moves.Charge > 0 {
		state.Moves.Charge, state.Moves.Sprinting = leader.Moves.Charge, leader.Moves.Sprinting
	} else if speed > dashing {
		state.Moves.Charge, state.Moves.Sprinting = 1, true
	}
}

// puppyShare returns the share of his size that each of so many puppies has. A few more than three would crowd the picture.
func puppyShare(puppies int) float64 {
	return motion.Lerp(0.6, 0.5, motion.Progress(float64(puppies), 3, 9))
}

// puppySize returns how large one of a running pack is drawn. They run between their dog and the camera, so they are
// puppies, and smaller still where they would look as large as he does.
func (p *Picture) puppySize(feet motion.Vec, share float64) float64 {
	const largestLook, usualSize = 1.1, 1.8 // times that share; his DogSize
	if p.lens.DogSize == 0 {
		return share
	}
	depth := func(at motion.Vec) float64 { return max(at.Sub(p.lens.Eye).Dot(p.lens.Forward), 1) }
	return share * motion.Clamp(largestLook*min(1, p.lens.DogSize/usualSize)*depth(feet.Raised(1))/depth(p.lens.Dog), 1.0/3, 1)
}

// bark has a dog bark, and his pack bark back raggedly.
func (s *seat) bark() {
	const soonest, ragged = 0.22, 0.33 // seconds, as in the sound
	s.dog.Bark(0)
	for i := range s.pack {
		_, share := math.Modf(float64(i) * math.Phi)
		s.pack[i].Bark(soonest + ragged*share)
	}
}

// pileUp has the pack slide to a stop, from the front back, if their dog has stopped from a great speed.
func (s *seat) pileUp(speed float64) {
	const fast, soonest, perRow = 20, 0.08, 0.05 // per second; seconds
	for i := 0; i < len(s.pack) && speed > fast; i++ {
		s.pack[i].PileUp(soonest + perRow*math.Sqrt(float64(i)))
	}
}

// chewNearest has the clone who fetched a treat snap it up.
func (s *seat) chewNearest(player *scene.Player, treat motion.Vec) {
	var nearest *clone
	gap := math.Inf(1)
	for i, member := range player.Pack.Clones[:min(len(s.pack), len(player.Pack.Clones))] {
		if distance := member.Position.Distance(treat); distance < gap {
			nearest, gap = &s.pack[i], distance
		}
	}
	if nearest != nil {
		nearest.Chew()
	}
}
