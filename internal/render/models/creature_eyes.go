package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// eyeRole is what a joint of the kind level.Eye carries.
type eyeRole uint8

const (
	wholeEye eyeRole = iota // as a model's file has it
	openEye
	iris
	shutEye // the line that shows in place of the open eye
)

// SetEye names the joints of a sculpted eye, numbered as a level.Part's are.
func (r *Rig) SetEye(open, itsIris, shut int) {
	r.joints[open-1].role, r.joints[itsIris-1].role, r.joints[shut-1].role = openEye, iris, shutEye
}

// Rest appends the bones of a model that is not animated. Its eyes are open.
func (r *Rig) Rest(place Frame, bones []Frame) []Frame {
	bones = append(bones, place)
	for i := range r.joints {
		if r.joints[i].role == shutEye {
			bones = append(bones, place.Grow(vanished))
		} else {
			bones = append(bones, place)
		}
	}
	return bones
}

// vanished is a scale at which nothing shows, and a normal still has a direction.
const vanished = 1e-4

func (c *Creature) eye(j *rigJoint) (turn, vec) {
	const shutFrom = 0.6
	if j.role == iris {
		return turn{yaw: 0.55 * c.act.glance, pitch: motion.Clamp(0.2*c.look.pitch, -0.03, 0.06)}, whole
	}
	asleep := ramp(c.lying, 0.3, 0.8)
	closed := max(during(math.Mod(c.time, 3.7), 0, 0.18, 0.07), asleep)
	wide := 1 + 0.35*max(c.scared, 0.7*c.act.startled)
	if j.role == wholeEye {
		return turn{yaw: c.act.glance}, xyz(wide, wide*(1-0.88*closed)*(1-0.4*c.cross), wide)
	}
	// It laughs with its eyes shut for a part of each cheer.
	closed = max(closed, c.act.cheer*(1-c.act.startled)*ramp(cycle(0.4*c.time), 0.1, 0.3))
	switch {
	case (closed > shutFrom) != (j.role == shutEye):
		return turn{}, whole.Scale(vanished)
	case j.role == shutEye:
		return turn{}, xyz(1, 1-2*oneIf(asleep > 0), 1)
	}
	wide = motion.Lerp(1, wide, 0.5)
	return turn{}, xyz(wide, wide*(1-0.7*closed)*(1-0.25*c.cross), 1)
}
