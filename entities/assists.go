package entities

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

const (
	pawsAhead = 1.1 // he stops this far before he would fall, with his front paws at the rim
	veerAhead = 3.5 // a veer must keep him safe for this far, or he would creep sideways at an edge met head on
)

// veers are the turns, in radians, by which an edge that he meets at a slant steers him along itself.
var veers = [...]motion.Vec{motion.Heading(0.3), motion.Heading(-0.3), motion.Heading(0.6), motion.Heading(-0.6), motion.Heading(0.9), motion.Heading(-0.9)}

// teeter keeps a trotting dog out of a hazard: he runs along its edge, or wobbles there for a moment if he meets it head on.
func (d *Dog) teeter(steering motion.Vec, terrain Terrain, dt float64) (began moves.Set) {
	m, run := &d.Moves, d.Velocity.Flat()
	lookAhead := pawsAhead
	if m.Teeter > 0 {
		lookAhead = 2 * pawsAhead // or he would creep on, now that he is slow
	}
	if d.Zooming || !d.wouldFall(run, lookAhead, terrain, dt) {
		m.Teeter = 0
		return 0
	}
	if m.Teeter >= moves.TeeterSeconds {
		return 0 // he means it
	}
	for _, veer := range veers {
		if along := run.Turn(veer).Scale(veer.Z); m.Teeter == 0 && !d.wouldFall(along, veerAhead, terrain, dt) {
			d.Velocity.X, d.Velocity.Z = along.X, along.Z
			return 0
		}
	}
	if m.Teeter == 0 {
		began = moves.Teeter
	}
	if steering != (motion.Vec{}) || m.Teeter == 0 {
		m.Teeter = motion.Snap(m.Teeter + dt)
	}
	d.Velocity.X, d.Velocity.Z = 0, 0
	return began
}

// wouldFall reports whether a hazard lies under a place some way beyond where a velocity takes him.
func (d *Dog) wouldFall(run motion.Vec, lookAhead float64, terrain Terrain, dt float64) bool {
	if run == (motion.Vec{}) {
		return false
	}
	ahead, body := d.Position.Add(run.Scale(dt)).Add(run.Unit().Scale(lookAhead)), d.Body()
	return terrain.overHazard(ahead, body) && !terrain.Walled(ahead, body, 0)
}

// scramble lifts him onto a ledge that he is steered at and would only just miss, once in each jump.
func (d *Dog) scramble(steering motion.Vec, terrain Terrain) (began moves.Set) {
	const probe, short = 0.5, 0.4 // ahead of his body; below the top, from where he steps up the rest
	if d.Moves.Scrambled || steering == (motion.Vec{}) {
		return 0
	}
	body, ahead := d.Body(), d.Position.Add(steering.Unit().Scale(probe))
	ledge := terrain.Support(ahead.Raised(moves.ScrambleReach-body.Step), body)
	rise, rising := ledge.Height-d.Position.Y, max(d.Velocity.Y, 0)
	if rise <= body.Step+rising*rising/(2*terrain.Gravity) || ledge.Surface.Kind == collide.Hazard ||
		!terrain.Fits(ahead.Flat().Raised(ledge.Height), body) {
		return 0
	}
	d.Velocity.Y = math.Sqrt(2 * terrain.Gravity * (rise - short))
	d.Moves.Scrambled, d.Moves.Scramble, d.Moves.Gliding = true, moves.ScrambleSeconds, false
	return moves.Scramble
}

// springPull returns the speed at which a spring draws him toward its middle as he comes down on it.
func (d *Dog) springPull(terrain Terrain) motion.Vec {
	const stiffness = 5 // per second, for each unit that he is off
	if d.Velocity.Y >= 0 || d.Moves.Gliding {
		return motion.Vec{}
	}
	middle, found := terrain.SpringBelow(d.Position, moves.SpringMargin, moves.SpringDepth, moves.SpringWidest)
	if !found {
		return motion.Vec{}
	}
	return middle.Sub(d.Position).Flat().Scale(stiffness).Limit(moves.SpringPull)
}
