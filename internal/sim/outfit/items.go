// Package outfit lists the things that a dog can wear, and the prizes that unlock them. How each looks is a row of
// wearables in internal/render/models. Outfits change nothing in the simulation.
package outfit

import "rudi-foodi/internal/text"

// Slot is where a thing is worn. A dog wears at most one in each.
type Slot uint8

// The slots.
const (
	Hat Slot = iota
	Collar
	Coat
	Slots // how many there are
)

var slotNames = [Slots]text.Message{Hat: text.Mark("Hats"), Collar: text.Mark("Collars"), Coat: text.Mark("Coats")}

// Name returns the heading for a slot's things.
func (s Slot) Name() text.Message { return slotNames[s] }

// Item is a thing to wear. Files store its ID, since its number changes when a row is added.
type Item uint8

// None is nothing to wear: a bare head, his plain collar, or his own fur.
const None Item = 0

// Items is how many there are, counting None.
const Items = Item(len(items))

// items is in the order in which they are unlocked.
var items = [...]struct {
	id     string
	slot   Slot
	prizes int
	name   text.Message
}{
	None: {name: text.MarkIn("to wear", "Nothing")},
	{"party_hat", Hat, 1, text.Mark("Party hat")},
	{"bandana", Collar, 2, text.Mark("Bandana")},
	{"spots", Coat, 3, text.Mark("Spots")},
	{"propeller", Hat, 5, text.Mark("Propeller cap")},
	{"bow_tie", Collar, 7, text.Mark("Bow tie")},
	{"saddle", Coat, 9, text.Mark("Beagle")},
	{"traffic_cone", Hat, 11, text.Mark("Traffic cone")},
	{"bell", Collar, 13, text.Mark("Cowbell")},
	{"stripes", Coat, 15, text.Mark("Tiger")},
	{"fried_egg", Hat, 17, text.Mark("Fried egg")},
	{"scarf", Collar, 20, text.Mark("Long scarf")},
	{"top_hat", Hat, 23, text.Mark("Top hat")},
	{"cow", Coat, 26, text.Mark("Cow")},
	{"duck", Hat, 29, text.Mark("Passenger")},
	{"garland", Collar, 32, text.Mark("Daisy chain")},
	{"chef", Hat, 35, text.Mark("Chef's hat")},
	{"bee", Coat, 38, text.Mark("Bumblebee")},
	{"bowl", Hat, 41, text.Mark("Empty bowl")},
	{"sausages", Collar, 44, text.Mark("Packed lunch")},
	{"pirate", Hat, 47, text.Mark("Pirate hat")},
	{"hot_dog", Coat, 50, text.Mark("Hot dog")},
	{"antlers", Hat, 53, text.Mark("Antlers")},
	{"swim_ring", Collar, 56, text.Mark("Swim ring")},
	{"wizard", Hat, 59, text.Mark("Wizard's hat")},
	{"cape", Coat, 62, text.Mark("Cape")},
	{"viking", Hat, 65, text.Mark("Viking helmet")},
	{"cone", Collar, 68, text.Mark("Cone of shame")},
	{"flowerpot", Hat, 71, text.Mark("Flowerpot")},
	{"dinosaur", Coat, 74, text.Mark("Dinosaur")},
	{"antennae", Hat, 77, text.Mark("Not from here")},
	{"ruff", Collar, 80, text.Mark("Ruff")},
	{"sheep", Coat, 84, text.Mark("Sheep's clothing")},
	{"halo", Hat, 88, text.Mark("Good dog")},
	{"medal", Collar, 92, text.Mark("Best in show")},
	{"gold", Coat, 96, text.Mark("Golden retriever")},
	{"crown", Hat, 100, text.Mark("Crown")},
}

// ID returns its name in files. None's is empty.
func (i Item) ID() string { return items[i].id }

// Slot returns where it is worn.
func (i Item) Slot() Slot { return items[i].slot }

// Prizes returns how many prizes unlock it.
func (i Item) Prizes() int { return items[i].prizes }

// Name returns what the player reads.
func (i Item) Name() text.Message { return items[i].name }

// ByID returns the item that has an ID.
func ByID(id string) (Item, bool) {
	for item := range Items {
		if item.ID() == id {
			return item, true
		}
	}
	return None, false
}

// In returns a slot's items, in the order in which they are unlocked.
func In(slot Slot) []Item { return where(func(i Item) bool { return i.Slot() == slot }) }

// Unlocked returns the items that are gained by going from one number of prizes to a greater.
func Unlocked(before, after int) []Item {
	return where(func(i Item) bool { return before < i.Prizes() && i.Prizes() <= after })
}

func where(wanted func(Item) bool) (found []Item) {
	for item := None + 1; item < Items; item++ {
		if wanted(item) {
			found = append(found, item)
		}
	}
	return found
}
