package chasecam

import (
	"math"

	"rudi-foodi/camera"
	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/motion"
)

// reaction is a close-up of the dog, for an inset in a shot that does not show him.
type reaction struct {
	shot    float64 // the ID of the Sight that it was opened for
	open    float64 // from 0 to 1
	aside   float64 // radians from his nose, from where it looks at him
	bearing damped  // which follows that as he turns
	heading float64 // his, when the side was chosen
	view    camera.View
}

// Reaction returns the close-up, and how far its inset has opened, from 0 for none to 1.
func (c *Camera) Reaction() (view camera.View, open float64) { return c.reaction.view, c.reaction.open }

// follow opens it once he is missing from a shot, and keeps it open for as long as that lasts.
func (r *reaction) follow(shot *cutaway, s Scene, dt float64) {
	const seconds, turned = 0.2, 0.7 // the latter in radians
	switch {
	case s.Sight.ID == 0:
		r.shot = 0
	case s.Sight.ID != r.shot && !plainlyIn(shot.goal, s) && !plainlyIn(shot.shown, s):
		if r.shot = s.Sight.ID; r.open == 0 {
			r.aside, r.heading = clearSide(s), s.Dog.Heading
			r.bearing = damped{value: r.heading + r.aside}
		}
	}
	if r.shot == 0 || r.shot != s.Sight.ID {
		dt = -dt
	}
	if r.open = motion.Clamp(r.open+dt/seconds, 0, 1); r.open > 0 {
		if math.Abs(motion.WrapAngle(s.Dog.Heading-r.heading)) > turned {
			r.aside, r.heading = clearSide(s), s.Dog.Heading
		}
		goal := r.bearing.value + motion.WrapAngle(s.Dog.Heading+r.aside-r.bearing.value)
		r.view = closeUp(s.Dog, r.bearing.follow(goal, seconds, math.Abs(dt)))
	}
}

// plainlyIn reports whether a view of a usual screen has all of the dog in it, and large enough to be made out.
func plainlyIn(view camera.View, s Scene) bool {
	const aspect, margin, smallest = 1.6, 0.92, 0.085 // the last as a share of the view's height
	gaze, toFeet := view.Target.Sub(view.Eye), s.Dog.Position.Sub(view.Eye)
	return offGaze(gaze, toFeet, aspect) < margin*view.FOV/2 && s.Dog.Height > smallest*view.FOV*toFeet.Len() &&
		!s.Terrain.Blocked(view.Eye, Head(s.Dog))
}

// offGaze returns the angle by which a direction misses a gaze. Sideways counts for less, as a screen is wide.
func offGaze(gaze, way motion.Vec, aspect float64) float64 {
	return max(math.Abs(motion.WrapAngle(way.Yaw()-gaze.Yaw()))/aspect, math.Abs(pitchOf(gaze)-pitchOf(way)))
}

// clearSide returns the least angle from his nose from which nothing is in the way.
func clearSide(s Scene) (aside float64) {
	var around scenery
	around.gather(s.Level, s.Dog.Position)
	clearest := -1.0
	for _, turn := range [...]float64{0.5, -0.5, 0, 1.1, -1.1} {
		if open := around.openWay(s, Head(s.Dog), closeUp(s.Dog, s.Dog.Heading+turn).Eye); open > clearest {
			aside, clearest = turn, open
		}
	}
	return aside
}

func closeUp(dog *entities.Dog, bearing float64) camera.View {
	const fov = 0.62 // radians
	size := dog.Height / entities.NormalHeight
	face := dog.Position.AddScaled(motion.Heading(dog.Heading), 0.7*size).Raised(2.2 * size)
	return camera.View{Eye: face.Add(motion.Heading(bearing).Scale(6 * size).Raised(0.5 * size)), Target: face, FOV: fov}
}
