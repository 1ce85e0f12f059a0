package outfit

import (
	"fmt"
	"slices"

	"rudi-foodi/internal/sim/wire"
)

// Outfit is what a dog wears in each slot. The zero value is Rudi as he comes.
type Outfit [Slots]Item

// Parse returns the outfit of the items that have some IDs. With an error, it still holds those that are known.
func Parse(ids []string) (o Outfit, err error) {
	for _, id := range ids {
		if item, known := ByID(id); !known {
			err = fmt.Errorf("there is nothing to wear called %.40q", id)
		} else if item != None {
			o[item.Slot()] = item
		}
	}
	return o, err
}

// IDs returns what Parse reads.
func (o Outfit) IDs() (ids []string) {
	for _, item := range o {
		if item != None {
			ids = append(ids, item.ID())
		}
	}
	return ids
}

// Describe carries the outfit in a message. An item in the wrong slot is taken off.
func (o *Outfit) Describe(c *wire.Codec) {
	for slot := range Slots {
		if wire.Int(c, &o[slot], None, Items-1); o[slot].Slot() != slot {
			o[slot] = None
		}
	}
}

// seatCoats are the coats that tell four players apart by their patterns alone. They need no prizes.
var seatCoats = [...]string{"", "saddle", "spots", "stripes"}

// Apart returns the outfit with a coat that none of the others has: its own if it can, or else its seat's.
func (o Outfit) Apart(seat int, others []Outfit) Outfit {
	taken := func(coat Item) bool {
		return slices.ContainsFunc(others, func(other Outfit) bool { return other[Coat] == coat })
	}
	for i := range seatCoats {
		if (o[Coat] != None || i > 0 || len(others) == 0) && !taken(o[Coat]) {
			break
		}
		o[Coat], _ = ByID(seatCoats[(seat+i)%len(seatCoats)])
	}
	return o
}
