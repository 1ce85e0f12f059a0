package scene

import (
	"slices"
	"testing"

	"rudi-foodi/internal/sim/level"
)

// atHome returns the garden of a dog who has won one prize, once its rules have had their say.
func atHome(number int, prize level.Prize) *World {
	setup := Setup{Level: level.Home, Rules: adventureRules}
	setup.Prizes.Add(number, prize)
	w := New(level.BuiltIn(), setup)
	w.hold(idle, 2)
	return w
}

func sameShapes(a, b level.Model) bool {
	return slices.EqualFunc(a.Parts, b.Parts, func(a, b level.Part) bool { return a.Shape == b.Shape && a.Material.Color == b.Material.Color })
}

func TestEachToyThatIsFoundComesHome(t *testing.T) {
	for number := 1; number <= level.Count; number++ {
		place := level.BuiltIn().LevelFor(adventureRules.Set, number)
		for i, toy := range place.Toys {
			w := atHome(number, level.PrizeToy+level.Prize(i))
			var came []level.Model
			for j, thing := range w.Level.Things {
				if thing.Absent && w.Things.List[j].Present() {
					came = append(came, w.Level.Models[thing.Model])
				}
			}
			if len(came) != 1 || !sameShapes(came[0], place.Models[toy.Model]) {
				t.Errorf("the %s of level %d brings %d things home, and should bring only itself", toy.Title, number, len(came))
			}
		}
	}
}

func TestEachJobThatIsDoneBringsAVisitorHome(t *testing.T) {
	for number := 1; number <= level.Count; number++ {
		w, came := atHome(number, level.PrizeJob), 0
		for i, creature := range w.Level.Creatures {
			if creature.Absent && !w.creatures.All[i].Absent {
				came++
			}
		}
		if came != 1 {
			t.Errorf("the job of level %d brings %d visitors", number, came)
		}
	}
}
