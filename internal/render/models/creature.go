package models

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// CreatureState is what a creature is doing in a frame. Lengths are in its model's units.
type CreatureState struct {
	Speed, Climb float64 // per second
	Heading      float64
	Slope        float64 // the rise of the ground along its heading
	Moves        level.Locomotion
	Gait         level.Gait
	Does         level.Behaviour
	Bubble       level.Bubble
	Calls        uint8 // changes when it uses its voice
	Airborne     bool

	Watching bool
	Look     motion.Vec // from its feet to the dog that it is watching, in world axes
	Audience Audience
}

// Creature is the animation of one creature, whatever its model. Each share in it eases from 0 to 1.
type Creature struct {
	state CreatureState
	begun bool
	time  float64 // seconds, from a start of its own so that a flock is out of step

	speed, stride, rolled, flap, wag float64 // the last four count up: strides, distance, beats and wags
	moving, running, sidling         float64
	lying, flying, grazing           float64
	happy, cross, scared, puzzled    float64
	lean, pitch                      float64
	look                             turn
	squash, flop                     spring

	act acting

	sinceCall float64 // seconds
	hop       float64 // the height of the hop that went with that call, as a share of its own
	bubble    level.Bubble
	bubbleAge float64
	bubbleOut float64 // how far the bubble has shrunk away
}

// NewCreature returns the animation of a level's nth creature.
func NewCreature(nth int) Creature {
	start := outOfStep * float64(nth)
	return Creature{time: start, stride: start, sinceCall: math.Inf(1), bubbleOut: 1, act: acting{nth: nth, sinceRush: math.Inf(1)}}
}

const (
	hopSeconds = 0.42
	outOfStep  = 7.31 // seconds between one creature's clock and the next's
)

// hops says how high each bubble makes a creature jump, as a share of its height.
var hops = [level.Bubbles]float64{level.Alarm: 0.5, level.Heart: 0.22, level.Laugh: 0.22, level.Note: 0.15, level.Cross: 0.1, level.Star: 0.3}

// Animate moves the animation on by dt seconds.
func (c *Creature) Animate(rig *Rig, now CreatureState, dt float64) {
	was := c.state
	if !c.begun {
		was, c.begun = now, true
		c.lying, c.flying = oneIf(now.Does == level.Sleep), oneIf(now.Airborne && now.Moves == level.Flies)
	}
	c.state = now
	c.time += dt
	c.react(was, dt)
	c.animateGait(rig, was, dt)
	c.animateActing(rig, dt)
	c.animateMood(rig, dt)
	c.animateBubble(now.Calls != was.Calls, dt)
}

// react starts a hop with a call, and squashes the body as it lands.
func (c *Creature) react(was CreatureState, dt float64) {
	const kick = 5
	if c.state.Calls != was.Calls {
		c.sinceCall, c.hop = 0, hops[c.state.Bubble]*oneIf(c.state.Does != level.Sleep && !c.state.Airborne)
		c.squash.speed += kick * (0.25 + c.hop)
		c.flop.speed += 3 * kick
	}
	if c.sinceCall < hopSeconds && c.sinceCall+dt >= hopSeconds || was.Airborne && !c.state.Airborne {
		c.squash.speed -= kick * (0.3 + 1.5*c.hop)
		c.flop.speed -= 2 * kick
	}
	c.sinceCall += dt
	c.squash.step(0, springTuning{rate: 19, damping: 0.35}, dt)
	c.flop.step(0.3*c.moving*math.Sin(2*motion.FullTurn*c.stride), springTuning{rate: 15, damping: 0.25}, dt)
}

func (c *Creature) animateGait(rig *Rig, was CreatureState, dt float64) {
	const fastestStride, fastestHop = 4.6, 3.2 // a second
	now := &c.state
	ease(&c.speed, now.Speed, 14, dt)
	ease(&c.flying, oneIf(now.Airborne && now.Moves == level.Flies), 9, dt)
	ease(&c.moving, ramp(c.speed, 0.2, 1.5)*(1-c.flying), 14, dt)
	ease(&c.running, ramp(c.speed, 5, 12)*(1-c.flying), 8, dt)
	ease(&c.sidling, oneIf(now.Gait == level.Sidles && c.speed > 0.5), 9, dt)

	strides := min(c.speed/(2.2*max(rig.hip, 0.25*rig.height))+0.6*c.moving, fastestStride)
	if c.hopping(rig) {
		strides = min(1.8+0.15*c.speed, fastestHop) * c.moving
	}
	c.stride += strides * dt
	c.rolled += now.Speed * dt
	c.flap += (2.4 + 0.25*motion.Clamp(now.Climb, 0, 6)) * dt
	c.wag += (0.5 + 3.5*c.happy + 1.2*c.cross + 1.5*c.moving) * dt

	if dt > 0 {
		turning := motion.WrapAngle(now.Heading-was.Heading) / dt
		ease(&c.lean, motion.Clamp(-turning*c.speed*(0.008+0.03*c.flying), -0.6, 0.6), 7, dt)
	}
	rise := now.Slope
	if now.Airborne {
		rise = 0.6 * now.Climb / max(c.speed, 6)
	}
	ease(&c.pitch, -math.Atan(motion.Clamp(rise, -0.7, 0.7)), 8, dt)
}

// hopping reports whether it gets along in hops: because it is told to, or has nothing to walk on.
func (c *Creature) hopping(rig *Rig) bool {
	return c.state.Gait == level.Hops || c.state.Moves == level.Walks && rig.counts[level.Leg]+rig.counts[level.Wheel] == 0
}

func (c *Creature) animateMood(rig *Rig, dt float64) {
	now := &c.state
	shows := func(bubbles ...level.Bubble) (share float64) {
		for _, bubble := range bubbles {
			share += oneIf(now.Bubble == bubble)
		}
		return share
	}
	ease(&c.happy, max(0.7*c.act.glad, shows(level.Heart, level.Laugh, level.Note, level.Bone), 0.4*oneIf(now.Does == level.Follow)), 8, dt)
	ease(&c.cross, max(shows(level.Cross), 0.6*oneIf(now.Does == level.Chase)), 8, dt)
	ease(&c.scared, max(shows(level.Alarm), c.running*oneIf(now.Does == level.Flee)), 12, dt)
	ease(&c.puzzled, shows(level.Question, level.Star), 9, dt)
	if asleep := now.Does == level.Sleep && !now.Airborne; asleep {
		ease(&c.lying, 1, 3, dt)
	} else {
		ease(&c.lying, 0, 9, dt)
	}
	idle := c.speed < 0.3 && now.Bubble == level.NoBubble && !now.Watching && !now.Audience.Present && !now.Airborne && c.sinceCall > 1
	feeds := now.Does == level.Graze || now.Does == level.Wander
	ease(&c.grazing, oneIf(idle && feeds && math.Sin(0.9*c.time) > -0.45), 5, dt)

	look := turn{yaw: 0.6 * math.Round(1.3*math.Sin(0.7*c.time)*math.Sin(0.23*c.time)) * (1 - c.moving)}
	if now.Audience.Present {
		look = c.lookAtAudience(rig)
	} else if now.Watching {
		const overShoulder, behind = 1.35, 2.5 // radians
		if look.yaw = motion.WrapAngle(now.Look.Yaw() - now.Heading); math.Abs(look.yaw) > behind && c.look.yaw != 0 {
			look.yaw = math.Copysign(behind, c.look.yaw) // it keeps to the same shoulder
		}
		look.yaw = motion.Clamp(look.yaw, -overShoulder, overShoulder)
		look.pitch = motion.Clamp(-math.Atan2(now.Look.Y, now.Look.Flat().Len()), -0.5, 0.45)
	}
	c.look = c.look.lerp(look, min(1, 9*dt))
}

func (c *Creature) animateBubble(called bool, dt float64) {
	const shrinkSeconds = 0.15
	c.bubbleAge += dt
	if now := c.state.Bubble; now == level.NoBubble {
		c.bubbleOut = min(c.bubbleOut+dt/shrinkSeconds, 1)
	} else if now != c.bubble || c.bubbleOut > 0 || called {
		c.bubble, c.bubbleAge, c.bubbleOut = now, 0, 0
	}
}

// Bubble returns the picture over the creature and its size, which pops up to about 1, and is 0 for none.
func (c *Creature) Bubble() (bubble level.Bubble, size, tilt float64) {
	const popSeconds = 0.22
	size = motion.EaseOutBack(motion.Progress(c.bubbleAge, 0, popSeconds)) * (1 - c.bubbleOut)
	return c.bubble, size * (1 + 0.04*math.Sin(5*c.time)), 0.3*math.Exp(-5*c.bubbleAge)*math.Sin(20*c.bubbleAge) + 0.06*math.Sin(2*c.time)
}
