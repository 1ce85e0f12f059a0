package level

import (
	"maps"
	"slices"
)

// switchboard is the part of a level's state that only effects change: which things are shown, and which groups are lit.
type switchboard map[outcome]bool

func (b switchboard) perform(effects []Effect) {
	for _, e := range effects {
		for _, target := range e.Targets {
			switch e.Kind {
			case DoShow, DoHide:
				b[outcome{DoHide, target}] = e.Kind == DoHide
			case DoLight, DoDim:
				b[outcome{DoLight, target}] = e.Kind == DoLight
			}
		}
	}
}

func (b switchboard) holds(c *Condition) bool {
	if c.While != nil && !b.holds(c.While) {
		return false
	}
	have := 0
	for _, ref := range c.What {
		if c.Test == TestShown && !b[outcome{DoHide, ref}] || c.Test == TestLit && b[outcome{DoLight, ref}] {
			have++
		}
	}
	switch c.Test {
	case TestAll:
		return !slices.ContainsFunc(c.Parts, func(part *Condition) bool { return !b.holds(part) })
	case TestAny:
		return slices.ContainsFunc(c.Parts, b.holds)
	case TestNot:
		return !b.holds(c.Parts[0])
	}
	return have >= c.Count
}

// automatic reports whether a rule repeats by the switchboard alone, with no player in it and no time passing.
func (r *Rule) automatic() bool {
	for c := range r.When.All() {
		if !slices.Contains([]Test{TestShown, TestLit, TestAll, TestAny, TestNot}, c.Test) || c.For+c.Lasts > 0 || c.Times > 1 {
			return false
		}
	}
	return r.Repeat && !slices.ContainsFunc(slices.Concat(r.Do, r.Undo), func(e Effect) bool { return e.Kind == DoWait && e.Seconds > 0 })
}

// checkLoops notes a rule that never comes to rest. It plays the automatic rules from the level's start, and again after
// each list of effects that a player might set off.
func (s *scriptReader) checkLoops() {
	const budget = 20_000_000 // looks at the switchboard: about a second's work
	l := s.level
	var automatic []int
	causes := [][]Effect{nil}
	for i := range l.Rules {
		if rule := &l.Rules[i]; rule.automatic() {
			automatic = append(automatic, i)
		} else {
			causes = append(causes, rule.Do, rule.Undo)
		}
	}
	for _, step := range l.Job {
		causes = append(causes, step.Begin, step.Do, step.Retry)
	}
	start := switchboard{}
	start.perform([]Effect{{Kind: DoHide, Targets: l.Absent}})
	ticks := budget / (1 + s.pairs + s.conditions + len(l.Absent))
	for _, cause := range causes {
		if len(automatic) == 0 || ticks <= 0 {
			return
		}
		board := maps.Clone(start)
		board.perform(cause)
		if restless := l.settle(board, automatic, &ticks); restless >= 0 {
			s.ruleAt[restless].fail("this rule is set off again and again for ever, by its own effects or another's: add a wait, or drop repeat")
			return
		}
	}
}

// settle plays some rules until none fires, or the ticks are spent. It returns one that is still firing long after every
// chain of them would have ended, or −1.
func (l *Level) settle(board switchboard, rules []int, ticks *int) (restless int) {
	const margin = 16
	spent, holds := make([]bool, len(rules)), make([]bool, len(rules))
	for range 4*len(rules) + margin {
		for k, i := range rules {
			holds[k] = board.holds(l.Rules[i].When)
		}
		restless = -1
		for k, i := range rules {
			if rule := &l.Rules[i]; holds[k] && !spent[k] {
				board.perform(rule.Do)
				restless = i
			} else if !holds[k] && spent[k] && len(rule.Undo) > 0 {
				board.perform(rule.Undo)
				restless = i
			}
		}
		copy(spent, holds)
		*ticks--
		if restless < 0 || *ticks <= 0 {
			return -1
		}
	}
	return restless
}
