// Package photo is the state of photo mode: a camera that flies freely, and the pose that a dog holds for it.
// It never changes the World.
package photo

import (
	"math"

	"rudi-foodi/camera"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// Pose is what a dog does for the camera.
type Pose uint8

// The poses.
const (
	Candid Pose = iota // as the pause found him
	Stand
	Sit
	Cheer
	Sniff
	Scratch
	Glide
	poses
)

// The camera's limits.
const (
	Leash    = 90  // how far it may go from the dog
	lowest   = 0.8 // above the ground
	steepest = 1.5 // radians up or down
	speed    = 14  // per second, with the stick pushed all the way
)

// Shoot is one stay in photo mode.
type Shoot struct {
	View    camera.View
	Seat    int // of the dog who poses
	Pose    Pose
	Heading float64 // in which he holds it
	Shutter bool    // the next picture is to be saved, and so has nothing drawn over it

	Dog motion.Vec // his feet
}

// NextPose has the dog turn to the camera in another pose.
func (s *Shoot) NextPose() {
	const threeQuarters = 0.45 // radians, which shows his side as well as his face
	s.Pose, s.Heading = (s.Pose+1)%poses, s.View.Eye.Sub(s.Dog).Yaw()+threeQuarters
}

// Fly turns the camera and moves it for one step: forward is where it looks. It keeps above the ground and near the dog.
func (s *Shoot) Fly(stick input.Command, look input.Look, ground *collide.Field) {
	aim := s.View.Target.Sub(s.View.Eye).Unit()
	sin, cos := math.Sincos(motion.Clamp(math.Asin(motion.Clamp(aim.Y, -1, 1))-look.Pitch, -steepest, steepest))
	ahead := motion.Heading(aim.Yaw() + look.Yaw)
	aim = ahead.Scale(cos).Raised(sin)
	way := aim.Scale(float64(stick.Forward)).AddScaled(motion.Vec{X: -1}.Turn(ahead), float64(stick.Right)).Scale(1.0 / input.FullTilt)
	eye := s.View.Eye.AddScaled(way.Limit(1), speed*clock.Step)
	if beyond := eye.Distance(s.Dog) - max(Leash, s.View.Eye.Distance(s.Dog)); beyond > 0 {
		eye = eye.AddScaled(s.Dog.Sub(eye).Unit(), beyond)
	}
	eye.Y = max(eye.Y, ground.Ground(eye.Raised(lowest)).Height+lowest)
	s.View.Eye, s.View.Target = eye, eye.Add(aim)
}
