package level

// Ref is one of the things in a level that a file can name. Its zero value is none.
type Ref struct {
	Sort  Sort
	Index int // into the Level's list of that sort
}

// Sort says which of a Level's lists a Ref points into.
type Sort uint8

// The sorts.
const (
	SortNone Sort = iota
	SortRudi      // any player's dog, or in a running game the dog in one seat
	SortDogs      // the players' dogs and their packs
	SortGroup
	SortZone
	SortThing
	SortCreature
	SortMound
	SortToy
	SortGate
	SortTreat
	SortPowerUp
	SortRule
	SortStep
	SortPlace // one that was written as numbers
	SortModel
	Sorts // how many there are
)

var sortNames = [Sorts]string{
	SortNone: "nothing", SortRudi: "dog", SortDogs: "pack", SortGroup: "group", SortZone: "zone", SortThing: "thing",
	SortCreature: "creature", SortMound: "mound", SortToy: "toy", SortGate: "gate", SortTreat: "treat",
	SortPowerUp: "power-up", SortRule: "rule", SortStep: "step", SortPlace: "place", SortModel: "model",
}

// String returns the sort's name in messages.
func (s Sort) String() string { return sortNames[s] }

// IsDog reports whether the sort is SortRudi or SortDogs.
func (s Sort) IsDog() bool { return s == SortRudi || s == SortDogs }

// Has reports whether a Ref points at something in the level, as one from the network may not. It is false for dogs.
func (l *Level) Has(ref Ref) bool {
	counts := [Sorts]int{
		SortGroup: len(l.Groups), SortZone: len(l.Zones), SortThing: len(l.Things), SortCreature: len(l.Creatures),
		SortMound: len(l.Mounds), SortToy: len(l.Toys), SortGate: len(l.Gates), SortTreat: len(l.Treats),
		SortPowerUp: len(l.PowerUps), SortRule: len(l.Rules), SortStep: len(l.Job), SortPlace: len(l.Places),
		SortModel: len(l.Models),
	}
	return ref.Sort < Sorts && ref.Index >= 0 && ref.Index < counts[ref.Sort]
}
