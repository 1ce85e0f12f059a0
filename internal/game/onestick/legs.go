package onestick

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

// leap is a way to work the buttons from now until he lands.
type leap struct{ jump, high, glide, zoom bool }

// leaps are tried in this order, so that he does no more than it takes. Classic has only the first.
var leaps = [...]leap{
	{jump: true}, {jump: true, high: true}, {jump: true, high: true, glide: true},
	{jump: true, high: true, zoom: true}, {jump: true, high: true, glide: true, zoom: true},
}

// holds reports whether the jump button is down.
func (l leap) holds(dog *entities.Dog) bool {
	return l.high && dog.Moves.Rising > 0 || l.glide && !dog.Grounded && dog.Velocity.Y <= 0
}

// landing is how a rehearsed leap ends.
type landing struct {
	at      motion.Vec
	safe    bool
	nearest float64 // that he came to his task's mark
}

// ledge is the least difference in height that is worth a jump.
const ledge = 1

// legs returns the buttons for jumping, gliding and zoomies.
func (r *Reflexes) legs(now *moment, zooming bool) (pressed, held input.Buttons) {
	const rethink = 6 // ticks in the air between two looks at where he will land
	dog := &now.player.Dog
	zooming = zooming || now.asked == level.ActionZoomies || now.task.TimeLeft > 0 && now.task.Mark.Distance(dog.Position) > moves.BarkReach
	switch {
	case dog.Grounded:
		r.leap = r.takeOff(now, zooming)
		pressed = only(r.leap.jump, input.Jump)
	case dog.Moves.Active && dog.Moves.Rising == 0 && r.ticks%rethink == 0:
		r.leap.glide = r.glideHelps(now)
	}
	if r.leap.glide && r.leap.holds(dog) && !dog.Moves.Gliding && dog.Grace == 0 {
		pressed = input.Jump
	}
	return pressed, only(r.leap.holds(dog), input.Jump) | only(dog.Moves.Active && (zooming || r.leap.zoom), input.Zoomies)
}

// takeOff returns the leap to begin now, if any.
func (r *Reflexes) takeOff(now *moment, zooming bool) leap {
	const patience, further = 0.5, 3 // seconds; than walking gets him
	high, from := leap{jump: true, high: true}, now.player.Position
	shoving := now.task.Verb == job.Push || now.task.Verb == job.Herd
	switch {
	case now.asked == level.ActionJump || now.asked == level.ActionGlide || now.markOverhead():
		return high
	case r.stuck > patience && !shoving && now.player.Moves.Teeter == 0 && !now.player.Moves.Rooted():
		return high // at what only the World knows of, such as a heavy thing
	case now.steering == motion.Vec{}:
		return leap{}
	}
	edge, wall := now.ahead()
	if !edge && !wall {
		return leap{}
	}
	walk := r.rehearse(now, leap{zoom: zooming})
	for i, try := range leaps {
		if i > 0 && (!now.player.Moves.Active || wall && (try.glide || try.zoom)) {
			break
		}
		try.zoom = try.zoom || zooming
		end := r.rehearse(now, try)
		beyond := end.at.Sub(walk.at).Dot(now.steering.Unit()) > further && end.at.Y > from.Y-ledge
		if end.safe && (!walk.safe || end.at.Y > walk.at.Y+ledge || wall && beyond) {
			return try
		}
	}
	return leap{}
}

// ahead reports whether he is about to come to an edge or a wall.
func (m *moment) ahead() (edge, wall bool) {
	const brink, runUp = 1.4, 0.16 // ahead of him, which is before he teeters; seconds
	dog, way := &m.player.Dog, m.steering.Unit()
	body, feet := dog.Body(), dog.Position
	if dog.Velocity.Dot(way) > 0.7*dog.Speed() {
		way = dog.Velocity.Flat().Unit()
	}
	next := feet.Add(way.Scale(brink + dog.Speed()*clock.Step))
	ground := m.Terrain.Support(next.Raised(dog.Footing.Slope*brink), body)
	edge = ground.Height < feet.Y-ledge-2*brink*dog.Footing.Slope || ground.Surface.Kind == collide.Hazard || m.Terrain.Hazardous(next)
	reach := 0.5 + runUp*dog.Speed()
	for _, distance := range [...]float64{reach / 2, reach} {
		wall = wall || m.Terrain.Walled(feet.Add(m.steering.Unit().Scale(distance)).Raised(distance*dog.Footing.Slope), body, 0)
	}
	return edge && !wall, wall
}

// markOverhead reports whether what he is to reach hangs within a jump of where he is about to be.
func (m *moment) markOverhead() bool {
	const lowest, highest, rising = 2, 9, 0.4 // above his feet; seconds to the top of a jump
	t, dog := &m.task, &m.player.Dog
	if t.Verb != job.Go && t.Verb != job.Collect && t.Verb != job.Hit && t.Verb != job.Take {
		return false
	}
	way := t.At.Sub(dog.Position.Add(dog.Velocity.Flat().Scale(rising)))
	return way.Y > lowest && way.Y < highest && way.Flat().Len() < motion.Clamp(t.Radius, 2, 5)
}

// glideHelps reports whether spreading his ears saves him, lands him higher, or takes him well nearer to his mark.
func (r *Reflexes) glideHelps(now *moment) bool {
	const nearer, drop = 4, 6
	if now.asked == level.ActionGlide {
		return true
	}
	fall, glide := r.rehearse(now, leap{zoom: r.leap.zoom}), r.rehearse(now, leap{glide: true, zoom: r.leap.zoom})
	far := now.player.Position.Y-fall.at.Y > drop || r.leap.glide
	return !fall.safe || glide.safe && (glide.at.Y > fall.at.Y+ledge || far && glide.nearest < fall.nearest-nearer)
}

// rehearse tries a leap on a copy of the dog, with the stick held as it is.
func (r *Reflexes) rehearse(now *moment, l leap) landing {
	const longest, walk = 6 * clock.StepsPerSecond, clock.StepsPerSecond / 3 // ticks
	dog, end := now.player.Dog, landing{nearest: math.Inf(1)}
	dog.Moves.Teeter = moves.TeeterSeconds // no edge holds him back
	drive := entities.Drive{
		Steering: now.steering, Multiplier: now.Multiplier(now.player), Height: dog.Height,
		Moves: moves.Input{ZoomHeld: l.zoom, Stacks: now.player.Powers.Stacks},
	}
	for tick := range longest {
		flying := !dog.Grounded
		drive.Moves.JumpHeld = l.holds(&dog)
		drive.Jump = l.jump && tick == 0 || drive.Moves.JumpHeld && dog.Velocity.Y <= 0 && !dog.Moves.Gliding && dog.Grace == 0
		dog.Move(drive, now.Terrain, clock.Step, &r.trip)
		if end.at = dog.Position; now.task.HasMark() {
			end.nearest = min(end.nearest, dog.Position.Distance(now.task.Mark))
		}
		if r.trip.Rescued {
			return end
		}
		if r.trip.Sprang || dog.Grounded && (flying && (l.jump || tick > 2) || tick >= walk) {
			end.safe = true
			return end
		}
	}
	end.safe = dog.Position.Y > now.player.Position.Y // on an updraft
	return end
}
