package chasecam

import (
	"math"

	"rudi-foodi/camera"
	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/motion"
)

const (
	narrower       = 0.88  // of the rig's field of view
	closer         = 0.57  // of the rig's distance
	portrait       = 0.5   // likewise, while he celebrates
	forSmall       = 0.65  // of what it would be
	forBig         = 0.8   // the power of his growth by which it backs away
	forTwo         = 0.08  // more of the rig's distance, for each unit of spread
	forTwoPitch    = 0.007 // radians, likewise
	trailing       = 0.3   // of the rig's own lag along the view: with all of it, he would fill the picture when he runs at it
	widestAside    = 0.3   // of its distance: how far he is ever to one side of the middle
	gazeAbove      = 2.7   // the rig's target, which puts him in the lower half and the horizon well into the picture
	rigGaze        = 1.6   // how far above his feet the rig's target rests
	leadSeconds    = 0.22
	longestLead    = 4.5
	usualPitch     = 0.31 // radians: the rig's, as it starts
	downPitch      = 0.2  // more, over the deepest drop
	zonedDownPitch = 0.04 // likewise, in a zone that has a flatter pitch of its own
	flattest       = 0.08 // radians, at which the eye looks down on him
	mostUpward     = 0.2  // radians: with more he would leave the picture
	shallowDrop    = 5    // which is no more than a jump
	deepestDrop    = 20
	landingIn      = 0.5 // seconds: how far ahead it looks for the ground that he will come down on
)

// framer is Adventure's framing: closer than the rig, ahead of where he runs, and down at where he will land.
type framer struct {
	lead            dampedVec
	pitch, distance damped
	sink            damped // how far below the rig it has followed him
	around          damped // radians that it has come round toward his face
	composer        composer

	begun bool
}

func (f *framer) frame(view camera.View, s Scene, near *scenery, dt float64) camera.View {
	dog := s.Dog
	drop := dropAhead(s)
	pitch, distance := downPitch*drop, closer
	zone := s.Zone
	if zone.HasPitch {
		pitch = zone.Pitch - usualPitch
		pitch = max(pitch, motion.Lerp(pitch, zonedDownPitch, drop)) // or half the picture would be sky
	}
	if zone.Distance > 0 {
		distance = zone.Distance / rigDistance
	}
	distance *= motion.Lerp(forSmall, 1, motion.Progress(dog.Height, entities.SmallHeight, entities.NormalHeight)) * max(1, math.Pow(dog.Height/entities.NormalHeight, forBig))
	if s.Spread > 0 {
		pitch, distance = max(pitch, forTwoPitch*s.Spread), max(distance, closer+forTwo*s.Spread)
	}
	around := 0.0
	if s.Celebrate && !s.Steady {
		pitch, distance, around = 0, portrait+forTwo*s.Spread, towardFace(dog.Heading, view.Eye.Sub(view.Target).Yaw())
	}
	if !f.begun {
		f.begun, f.pitch.value, f.distance.value = true, pitch, distance
	}
	arm := view.Eye.Sub(view.Target)
	arm = arm.Flat().Unit().Scale(motion.Lerp(s.RestingArm.Flat().Len(), arm.Flat().Len(), trailing)).Raised(arm.Y)
	// The rig comes down late after a fall, and would look at the floor with him at the picture's foot.
	arm.Y -= (1 - trailing) * soft(3*(arm.Y-s.RestingArm.Y)) / 3
	view.Target.Y -= f.sink.follow(soft(3*(view.Target.Y-dog.Position.Y-rigGaze))/3, 0.1, dt)
	back := arm.Scale(f.distance.follow(distance, 0.8, dt))
	tilt := f.pitch.follow(pitch, 0.7, dt)
	upward := max(flattest-pitchOf(back)-tilt, 0) // it looks up by that much, and does not sink into the ground
	back = tilted(back, tilt+upward)
	back = back.Turn(motion.Heading(f.around.follow(around, 0.6, dt)))
	above := gazeAbove * (1 - 0.8*motion.Progress(tilt, 0, downPitch)) * math.Sqrt(f.distance.value/closer)
	m := mount{
		target: view.Target, back: back, above: above + back.Len()*min(upward, mostUpward), fov: view.FOV * narrower,
		lead: f.lead.follow(dog.Velocity.Flat().Scale(leadSeconds).Limit(longestLead), 0.6, dt),
	}
	return m.view(f.composer.follow(s, near, m, dt))
}

// towardFace returns the turn that takes an eye at a bearing the short way round, to a little aside of where he faces.
func towardFace(heading, bearing float64) float64 {
	const aside = 0.45
	turn := motion.WrapAngle(heading - bearing)
	return turn - math.Copysign(min(aside, math.Abs(turn)), turn)
}

// rigDistance is how far the rig stands from its target, at rest.
var rigDistance = func() float64 {
	rig := camera.NewRig(camera.Subject{})
	return rig.Eye.Distance(rig.Target)
}()

// dropAhead returns how far he will soon have left to fall, from 0 for no more than a jump to 1.
func dropAhead(s Scene) float64 {
	if s.Dog.Grounded {
		return 0
	}
	over := s.Dog.Position.Add(s.Dog.Velocity.Flat().Scale(landingIn))
	fallen := max(-s.Dog.Velocity.Y, 0) * landingIn // so that it looks up again as he lands
	return motion.Progress(over.Y-fallen-s.Terrain.Support(over, s.Dog.Body()).Height, shallowDrop, deepestDrop)
}
