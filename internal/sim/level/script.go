package level

import (
	"iter"
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// Script is how a level answers the players, and what it asks of them.
type Script struct {
	Rules []Rule
	Job   []Step
	Hints []Hint

	Absent []Ref          // all that is not there until an effect shows it
	Places []motion.Vec   // see SortPlace
	Paths  [][]motion.Vec // the corners of the ways that groups move, as offsets in a Group's Axes
	Lines  []string       // what effects say
}

// Rule runs effects when a condition comes true.
type Rule struct {
	When     *Condition
	Do, Undo []Effect // the latter when it stops holding
	Repeat   bool
}

// Step is one step of a level's job.
type Step struct {
	Say     string
	Picture Ref // or none, for what its task is about
	When    *Condition
	How     *Condition // what to do, where When says only the result; or nil
	Fail    *Condition // begins the step again; or nil

	Begin, Do, Retry []Effect // as it begins, when it is done, and when it fails
	Restart          Ref      // where a caught dog comes back, or none for where he was when it began
}

// Hint is advice that shows from one condition until another, once.
type Hint struct {
	Action      Action
	Text        string
	When, Until *Condition // the first may be nil
}

// conditions returns those that a step has.
func (s *Step) conditions() []*Condition { return []*Condition{s.When, s.How, s.Fail} }

// Conditions yields every condition of the rules and the steps, those within others included.
func (s *Script) Conditions() iter.Seq[*Condition] {
	var tops []*Condition
	for _, rule := range s.Rules {
		tops = append(tops, rule.When)
	}
	for _, step := range s.Job {
		tops = append(tops, step.conditions()...)
	}
	return func(yield func(*Condition) bool) {
		for _, top := range tops {
			if !top.walk(yield) {
				return
			}
		}
	}
}

// Effects yields every effect in the script.
func (s *Script) Effects() iter.Seq[Effect] {
	var all []Effect
	for _, rule := range s.Rules {
		all = append(append(all, rule.Do...), rule.Undo...)
	}
	for _, step := range s.Job {
		all = append(append(append(all, step.Begin...), step.Do...), step.Retry...)
	}
	for c := range s.Conditions() {
		all = append(all, c.Do...)
	}
	return slices.Values(all)
}
