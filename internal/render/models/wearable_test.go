package models

import (
	"testing"

	"rudi-foodi/internal/sim/outfit"
)

func TestEveryItemHasALookOfItsOwnWithinItsBudget(t *testing.T) {
	const fineBudget, coarseBudget = 4000, 200 // triangles
	if len(wearables) != int(outfit.Items)-1 {
		t.Errorf("there are %d looks for %d items", len(wearables), outfit.Items-1)
	}
	for item := outfit.None + 1; item < outfit.Items; item++ {
		if !HasMesh(item) && (item.Slot() != outfit.Coat || FurOf(item) == Fur{}) {
			t.Errorf("%s cannot be seen", item.ID())
		}
		fine, coarse := len(WearableMesh(item, false).Indices)/3, len(WearableMesh(item, true).Indices)/3
		if fine > fineBudget || coarse > coarseBudget || HasMesh(item) && coarse == 0 {
			t.Errorf("%s has %d triangles, and %d in a crowd", item.ID(), fine, coarse)
		}
	}
}

func TestFourPlayersWhoChoseNothingHaveFourPatterns(t *testing.T) {
	var worn []outfit.Outfit
	patterns := map[FurPattern]bool{}
	for seat := range 4 {
		worn = append(worn, outfit.Outfit{}.Apart(seat, worn))
		patterns[FurOf(worn[seat][outfit.Coat]).Pattern] = true
	}
	if len(patterns) != 4 || patterns[unmarked] {
		t.Errorf("they have the patterns %v", patterns)
	}
}
