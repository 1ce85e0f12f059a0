package level

import "slices"

// scriptReader reads rules, steps and hints, once the level is expanded and so every name is known.
type scriptReader struct {
	*builder
	models library
	narrow names // within a rule with "each": the one copy that each of those names means

	conditions, effects, pairs int // so far, for the limits
	depth                      int
	mayAct                     bool // the conditions being read may have effects of their own
	guiding                    bool // they only show the way

	ruleAt, stepAt []origin // where each was written
}

// scriptPlan is the parts of a file that hold names.
type scriptPlan struct {
	rules, job, hints []*table
	mounds            []*moundEntry
	toys              []*toyEntry
}

func (s *scriptReader) read(p scriptPlan) {
	if len(p.job) > MaxSteps {
		p.job[MaxSteps].fail("the job has %d steps: the limit is %d", len(p.job), MaxSteps)
		return
	}
	if len(p.hints) > MaxHints {
		p.hints[MaxHints].fail("there are %d hints: the limit is %d", len(p.hints), MaxHints)
		return
	}
	for i, t := range p.job {
		s.register(readName(t), Ref{SortStep, i})
	}
	copies := s.nameRules(p.rules)
	s.mayAct = true
	for i, t := range p.rules {
		for _, s.narrow = range copies[i] {
			s.addRule(t.origin, s.rule(t))
		}
	}
	s.narrow = nil
	for _, t := range p.job {
		s.level.Job, s.stepAt = append(s.level.Job, s.step(t)), append(s.stepAt, t.origin)
	}
	for _, e := range p.mounds {
		s.fillMounds(e)
	}
	s.mayAct = false
	for _, t := range p.hints {
		s.level.Hints = append(s.level.Hints, s.hint(t))
	}
	for _, e := range p.toys {
		for _, toy := range e.copies {
			s.level.Toys[toy.Index].How = s.how(e.how)
		}
	}
	s.markNeeded()
}

// nameRules files the rules under their names, and returns for each entry what its names mean in each of its copies.
func (s *scriptReader) nameRules(tables []*table) [][]names {
	copies, total := make([][]names, len(tables)), 0
	for i, t := range tables {
		each := s.each(t.get("each"))
		if total+len(each) > maxRules {
			t.fail("this brings the level to %d rules: the limit is %d", total+len(each), maxRules)
			break
		}
		copies[i] = each
		for range each {
			s.register(readName(t), Ref{SortRule, total})
			total++
		}
	}
	return copies
}

// each pairs the nth copies of some names.
func (s *scriptReader) each(v value) []names {
	if !v.given() {
		return []names{nil}
	}
	var copies []names
	for i, entry := range v.oneOrMore() {
		refs := s.refs(entry, slices.Concat(showable, []Sort{SortRule})...)
		if i == 0 {
			for range refs {
				copies = append(copies, names{})
			}
		}
		if len(refs) != len(copies) {
			v.fail("pairs names that have %d and %d copies: they must have the same number", len(copies), len(refs))
			return nil
		}
		for nth := range refs {
			copies[nth][entry.name()] = refs[nth : nth+1]
		}
	}
	return copies
}

func (s *scriptReader) addRule(at origin, rule Rule) {
	s.level.Rules, s.ruleAt = append(s.level.Rules, rule), append(s.ruleAt, at)
}

func (s *scriptReader) rule(t *table) Rule {
	defer t.close()
	rule := Rule{When: s.condition(t.need("when")), Do: s.effectList(t.get("do")), Undo: s.effectList(t.get("undo"))}
	rule.When.markGathering(false)
	rule.Repeat = t.get("repeat").flag(false) || len(rule.Undo) > 0
	return rule
}

func (s *scriptReader) step(t *table) Step {
	defer t.close()
	step := Step{
		Say: t.need("say").shown(), Picture: s.picture(t.get("picture")),
		When: s.condition(t.need("when")), Fail: s.condition(t.get("fail")),
		Begin: s.effectList(t.get("begin")), Do: s.effectList(t.get("do")), Retry: s.effectList(t.get("retry")),
		Restart: s.place(t.get("restart")),
	}
	s.mayAct = false
	step.How, s.mayAct = s.how(t.get("how")), true
	step.When.markGathering(false)
	step.How.markGathering(false)
	return step
}

// picture reads a name or, failing that, a model.
func (s *scriptReader) picture(v value) Ref {
	model, isModel := s.models[v.name()]
	if _, isName := s.names[v.name()]; isName || !isModel {
		return first(s.refs(v, SortGroup, SortThing, SortCreature, SortMound, SortToy, SortGate, SortTreat, SortPowerUp))
	}
	s.current = v.origin
	if counted := (survey{}).of(model); counted.parts > maxPictureParts {
		v.fail("has %.0f parts: the limit for a picture is %d", counted.parts, maxPictureParts)
		return Ref{}
	}
	return Ref{SortModel, s.addModel(&item{model: model, scale: 1, solid: true}, 0)}
}

func (s *scriptReader) hint(t *table) Hint {
	defer t.close()
	hint := Hint{
		Action: Action(t.get("action").choice("action", actionNames)), Text: t.need("text").shown(),
		When: s.condition(t.get("when")), Until: s.condition(t.get("until")),
	}
	if hint.Until == nil {
		if !t.get("action").given() {
			t.fail("needs an action or until, or it would never go")
		}
		hint.Until = &Condition{Test: TestDid, Action: hint.Action, Count: 1, Times: 1}
	}
	return hint
}

// fillMounds makes a rule of what each copy of a mound holds. The nth mound holds the nth copy of a name.
func (s *scriptReader) fillMounds(e *moundEntry) {
	const pop = 4 // how high a thing flies out
	held := s.refs(e.holds, SortThing, SortToy, SortCreature)
	for nth, mound := range e.copies {
		s.narrow = names{e.name: {mound}}
		at := &s.level.Mounds[mound.Index]
		at.Tunnel = s.place(e.tunnel)
		var do []Effect
		if e.treats > 0 {
			do = append(do, Effect{Kind: DoGiveTreats, Count: e.treats, At: mound})
		}
		for i := nth; i < len(held); i += len(e.copies) {
			figure := s.level.figure(held[i])
			if !figure.Absent {
				s.level.Absent = append(s.level.Absent, held[i])
			}
			figure.At, figure.Absent = at.At, true
			if do = append(do, Effect{Kind: DoShow, Targets: held[i : i+1]}); held[i].Sort == SortThing {
				do = append(do, Effect{Kind: DoLaunch, Targets: held[i : i+1], At: mound, Height: pop})
			}
		}
		if do = append(do, s.effectList(e.do)...); len(do) > 0 {
			s.addRule(e.origin, Rule{When: &Condition{Test: TestDug, What: []Ref{mound}, Count: 1, Times: 1}, Do: do})
		}
	}
	s.narrow = nil
}

func (s *scriptReader) markNeeded() {
	for c := range s.level.Conditions() {
		for _, ref := range slices.Concat(c.Who, c.What) {
			if ref.Sort == SortThing && c.Test != TestToppled { // what is toppled is to lie where it fell
				s.level.Things[ref.Index].Needed = true
			}
		}
	}
}

// figure returns the thing, creature or toy that a Ref points at.
func (l *Level) figure(ref Ref) *Figure {
	switch ref.Sort {
	case SortThing:
		return &l.Things[ref.Index].Figure
	case SortCreature:
		return &l.Creatures[ref.Index].Figure
	}
	return &l.Toys[ref.Index].Figure
}
