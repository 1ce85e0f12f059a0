package models

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Pose appends a creature's bones: its body's, and then one for each joint. It stands in a frame that faces its heading.
func (c *Creature) Pose(rig *Rig, stands Frame, bones []Frame) []Frame {
	first := len(bones)
	bones = append(bones, c.body(rig, stands))
	for i := range rig.joints {
		j := &rig.joints[i]
		angles, size := jointPoses[j.Kind](c, j)
		bone := bones[first+j.Parent].bend(j.Pivot, angles)
		if size != whole {
			bone = bone.swell(j.Pivot, size)
		}
		bones = append(bones, bone)
	}
	return bones
}

var whole = xyz(1, 1, 1)

// cycle is a sine whose argument counts turns.
func cycle(turns float64) float64 { return math.Sin(motion.FullTurn * turns) }

// arch rises from 0 to 1 and falls back, as t goes from 0 to 1.
func arch(t float64) float64 { return max(4*t*(1-t), 0) }

func (c *Creature) body(rig *Rig, f Frame) Frame {
	const tallestHopper = 5 // a giant hops no higher than one of this height
	size, grounded := min(rig.height, tallestHopper), oneIf(c.state.Moves != level.Rooted && rig.counts[level.Wheel] == 0)
	lift := c.hop * (size + 1) * arch(c.sinceCall/hopSeconds) * grounded
	stretch := c.squash.value*min(1, 2*tallestHopper/rig.height) + (0.014+0.022*c.lying)*cycle(c.time*0.35)
	var sway turn
	switch {
	case c.state.Moves == level.Swims:
		lift += 0.04 * size * cycle(c.time*0.4)
		sway = turn{pitch: 0.04 * cycle(c.time*0.4+0.25), yaw: 0.1 * c.moving * cycle(c.stride/2), roll: 0.05 * cycle(c.time*0.27)}
	case rig.counts[level.Wheel] > 0:
	case c.hopping(rig):
		bound := arch(math.Mod(c.stride, 1))
		lift += c.moving * 0.3 * size * bound
		stretch += c.moving * 0.22 * (bound - 0.55)
		sway.pitch = -0.14 * c.moving * cycle(c.stride)
	case rig.counts[level.Leg] == 2:
		lift += c.moving * 0.05 * size * math.Abs(cycle(c.stride))
		sway = turn{pitch: 0.15 * c.running, roll: 0.15 * c.moving * cycle(c.stride+0.25)}
	default:
		lift += size * (0.03*(c.moving-c.running)*math.Abs(cycle(c.stride)) + 0.13*c.running*(0.5+0.5*cycle(c.stride)))
		sway = turn{pitch: -0.15 * c.running * cycle(c.stride+0.25), roll: 0.04 * (c.moving - c.running) * cycle(c.stride)}
	}
	lift += c.flying*0.1*size*cycle(c.flap+0.4) - 0.8*rig.hip*c.lying
	sway.pitch += c.pitch + 0.1*c.grazing
	sway.roll += c.lean + 0.06*c.happy*cycle(c.wag/2)
	sway.yaw += c.sidling*math.Pi/2 + 0.1*c.cross*cycle(c.time*3)*motion.Progress(c.sinceCall, 0.9, 0)
	switch {
	case rig.counts[level.Wheel] > 0:
	case rig.counts[level.Head] == 0:
		sway.yaw, sway.roll = sway.yaw+c.look.yaw*(0.7-0.2*c.moving), sway.roll+0.15*c.puzzled
	case rig.height < 2*tallestHopper: // its shoulders follow its head
		sway.yaw += 0.35 * c.look.yaw * grounded * (1 - c.lying)
	}
	if rig.counts[level.Wheel] == 0 {
		f, stretch = c.act.carry(rig, f, size), stretch+c.act.stretch()
	}
	stretch = 1 + motion.Clamp(stretch, -0.4, 0.4) - 0.08*c.lying
	wider := 1 / math.Sqrt(stretch)
	return f.Move(xyz(0, lift, 0)).bend(xyz(0, rig.height*0.3*c.flying, 0), sway).Stretch(xyz(wider, stretch, wider))
}

// jointPoses has a row for each kind of joint, which returns its angles and its size.
var jointPoses = [level.JointKinds]func(*Creature, *rigJoint) (turn, vec){
	level.Leg: (*Creature).leg, level.Arm: (*Creature).arm, level.Head: (*Creature).head,
	level.Wing: (*Creature).wing, level.Tail: (*Creature).tail, level.Ear: (*Creature).ear,
	level.Jaw: (*Creature).jaw, level.Wheel: (*Creature).wheel, level.Eye: (*Creature).eye,
}

// fore returns 1 for a limb at the front of the body, and −1 for one at the back.
func (j *rigJoint) fore() float64 { return math.Copysign(1, j.Pivot.Z) }

// leaping returns how far the creature is off the ground in a hop or a leap.
func (c *Creature) leaping() float64 {
	return max(c.act.aloft(), min(4*c.hop, 1)*arch(c.sinceCall/hopSeconds), oneIf(c.state.Airborne && c.state.Moves != level.Flies))
}

func (c *Creature) leg(j *rigJoint) (turn, vec) {
	swing := cycle(c.stride + j.beat)
	if j.sprawls() {
		raised := c.moving*0.4*max(cycle(c.stride+j.beat+0.25), 0) + 0.5*c.lying + 0.4*c.leaping()
		return turn{yaw: 0.35 * c.moving * swing * j.side, roll: raised * j.side}, whole
	}
	if c.state.Gait == level.Hops {
		swing = cycle(c.stride)
	} else if math.Abs(j.Pivot.Z) > math.Abs(j.Pivot.X)/2 { // four legs gallop: the front pair, then the back
		swing = motion.Lerp(swing, j.fore()*cycle(c.stride+0.55+0.04*j.side), c.running)
	}
	pitch := (0.55*c.moving+0.35*c.running)*swing - 1.45*c.lying + 1.3*c.flying - 0.5*j.fore()*c.leaping()
	if j.Pivot.Z > math.Abs(j.Pivot.X)/2 { // a foreleg waves
		pitch -= c.act.rear * (0.9 + 0.45*cycle(2.2*c.time+j.beat))
	}
	return turn{pitch: pitch, roll: 0.3 * j.side * c.leaping()}, whole
}

func (c *Creature) arm(j *rigJoint) (turn, vec) {
	lag := 0.14*j.link + 0.37*j.Pivot.Z
	raised := 0.9*c.scared + c.happy*(0.6+0.45*cycle(c.wag/2+j.beat)) + c.cross*(0.35+0.3*cycle(c.time*2.5+j.beat))
	hangs := j.reach.Y < -math.Abs(j.reach.X)
	raised = motion.Lerp(raised, c.act.armRaised(j.side, c.time, hangs && c.state.Audience.Fixed), c.act.armsBusy())
	sway := 0.07 + 0.13*oneIf(j.link > 0 || c.state.Moves == level.Rooted)
	switch {
	case j.link > 0:
		raised *= 0.3
	case hangs:
		raised *= 2.2 // it has further to go
	case j.reach.Y > math.Abs(j.reach.X):
		raised *= 0.4
	}
	shoulder := oneIf(j.link == 0)
	clap, forward := c.act.clap*shoulder*oneIf(j.room < math.Pi), 0.0
	switch {
	case hangs: // scaled, since an arm that was stopped short would not wave
		raised *= min(1, j.room/2.3)
		forward = 0.4*raised*oneIf(j.reach.Z > math.Abs(j.reach.X)) + 1.1*clap
		raised = motion.Lerp(raised, 0.05+0.25*cycle(2.6*c.time), clap)
	case j.room < 0.5: // it is modelled raised, so it comes down instead
		raised -= shoulder * (1.2*c.act.armsBusy()*(1-c.act.armRaised(j.side, c.time, false)) + clap*(0.9+0.3*cycle(2.6*c.time)))
	}
	raised = min(raised, j.room)
	return turn{
		yaw:   -0.4 * j.side * max(c.act.armsBusy(), clap) * shoulder, // held straight out, its arms would be a scarecrow's
		pitch: -0.6*c.moving*cycle(c.stride+j.beat)*(1-c.sidling) + sway*cycle(c.time*0.31-lag) - forward,
		roll:  j.side * (raised*(1-c.lying) + sway*cycle(c.time*0.43-lag+j.beat) - 0.2*c.lying),
	}, whole
}

// calling returns how wide its mouth is open for its last call.
func (c *Creature) calling() float64 { return during(c.sinceCall, 0, 0.55, 0.1) }

func (c *Creature) head(j *rigJoint) (turn, vec) {
	awake := 1 - c.lying
	return turn{
		pitch: awake*(c.look.pitch*(1-c.grazing)+c.grazing*(0.75+0.06*cycle(c.time*2.2))-0.3*c.calling()+0.15*c.cross) +
			0.28*c.lying + 0.07*c.moving*cycle(2*c.stride) - 0.2*c.scared - 0.5*c.pitch,
		yaw:  (awake*c.look.yaw*(1-0.7*c.grazing) + 0.4*c.lying) / (1 + j.link),
		roll: c.act.tilt + 0.4*c.puzzled + 0.16*c.happy*cycle(c.time*1.4) + 0.2*c.lying,
	}, whole
}

func (c *Creature) wing(j *rigJoint) (turn, vec) {
	flutter := max(max(c.scared, c.happy, c.cross)*motion.Progress(c.sinceCall, 1.1, 0.7), c.act.cheer, c.act.startled)
	if !j.sprawls() { // a flipper
		return turn{roll: j.side * (0.35*c.moving + max(flutter, c.flying)*(0.8+0.5*cycle(c.time*4.5)))}, whole
	}
	gliding := ramp(c.state.Climb, 0.5, -1.5) * ramp(cycle(c.time*0.2), -0.6, -0.2)
	beat := motion.Lerp(0.1+0.75*cycle(c.flap-0.12*j.link), 0.12, gliding)
	beat = motion.Lerp(0.5+0.5*cycle(c.time*4.5-0.12*j.link), beat, c.flying)
	folded := 1 - max(c.flying, flutter)
	if j.link > 0 {
		return turn{roll: j.side * 0.6 * (beat - 0.3) * (1 - folded)}, whole
	}
	// Folded, it lies back along the flank with its front edge down.
	return turn{yaw: j.side * 1.62 * folded, pitch: 1.15 * folded, roll: j.side * beat * (1 - folded)}, xyz(1-0.45*folded, 1, 1-0.15*folded)
}

func (c *Creature) tail(j *rigJoint) (turn, vec) {
	wag := (0.2 + 0.35*c.happy + 0.25*c.cross) * cycle(c.wag-0.15*j.link) * (1 - 0.7*c.lying) * (1 - c.flying)
	pitch := (0.4*c.scared + 0.25*c.happy - 0.3*c.running + 0.4*c.flop.value) / (1 + j.link)
	if j.reach.Y > math.Abs(j.reach.Z) { // held upright
		return turn{pitch: pitch - 0.9*c.lying*oneIf(j.link == 0), roll: wag + 0.6*c.lying}, whole
	}
	return turn{pitch: pitch, yaw: wag + 0.6*c.lying}, whole
}

func (c *Creature) ear(j *rigJoint) (turn, vec) {
	twitch := during(math.Mod(c.time+2*j.side+2, 6.5), 0, 0.24, 0.12)
	perk := c.flop.value + 0.4*c.scared + 0.35*twitch - 0.45*max(c.lying, c.cross) + 0.3*c.puzzled*j.side
	return turn{pitch: -0.4*c.running - 0.3*c.cross, roll: j.side * perk * (0.5 + 0.5*oneIf(j.sprawls()))}, whole
}

func (c *Creature) jaw(*rigJoint) (turn, vec) {
	open := c.calling()*(0.5+0.08*cycle(c.time*9)) + 0.1*c.grazing*(1+cycle(c.time*2.2)) + 0.2*c.running
	open = max(open, 0.25*c.act.glad, 0.45*max(c.act.cheer, c.act.startled))
	return turn{pitch: open, yaw: 0.08 * c.grazing * cycle(c.time*2.2+0.25)}, whole
}

func (c *Creature) wheel(j *rigJoint) (turn, vec) {
	return turn{pitch: c.rolled / max(j.Pivot.Y, 0.1)}, whole
}
