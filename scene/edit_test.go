package scene

import (
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/powerups"
)

func TestWhatIsGivenOrPlacedAfterTheGoalGoesToTheNextLevel(t *testing.T) {
	given, placed := bare(1), bare(1)
	given.feed(20)
	given.feed(3)
	placed.feed(20)
	placed.lay(ItemTreat, 0, 40)
	given.hold(idle, 90)
	placed.hold(idle, 90)
	expect(t, "level and score", [2]int{given.Level.Number, given.Score}, [2]int{2, 3})
	expect(t, "level and treats", [2]int{placed.Level.Number, placed.Treats.Count()}, [2]int{2, 1})
}

func TestNothingIsGivenOrPlacedOutsidePlay(t *testing.T) {
	flying, title := bare(20), bare(1)
	flying.feed(30)
	title.Apply(Edit{Kind: Begin, Setup: Setup{Title: true}})
	for _, w := range []*World{flying, title, struck(1)} {
		before := w.Hash()
		for _, item := range []Item{ItemTreat, ItemStar, Item(powerups.Big)} {
			w.Apply(Edit{Kind: Give, Item: item, Count: 1})
			w.lay(item, 0, 9)
		}
		expect(t, "the hash in the mode "+w.Mode.String(), w.Hash(), before)
	}
}

func TestFloodOfPickupsDoesNotDrownTheGoal(t *testing.T) {
	w := bare(1)
	w.grant(powerups.Clone3, 10_000)
	w.feed(20)
	events := w.hold(idle, 1)
	expect(t, "the goals reported", count(events, LevelCleared), 1)
	expect(t, "the flood is cut short", len(events) < 5000, true)
}

func TestFirstPressOfTwoDoesNotOutlastTheMeteor(t *testing.T) {
	w := bare(1)
	w.grant(powerups.Speed, 3)
	w.tap(input.Shake)
	w.Apply(Edit{Kind: Give, Item: ItemStar, Count: 1})
	w.hold(idle, ticksToStrike+250)
	w.tap(input.Shake)
	expect(t, "level and stacks", [2]int{w.Level.Number, w.rudi().Powers.Stacks}, [2]int{2, 3})
}
