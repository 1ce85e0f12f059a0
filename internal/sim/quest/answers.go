package quest

import (
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/level"
)

// Count implements condition.Facts. It has a case for each level.Test that is not about bodies meeting, or about time.
func (w *world) Count(c *level.Condition, what level.Ref) (count, seat int) {
	q, i, seat := w.quest, what.Index, condition.NoSeat
	var yes bool
	switch c.Test {
	case level.TestCarry:
		seat = w.Carrier(i)
	case level.TestGreet:
		seat = w.Greeter(i)
	case level.TestBark:
		seat = w.firstDog(func(dog *condition.Dog) bool { return dog.BarksAt(w, what) })
	case level.TestDid:
		seat = w.firstDog(func(dog *condition.Dog) bool { return dog.Did.Has(c.Action) })
	case level.TestSize:
		seat = w.firstDog(func(dog *condition.Dog) bool { return dog.Size == c.Size })
	case level.TestPack:
		return w.clones()
	case level.TestDug:
		if yes = q.Mounds[i] == Open || w.moundWas[i] == Open; yes {
			seat = int(w.diggers[i])
		}
	case level.TestToppled:
		yes = w.Things.List[i].Toppled()
	case level.TestMind:
		yes = w.Creatures.All[i].Mind == c.Mind
	case level.TestShown:
		_, yes = w.Body(what)
	case level.TestLit:
		yes = w.Groups.Lit(i)
	case level.TestDone:
		yes = what.Sort == level.SortRule && q.rules.Fired(i) || what.Sort == level.SortStep && i < q.Job.Step
	case level.TestDuring:
		yes = q.Job.Active && q.Job.Step == i
	case level.TestDifficulty:
		yes = w.Difficulty() >= c.Least
	case level.TestWon:
		yes = w.Prizes.In(c.Level).Has(c.Prize)
	}
	if yes || seat != condition.NoSeat {
		count = 1
	}
	return count, seat
}

// firstDog returns the seat of the first dog who passes a test, or condition.NoSeat.
func (w *world) firstDog(passes func(*condition.Dog) bool) int {
	dogs := w.Dogs()
	for i := range dogs {
		if passes(&dogs[i]) {
			return dogs[i].Seat
		}
	}
	return condition.NoSeat
}

// clones returns how many the players have together, and the last of those who have any.
func (w *world) clones() (count, seat int) {
	for _, dog := range w.Dogs() {
		if dog.Pack > 0 {
			count, seat = count+dog.Pack, dog.Seat
		}
	}
	return count, seat
}
