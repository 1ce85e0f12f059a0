// Package groups is what effects have done to a level's named props: moved, turned, started, lit or hidden.
// A change is stored with the time at which it began, so a group's pose follows from the level's time alone. The
// picture can then be drawn between ticks, and a guest who is told of the change once can predict the rest.
package groups

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
)

// Set is all the groups of one level. It drives the movers of that level's Field.
type Set struct {
	level   *level.Level
	field   *collide.Field
	states  []state
	byMover []int       // for each of Level.Movers, 1 + the index of its group, or 0
	lengths [][]float64 // for each of Level.Paths, the distance from its first corner to each
}

// state is one group as effects have left it.
type state struct {
	shown, lit toggle
	glide      glide
	swing      swing
	clock      clock
}

// New returns the groups of a level as they are written, and takes over the Field's movers.
func New(l *level.Level, field *collide.Field) *Set {
	s := &Set{level: l, field: field, states: make([]state, len(l.Groups)), byMover: make([]int, len(l.Movers))}
	for _, path := range l.Paths {
		lengths := make([]float64, len(path))
		for i := 1; i < len(path); i++ {
			lengths[i] = lengths[i-1] + path[i].Distance(path[i-1])
		}
		s.lengths = append(s.lengths, lengths)
	}
	for i, group := range l.Groups {
		if group.Mover != 0 {
			s.byMover[group.Mover-1] = i + 1
		}
		s.states[i] = state{shown: settled(!group.Absent), lit: settled(false), clock: newClock(!group.Stopped)}
		s.updateSolids(i, true)
	}
	if len(l.Groups) > 0 {
		field.Drive(s)
	}
	return s
}

// Apply begins any other effect than showing and hiding on one group, at a time since the level began. It reports whether that changes anything.
func (s *Set) Apply(e *level.Effect, group int, time float64) bool {
	g := &s.states[group]
	before := *g
	switch e.Kind {
	case level.DoMove:
		from, path := s.offset(g.glide, time), s.level.Paths[e.Path]
		if len(path) == 1 && path[0] == from && g.glide.over(time) {
			return false
		}
		g.glide = glide{tween: newTween(time, e.Seconds), from: from.Snap(), path: e.Path + 1}
	case level.DoTurn:
		if g.swing.to != newSwing(0, e.Angle, tween{}).to {
			g.swing = newSwing(g.swing.at(time), e.Angle, newTween(time, e.Seconds))
		}
	case level.DoStart, level.DoStop:
		g.clock.set(e.Kind == level.DoStart, time)
	case level.DoLight, level.DoDim:
		g.lit.set(e.Kind == level.DoLight, time)
	}
	return *g != before
}

// SetShown shows or hides a group, at a time since the level began.
func (s *Set) SetShown(group int, shown bool, time float64) {
	wasShown := s.Shown(group)
	s.states[group].shown.set(shown, time)
	s.updateSolids(group, wasShown)
}

// updateSolids tells the Field if a group has come or gone.
func (s *Set) updateSolids(group int, wasShown bool) {
	if shown := s.Shown(group); shown != wasShown {
		s.field.Show(s.level.Groups[group].Solids, shown)
	}
}

// Shown reports whether a group is there.
func (s *Set) Shown(group int) bool { return s.states[group].shown.on }

// Lit reports whether a group is lit.
func (s *Set) Lit(group int) bool { return s.states[group].lit.on }
