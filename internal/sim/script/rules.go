package script

import (
	"slices"

	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/level"
)

// Rules is the rules of one level as it is played.
type Rules struct {
	rules  []rule
	asides []aside
	causes map[outcome][]int // the rules that bring each about
}

type rule struct {
	*level.Rule
	watch   *condition.Watch
	effects Sequence
	fired   bool // ever
	spent   bool // it has fired, and its condition has not stopped holding since
}

// aside is the effects of one part of an order.
type aside struct {
	part *level.Condition
	Sequence
}

type outcome struct {
	kind   level.EffectKind
	target level.Ref
}

// New begins to watch a level's rules.
func New(l *level.Level) *Rules {
	r := &Rules{rules: make([]rule, len(l.Rules)), causes: map[outcome][]int{}}
	for i := range l.Rules {
		r.rules[i] = rule{Rule: &l.Rules[i], watch: condition.New(l.Rules[i].When)}
		for _, effect := range l.Rules[i].Do {
			for _, target := range effect.Targets {
				key := outcome{effect.Kind, target}
				r.causes[key] = append(r.causes[key], i)
			}
		}
	}
	return r
}

// watching reports whether the rule can still fire or be undone.
func (r *rule) watching() bool {
	return !r.fired || len(r.Undo) > 0 || r.Repeat && !r.effects.Running()
}

// Watch is the first half of a tick.
func (r *Rules) Watch(t *condition.Tick) {
	for i := range r.rules {
		if rule := &r.rules[i]; rule.watching() {
			rule.watch.Update(t)
		}
	}
}

// Act is the second half of a tick. Met holds the parts of orders that any watch met in the first.
func (r *Rules) Act(p Performer, met []condition.Met, dt float64) {
	for _, m := range met {
		r.startAside(m)
	}
	for i := range r.asides {
		r.asides[i].Run(p, dt)
	}
	r.asides = slices.DeleteFunc(r.asides, func(a aside) bool { return !a.Running() })
	for i := range r.rules {
		rule := &r.rules[i]
		if rule.watching() && !rule.effects.Running() {
			rule.decide()
		}
		rule.effects.Run(p, dt)
	}
}

func (r *Rules) startAside(m condition.Met) {
	i := slices.IndexFunc(r.asides, func(a aside) bool { return a.part == m.Part })
	if i < 0 {
		i, r.asides = len(r.asides), append(r.asides, aside{part: m.Part})
	}
	r.asides[i].Start(m.Part.Do, m.Seat)
}

// decide fires the rule or undoes it, as its condition has it.
func (r *rule) decide() {
	undoes, seat := len(r.Undo) > 0, r.watch.Seat()
	switch {
	case !r.watch.Holds():
		if r.spent && undoes {
			r.effects.Start(r.Undo, seat)
		}
		r.spent = false
	case !r.spent || !undoes && r.watch.Triggered():
		r.fired, r.spent = true, true
		r.effects.Start(r.Do, seat)
		if r.Repeat && !undoes {
			r.watch.Reset()
		}
	}
}

// Fired reports whether a rule has ever fired.
func (r *Rules) Fired(rule int) bool { return r.rules[rule].fired }

// Awaited returns the watch of a rule's condition, or nil if the rule cannot fire as things are.
func (r *Rules) Awaited(rule int) *condition.Watch {
	if !r.rules[rule].watching() {
		return nil
	}
	return r.rules[rule].watch
}

// Causes returns the rules that have an effect of some kind on a target.
func (r *Rules) Causes(kind level.EffectKind, target level.Ref) []int {
	return r.causes[outcome{kind, target}]
}

// Hash adds the rules to a digest.
func (r *Rules) Hash(d *digest.Digest) {
	for i := range r.rules {
		rule := &r.rules[i]
		d.Flags(rule.fired, rule.spent)
		rule.watch.Hash(d)
		rule.effects.Hash(d)
	}
	for i := range r.asides {
		r.asides[i].Hash(d)
	}
}
