package level

import "iter"

// Condition is something that a rule, a step or a hint waits for.
type Condition struct {
	Test   Test
	Who    []Ref   // for TestIn, TestOn, TestNear and TestHit
	What   []Ref   // all of one name or list of names
	Count  int     // how many it takes: of Who for TestIn, TestOn and TestNear, and otherwise of What
	Within float64 // for TestNear
	Wait   float64 // for TestWait: seconds
	Size   Size    // for TestSize
	Mind   int     // for TestMind: an index into Level.Minds
	Action Action  // for TestDid
	Level  int     // for TestWon
	Prize  Prize   // for TestWon
	Least  int     // for TestDifficulty: 0 is the easiest

	// Gathers is set where several things must be in place at once, so that a dog puts each down as he brings it.
	Gathers bool

	Parts []*Condition // for TestAll, TestAny, TestNot and TestOrder
	Do    []Effect     // for a part of an order: what happens when it is met

	While   *Condition // it counts only while this holds
	For     float64    // seconds that it must hold
	Lasts   float64    // seconds that it goes on holding after it last did
	Seconds float64    // from its first progress, after which it starts again
	Times   int        // how often it must come true
}

// Size is how large a dog is.
type Size uint8

// The sizes.
const (
	SizeNormal Size = iota
	SizeBig
	SizeSmall
)

// PowerUp returns the kind of power-up that makes a dog this size, if there is one.
func (s Size) PowerUp() (kind PowerUpKind, exists bool) {
	return [...]PowerUpKind{SizeBig: PowerUpBig, SizeSmall: PowerUpSmall}[s], s != SizeNormal
}

var difficultyNames = []string{"easy", "medium", "hard"}

var sizeNames = []string{SizeNormal: "normal", SizeBig: "big", SizeSmall: "small"}

// All yields the condition and every one within it. It yields nothing for nil.
func (c *Condition) All() iter.Seq[*Condition] {
	return func(yield func(*Condition) bool) { c.walk(yield) }
}

func (c *Condition) walk(yield func(*Condition) bool) bool {
	if c == nil {
		return true
	}
	if !yield(c) {
		return false
	}
	for _, part := range c.Parts {
		if !part.walk(yield) {
			return false
		}
	}
	return c.While.walk(yield)
}

// markGathering sets Gathers within a condition that the players are to meet, perhaps together with others.
func (c *Condition) markGathering(withOthers bool) {
	if c == nil || c.Test == TestNot {
		return
	}
	if c.Test == TestIn || c.Test == TestOn || c.Test == TestNear {
		c.Gathers = first(c.Who).Sort == SortThing && first(c.What).Sort != SortRudi && (withOthers || c.Count > 1)
	}
	for _, part := range c.Parts {
		part.markGathering(withOthers || c.Test == TestAll && len(c.Parts) > 1)
	}
}
