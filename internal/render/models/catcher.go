package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// CatcherState is what the dog catcher is doing.
type CatcherState struct {
	Speed     float64 // per second
	Heading   float64
	Gap       float64 // to the dog whom he is after
	Netting   bool    // he has one
	Panicking bool    // the star is coming
}

// swipeGap is how near a dog must be for him to swing the net.
const swipeGap = 11

// Catcher animates the dog catcher.
type Catcher struct {
	time, stride, heading         float64
	effort, swipe, netted, fright float64 // how far he is into each, from 0 to 1
}

// Animate moves the catcher's looks on by dt seconds.
func (c *Catcher) Animate(state CatcherState, dt float64) {
	c.time += dt
	c.stride += 0.75 * stridesPerSecond(state.Speed) * dt
	c.heading = motion.LerpAngle(c.heading, state.Heading, min(1, habitRate*dt))
	ease(&c.effort, max(ramp(state.Speed, 0, walkSpeed), oneIf(state.Panicking)), blendRate, dt)
	ease(&c.swipe, oneIf(state.Gap < swipeGap && !state.Panicking), habitRate, dt)
	ease(&c.netted, oneIf(state.Netting), blendRate, dt)
	ease(&c.fright, oneIf(state.Panicking), blendRate, dt)
}

// Pose fills in his bones, with his feet at a point. He runs with his knees high and his belly swinging.
func (c *Catcher) Pose(at motion.Vec, bones *CatcherBones) {
	root := At(at).Yaw(c.heading).Move(xyz(0, 0, -c.netted)) // he steps back to land the net on the dog
	sin, cos := math.Sincos(motion.FullTurn * c.stride)
	sin, cos = sin*c.effort, cos*c.effort
	chop := motion.Lerp(c.swipe*(0.4+0.4*math.Sin(9*c.time)), 1, c.netted)
	flail := c.fright * math.Sin(17*c.time)

	belly := At(xyz(0, 0.3*math.Abs(cos)+0.03*math.Sin(3*c.time), 0)).
		bend(catcherWaist, turn{pitch: 0.16*c.effort + 0.25*chop - 0.5*c.fright, yaw: 0.2 * cos, roll: 0.1 * sin})
	body := root.carry(belly)
	bones[boneBelly] = body
	bones[boneFace] = body.bend(catcherNeck, turn{pitch: -0.15 * c.effort, yaw: -0.2*cos + 0.2*flail, roll: -0.14 * sin})
	bones[boneCap] = bones[boneFace].Move(xyz(0, 0.14*math.Abs(sin)+c.fright*1.1, 0)).bend(catcherNeck, turn{roll: 0.1 * flail})
	bones[boneFreeArm] = body.bend(catcherShoulder, turn{pitch: 0.3 + 0.9*cos - 1.5*c.fright, roll: -0.35 + 1.1*c.fright + 0.4*flail})
	bones[boneNetArm] = body.bend(catcherShoulder.Times(xyz(-1, 1, 1)),
		turn{pitch: -0.15 - 0.18*cos + 1.4*chop, yaw: 0.55 * chop, roll: 0.1 + 0.3*flail})
	bones[boneBag] = bones[boneNetArm].bend(netCentre, turn{pitch: motion.Lerp(-0.75+0.4*c.effort+0.25*sin, 0.1, chop)})

	for i, side := range bothSides {
		ahead, raised := step(c.stride+float64(i)/2, 0.4)
		hip := catcherHip.Times(xyz(side, 1, 1))
		ankle, shift := xyz(hip.X, bootHeight, 0), xyz(0, raised*0.95, ahead*1.05).Scale(c.effort)
		bones[boneTrouser+uint8(i)] = root.carry(limb(hip, hip.Y-bootHeight, belly.Place(hip), ankle.Add(shift)))
		bones[boneBoot+uint8(i)] = root.Move(shift).bend(ankle, turn{pitch: -raised * ahead * c.effort, yaw: 0.25 * side})
	}
}
