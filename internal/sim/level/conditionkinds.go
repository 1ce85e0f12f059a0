package level

import "fmt"

// Test says what a Condition asks. A new one is a constant and a row here, and its answer in package quest.
type Test uint8

// The tests.
const (
	TestIn Test = iota
	TestOn
	TestNear
	TestCarry
	TestDug
	TestToppled
	TestSize
	TestPack
	TestMind
	TestShown
	TestLit
	TestDone
	TestDuring
	TestWait
	TestWon
	TestDifficulty
	TestBark
	TestGreet
	TestHit
	TestDid

	// These join others.
	TestAll
	TestAny
	TestNot
	TestOrder
)

// Way is how the players go about meeting a test. The marker, the scent and the built-in player follow it.
type Way uint8

// The ways.
const (
	ByItself Way = iota // they wait, or go where its Who is wanted
	ByTaking
	ByDigging
	ByHitting
	ByBarking
	ByGreeting
	ByAction    // the condition's Action
	ByGathering // clones
	ByResizing  // to the condition's Size
	ByRule      // firing one that has the test's Cause as an effect
)

// conditionKind is all that reading, checking and guiding know of one Test.
type conditionKind struct {
	key   string
	sorts []Sort // that the key names, if it names any

	// read takes the key's value and the options beside it. Without it, count says how many of those named it takes.
	read func(s *scriptReader, c *Condition, v value, t *table)

	moment   bool // it happens and is remembered, where a state is true while it lasts
	ofAbsent bool // it can hold for something that is not there
	way      Way
	cause    EffectKind // for ByRule

	// These tell why it cannot be met by some point of the job: as a whole, and for one of those that it names.
	lack      func(*prospects, *Condition) error
	hindrance func(*prospects, Ref) string
}

var conditionKinds = [...]conditionKind{
	TestIn: {key: "in", sorts: []Sort{SortZone}, read: (*scriptReader).presence},
	TestOn: {
		key: "on", sorts: []Sort{SortGroup}, read: (*scriptReader).presence,
		hindrance: func(p *prospects, ref Ref) string {
			return reasonIf(ref.Sort == SortGroup && len(p.level.Groups[ref.Index].Solids) == 0, "has nothing solid to stand on")
		},
	},
	TestNear: {
		key: "near",
		read: func(s *scriptReader, c *Condition, v value, t *table) {
			const usualWithin = 6
			c.What, c.Within = s.refsOrPlace(v), t.get("within").length(usualWithin)
			s.presence(c, v, t)
		},
	},
	TestCarry: {
		key: "carry", sorts: []Sort{SortThing}, read: (*scriptReader).anyOne, way: ByTaking,
		hindrance: func(p *prospects, ref Ref) string {
			thing := &p.level.Things[ref.Index]
			if !thing.Carry {
				return "cannot be carried: give it carry = true"
			}
			return reasonIf(thing.Dogs > 1+p.clones(), "takes more dogs than the level has by then")
		},
	},
	TestDug:     {key: "dig", sorts: []Sort{SortMound}, way: ByDigging},
	TestToppled: {key: "topple", sorts: []Sort{SortThing}, way: ByHitting},
	TestSize: {
		key: "size", way: ByResizing,
		read: func(_ *scriptReader, c *Condition, v value, _ *table) { c.Size = Size(v.choice("size", sizeNames)) },
		lack: func(p *prospects, c *Condition) error {
			if kind, resized := c.Size.PowerUp(); resized && p.powerUps(kind) == 0 {
				return fmt.Errorf("there is no %s power-up by then", PowerUpNames[kind])
			}
			return nil
		},
	},
	TestPack: {
		key: "pack", way: ByGathering,
		read: func(_ *scriptReader, c *Condition, v value, _ *table) { c.Count = v.whole(1, 1, maxDogs) },
		lack: func(p *prospects, c *Condition) error { return shortage(p.clones(), c.Count, "clones") },
	},
	TestMind: {
		key: "is", ofAbsent: true, way: ByRule, cause: DoTell,
		read: func(s *scriptReader, c *Condition, v value, t *table) {
			c.What, c.Mind = s.refs(t.need("who"), SortCreature), s.mind(v)
			s.everyOne(c, v, t)
		},
	},
	TestShown: {key: "shown", sorts: showable, way: ByRule, cause: DoShow},
	TestLit: {
		key: "lit", sorts: []Sort{SortGroup}, ofAbsent: true, way: ByRule, cause: DoLight,
		hindrance: func(p *prospects, ref Ref) string {
			return reasonIf(!p.outcomes[outcome{DoLight, ref}], "is lit by nothing by then")
		},
	},
	TestDone: {
		key: "done", sorts: []Sort{SortRule, SortStep},
		hindrance: func(p *prospects, ref Ref) string {
			if ref.Sort == SortRule {
				return reasonIf(!p.fired[ref.Index], "cannot have fired by then")
			}
			return reasonIf(ref.Index >= p.step, "comes later")
		},
	},
	TestDuring: {
		key: "during", sorts: []Sort{SortStep}, read: (*scriptReader).anyOne,
		hindrance: func(p *prospects, ref Ref) string { return reasonIf(ref.Index > p.step, "comes later") },
	},
	TestWait: {key: "wait", read: func(_ *scriptReader, c *Condition, v value, _ *table) { c.Wait = v.seconds(0) }},
	TestWon: {
		key: "won",
		read: func(_ *scriptReader, c *Condition, v value, t *table) {
			c.Level, c.Prize = v.whole(1, 1, Count), Prize(t.get("prize").choice("prize", prizeNames))
		},
	},
	TestDifficulty: {
		key: "difficulty",
		read: func(_ *scriptReader, c *Condition, v value, _ *table) {
			c.Least = v.choice("difficulty", difficultyNames)
		},
	},
	TestBark:  {key: "bark", sorts: []Sort{SortGroup, SortZone, SortThing, SortCreature, SortMound}, moment: true, way: ByBarking},
	TestGreet: {key: "greet", sorts: []Sort{SortCreature}, moment: true, way: ByGreeting},
	TestHit: {
		key: "hit", sorts: []Sort{SortGroup, SortThing, SortCreature}, moment: true, way: ByHitting,
		read: func(s *scriptReader, c *Condition, v value, t *table) {
			c.Who = s.who(t, c.What)
			s.everyOne(c, v, t)
		},
	},
	TestDid: {
		key: "did", moment: true, way: ByAction,
		read: func(_ *scriptReader, c *Condition, v value, _ *table) {
			c.Action = Action(v.choice("action", actionNames))
		},
	},
	TestAll: {key: "all"}, TestAny: {key: "any"}, TestNot: {key: "not"}, TestOrder: {key: "order"},
}

// IsMoment reports whether the test is of something that happens, and not of a state.
func (t Test) IsMoment() bool { return conditionKinds[t].moment }

// Way returns how the players go about meeting the test.
func (t Test) Way() Way { return conditionKinds[t].way }

// Cause returns the effect that makes a test true whose way is ByRule.
func (t Test) Cause() EffectKind { return conditionKinds[t].cause }
