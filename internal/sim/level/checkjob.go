package level

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// outcome is an effect of some kind on one target.
type outcome struct {
	kind   EffectKind
	target Ref
}

// prospects is all that could have happened in a level by some point of its job, if the players did everything right.
// It errs toward hope: whatever it rules out is certainly impossible.
type prospects struct {
	*scriptReader
	absent   map[Ref]bool
	outcomes map[outcome]bool
	fired    []bool // by rule
	step     int

	givenTreats   int
	givenPowerUps [len(PowerUpNames)]int
}

// plenty stands for what a rule that repeats can give.
const plenty = 10_000

// checkJob notes the first step that nothing can complete or, if there is none, each prize that nothing can bring.
func (s *scriptReader) checkJob(p *plan) {
	l := s.level
	hope := prospects{
		scriptReader: s, absent: map[Ref]bool{}, outcomes: map[outcome]bool{}, fired: make([]bool, len(l.Rules)),
	}
	for _, ref := range l.Absent {
		hope.absent[ref] = true
	}
	for _, rule := range l.Rules {
		hope.performWithin(rule.When)
	}
	for i, step := range l.Job {
		hope.step = i
		hope.perform(step.Begin, 1)
		hope.perform(step.Retry, plenty)
		hope.performWithin(step.When)
		hope.performWithin(step.Fail)
		hope.fireRules()
		if err := hope.obstacle(step.When); err != nil {
			s.stepAt[i].fail("nothing can complete this step: %v", err)
			return
		}
		hope.perform(step.Do, 1)
	}
	hope.step = len(l.Job)
	hope.fireRules()
	for _, e := range p.script.toys {
		if slices.ContainsFunc(e.copies, func(toy Ref) bool { return !hope.there(toy) }) {
			e.fail("this toy is absent, and nothing can show it")
		}
	}
	if treats := hope.treats(); l.Exact && l.Goal > treats && p.goal.given() {
		p.goal.fail("is %d, but there are only %d treats", l.Goal, treats)
	} else if l.Exact && treats == 0 && len(l.Job)+len(l.Gates) == 0 && l.Number != Home {
		p.top.fail("the level can never end: give it treats or a job")
	}
}

func (p *prospects) fireRules() {
	for more := true; more; {
		more = false
		for i, rule := range p.level.Rules {
			if p.fired[i] || p.obstacle(rule.When) != nil {
				continue
			}
			times := 1
			if rule.Repeat {
				times = plenty
			}
			p.perform(rule.Do, times)
			p.perform(rule.Undo, times)
			p.fired[i], more = true, true
		}
	}
}

// performWithin counts on the effects of an order's parts, since one part may show the next.
func (p *prospects) performWithin(whole *Condition) {
	for c := range whole.All() {
		p.perform(c.Do, plenty)
	}
}

func (p *prospects) perform(effects []Effect, times int) {
	for _, e := range effects {
		switch e.Kind {
		case DoGiveTreats:
			p.givenTreats += e.Count * times
		case DoGivePowerUp:
			p.givenPowerUps[e.PowerUp] += e.Count * times
		case DoLaunch:
			e.Kind = DoShow
		}
		for _, target := range e.Targets {
			p.outcomes[outcome{e.Kind, target}] = true
		}
	}
}

func (p *prospects) there(ref Ref) bool { return !p.absent[ref] || p.outcomes[outcome{DoShow, ref}] }

func (p *prospects) treats() int {
	count := p.givenTreats
	for i := range p.level.Treats {
		if p.there(Ref{SortTreat, i}) {
			count++
		}
	}
	return count
}

func (p *prospects) powerUps(kind PowerUpKind) int {
	count := p.givenPowerUps[kind]
	for i, own := range p.level.PowerUpKinds {
		if own == kind && p.there(Ref{SortPowerUp, i}) {
			count++
		}
	}
	return count
}

// clones returns how large a pack one player can gather.
func (p *prospects) clones() int { return 3*p.powerUps(PowerUpClone3) + p.powerUps(PowerUpClone1) }

// obstacle returns why a condition cannot hold, or nil if it may.
func (p *prospects) obstacle(c *Condition) error {
	if c.While != nil {
		if err := p.obstacle(c.While); err != nil {
			return err
		}
	}
	if c.Seconds > 0 && c.For > c.Seconds {
		return errors.New("it must hold for longer than its seconds allow")
	}
	var err error
	switch c.Test {
	case TestNot:
	case TestAll, TestOrder, TestAny:
		for _, part := range c.Parts {
			err = p.obstacle(part)
			if decided := (err == nil) == (c.Test == TestAny); decided {
				break
			}
		}
	default:
		err = p.lack(c)
	}
	return err
}

// lack is obstacle for a test that joins no others.
func (p *prospects) lack(c *Condition) error {
	switch lack := conditionKinds[c.Test].lack; {
	case lack != nil:
		return lack(p, c)
	case len(c.What) == 0:
		return nil
	case len(c.Who) == 0:
		return p.enough(c, c.What, c.Count)
	}
	who, what := c.Count, 1
	if c.Test == TestHit {
		who, what = 1, c.Count
	}
	if c.Who[0].Sort.IsDog() {
		dogs := 1
		if c.Who[0].Sort == SortDogs {
			dogs += p.clones()
		}
		return cmp.Or(p.enough(c, c.What, what), shortage(dogs, who, "dogs"))
	}
	return cmp.Or(p.enough(c, c.What, what), p.enough(c, c.Who, who))
}

// enough returns why fewer than so many of some things can pass a test, or nil.
func (p *prospects) enough(c *Condition, refs []Ref, count int) error {
	var failed Ref
	var why string
	for _, ref := range refs {
		if reason := p.hindrance(c, ref); reason != "" {
			failed, why = ref, reason
		} else {
			count--
		}
	}
	if count <= 0 {
		return nil
	}
	return fmt.Errorf("%q %s", p.nameOf[failed], why)
}

// hindrance returns why one thing cannot pass a test, or "".
func (p *prospects) hindrance(c *Condition, ref Ref) string {
	switch kind := &conditionKinds[c.Test]; {
	case !p.there(ref) && !kind.ofAbsent:
		return "is absent, and nothing shows it by then"
	case kind.hindrance != nil:
		return kind.hindrance(p, ref)
	}
	return ""
}

func shortage(have, need int, what string) error {
	if have < need {
		return fmt.Errorf("it takes %d %s, and the level has %d by then", need, what, have)
	}
	return nil
}

func reasonIf(hindered bool, reason string) string {
	if hindered {
		return reason
	}
	return ""
}
