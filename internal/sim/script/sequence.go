// Package script runs a level's rules, and the lists of effects that rules and steps begin.
//
// A tick has two halves. First every condition is watched, and then every effect is performed, so all conditions see the
// same world whatever their order, and a rule fires at most once a tick however the rules set each other off.
package script

import (
	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Performer makes effects happen.
type Performer interface {
	// Perform begins an effect that the dog in a seat set off, or condition.NoSeat.
	Perform(effect *level.Effect, seat int)
}

// Sequence is a list of effects that is being run. Its zero value has ended.
type Sequence struct {
	rest []level.Effect
	wait float64
	seat int
}

// Start begins a list, in place of any that was running. Nothing happens until Run.
func (s *Sequence) Start(effects []level.Effect, seat int) { *s = Sequence{rest: effects, seat: seat} }

// Running reports whether effects or a wait are left.
func (s *Sequence) Running() bool { return len(s.rest) > 0 || s.wait > 0 }

// Run lets dt seconds pass, and performs the effects that are due.
func (s *Sequence) Run(p Performer, dt float64) {
	s.wait = motion.CountDown(s.wait, dt)
	for s.wait == 0 && len(s.rest) > 0 {
		effect := &s.rest[0]
		s.rest = s.rest[1:]
		switch effect.Kind {
		case level.DoWait:
			s.wait = effect.Seconds
		case level.DoBack:
			s.wait = dt // the world stands still until the dogs are back, and the rest follows then
			fallthrough
		default:
			p.Perform(effect, s.seat)
		}
	}
}

// Hash adds the sequence to a digest.
func (s *Sequence) Hash(d *digest.Digest) {
	d.Ints(len(s.rest), s.seat)
	d.Floats(s.wait)
}
