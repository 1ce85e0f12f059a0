package autoplay

import (
	"slices"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// script is what a pilot makes of a level's rules: those that change how he can get about.
type script struct {
	changing []int32 // the solids that can move or go
	heavy    []int   // the things that stop a dog

	// By group: he can count on it being where it is written. It only gives way after he has stepped on it, or he can
	// keep it there by an action.
	dependable []bool
	upkeeps    []upkeep
	shortcuts  []shortcut
}

// upkeep is a group that shows for a while after an action.
type upkeep struct {
	group   int
	action  level.Action
	seconds float64
}

// shortcut is a rule that takes a dog somewhere else.
type shortcut struct {
	rule    int
	trigger level.Ref
	to      level.Ref  // for a launch or a put
	by      motion.Vec // for a lift
}

func readScript(l *level.Level) script {
	s := script{dependable: make([]bool, len(l.Groups))}
	for i, solid := range l.Solids {
		if solid.Mover != 0 || solid.Crate != 0 {
			s.changing = append(s.changing, int32(i))
		}
	}
	for i, thing := range l.Things {
		if thing.Weight > 1 || thing.Dogs > 1 {
			s.heavy = append(s.heavy, i)
		}
	}
	for i, rule := range l.Rules {
		switch when := rule.When; {
		case when.Test == level.TestDid && when.Lasts > 0:
			s.readUpkeep(l, rule)
		case len(when.Who) > 0 && when.Who[0].Sort.IsDog() && when.Count <= 1:
			s.readVisit(l, i)
		}
	}
	return s
}

func (s *script) readUpkeep(l *level.Level, rule level.Rule) {
	for _, effect := range rule.Do {
		for _, ref := range effect.Targets {
			if effect.Kind == level.DoShow && ref.Sort == level.SortGroup && len(l.Groups[ref.Index].Solids) > 0 {
				s.dependable[ref.Index] = true
				s.upkeeps = append(s.upkeeps, upkeep{ref.Index, rule.When.Action, rule.When.Lasts})
			}
		}
	}
}

// readVisit looks at a rule that a dog sets off by being somewhere.
func (s *script) readVisit(l *level.Level, number int) {
	rule := &l.Rules[number]
	for _, trigger := range rule.When.What {
		first := slices.IndexFunc(rule.Do, func(e level.Effect) bool { return movesDog(&e) || takesAway(&e, trigger) })
		if first < 0 {
			continue
		}
		switch e := &rule.Do[first]; {
		case movesDog(e):
			s.shortcuts = append(s.shortcuts, shortcut{rule: number, trigger: trigger, to: e.At})
		case rule.When.Test != level.TestOn:
		case e.Kind == level.DoMove && isRide(travelOf(l, e, trigger)):
			s.shortcuts = append(s.shortcuts, shortcut{rule: number, trigger: trigger, by: travelOf(l, e, trigger)})
		case (rule.Repeat || len(rule.Undo) > 0) && !l.Groups[trigger.Index].Absent:
			s.dependable[trigger.Index] = true
		}
	}
}

func movesDog(e *level.Effect) bool {
	return (e.Kind == level.DoLaunch || e.Kind == level.DoPut) && e.Targets[0].Sort == level.SortRudi && e.At.Sort != level.SortNone
}

func takesAway(e *level.Effect, group level.Ref) bool {
	return (e.Kind == level.DoMove || e.Kind == level.DoHide) && group.Sort == level.SortGroup && slices.Contains(e.Targets, group)
}

// travelOf returns how far a move takes a group in the end.
func travelOf(l *level.Level, e *level.Effect, group level.Ref) motion.Vec {
	path := l.Paths[e.Path]
	return l.Groups[group.Index].Offset(path[len(path)-1])
}

// isRide tells a lift from a stone that sinks.
func isRide(by motion.Vec) bool { return by.Y > brinkDepth || by.Flat().Len() > 2*spacing }
