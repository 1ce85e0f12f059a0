package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// face is the eyes and the brows. The zero value is at rest.
type face struct {
	wide   float64 // the share by which the eyes are taller
	frown  float64 // radians by which the brows slope down to the nose
	glance float64 // radians by which the pupils are turned to his left
}

func (f face) lerp(to face, t float64) face {
	return face{motion.Lerp(f.wide, to.wide, t), motion.Lerp(f.frown, to.frown, t), motion.Lerp(f.glance, to.glance, t)}
}

// expression is what his whole face says.
type expression struct {
	face
	mouth, tongue, squint float64
}

var (
	grin       = expression{mouth: 1, tongue: 0.45}
	panting    = expression{mouth: 0.75, tongue: 1}
	smile      = expression{face: face{frown: -0.15}}
	laugh      = expression{face: face{wide: 0.05}, mouth: 1, tongue: 0.55, squint: 1}
	surprise   = expression{face: face{wide: 0.14, frown: -0.25}, mouth: 0.6, tongue: 0.1}
	determined = expression{face: face{wide: -0.16, frown: 0.65}, mouth: 0.55, tongue: 0.9}
)

// passingMoods are what he goes through while nothing gives him cause for another.
var passingMoods = [...]expression{grin, panting, grin, smile, grin, laugh, panting, grin, smile, grin, panting}

// wantedMood returns the expression that suits what he is doing.
func (d *Dog) wantedMood() expression {
	const moodSeconds, plummet = 1.1, -20 // the second is per second
	switch s := &d.state; {
	case s.Stance == Alarmed || s.Velocity.Y < plummet || max(d.moves[braking], d.moves[skidding], d.moves[teetering]) > 0.5:
		return surprise
	case max(d.moves[pushing], d.moves[scrambling]) > 0.5 || d.moves[zooming] > 0.5 && !s.Follower:
		return determined
	case s.Airborne:
		return grin
	}
	return passingMoods[int(d.time/moodSeconds)%len(passingMoods)]
}

// feel moves his face toward the expression that suits.
func (d *Dog) feel(dt float64) {
	to, share := d.wantedMood(), min(1, blendRate*dt)
	d.mood = expression{
		d.mood.lerp(to.face, share), motion.Lerp(d.mood.mouth, to.mouth, share), motion.Lerp(d.mood.tongue, to.tongue, share),
		motion.Lerp(d.mood.squint, to.squint, min(1, snapIn*dt)),
	}
}

// Angles, in radians, between the way that he faces and the way to whoever watches.
const (
	threeQuarters = 0.8 // both eyes show
	profile       = 1.25
)

// widestTurn is how far his body and his neck together turn from his heading, in radians.
const widestTurn = 2.35

// sightsee returns a gaze that shows his face to whoever watches. He looks at what matters, as far as that allows,
// and now and then round at the watcher.
func (d *Dog) sightsee() turn {
	const every = 4.3 // seconds
	watcher := motion.WrapAngle(d.state.Watch.Yaw() - d.heading)
	wanted, away, pitch := 0.0, threeQuarters+(profile-threeQuarters)*ramp(d.wave(1/every), 0.55, 0.85), -0.22
	if interest := d.state.Interest; interest != (vec{}) {
		wanted, pitch = motion.WrapAngle(interest.Yaw()-d.heading), d.lookAt(interest).pitch/2-0.16
		away = threeQuarters + (profile-threeQuarters)*ramp(d.wave(1/every), -0.3, 0)
	}
	d.chooseSide(watcher, wanted)
	if watcher*d.side < -math.Pi/2 { // the long way round, over the shoulder that he has chosen
		watcher += d.side * motion.FullTurn
	}
	yaw := motion.Clamp(motion.Clamp(wanted, watcher-away, watcher+away), -widestTurn, widestTurn) * (1 - 0.12*d.moves[carrying])
	return turn{yaw: yaw, pitch: pitch, roll: -0.1 * yaw}
}

// chooseSide picks the shoulder to look over: the watcher's, or from straight behind that of what he wants to see.
// He keeps to it while he can, since each change shows the back of his head.
func (d *Dog) chooseSide(watcher, wanted float64) {
	const flank, aside, loyalty = 0.4, 0.35, 2 // radians, twice; seconds
	side := d.side
	switch behind := math.Pi - math.Abs(watcher); {
	case behind > flank:
		side = math.Copysign(1, watcher)
	case behind < flank/2 && math.Abs(wanted) > aside && d.time > d.sidedAt+loyalty:
		side = math.Copysign(1, wanted)
	}
	if side != d.side {
		d.side, d.sidedAt = side, d.time
	}
}

// bodyTurn returns the part of his gaze that his whole body takes.
func (d *Dog) bodyTurn() float64 {
	const share = 0.35
	return share * d.gaze.yaw * (1 - d.sit) * oneIf(d.state.Moves.Active)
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
	p.tied, p.kerchief = true, turn{pitch: -0.12 + wind*(0.5+0.2*d.wave(5)), yaw: -0.1 * yaw, roll: 0.45 * wind * d.wave(3.1)}
	for i := range p.ears {
		p.ears[i].back = 0.2 * math.Abs(yaw) // clear of his eyes
		p.ears[i].out += 0.15
	}
}

// keepChinDown stops him from throwing his head back at the watcher, who would see only his throat.
func (d *Dog) keepChinDown(p *dogPose) {
	watch := d.state.Watch
	facing := ramp(math.Abs(motion.WrapAngle(watch.Yaw()-d.heading-p.body.yaw-p.head.yaw)), math.Pi/2, threeQuarters)
	level := min(-math.Atan2(watch.Y-eyeCentre.Y-p.hop, watch.Flat().Len()), 0.3) + 0.03
	p.head.pitch += facing * max(level-p.head.pitch-p.body.pitch, 0) * oneIf(d.tumbling == 0)
}

// Untie takes off his kerchief, which something that he wears would pass through.
func (b *DogBones) Untie() { b[boneKerchief] = b[boneKerchief].grow(kerchiefKnot, -1) }
