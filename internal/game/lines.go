package game

import (
	"slices"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/scene"
)

// waitingLines keeps what has been said until the player has read it. The World goes on meanwhile, so that it works
// over a network too, and never stops a dog in mid-jump.
type waitingLines struct {
	level   *level.Level // whose lines they are
	last    quest.Line
	waiting []quest.Line // the first is on the screen
	steps   int          // for which it has been
	on      bool
}

// Line returns the line to show, its age in seconds, and whether it stays past its time, until Nose is pressed.
func (g *Game) Line() (line quest.Line, age float64, waits bool) {
	switch l := &g.lines; {
	case !l.on || l.level != g.World.Level || g.Role() == RoleReplay || g.Demo():
		return g.World.Quest.Line, g.World.LevelTime - g.World.Quest.Line.From, false
	case len(l.waiting) > 0:
		return l.waiting[0], float64(l.steps) * clock.Step, true
	}
	return quest.Line{}, 0, false
}

// follow takes note of the last tick's line, unless the same words are waiting already.
func (l *waitingLines) follow(w *scene.World, on bool) {
	if !on || l.level != w.Level || w.LevelTime < l.last.From {
		*l = waitingLines{level: w.Level}
	}
	if l.on = on; !on {
		return
	}
	if len(l.waiting) > 0 {
		l.steps++
	}
	if line := w.Quest.Line; line != l.last && line.Covers(w.LevelTime) {
		l.last = line
		if !slices.ContainsFunc(l.waiting, func(other quest.Line) bool { return other.Text == line.Text }) {
			l.waiting = append(l.waiting, line)
		}
	}
}

// dismiss uses up a press of Nose to go on to the next line. One that comes with a line was meant for the dog.
func (l *waitingLines) dismiss(step *input.Step, session *Session) {
	const glance = clock.StepsPerSecond / 2
	for player := range session.Locals() {
		if command := &step.Commands[player.Seat]; l.steps >= glance && command.Pressed.Has(input.Nose) {
			command.Pressed &^= input.Nose
			l.waiting, l.steps = l.waiting[1:], 0
		}
	}
}
