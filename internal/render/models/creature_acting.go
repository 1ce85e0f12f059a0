package models

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Audience is the dog whom a creature plays up to, and the camera that films them.
type Audience struct {
	Present   bool
	Dog, Lens motion.Vec // the ways to them from its head, in world axes
	Rushing   bool       // whether he is dashing by within reach
	Dwarfed   bool       // whether it towers over the camera, so that its arms would fill the picture
	Fixed     bool       // whether its body must keep its heading
}

// acting is what a creature does for its audience. Each share in it eases from 0 to 1.
type acting struct {
	turned      float64 // its whole body, from its heading
	lean, tilt  float64 // of its body toward him, and of its head to one side
	glance      float64 // of its eyes, toward him
	glad        float64
	wave, cheer float64
	clap        float64
	nth         int     // of the level's creatures
	rear        float64 // onto its hind legs
	startled    float64
	side        float64 // of the arm that waves
	bounce      float64 // counts hops
	hops        float64 // whether it may leave the ground
	sinceRush   float64 // seconds
}

// stageBearing returns the way to face so as to look at the dog and still show the camera a face, as an actor does.
func (a *Audience) stageBearing() float64 {
	const widest = 0.85 // radians from the lens
	apart := motion.WrapAngle(a.Dog.Yaw() - a.Lens.Yaw())
	return a.Lens.Yaw() + motion.Clamp(apart, -widest, widest)*motion.Progress(math.Abs(apart), math.Pi, 2.4)
}

func (c *Creature) animateActing(rig *Rig, dt float64) {
	const turnSeconds, startleSeconds, restSeconds, giant = 2.1, 0.55, 4, 7
	a, now, audience := &c.act, &c.state, &c.state.Audience
	standing := oneIf(audience.Present && c.speed < 0.5 && !now.Airborne)
	mood := now.Bubble
	friendly := standing * oneIf(!audience.Dwarfed && mood != level.Cross && mood != level.Sad && mood != level.Alarm && now.Does != level.Chase && now.Does != level.Flee)
	// It takes turns at waving, clapping and cheering, always one turn on from the creature before it.
	turns := int((c.time-outOfStep*float64(a.nth))/turnSeconds+0.3*cycle(math.Phi*float64(a.nth))+1) + a.nth
	cheering, clapping := oneIf(turns%3 == 0), oneIf(turns%3 == 2 && !audience.Fixed)
	ease(&a.clap, friendly*clapping, 8, dt)
	ease(&a.glad, friendly, 6, dt)
	ease(&a.wave, friendly*(1-cheering-clapping), 8, dt)
	ease(&a.cheer, friendly*cheering, 8, dt)
	ease(&a.hops, oneIf(!audience.Fixed && now.Moves != level.Swims), 8, dt)
	ease(&a.rear, friendly*a.hops*(1-cheering)*oneIf(rig.counts[level.Leg] == 4 && rig.counts[level.Arm] == 0 && turns%3 == 1), 7, dt)
	a.bounce = 2.1 * c.time

	if a.sinceRush += dt; audience.Rushing && !audience.Fixed && a.sinceRush > restSeconds {
		a.sinceRush = 0
		c.flop.speed += 12
	}
	ease(&a.startled, oneIf(a.sinceRush < startleSeconds), 16, dt)

	toDog := motion.WrapAngle(audience.Dog.Yaw() - now.Heading - a.turned)
	if a.wave+a.cheer*oneIf(audience.Fixed) < 0.1 || a.side == 0 {
		a.side = math.Copysign(1, toDog)
	}
	wanted := motion.WrapAngle(audience.stageBearing() - now.Heading)
	if math.Abs(wanted) > 2.6 && wanted*a.turned < 0 { // it keeps turning the same way round
		wanted += math.Copysign(motion.FullTurn, a.turned)
	}
	if now.Moves == level.Rooted { // it may be sitting in something
		wanted = motion.Clamp(wanted, -0.8, 0.8)
	}
	ease(&a.turned, 0.8*wanted*standing*oneIf(!audience.Fixed && rig.counts[level.Wheel] == 0), 6, dt)
	ease(&a.lean, standing*(-0.1*math.Sin(toDog)+0.05*cycle(0.45*c.time))*min(1, giant/rig.height), 5, dt)
	ease(&a.tilt, standing*0.24*motion.Clamp(3*cycle(0.19*c.time), -1, 1), 6, dt)
	ease(&a.glance, oneIf(audience.Present)*motion.Clamp(motion.WrapAngle(toDog-c.look.yaw), -0.16, 0.16), 12, dt)
}

// lookAtAudience returns the turn of its head.
func (c *Creature) lookAtAudience(rig *Rig) turn {
	const behind = 2.5 // radians
	audience, overShoulder := &c.state.Audience, 1.2
	if rig.counts[level.Leg] == 2 && !audience.Fixed { // it looks right back as it runs away
		overShoulder = 1.85
	}
	yaw := motion.WrapAngle(audience.stageBearing() - c.state.Heading - c.act.turned)
	if math.Abs(yaw) > behind && c.look.yaw != 0 {
		yaw = math.Copysign(behind, c.look.yaw) // it keeps to the same shoulder
	}
	if !audience.Fixed {
		yaw *= 0.8 // its shoulders do the rest
	}
	return turn{yaw: motion.Clamp(yaw, -overShoulder, overShoulder), pitch: motion.Clamp(-math.Atan2(audience.Dog.Y, audience.Dog.Flat().Len()), -0.4, 0.3)}
}

// aloft returns how far it is into a hop of joy or fright.
func (a *acting) aloft() float64 {
	return a.hops * max(a.cheer*arch(math.Mod(a.bounce, 1)), a.startled)
}

// carry turns, leans and lifts its whole body, which hops as one of a size does.
func (a *acting) carry(rig *Rig, f Frame, size float64) Frame {
	const reared = 0.5 // radians
	return f.Yaw(a.turned).Move(xyz(0, 0.26*size*a.aloft(), 0)).Roll(a.lean).
		bend(xyz(0, 0, -0.3*rig.height), turn{pitch: -reared*a.rear - 0.22*a.startled})
}

func (a *acting) stretch() float64 {
	return a.cheer*0.16*(arch(math.Mod(a.bounce, 1))-0.5)*(0.4+0.6*a.hops) + 0.12*a.startled + 0.02*a.wave*cycle(a.bounce)
}

func (a *acting) armsBusy() float64 { return min(1, a.wave+a.cheer+a.startled) }

// armRaised returns how far the arm on a side is lifted, where 1 is over its head. A giant raises only
// one, as two would span the picture.
func (a *acting) armRaised(side, time float64, giant bool) float64 {
	if giant {
		return 0.06 + oneIf(side == a.side)*(0.86+0.12*cycle(1.3*time))
	}
	waving := 0.15
	if side == a.side {
		waving = 0.8 + 0.18*cycle(2.2*time)
	}
	return motion.Lerp(waving, 0.95+0.2*side*cycle(a.bounce/2), min(1, a.cheer+a.startled))
}
