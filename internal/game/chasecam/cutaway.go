package chasecam

import (
	"math"

	"rudi-foodi/camera"
	"rudi-foodi/internal/sim/motion"
)

// Sight is something other than the dog that a level has the camera look at. Its zero value is nothing.
type Sight struct {
	ID     float64 // tells one sight from the next, and is never 0
	Middle motion.Vec
	Radius float64

	Eye    motion.Vec // where the level wants the camera, if it says
	HasEye bool
}

const (
	briefestGlide, longestGlide = 0.55, 1.1 // seconds
	longGlide                   = 200       // the distance that takes longest
	farOff                      = 40        // from further than this, it cuts back to the dog
	widestPan                   = 1.6       // radians: it cuts sooner than whip round further
	glideArc                    = 0.15      // of its length: how high a glide rises over what lies between
	creep                       = 0.03      // of its distance, each second: the eye moves in, so that the picture lives
	longestCreep                = 6         // seconds
)

// cutaway flies from the chase view to a Sight, and back when that is over.
type cutaway struct {
	id          float64
	interrupted bool       // the chase view has jumped
	eye, aside  motion.Vec // the latter moves its target off the Sight's middle
	from, goal  camera.View
	shown       camera.View
	seconds     float64 // since the sight changed
	turn        float64 // radians by which the gaze turns on the way
	glide       float64 // how many seconds the way there takes
}

func (c *cutaway) show(chase camera.View, fov float64, s Scene, dt float64) camera.View {
	if c.shown == (camera.View{}) {
		c.shown = chase
	}
	if s.Sight.ID != c.id || c.interrupted {
		c.begin(chase, fov, s)
	}
	c.seconds += dt
	goal := chase
	if c.id != 0 {
		goal.Eye, goal.Target = c.eye.Lerp(s.Sight.Middle, creep*min(c.seconds, longestCreep)), s.Sight.Middle.Add(c.aside)
		goal.FOV = fov
	}
	if c.goal, c.shown = goal, goal; c.seconds < c.glide {
		share := motion.EaseInOut(c.seconds / c.glide)
		c.shown = c.panned(goal, share)
		rise := glideArc * c.from.Eye.Distance(goal.Eye) * math.Pow(math.Sin(math.Pi*share), 2)
		c.shown.Eye.Y, c.shown.Target.Y = c.shown.Eye.Y+rise, c.shown.Target.Y+rise
	}
	return c.shown
}

// panned returns a view on the way to a goal. Its gaze turns and tilts evenly: a target that moved in a line could pass under
// the eye, which would then look at the floor.
func (c *cutaway) panned(to camera.View, share float64) camera.View {
	from := c.from
	view, was, will := from.Lerp(to, share), from.Target.Sub(from.Eye), to.Target.Sub(to.Eye)
	c.turn += motion.WrapAngle(will.Yaw() - was.Yaw() - c.turn) // it keeps to the way round that it began
	gaze := tilted(motion.Heading(was.Yaw()+share*c.turn), motion.Lerp(pitchOf(was), pitchOf(will), share))
	view.Target = view.Eye.AddScaled(gaze, motion.Lerp(was.Len(), will.Len(), share))
	return view
}

func (c *cutaway) begin(chase camera.View, fov float64, s Scene) {
	// The way there tells where a sight is. The way back from afar would only keep the player waiting.
	cuts := s.Steady || c.id != 0 && s.Sight.ID == 0 && c.shown.Eye.Distance(chase.Eye) > farOff
	c.id, c.from, c.seconds, c.eye = s.Sight.ID, c.shown, 0, chase.Eye
	c.interrupted = false
	switch {
	case s.Sight.HasEye:
		c.eye = s.Sight.Eye
	case c.id != 0:
		c.eye = vantage(s)
	}
	if c.id != 0 {
		c.eye, c.aside = withDog(c.eye, fov, s)
	}
	c.glide = motion.Lerp(briefestGlide, longestGlide, motion.Progress(c.from.Eye.Distance(c.eye), 0, longGlide))
	next := chase
	if c.id != 0 {
		next = camera.View{Eye: c.eye, Target: s.Sight.Middle}
	}
	c.turn = motion.WrapAngle(next.Target.Sub(next.Eye).Yaw() - c.from.Target.Sub(c.from.Eye).Yaw())
	if cuts || math.Abs(c.turn) > widestPan && c.from.Eye.Distance(c.eye) > 1.2*Cut {
		c.glide = 0
	}
}

// withDog backs an eye away and moves its target a little, if that is enough to bring all of a near dog into the picture.
func withDog(eye motion.Vec, fov float64, s Scene) (further, aside motion.Vec) {
	const farthestDog, nearestDog, aspect, margin, crept = 70, 9, 1.3, 0.74, 2.5 * creep
	var around scenery
	around.gather(s.Level, eye)
	feet, middle := s.Dog.Position, s.Sight.Middle
	for _, back := range [...]float64{0, 4, 8, 13} {
		further = eye.Add(eye.Sub(middle).Flat().Unit().Scale(back))
		if around.openWay(s, eye, further) < 1 {
			break
		}
		closest := further.Lerp(middle, crept)
		toFeet, toSight := feet.Sub(closest), middle.Sub(closest)
		if toFeet.Len() > farthestDog || toFeet.Len() < nearestDog {
			continue
		}
		for _, share := range [...]float64{0, 0.12, 0.24, 0.34} {
			gaze := toSight.Lerp(toFeet.Unit().Scale(toSight.Len()), share)
			if offGaze(gaze, toFeet, aspect) < margin*fov/2 {
				return further, gaze.Sub(toSight)
			}
		}
	}
	return eye, motion.Vec{}
}

// vantage returns a place from which the whole Sight shows. It prefers the dog's side, so that the player can tell where it is.
func vantage(s Scene) (best motion.Vec) {
	const margin, closest = 2.1, 9
	var around scenery
	around.gather(s.Level, s.Sight.Middle)
	distance, bearing := closest+margin*s.Sight.Radius, s.Dog.Position.Sub(s.Sight.Middle).Yaw()
	clearest := -1.0
	for _, pitch := range [...]float64{0.3, 0.65, 1.1} {
		for _, turn := range [...]float64{0.25, -0.25, 0.9, -0.9, 1.7, -1.7, math.Pi} {
			out := tilted(motion.Heading(bearing+turn), pitch)
			surface, eye := s.Sight.Middle.Add(out.Scale(s.Sight.Radius)), s.Sight.Middle.Add(out.Scale(distance))
			if open := min(s.Terrain.Clearance(surface, eye), around.clearance(surface, eye)); open > clearest {
				best, clearest = surface.Lerp(eye, open), open
			}
			if clearest == 1 {
				return best
			}
		}
	}
	return best
}
