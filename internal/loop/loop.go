// Package loop is the one loop that owns time. The window, scenarios, screenshots and benchmarks all drive it,
// each with its own frame times and its own source of input.
package loop

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
)

// Source gives the input for one step after another.
type Source interface {
	// Next returns the next step's input, or false when there will be no more.
	Next(*game.Game) (input.Step, bool)
}

// Loop steps a game as time passes.
type Loop struct {
	Game      *game.Game
	Source    Source
	AfterStep func() // if set, called after every step, while that step's events are there to read
	Frames    int    // run so far

	clock     clock.Clock
	lastSteps int // the frame in which the game last stepped
}

// Frame runs the steps that elapsed seconds make due, at the game's speed.
// It reports false once the source has run out.
func (l *Loop) Frame(elapsed float64) bool {
	for range l.clock.Advance(elapsed * l.Game.Speed()) {
		step, ok := l.Source.Next(l.Game)
		if !ok {
			l.Frames = l.lastSteps // frames spent waiting for a step that never came do not count
			return false
		}
		l.Game.Step(step)
		l.lastSteps = l.Frames + 1
		if l.AfterStep != nil {
			l.AfterStep()
		}
	}
	l.Frames++
	return true
}

// Alpha returns how far between the last two steps to draw, from 0 to 1.
func (l *Loop) Alpha() float64 { return l.clock.Alpha() }
