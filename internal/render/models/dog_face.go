package models

import "rudi-foodi/internal/sim/motion"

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
	case s.Follower:
		return d.character.moods[int(d.time/moodSeconds)%len(d.character.moods)]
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
