package actors

import (
	"cmp"
	"slices"

	"rudi-foodi/clones"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

const (
	chaseSpeed    = 8   // per second: when their dog is faster, clones stop facing him and run with him
	growSeconds   = 0.3 // in which a new clone swells to full size
	scramble      = 6   // clones slip past things, but are drawn going over those no higher than this
	climbRate     = motion.Rate(14)
	leastNearness = 0.4 // however coarse the picture, a near clone keeps the shape of a dog
	usualNearness = 0.7 // of a picture at medium quality
	cloneRadius   = 3   // of a ball round one
)

// budget gives the nearest few clones in view a finer mesh, if they are large enough to show it.
type budget struct {
	detail models.Detail
	rank   float64 // how many, counting those of finer detail; fewer in a coarse picture
	share  float64 // of the view's height, at the usual nearness
}

var (
	cloneBudgets = []budget{{models.Near, 1, 0.24}, {models.Puppy, 6, 0.06}, {models.Middle, 70, 0.03}}
	puppyBudgets = []budget{{models.Portrait, 2, 0.14}, {models.Near, 4, 0.075}, {models.Puppy, 7, 0.05}, {models.Middle, 70, 0.03}}
)

// clone is the animation of one of a pack.
type clone struct {
	models.Dog
	serial int
	age    float64
	share  float64 // of his dog's size, if he is a puppy
	ground float64 // the height of what is under him
	lift   float64 // how far above his place he is drawn

	// These are for one who is jostled. The offsets are level, and from his dog.
	jostled bool
	berth   motion.Vec // where he makes for
	drawn   motion.Vec // where he has got to
	pace    motion.Vec // his velocity over the ground there
	rise    float64    // how much higher the ground is there than at his place
	soaring float64    // how far above his place he flies
}

// feet returns where he is drawn.
func (c *clone) feet(member clones.Clone, player *scene.Player, alpha float64) motion.Vec {
	place := member.Previous.Lerp(member.Position, alpha)
	if c.jostled {
		return feetOf(player, alpha).Add(c.drawn).Flat().Raised(place.Y + c.rise + c.soaring)
	}
	return place.Raised(c.lift)
}

// visibleClone is a clone in view.
type visibleClone struct {
	*clone
	fur     models.Fur
	wearing outfit.Outfit
	feet    motion.Vec
	share   float64
	size    float64
}

func (c *Cast) animatePack(player *scene.Player, leader models.DogState, dt float64) {
	s, members := &c.seats[player.Seat], player.Pack.Clones
	if len(members) > 0 && len(s.pack) > 0 && s.pack[0].serial < members[0].Serial {
		s.pack = slices.Delete(s.pack, 0, 1) // the one that flew is gone
	}
	s.pack = s.pack[:min(len(s.pack), len(members))]
	climbed, share := climbRate.Share(dt), puppyShare(len(members))
	for i, member := range members {
		state := cloneState(member, player, leader)
		if i == len(s.pack) || s.pack[i].serial != member.Serial {
			s.pack = append(s.pack[:i], clone{Dog: models.NewDog(input.Seats+member.Serial, state), serial: member.Serial})
		}
		one := &s.pack[i]
		one.age += dt
		one.share = motion.Lerp(cmp.Or(one.share, share), share, climbed)
		state.Scale = state.Scale.Scale(motion.Lerp(0.3, 1, motion.EaseOutBack(motion.Progress(one.age, 0, growSeconds))))
		if leader.Moves.Active && !member.Flying {
			c.runAlong(one, member, player, &leader, &state)
		} else {
			state.Follower, state.Moves.Active = leader.Moves.Active, leader.Moves.Active
			one.ground = c.world.Terrain.Ground(member.Position.Raised(scramble)).Height
			one.lift = motion.Lerp(one.lift, max(0, one.ground-member.Position.Y), climbed)
		}
		one.Animate(state, dt)
		if member.Flying {
			c.effects.EmitTrail(particles.Stardust, particles.Source{At: member.Position.Raised(1), Scale: 1}, dt)
		}
	}
	if leader.Moves.Active && dt > 0 {
		c.jostle(player, dt)
	}
}

func cloneState(member clones.Clone, player *scene.Player, leader models.DogState) models.DogState {
	toLeader := player.Position.Sub(member.Position)
	state := models.DogState{
		Velocity: perSecond(member.Previous, member.Position), Heading: toLeader.Yaw(), Airborne: leader.Airborne,
		Scale: powerups.FormNormal.Scale(), Dancing: leader.Dancing, Watch: toLeader.Raised(models.DogHeight), Stance: leader.Stance,
	}
	switch {
	case member.Flying:
		state.Stance, state.Airborne, state.Heading = models.Flying, true, state.Velocity.Yaw()
	case leader.Stance == models.Flying:
		state.Stance, state.Airborne = models.Proud, false
	case leader.Stance == models.Alarmed:
		state.Watch = leader.Watch
	case player.Speed() > chaseSpeed:
		state.Heading = state.Velocity.Yaw()
	}
	return state
}

// composePacks adds the clones in view, nearest first, so that those behind cost little to paint.
func (c *Cast) composePacks(p *Picture, alpha float64) {
	const tiltedShadows = 12 // of the nearest
	c.crowd = c.crowd[:0]
	for _, player := range c.world.Players {
		pack := c.seats[player.Seat].pack
		for i, member := range player.Pack.Clones[:min(len(pack), len(player.Pack.Clones))] {
			if feet := pack[i].feet(member, player, alpha); p.sees(feet.Raised(1), cloneRadius) {
				size, fur := 1.0, models.Fur{}
				if player.Moves.Active {
					size = p.puppySize(feet, pack[i].share)
					if len(c.world.Players) == 1 { // with more, a pack's fur tells whose it is
						fur = models.PuppyFur(pack[i].serial)
					}
				}
				c.crowd = append(c.crowd, visibleClone{&pack[i], fur, player.Outfit, feet, p.share(feet, size*models.DogHeight), size})
			}
		}
	}
	slices.SortFunc(c.crowd, func(a, b visibleClone) int { return cmp.Compare(b.share, a.share) })
	for rank, one := range c.crowd {
		collar := models.Rainbow[1+one.serial%(len(models.Rainbow)-1)] // not the red, which is Rudi's
		if size := one.size * p.outOfTheWay(one.feet, one.size) * c.clearOfTheBlast(one.feet); size > 0 {
			p.addDog(one.model(rank, max(p.nearness, leastNearness)), &one.Dog, models.At(p.mats.Stand(one.feet)).Grow(size), collar, one.fur, one.wearing)
			ground, uphill := one.feet.Flat().Raised(one.ground+one.rise), motion.Vec{}
			if rank < tiltedShadows {
				uphill = c.uphill(ground)
			}
			p.addDogShadow(&one.Dog, ground, uphill, one.size, 0.5*size/one.size)
		}
	}
}

// outOfTheWay returns the share of its size at which a clone hides neither the view nor the dog whom it follows.
func (p *Picture) outOfTheWay(feet motion.Vec, size float64) float64 {
	const inTheLens, besideHim = 4.2, 4 // distances from the eye and from the dog
	middle := feet.Raised(size * models.DogHeight / 2)
	return motion.Progress(middle.Distance(p.lens.Eye), inTheLens, 2*inTheLens) *
		max(p.clearOfDog(middle, size*models.DogHeight/2), motion.Progress(middle.Distance(p.lens.Dog), besideHim+1, besideHim))
}

// clearOfTheBlast is like outOfTheWay, for the place where the star comes down in the boss ending.
func (c *Cast) clearOfTheBlast(feet motion.Vec) float64 {
	if c.world.Mode != scene.ModeBoss && c.world.Ending != scene.Victorious {
		return 1
	}
	return motion.Progress(feet.Distance(c.world.BossPlace()), 1.8*catcherBlastRadius, 2*catcherBlastRadius)
}

// model returns the mesh for one who is so many from the nearest.
func (v *visibleClone) model(rank int, nearness float64) Model {
	first, budgets := dog, cloneBudgets
	if v.Young() {
		first, budgets = puppy, puppyBudgets
	}
	for _, budget := range budgets {
		if float64(rank) < budget.rank*min(1, nearness/usualNearness) && v.share*nearness > budget.share {
			return first + Model(budget.detail)
		}
	}
	return first + Model(models.Far)
}
