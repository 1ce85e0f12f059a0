package outfit

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rudi-foodi/internal/sim/wire"
)

func TestEachOfAHundredPrizesUnlocksAtMostOneOfThirtyOrMoreItems(t *testing.T) {
	var all []Item
	for prizes := range 100 {
		gained := Unlocked(prizes, prizes+1)
		if all = append(all, gained...); len(gained) > 1 {
			t.Errorf("prize %d unlocks %v", prizes+1, gained)
		}
	}
	if len(all) != int(Items)-1 || len(all) < 30 || !slices.IsSorted(all) {
		t.Errorf("of %d items, these are unlocked in turn: %v", Items-1, all)
	}
	for _, item := range all {
		if found, _ := ByID(item.ID()); found != item || !slices.Contains(In(item.Slot()), item) {
			t.Errorf("%q is not found by its ID or in its slot", item.ID())
		}
	}
}

func TestAnUnknownIDIsNamedAndTheRestIsWorn(t *testing.T) {
	o, err := Parse([]string{"cape", "fez", "crown"})
	if err == nil || err.Error() != `there is nothing to wear called "fez"` || !slices.Equal(o.IDs(), []string{"crown", "cape"}) {
		t.Errorf("got %v and %v", o.IDs(), err)
	}
}

func TestAMessageCannotPutAnItemInTheWrongSlot(t *testing.T) {
	hat, coat := In(Hat)[0], In(Coat)[0]
	var got Outfit
	err := wire.Decode([]byte{2 * byte(hat), 2 * byte(hat), 2 * byte(coat)}, got.Describe)
	if err != nil || got != (Outfit{hat, None, coat}) {
		t.Errorf("got %v and %v", got, err)
	}
}

func TestPlayersNeverShareACoatAndALoneDogWearsWhatHeChose(t *testing.T) {
	coats := slices.Concat(In(Coat)[:4], []Item{None})
	rapid.Check(t, func(t *rapid.T) {
		var worn []Outfit
		for seat := rapid.IntRange(0, 3).Draw(t, "first seat"); seat < 4; seat++ {
			chosen := Outfit{Coat: rapid.SampledFrom(coats).Draw(t, "coat")}
			got := chosen.Apart(seat, worn)
			if free := !slices.Contains(worn, chosen); slices.Contains(worn, got) || got != chosen && free && (chosen[Coat] != None || len(worn) == 0) {
				t.Fatalf("seat %d chose %v and got %v beside %v", seat, chosen, got, worn)
			}
			worn = append(worn, got)
		}
	})
}
