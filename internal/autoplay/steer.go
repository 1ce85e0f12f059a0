package autoplay

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/motion"
)

const (
	response     = 20   // per second: how fast the stick closes the gap to the velocity that he wants
	braking      = 5    // per second: the speed allowed for each unit still to go
	heelAbove    = 3    // the multiplier from which slow work is easier at heel
	stickAtLeast = 0.06 // any less, and the game takes it for none
)

// wish is how a pilot wants the dog to move.
type wish struct {
	velocity   motion.Vec // over the ground
	jump, zoom bool
}

// pad is a wish as a pad can say it.
type pad struct {
	stick            motion.Vec
	jump, zoom, heel bool // zoom is the state that he wants, and not a press
}

// runner is a dog, with what his power-ups make of his speed. It is a plain value, so moves can be tried on a copy.
type runner struct {
	entities.Dog
	multiplier float64
}

// cruise returns his speed at full stick.
func (r runner) cruise(zoom bool) float64 {
	r.Zooming = zoom
	return r.Cruise(r.multiplier)
}

// approach returns the speed from which he can still slow down to another within a distance.
func (r *runner) approach(distance, final float64) float64 {
	return min(final+braking*distance, math.Sqrt(final*final+float64(r.Grip())*r.Cruise(r.multiplier)*distance))
}

// toward returns the velocity that brings him to rest over a point.
func (r *runner) toward(point motion.Vec, fastest float64) motion.Vec {
	way := point.Sub(r.Position).Flat()
	return way.Unit().Scale(min(fastest, r.approach(way.Len(), 0)))
}

// grant works the pad so that he gets his wish, against his own momentum and whatever carries him.
func (r runner) grant(want wish, terrain entities.Terrain) pad {
	r.Zooming = want.zoom && r.Boost > 0
	carried := r.Flow(terrain).Add(r.Knock).Flat()
	own := want.velocity.Sub(carried)
	slow := own.Len() < max(r.Cruise(1), r.Cruise(r.multiplier)*stickAtLeast/2)
	heel := slow && r.multiplier > heelAbove && r.Grip() == (&entities.Dog{}).Grip()
	if heel {
		r.multiplier = 1
	}
	cruise := r.Cruise(r.multiplier)
	if own.Len() > cruise && carried.Len() < cruise {
		// He gives up speed before he gives up his line.
		ahead := want.velocity.Unit()
		along := carried.Dot(ahead)
		own = ahead.Scale(along + math.Sqrt(cruise*cruise-carried.Dot(carried)+along*along)).Sub(carried)
	}
	push := r.Velocity.Flat().Lerp(own.Limit(cruise), response/float64(r.Grip()))
	stick := push.Scale(1 / cruise).Limit(1)
	if tilt := stick.Len(); tilt < stickAtLeast {
		stick = stick.Unit().Scale(stickAtLeast * math.Round(tilt/stickAtLeast))
	}
	return pad{stick: stick, jump: want.jump, zoom: r.Zooming, heel: heel}
}

// move takes him through dt seconds as the World would.
func (r *runner) move(p pad, terrain entities.Terrain, dt float64, trip *entities.Trip) {
	drive := entities.Drive{Steering: p.stick, Jump: p.jump, Multiplier: r.multiplier, Height: r.Height}
	if p.heel {
		drive.Multiplier = 1
	}
	r.Zooming = p.zoom
	r.Move(drive, terrain, dt, trip)
	r.SpendBoost(dt)
}
