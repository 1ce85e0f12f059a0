package autoplay

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

const (
	heelAbove    = 3    // the multiplier from which slow work is easier at heel
	stickAtLeast = 0.06 // any less, and the game takes it for none
)

// wish is how a pilot wants the dog to move.
type wish struct {
	velocity   motion.Vec // over the ground
	jump, zoom bool
	hold       bool          // the jump button stays down: a high jump, and then ears
	press      input.Buttons // bark or nose
}

// pad is a wish as a pad can say it.
type pad struct {
	stick                  motion.Vec
	jump, hold, zoom, heel bool // zoom is the state that he wants, and not a press
	press                  input.Buttons
}

// runner is a dog, with what his power-ups make of his speed and the technique of whoever steers him.
// It is a plain value, so moves can be tried on a copy.
type runner struct {
	entities.Dog
	*technique
	multiplier float64 // in Classic
	stacks     int     // in Adventure
	holding    bool    // the jump button is down
}

// cruise returns the speed that he comes to at full stick.
func (r runner) cruise(zoom bool) float64 {
	switch {
	case r.Moves.Active && zoom:
		return moves.Zoom(r.stacks)
	case r.Moves.Active:
		return moves.Trot(r.stacks)
	}
	r.Zooming = zoom
	return r.Cruise(r.multiplier)
}

// top returns the speed that full stick steers him to now.
func (r *runner) top() float64 {
	if r.Moves.Active {
		return r.Moves.Top(r.stacks)
	}
	return r.Cruise(r.multiplier)
}

// approach returns the speed from which he can still slow down to another within a distance.
func (r *runner) approach(distance, final float64) float64 {
	return min(final+r.braking*distance, math.Sqrt(final*final+float64(r.Grip())*r.top()*distance))
}

// toward returns the velocity that brings him to rest over a point.
func (r *runner) toward(point motion.Vec, fastest float64) motion.Vec {
	way := point.Sub(r.Position).Flat()
	return way.Unit().Scale(min(fastest, r.approach(way.Len(), 0)))
}

// grant works the pad so that he gets his wish, against his own momentum and whatever carries him.
func (r runner) grant(want wish, terrain entities.Terrain) pad {
	carried := r.Flow(terrain).Add(r.Knock).Flat()
	if r.Moves.Active {
		return r.grantWithMoves(want, carried)
	}
	r.Zooming = want.zoom && r.Boost > 0
	slow := want.velocity.Sub(carried).Len() < max(r.Cruise(1), r.Cruise(r.multiplier)*stickAtLeast/2)
	heel := slow && r.multiplier > heelAbove && r.Grip() == (&entities.Dog{}).Grip()
	if heel {
		r.multiplier = 1
	}
	return pad{stick: r.stickFor(want.velocity, carried), jump: want.jump, zoom: r.Zooming, heel: heel}
}

func (r *runner) grantWithMoves(want wish, carried motion.Vec) pad {
	if !r.Grounded {
		carried = carried.Add(r.Moves.Carried.Flat())
	}
	stick, run := r.stickFor(want.velocity, carried), r.Velocity.Flat()
	slowing := stick.Dot(run) < 0 && want.velocity.Sub(carried).Dot(run) >= 0
	if slowing && r.Grounded && !r.onIce() {
		stick = motion.Vec{} // that stops him sooner than a skid
	}
	return pad{stick: stick, jump: want.jump || want.hold && !r.holding, hold: want.hold, zoom: want.zoom, press: want.press}
}

// stickFor returns the stick that gives him a velocity over the ground, while something carries him.
func (r *runner) stickFor(velocity, carried motion.Vec) motion.Vec {
	own, top := velocity.Sub(carried), r.top()
	if own.Len() > top && carried.Len() < top {
		// He gives up speed before he gives up his line.
		ahead := velocity.Unit()
		along := carried.Dot(ahead)
		own = ahead.Scale(along + math.Sqrt(top*top-carried.Dot(carried)+along*along)).Sub(carried)
	}
	push := own.Limit(top)
	if r.response > 0 {
		push = r.Velocity.Flat().Lerp(push, r.response/float64(r.Grip()))
	}
	stick := push.Scale(1 / top).Limit(1)
	if tilt := stick.Len(); tilt < stickAtLeast {
		stick = stick.Unit().Scale(stickAtLeast * math.Round(tilt/stickAtLeast))
	}
	return stick
}

func (r *runner) onIce() bool { return r.Footing.Surface.Kind == collide.Ice }

// move takes him through dt seconds as the World would.
func (r *runner) move(p pad, terrain entities.Terrain, dt float64, trip *entities.Trip) {
	drive := entities.Drive{
		Steering: p.stick, Jump: p.jump, Multiplier: r.multiplier, Height: r.Height,
		Moves: moves.Input{JumpHeld: p.jump || p.hold, ZoomHeld: p.zoom, Stacks: r.stacks},
	}
	if p.heel {
		drive.Multiplier = 1
	}
	r.Zooming, r.holding = p.zoom, p.jump || p.hold
	r.Move(drive, terrain, dt, trip)
	r.SpendBoost(dt)
}

// command returns what the pad says to a dog, seen from a camera.
func (r *runner) command(p pad, cameraYaw float64, before input.Command) (command input.Command) {
	command.SetYaw(cameraYaw)
	command.Steer(p.stick)
	command.Pressed = p.press | only(p.jump, input.Jump)
	if r.Moves.Active {
		command.Pressed |= only(p.zoom, input.Zoomies) &^ before.Held
		command.Held = only(p.zoom, input.Zoomies) | only(p.hold, input.Jump)
	} else {
		command.Pressed |= only(p.zoom != r.Zooming, input.Zoomies)
		command.Held = only(p.heel, input.Heel)
	}
	command.Held |= command.Pressed
	return command
}

// padOf is the inverse of command.
func (r *runner) padOf(c input.Command) pad {
	p := pad{stick: c.Steering(), jump: c.Pressed.Has(input.Jump), heel: c.Held.Has(input.Heel), zoom: r.Zooming != c.Pressed.Has(input.Zoomies)}
	if r.Moves.Active {
		p.hold, p.zoom = c.Held.Has(input.Jump), c.Held.Has(input.Zoomies)
	}
	return p
}

func only(down bool, buttons input.Buttons) input.Buttons {
	if down {
		return buttons
	}
	return 0
}
