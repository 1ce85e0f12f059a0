package camera

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

const (
	startPitch = -0.1
	pitchLimit = 1.05
	distance   = 20
	baseHeight = 10
	lowest     = 2.5
	lookHeight = 1.6
	mostLag    = 12   // however fast the dog is, the camera trails its goal by about this much at most
	headroom   = 4.5  // a dog higher than this above his ground takes the camera up with him: more than a jump
	ceiling    = 11.5 // above the ground that it watches, the picture ends soon after this
	zoomWiden  = 9 * math.Pi / 180
)

var (
	// followRate is how fast the camera closes on its goal: 11% of the gap per 60 Hz frame.
	followRate = motion.RatePerSecond(0.11)
	groundRate = motion.RatePerSecond(0.12)
	widenRate  = motion.RatePerSecond(0.08)
)

// Subject is the dog that a Rig follows.
type Subject struct {
	Position motion.Vec
	Ground   float64 // the height at which he last stood
	Height   float64 // of his body
	Speed    float64
	Wide     bool // he has the zoomies, and the view may widen
}

// Rig is the camera that follows a dog.
type Rig struct {
	View
	Yaw, Pitch float64

	ground float64
}

// NewRig returns a rig at its goal behind a dog.
func NewRig(dog Subject) Rig {
	rig := Rig{Pitch: startPitch, View: View{FOV: fieldOfView}}
	rig.Cut(dog)
	return rig
}

// Turn adds to the yaw and the pitch.
func (r *Rig) Turn(yaw, pitch float64) {
	r.Yaw = motion.WrapAngle(r.Yaw + yaw)
	r.Pitch = motion.Clamp(r.Pitch+pitch, -pitchLimit, pitchLimit)
}

// Cut jumps to the goal.
func (r *Rig) Cut(dog Subject) {
	r.ground = dog.Ground
	r.Eye, r.Target = r.goal(dog), r.target(dog)
}

// Follow moves toward the goal for dt seconds.
func (r *Rig) Follow(dog Subject, dt float64) {
	r.ground = groundRate.Approach(r.ground, motion.Clamp(dog.Ground, dog.Position.Y-headroom, dog.Position.Y), dt)
	r.ground = motion.Clamp(r.ground, dog.Position.Y+dog.Height-ceiling, dog.Position.Y+headroom) // never out of the picture
	r.Eye = max(followRate, motion.Rate(dog.Speed/mostLag)).ApproachVec(r.Eye, r.goal(dog), dt)
	r.Target = r.target(dog)
	fov := fieldOfView
	if dog.Wide {
		fov += zoomWiden
	}
	r.FOV = widenRate.Approach(r.FOV, fov, dt)
}

func (r *Rig) goal(dog Subject) motion.Vec {
	sin, cos := math.Sincos(r.Pitch)
	behind := motion.Heading(r.Yaw).Scale(-distance * cos)
	return dog.Position.Flat().Add(behind).Raised(r.ground + max(lowest, distance*sin+baseHeight))
}

func (r *Rig) target(dog Subject) motion.Vec {
	return dog.Position.Flat().Raised(r.ground + lookHeight)
}
