package entities

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

// steerWithMoves is a tick's steering and jumping for a dog who has Adventure's moves.
func (d *Dog) steerWithMoves(drive Drive, terrain Terrain, dt float64, trip *Trip) {
	m := &d.Moves
	trip.Began = m.UseMuzzle(drive.Moves, dt)
	if m.Rooted() {
		drive.Steering, drive.Jump = motion.Vec{}, false
	}
	run, began := m.Run(d.Velocity.Flat(), drive.Steering, drive.Moves, d.footing(), d.Boost, dt)
	trip.Began |= began
	d.setRun(run, drive.Steering)
	d.Zooming = m.Charge > 0
	m.Scramble = motion.CountDown(m.Scramble, dt)

	if d.Grounded {
		m.Land()
		m.Carried = d.groundSpeed(terrain, dt)
	}
	trip.Jumped = d.jump(drive.Jump, dt)
	switch {
	case trip.Jumped:
		m.Jump()
		m.Teeter = 0
		d.Velocity.Y += max(m.Carried.Y, 0)
	case d.Grounded:
		trip.Began |= d.teeter(drive.Steering, terrain, dt)
	default:
		trip.Began |= m.SteerInAir(d.Velocity.Y, drive.Jump, drive.Moves.JumpHeld)
		trip.Began |= d.scramble(drive.Steering, terrain)
	}
}

func (d *Dog) footing() moves.Footing {
	switch {
	case !d.Grounded:
		return moves.Air
	case d.Footing.Surface.Kind == collide.Ice:
		return moves.Ice
	case d.Footing.Surface.Kind == collide.Water:
		return moves.Water
	}
	return moves.Firm
}

// groundSpeed returns how fast the platform or the belt under him is going.
func (d *Dog) groundSpeed(terrain Terrain, dt float64) motion.Vec {
	var speed motion.Vec
	if d.Footing.Mover != 0 {
		speed = terrain.Carry(d.Position, d.Footing.Mover).Sub(d.Position).Scale(1 / dt)
	}
	if d.Footing.Surface.Kind == collide.Flow && terrain.Zone(d.Position).Kind != collide.Flow {
		speed = speed.Add(d.Footing.Surface.Flow.Flat())
	}
	return speed.Limit(moves.MostCarried).Snap()
}

// airDrift returns what moves him over the ground in the air besides his own speed.
func (d *Dog) airDrift(terrain Terrain) motion.Vec {
	if d.Grounded {
		return motion.Vec{}
	}
	return d.Moves.Carried.Flat().Add(d.springPull(terrain))
}
