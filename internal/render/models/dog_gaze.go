package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// Angles, in radians, between the way that he faces and the way to whoever watches.
const (
	threeQuarters = 0.6 // both eyes show
	nearlySideOn  = 0.95
)

// widestTurn is how far his body and his neck together turn from his heading, in radians.
const widestTurn = 2.6

// sightsee returns a gaze that shows his face to whoever watches. He looks at what matters, as far as that allows,
// and now and then round at the watcher.
func (d *Dog) sightsee() turn {
	const every = 4.3 // seconds
	watcher := motion.WrapAngle(d.state.Watch.Yaw() - d.heading)
	wanted, away, pitch := 0.0, threeQuarters+(nearlySideOn-threeQuarters)*ramp(d.wave(1/every), 0.55, 0.85), -0.22
	if interest := d.interest(); interest != (vec{}) {
		wanted, pitch = motion.WrapAngle(interest.Yaw()-d.heading), d.lookAt(interest).pitch/2-0.16
		away = threeQuarters + (nearlySideOn-threeQuarters)*ramp(d.wave(1/every), -0.3, 0)
	}
	if d.state.Follower {
		away = d.character.away
	}
	d.chooseSide(watcher, wanted)
	if watcher*d.side < -math.Pi/2 { // the long way round, over the shoulder that he has chosen
		watcher += d.side * motion.FullTurn
	}
	yaw := motion.Clamp(motion.Clamp(wanted, watcher-away, watcher+away), -widestTurn, widestTurn)
	return turn{yaw: yaw, pitch: pitch, roll: -0.1 * yaw}
}

// interest returns the way to what he would like to look at, or zero.
func (d *Dog) interest() vec {
	if d.state.Follower && d.character.adoring {
		return d.state.Leader
	}
	return d.state.Interest
}

// chooseSide picks the shoulder to look over: the watcher's, or from straight behind that of what he wants to see.
// He keeps to it while he can, since each change shows the back of his head.
func (d *Dog) chooseSide(watcher, wanted float64) {
	const flank, aside, loyalty = 0.4, 0.35, 2 // radians, twice; seconds
	side := d.side
	switch behind := math.Pi - math.Abs(watcher); {
	case behind > math.Pi-flank/2: // from straight in front, either will do
	case behind > flank:
		side = math.Copysign(1, watcher)
	case behind < flank/2 && math.Abs(wanted) > aside && d.time > d.sidedAt+loyalty:
		side = math.Copysign(1, wanted)
	}
	if side != d.side {
		d.side, d.sidedAt = side, d.time
	}
}

// wantedSlant turns his body aside as he comes at the watcher, or his head would hide it.
func (d *Dog) wantedSlant() float64 {
	const slant = 0.6 // radians
	watcher := motion.WrapAngle(d.state.Watch.Yaw() - d.heading)
	if math.Abs(watcher) > slant || d.state.Stance != Relaxed || d.state.Watch == (vec{}) {
		return 0
	}
	return watcher - d.side*slant
}

// bodyTurn returns how far his whole body is turned from his heading.
func (d *Dog) bodyTurn() float64 {
	const share = 0.32
	return (share*d.gaze.yaw + d.slant) * (1 - d.sit) * oneIf(d.state.Moves.Active)
}

// present shares the turn of his gaze between his body, his spine and his neck, and gives him his expression.
func (d *Dog) present(p *dogPose) {
	const inSpine, widestPupils = 0.11, 0.045 // a share of the turn; radians
	yaw := d.gaze.yaw * (1 - d.sit)
	p.body.yaw, p.spine.yaw, p.head.yaw = d.bodyTurn(), p.spine.yaw+inSpine*yaw, d.gaze.yaw-d.bodyTurn()
	p.face, p.mouth, p.tongue, p.blink = d.mood.face, d.mood.mouth*(1+0.08*d.wave(2.4)), d.mood.tongue, max(p.blink, d.mood.squint)

	seen := d.state.Watch
	if d.state.Interest != (vec{}) {
		seen = d.state.Interest
	}
	p.face.glance = widestPupils * motion.Clamp(2*motion.WrapAngle(seen.Yaw()-d.heading-d.gaze.yaw), -1, 1)

	wind := ramp(d.state.Velocity.Len(), 0, gallopSpeed)
	p.tied, p.kerchief = true, turn{pitch: wind * (0.1 + 0.1*d.wave(5)), yaw: -0.3 * p.head.yaw, roll: 0.25 * wind * d.wave(3.1)}
	p.tail.pitch, p.tail.roll = p.tail.pitch-0.3*wind, 0.6*p.tail.roll+0.4*yaw // out from his back, against which it would be lost
	for i := range p.ears {
		p.ears[i].back = 0.2 * math.Abs(yaw) // clear of his eyes
		p.ears[i].out += 0.15
	}
}

// sweepNearEar swings back the ear that would point at the watcher, who would see only its edge.
func (d *Dog) sweepNearEar(p *dogPose) {
	across := math.Sin(d.state.Watch.Yaw() - d.heading - p.body.yaw - p.head.yaw)
	for i, side := range bothSides {
		ear := &p.ears[i]
		near := ramp(side*across, 0.3, 0.8) * (1 - d.moves[gliding])
		lift := max(ear.out+ear.flop, 0)
		ear.back = motion.Lerp(ear.back, max(ear.back, min(0.4+0.6*lift, 1.45)), near)
		ear.out, ear.flop = ear.out*(1-0.65*near), ear.flop*(1-0.65*near)
	}
}

// keepChinDown stops him from throwing his head back at the watcher, who would see only his throat.
func (d *Dog) keepChinDown(p *dogPose) {
	watch := d.state.Watch
	facing := ramp(math.Abs(motion.WrapAngle(watch.Yaw()-d.heading-p.body.yaw-p.head.yaw)), math.Pi/2, threeQuarters)
	level := min(-math.Atan2(watch.Y-(eyeCentre.Y+p.hop)*d.Bulk(), watch.Flat().Len()), 0.3) + 0.03
	p.head.pitch += facing * max(level-p.head.pitch-p.body.pitch, 0)
}
