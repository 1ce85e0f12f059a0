package level

import "slices"

const maxSeconds = 3600 // of any wait or move

const tooManyPairs = "things for conditions and effects to look at"

// conditionKeys has the key of each Test, and then "through", which is a short way to write an order.
var conditionKeys = func() (keys []string) {
	for _, kind := range conditionKinds {
		keys = append(keys, kind.key)
	}
	return append(keys, "through")
}()

var conditionOptions = []string{"who", "count", "within", "prize", "while", "for", "lasts", "times", "seconds", "do"}

// condition returns nil if none is given. A list stands for all its entries.
func (s *scriptReader) condition(v value) *Condition {
	if !v.given() {
		return nil
	}
	return s.conditionIn(v.tableOr("all"), false)
}

func (s *scriptReader) conditionIn(t *table, ordered bool) *Condition {
	c := &Condition{Test: TestAny, Count: 1, Times: 1} // with no parts, which never holds
	kind, ok := kindOf(t, "condition", conditionKeys, conditionOptions)
	if s.depth++; s.depth > maxNesting {
		t.fail("conditions are nested deeper than the limit of %d", maxNesting)
	} else if ok && s.spend(t.origin, &s.conditions, 1, maxConditions, "conditions") {
		s.test(c, Test(kind), t.get(conditionKeys[kind]), t)
		c.While, c.Times = s.condition(t.get("while")), t.get("times").count()
		c.For, c.Lasts, c.Seconds = t.get("for").seconds(0), t.get("lasts").seconds(0), t.get("seconds").seconds(0)
		if ordered && s.mayAct {
			c.Do = s.effectList(t.get("do"))
		}
		t.close()
	}
	s.depth--
	return c
}

func (v value) seconds(fallback float64) float64 { return v.number(fallback, 0, maxSeconds) }

// test reads what is particular to one way to write a condition.
func (s *scriptReader) test(c *Condition, test Test, v value, t *table) {
	if c.Test = min(test, TestOrder); test > TestOrder {
		s.through(c, s.refs(v, SortZone, SortGroup), t)
		return
	}
	kind := &conditionKinds[test]
	if kind.sorts != nil {
		c.What = s.refs(v, kind.sorts...)
	}
	switch {
	case test >= TestAll:
		s.join(c, v)
	case kind.read != nil:
		kind.read(s, c, v, t)
	default:
		s.everyOne(c, v, t)
	}
}

// refsOrPlace reads names, or the numbers of one place.
func (s *scriptReader) refsOrPlace(v value) []Ref {
	if entries, _ := v.raw.([]value); len(entries) > 0 && is[float64](entries[0]) {
		return []Ref{s.place(v)}
	}
	return s.refs(v, placed...)
}

// presence reads who are to be at the condition's What, and how many of them.
func (s *scriptReader) presence(c *Condition, _ value, t *table) {
	if c.Who = s.who(t, c.What); first(c.Who).Sort.IsDog() {
		c.Count = t.get("count").whole(1, 1, maxDogs)
	} else {
		c.Count = t.get("count").some(len(c.Who), len(c.Who))
	}
}

// anyOne and everyOne read how many of the condition's What it takes. They differ in what that is unless it is given.
func (*scriptReader) anyOne(c *Condition, _ value, t *table) {
	c.Count = t.get("count").some(1, len(c.What))
}

func (*scriptReader) everyOne(c *Condition, _ value, t *table) {
	c.Count = t.get("count").some(len(c.What), len(c.What))
}

// some reads how many it takes of so many.
func (v value) some(fallback, of int) int {
	count := v.whole(max(fallback, 1), 1, maxCopies)
	if count > of && of > 0 {
		v.fail("is %d, but there are only %d", count, of)
	}
	return count
}

// who reads those whom a condition is about, each of whom will be compared with each of what.
func (s *scriptReader) who(t *table, what []Ref) []Ref {
	v := t.get("who")
	if !v.given() {
		return []Ref{{Sort: SortRudi}}
	}
	who := s.refs(v, actors...)
	if len(who) > 1 && slices.ContainsFunc(who, func(ref Ref) bool { return ref.Sort.IsDog() }) {
		v.fail("cannot list dogs with others: join two conditions with any or all")
	}
	s.spend(v.origin, &s.pairs, len(who)*len(what), maxPairs, tooManyPairs)
	return who
}

// join reads the parts of a condition that joins others.
func (s *scriptReader) join(c *Condition, v value) {
	for _, entry := range v.oneOrMore() {
		if !is[map[string]value](entry) && !is[[]value](entry) {
			entry.fail(`must be a condition in { }, such as { in = "garden" }`)
			return
		}
		c.Parts = append(c.Parts, s.conditionIn(entry.tableOr("all"), c.Test == TestOrder))
	}
	if len(c.Parts) == 0 || c.Test == TestNot && len(c.Parts) > 1 {
		v.fail("must have one condition or, except for not, several")
	}
}

// how reads a condition that only shows the way.
func (s *scriptReader) how(v value) *Condition {
	s.guiding = true
	defer func() { s.guiding = false }()
	return s.condition(v)
}

// through turns the copies of a zone or a group into an order of visits. Where they only show the way, reaching a later
// one will do, so that no one is sent back for one that he has passed by.
func (s *scriptReader) through(c *Condition, places []Ref, t *table) {
	who := s.who(t, places)
	if !s.spend(t.origin, &s.conditions, len(places), maxConditions, "conditions") {
		return
	}
	for i, ref := range places {
		part := &Condition{Test: TestIn, Who: who, What: places[i : i+1], Count: 1, Times: 1}
		if ref.Sort == SortGroup {
			part.Test = TestHit
		}
		if s.mayAct {
			part.Do = []Effect{{Kind: DoSound, Sound: SoundChime, Note: min(i, MaxNote), At: ref}}
		}
		if later := *part; s.guiding && i+1 < len(places) && s.spend(t.origin, &s.pairs, len(who)*(len(places)-i), maxPairs, tooManyPairs) {
			later.What = places[i+1:]
			part = &Condition{Test: TestAny, Parts: []*Condition{part, &later}, Count: 1, Times: 1}
		}
		c.Parts = append(c.Parts, part)
	}
}
