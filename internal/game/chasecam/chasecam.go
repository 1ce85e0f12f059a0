// Package chasecam refines the view of the rig that follows a dog. It frames him and his way ahead, and moves in or up
// before anything would come between. It only reads the simulation, and never changes the yaw that he is steered by.
package chasecam

import (
	"math"

	"rudi-foodi/camera"
	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Scene is what the camera looks at.
type Scene struct {
	Dog     *entities.Dog
	Level   *level.Level
	Terrain entities.Terrain
	Leads   bool // it stands closer, looks ahead and down, and takes a zone's framing
	Steady  bool // it cuts to a Sight where it would glide, and never leans, rises or widens for a better picture

	RestingArm motion.Vec // from the rig's target to its eye, once it has caught up

	Spread    float64 // it keeps in view two dogs who reach this far to either side of Dog; 0 for one
	Zone      level.Framing
	Sight     Sight
	Celebrate bool // it comes round to his face

	Task    motion.Vec // where his task is marked, which he should not hide
	HasTask bool
	Figures []Figure // those near him
}

// Camera is the refinement of one rig. Its zero value starts with a cut.
type Camera struct {
	scene    Scene // the last
	flung    entities.Dog
	scenery  scenery
	framer   framer
	avoider  avoider
	steadier steadier
	cutaway  cutaway
	reaction reaction
}

// Refine returns the view to show for a rig's, dt seconds after the last. The first call settles at once.
func (c *Camera) Refine(view camera.View, s Scene, dt float64) camera.View {
	if s.Leads && dt > 0 && !s.Dog.Grounded && s.Dog.Velocity.Flat() == (motion.Vec{}) { // a level flings him, which his velocity does not tell
		c.flung = *s.Dog
		c.flung.Velocity = s.Dog.Position.Sub(s.Dog.Previous).Flat().Scale(1 / dt).Raised(s.Dog.Velocity.Y)
		s.Dog = &c.flung
	}
	c.scene = s
	c.scenery.gather(s.Level, Head(s.Dog))
	fov := view.FOV // a level places its shots for the rig's angle
	if s.Leads {
		view = c.framer.frame(view, s, &c.scenery, dt)
	}
	view = c.avoider.avoid(keepInPicture(view, s.Dog), s, &c.scenery, dt)
	if s.Leads {
		view = keepFromEdges(view, s.Dog)
	}
	view = c.cutaway.show(view, fov, s, dt)
	if s.Leads {
		view = c.steadier.steady(view)
		c.reaction.follow(&c.cutaway, s, dt)
	}
	return view
}

// Rejoin starts afresh after the dog has been put somewhere else, and glides there from the last view.
func (c *Camera) Rejoin() {
	*c = Camera{cutaway: c.cutaway, steadier: c.steadier, reaction: c.reaction}
	c.cutaway.interrupted = c.cutaway.id == 0
}

// Away reports whether it shows a Sight, or is gliding back to the dog.
func (c *Camera) Away() bool { return c.cutaway.id != 0 || c.cutaway.seconds < c.cutaway.glide }

// Head returns the point of a dog that must be seen.
func Head(dog *entities.Dog) motion.Vec { return dog.Position.Raised(0.75 * dog.Height) }

// keepInPicture takes the view up with a dog who is thrown, sooner than the rig would. He then stays near the middle
// and below the eye, where his rings do not hide him. A plain jump moves nothing.
func keepInPicture(view camera.View, dog *entities.Dog) camera.View {
	const aboveTarget, belowEye = 1.4, 3.5
	rise := soft(dog.Position.Y - view.Target.Y - aboveTarget)
	view.Target.Y += rise
	view.Eye.Y += max(rise, min(soft(dog.Position.Y+belowEye-view.Eye.Y), 2*rise))
	return view
}

// keepFromEdges tilts a view so that the dog stays clear of its top and its bottom.
func keepFromEdges(view camera.View, dog *entities.Dog) camera.View {
	const highest, lowest, ease = -0.06, -0.44, 30 // the first two as shares of half the view
	ahead := view.Target.Sub(view.Eye)
	above := (pitchOf(dog.Position.Raised(dog.Height/2).Sub(view.Eye)) - pitchOf(ahead)) / (view.FOV / 2)
	excess := (soft(ease*(above-highest)) - soft(ease*(lowest-above))) / ease
	view.Target = view.Eye.Add(tilted(ahead, 0.8*excess*view.FOV/2))
	return view
}

// Cut is further than the eye ever glides in a tick.
const Cut = 12

// steadier averages the last three views, as 1:2:1. That cancels the shaking from tick to tick of a dog who scrapes
// along a wall or over a sill, and costs one tick of delay.
type steadier struct{ last, beforeLast camera.View }

func (s *steadier) steady(view camera.View) camera.View {
	if s.last == (camera.View{}) || view.Eye.Distance(s.last.Eye) > Cut {
		s.last, s.beforeLast = view, view
	}
	mean := view.Lerp(s.beforeLast, 0.5).Lerp(s.last, 0.5)
	s.last, s.beforeLast = view, s.last
	return mean
}

// soft is max(excess, 0) less a little, without its kink.
func soft(excess float64) float64 {
	const knee = 3
	if excess < knee {
		return math.Pow(max(excess, 0), 2) / (2 * knee)
	}
	return excess - knee/2.0
}

// tilted returns an offset turned up by an angle, but never quite to the vertical.
func tilted(offset motion.Vec, angle float64) motion.Vec {
	const steepest = 1.4
	if angle == 0 {
		return offset
	}
	sin, cos := math.Sincos(min(pitchOf(offset)+angle, steepest))
	return offset.Flat().Unit().Scale(cos).Raised(sin).Scale(offset.Len())
}

func pitchOf(offset motion.Vec) float64 { return math.Atan2(offset.Y, offset.Flat().Len()) }

// damped follows a goal as a critically damped spring does, so that neither it nor its speed ever jumps.
type damped struct{ value, speed float64 }

// follow moves on by dt seconds. Most of a gap closes in about so many seconds.
func (d *damped) follow(goal, seconds, dt float64) float64 {
	const negligible = 1e-6
	rate, gap := 2/seconds, d.value-goal
	pull, decay := (d.speed+rate*gap)*dt, math.Exp(-rate*dt)
	d.value, d.speed = goal+(gap+pull)*decay, (d.speed-rate*pull)*decay
	if math.Abs(gap)+math.Abs(d.speed) < negligible {
		*d = damped{value: goal}
	}
	return d.value
}

type dampedVec struct{ x, y, z damped }

func (d *dampedVec) follow(goal motion.Vec, seconds, dt float64) motion.Vec {
	return motion.Vec{X: d.x.follow(goal.X, seconds, dt), Y: d.y.follow(goal.Y, seconds, dt), Z: d.z.follow(goal.Z, seconds, dt)}
}
