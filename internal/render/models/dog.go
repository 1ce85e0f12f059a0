package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/powerups"
)

// DogState is what a dog is doing, as far as his looks need to know.
type DogState struct {
	Velocity motion.Vec
	Heading  float64
	Airborne bool
	Scale    motion.Vec // the simulation's, whose x runs from nose to tail
	Roll     float64    // about his length: spin mode's rolls, and the wobble of shrinking
	Dancing  bool
	Watch    motion.Vec // from him to what he looks at when he has nothing else to do
	Stance   Stance

	// Under Classic's rules these are all zero.
	Moves                       moves.State
	Carrying, Pushing, Cheering bool
	Follower                    bool       // a puppy in a running pack, who has a character of his own
	Interest                    motion.Vec // from him to what matters nearby, or zero
	Leader                      motion.Vec // from a follower to the head of his dog
}

// Stance overrides a dog's habits in a staged scene.
type Stance uint8

// The stances.
const (
	Relaxed Stance = iota // left alone, he sits, scratches and looks round at Watch
	Proud                 // he stands, pants and watches
	Alarmed               // he cowers and stares at Watch
	Flying                // he is stretched out along his velocity
)

// Dog animates one dog. It runs only on the time that it is given.
type Dog struct {
	state     DogState
	character *character // if he is a puppy
	phase     float64    // from 0 to 1: puts him out of step with the others
	time      float64
	rested    float64 // seconds for which he has stood still
	heading   float64
	turning   float64    // radians per second, smoothed
	travel    motion.Vec // his velocity over the ground in his own axes and sizes, smoothed
	stride    float64    // strides taken

	chewing, barking, tumbling float64 // seconds left

	// Each of these is how far he is into a pose, from 0 to 1.
	air, sit, scratch, pant, dance, alarm, flight float64
	moves                                         [moveCount]float64

	gaze               turn
	side               float64 // the shoulder that he looks over: 1 for the left, −1 for the right
	sidedAt            float64 // the time at which he chose it
	slant              float64 // radians by which his body is turned aside, besides its share of his gaze
	mood               expression
	bounding, poised   float64 // how far he is into a bounding run, and into standing with a paw raised
	squash, ears, span spring
	scratchPose        dogPose // kept here, since a pose passed to a function in a table would be allocated
}

// How fast a dog's looks follow what he does, per second.
const (
	turnRate   = 13
	glanceRate = 18
	blendRate  = 12
	habitRate  = 7
)

// unseen is too little of a pose to be worth working out.
const unseen = 1e-3

var (
	bellySpring = springTuning{rate: 19, damping: 0.42}
	wingSpring  = springTuning{rate: 30, damping: 0.45}
	earSpring   = springTuning{rate: 15, damping: 0.3}
)

// NewDog returns a dog already doing what the state says. Dogs with different numbers keep different steps.
func NewDog(number int, state DogState) Dog {
	_, phase := math.Modf(float64(number) * math.Phi)
	return Dog{
		state: state, character: &characters[number%len(characters)], phase: phase, time: phase * habitCycle, stride: phase,
		heading: state.Heading, side: math.Copysign(1, phase-0.5),
	}
}

// Animate moves the dog's looks on by dt seconds.
func (d *Dog) Animate(state DogState, dt float64) {
	if dt <= 0 {
		return
	}
	d.squashOnLanding(state)
	d.state = state
	d.time += dt
	d.chewing, d.barking, d.tumbling = max(0, d.chewing-dt), max(0, d.barking-dt), max(0, d.tumbling-dt)
	if state.Moves.Active {
		d.blendMoves(dt)
		d.feel(dt)
	}
	d.updateIdle(dt)
	d.steer(dt)

	speed := d.travel.Len()
	d.stride += stridesPerSecond(speed) * (1 + 0.25*d.moves[zooming]) * (1 - 0.25*d.bounding) * (1 + 0.16*(d.phase-0.5)) * dt
	ease(&d.air, oneIf(state.Airborne), blendRate*1.5, dt)
	ease(&d.dance, oneIf(state.Dancing && state.Stance == Relaxed), habitRate, dt)
	ease(&d.alarm, oneIf(state.Stance == Alarmed), habitRate, dt)
	ease(&d.flight, oneIf(state.Stance == Flying), habitRate, dt)
	ease(&d.pant, oneIf(speed > walkSpeed || state.Moves.Active && d.rested < sitAfter || state.Stance == Proud || state.Stance == Flying || d.begging()), habitRate, dt)
	d.squash.step(0, bellySpring, dt)
	d.ears.step(d.air*motion.Clamp(0.3-state.Velocity.Y*0.09, -0.2, 1.4), earSpring, dt)
}

// Chew has him snap up a treat.
func (d *Dog) Chew() { d.chewing = chewSeconds }

// squashOnLanding squashes him as he lands, by how hard, and stretches him as he leaves the ground.
func (d *Dog) squashOnLanding(next DogState) {
	const (
		squashPerSpeed = 0.6
		hardestLanding = 18 // per second
		stretch        = 5
	)
	switch {
	case d.state.Airborne && !next.Airborne:
		d.squash.speed += squashPerSpeed * motion.Clamp(-d.state.Velocity.Y, 0, hardestLanding)
	case !d.state.Airborne && next.Airborne && next.Velocity.Y > 0:
		d.squash.speed -= stretch
	}
}

func (d *Dog) steer(dt float64) {
	goal, rate := d.state.Heading, float64(turnRate)
	if d.rested > sitAfter && d.state.Stance == Relaxed {
		// He shuffles round only as far as his neck needs.
		off := motion.WrapAngle(d.state.Watch.Yaw() - goal)
		goal, rate = goal+off-motion.Clamp(off, -easyGlance, easyGlance), habitRate/2
	}
	if d.moves[digging] > 0.5 || d.moves[sniffing] > 0.5 && d.travel.Len() < walkSpeed { // side on, or he would be only a rump
		const sideOn, farthest = 1.9, 0.9 // radians
		goal += d.side * motion.Clamp(math.Abs(motion.WrapAngle(d.state.Watch.Yaw()-goal))-sideOn, 0, farthest)
	}
	if d.state.Moves.Skid > 0 { // he slides side on, and comes the rest of the way round as he grips
		const sideOn = 1.35 // radians
		way := d.state.Velocity.Yaw()
		goal, rate = way+math.Copysign(sideOn, motion.WrapAngle(d.heading-way)+motion.WrapAngle(goal-way)/100), 2*turnRate
	}
	step := motion.WrapAngle(goal-d.heading) * min(1, rate*dt)
	d.heading = motion.WrapAngle(d.heading + step)
	if d.state.Moves.Active && d.rested < sitAfter { // his head keeps its aim while he turns under it
		d.gaze.yaw = motion.Clamp(d.gaze.yaw-step, -widestTurn, widestTurn)
	}
	ease(&d.turning, step/dt, blendRate, dt)

	sin, cos := math.Sincos(d.heading)
	own := d.state.Velocity.Flat().Unturn(xyz(sin, 0, cos)).Scale(1 / math.Sqrt(d.size().Z))
	d.travel = d.travel.Lerp(own.Limit(2*gallopSpeed), min(1, blendRate*dt))
}

// heroic is how much larger Adventure draws a dog, so that his face reads across a room.
const heroic = 1.08

// size returns how he is stretched along the model's axes; in the normal form, not at all. With Adventure's moves he
// is seen from close by, so he only grows and shrinks, and keeps his shape.
func (d *Dog) size() vec {
	scale, normal := d.state.Scale, powerups.FormNormal.Scale()
	size := xyz(scale.Z/normal.Z, scale.Y/normal.Y, scale.X/normal.X)
	if d.state.Moves.Active {
		even := heroic * math.Sqrt(math.Abs(size.Y*size.Z))
		return xyz(even, even, even)
	}
	return size
}

// Young reports whether he is posed as a puppy, for PuppyMesh.
func (d *Dog) Young() bool { return d.state.Follower }

// Bulk returns how many times bigger than normal he is.
func (d *Dog) Bulk() float64 {
	size := d.size()
	return (size.X + size.Z) / 2
}

// Heading returns the way that his body points.
func (d *Dog) Heading() float64 { return d.heading }

// BodyHeading is like Heading, but counts the turn with which he shows himself to whoever watches.
func (d *Dog) BodyHeading() float64 { return d.heading + d.bodyTurn() }

// Pose fills in his bones, with his feet at a frame's origin.
func (d *Dog) Pose(at Frame, bones *DogBones) {
	var pose dogPose
	d.fidget(&pose)
	d.run(&pose)
	d.leap(&pose)
	d.rest(&pose)
	d.emote(&pose)
	if d.state.Moves.Active {
		d.act(&pose)
	}
	squash := motion.Clamp(d.squash.value, -0.16, 0.16)
	pose.swell = pose.swell.Add(xyz(0.6, -1, 0.3).Scale(squash))
	if d.state.Moves.Active { // his legs and ears show his weight instead
		const give = 0.3
		pose.swell = pose.swell.Scale(give)
	}
	pose.place(d.root(at), bones)
}

func (d *Dog) root(at Frame) Frame {
	const (
		leanPerTurn = 0.075 // seconds
		deepestLean = 0.42
	)
	lean := motion.Clamp(-d.turning*leanPerTurn*ramp(d.travel.Len(), 0, trotSpeed), -deepestLean, deepestLean)
	climb := -d.flight * math.Atan2(d.state.Velocity.Y, d.state.Velocity.Flat().Len())
	size := d.size()
	if d.state.Moves.Active {
		lean *= 0.6 * (1 - d.moves[skidding])
	}
	middle := xyz(0, size.Y*DogHeight/2, 0)
	spin := turn{pitch: climb, roll: d.state.Roll}
	if d.state.Carrying {
		spin.roll = 0
	} else if d.state.Moves.Active { // he hops and twirls: upside down, he could not be made out from so near
		at = at.Move(xyz(0, 0.5*size.Y*math.Abs(math.Sin(spin.roll/2)), 0))
		turns := spin.roll / motion.FullTurn // he whips round at the top of the hop, so that his face is soon back
		spin.yaw, spin.roll = motion.FullTurn*ramp(turns-math.Floor(turns), 0.36, 0.64), 0.15*math.Sin(spin.roll)
	}
	return at.Yaw(d.heading).Roll(lean).bend(middle, spin).Stretch(size)
}
