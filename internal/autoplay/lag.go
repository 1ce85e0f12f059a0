package autoplay

import (
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
)

// echo makes up for commands that take effect late, as a network guest's do. A dog faces where he was last steered,
// which tells which of the recent commands that was; those sent since are played on a copy of him.
type echo struct {
	sent [24]input.Command // the latest first
	lag  int               // how many of them are still on their way
}

func (e *echo) note(command input.Command) {
	copy(e.sent[1:], e.sent[:])
	e.sent[0] = command
}

// foresee returns the dog as he will be when the next command reaches him.
func (e *echo) foresee(r runner, terrain entities.Terrain) runner {
	heard := func(c input.Command) bool { return c.Steering() != motion.Vec{} && c.Steering().Yaw() == r.Heading }
	steered := e.sent[e.lag].Steering() != motion.Vec{} && r.Daze <= 0 && r.Position != r.Previous
	if steered && !heard(e.sent[e.lag]) {
		if lag := slices.IndexFunc(e.sent[:], heard); lag >= 0 {
			e.lag = lag
		}
	}
	var trip entities.Trip
	for _, c := range slices.Backward(e.sent[:e.lag]) {
		r.move(r.padOf(c), terrain, tick, &trip)
	}
	return r
}
