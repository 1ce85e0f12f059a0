package level

import "slices"

const maxSeconds = 3600 // of any wait or move

// conditionKey is one way to write a condition.
type conditionKey struct {
	key   string
	test  Test
	sorts []Sort // that it names, if it names any
}

var (
	touchable = []Sort{SortGroup, SortThing, SortCreature}

	conditionKeys = []conditionKey{
		{"in", TestIn, []Sort{SortZone}}, {"on", TestOn, []Sort{SortGroup}}, {"near", TestNear, placed},
		{"carry", TestCarry, []Sort{SortThing}}, {"dig", TestDug, []Sort{SortMound}},
		{"topple", TestToppled, []Sort{SortThing}},
		{"size", TestSize, nil}, {"pack", TestPack, nil}, {"eaten", TestEaten, nil},
		{"is", TestMind, nil},
		{"shown", TestShown, showable}, {"lit", TestLit, []Sort{SortGroup}},
		{"done", TestDone, []Sort{SortRule, SortStep}}, {"during", TestDuring, []Sort{SortStep}},
		{"wait", TestWait, nil}, {"won", TestWon, nil}, {"difficulty", TestDifficulty, nil},
		{"bark", TestBark, []Sort{SortGroup, SortZone, SortThing, SortCreature, SortMound}},
		{"greet", TestGreet, []Sort{SortCreature}}, {"hit", TestHit, touchable}, {"did", TestDid, nil},
		{"all", TestAll, nil}, {"any", TestAny, nil}, {"not", TestNot, nil}, {"order", TestOrder, nil},
		{"through", TestOrder, []Sort{SortZone, SortGroup}},
	}
)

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
	var keys []string
	for _, way := range conditionKeys {
		keys = append(keys, way.key)
	}
	kind, ok := kindOf(t, "condition", keys, conditionOptions)
	if s.depth++; s.depth > maxNesting {
		t.fail("conditions are nested deeper than the limit of %d", maxNesting)
	} else if ok && s.spend(t.origin, &s.conditions, 1, maxConditions, "conditions") {
		s.test(c, conditionKeys[kind], t)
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
func (s *scriptReader) test(c *Condition, way conditionKey, t *table) {
	const usualWithin = 6
	v := t.get(way.key)
	c.Test = way.test
	if entries, _ := v.raw.([]value); c.Test == TestNear && len(entries) > 0 && is[float64](entries[0]) {
		c.What = []Ref{s.place(v)}
	} else if way.sorts != nil {
		c.What = s.refs(v, way.sorts...)
	}
	switch c.Test {
	case TestNear:
		c.Within = t.get("within").length(usualWithin)
		fallthrough
	case TestIn, TestOn:
		c.Who = s.who(t, c.What)
		if first(c.Who).Sort.IsDog() {
			c.Count = t.get("count").whole(1, 1, maxDogs)
		} else {
			c.Count = t.get("count").some(len(c.Who), len(c.Who))
		}
	case TestCarry, TestDuring:
		c.Count = t.get("count").some(1, len(c.What))
	case TestSize:
		c.Size = Size(v.choice("size", sizeNames))
	case TestPack:
		c.Count = v.whole(1, 1, maxDogs)
	case TestEaten:
		c.Count = v.count()
	case TestWait:
		c.Wait = v.seconds(0)
	case TestWon:
		c.Level, c.Prize = v.whole(1, 1, Count), Prize(t.get("prize").choice("prize", prizeNames))
	case TestDifficulty:
		c.Least = v.choice("difficulty", difficultyNames)
	case TestDid:
		c.Action = Action(v.choice("action", actionNames))
	case TestAll, TestAny, TestNot, TestOrder:
		s.join(c, way, t)
	case TestMind:
		c.What, c.Mind = s.refs(t.need("who"), SortCreature), s.mind(v)
		c.Count = t.get("count").some(len(c.What), len(c.What))
	case TestHit:
		c.Who = s.who(t, c.What)
		fallthrough
	default:
		c.Count = t.get("count").some(len(c.What), len(c.What))
	}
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
	s.spend(v.origin, &s.pairs, len(who)*len(what), maxPairs, "things for conditions and effects to look at")
	return who
}

// join reads the parts of a condition that joins others.
func (s *scriptReader) join(c *Condition, way conditionKey, t *table) {
	v := t.get(way.key)
	if way.sorts != nil {
		s.through(c, t)
		return
	}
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

// through turns the copies of a zone or a group into an order of visits.
func (s *scriptReader) through(c *Condition, t *table) {
	who := s.who(t, c.What)
	if !s.spend(t.origin, &s.conditions, len(c.What), maxConditions, "conditions") {
		return
	}
	for i, ref := range c.What {
		part := &Condition{Test: TestIn, Who: who, What: c.What[i : i+1], Count: 1, Times: 1}
		if ref.Sort == SortGroup {
			part.Test = TestHit
		}
		if s.mayAct {
			part.Do = []Effect{{Kind: DoSound, Sound: SoundChime, Note: min(i, MaxNote), At: ref}}
		}
		c.Parts = append(c.Parts, part)
	}
	c.What = nil
}
