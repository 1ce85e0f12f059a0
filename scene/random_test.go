package scene

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/powerups"
)

// move is an edit and then some ticks of the same commands.
type move struct {
	edit     Edit
	commands input.Commands
	ticks    int
}

var someMoves = rapid.Custom(func(t *rapid.T) move {
	items := []Item{ItemTreat, ItemStar}
	for kind := range powerups.Kinds {
		items = append(items, Item(kind))
	}
	m := move{ticks: rapid.IntRange(0, 150).Draw(t, "ticks"), edit: Edit{
		Kind: rapid.SampledFrom([]EditKind{Give, Give, Give, Place, Join, Leave}).Draw(t, "edit"),
		Seat: rapid.IntRange(0, input.Seats-1).Draw(t, "seat"), Item: rapid.SampledFrom(items).Draw(t, "item"),
		Count: rapid.IntRange(0, 40).Draw(t, "count"), Z: rapid.Float64Range(-50, 50).Draw(t, "z"),
	}}
	for seat := range m.commands {
		m.commands[seat] = rapid.Make[input.Command]().Draw(t, "command")
	}
	return m
})

func TestRandomPlayStaysFiniteInBoundsAndRepeatable(t *testing.T) {
	property := func(t *rapid.T) {
		setup := Setup{
			Seed: rapid.Int64().Draw(t, "seed"), Level: rapid.IntRange(1, level.Count).Draw(t, "level"),
			Difficulty: Difficulty(rapid.IntRange(0, 2).Draw(t, "difficulty")), Empty: rapid.Bool().Draw(t, "empty"),
		}
		script := rapid.SliceOfN(someMoves, 1, 12).Draw(t, "moves")
		if first, second := playChecked(t, setup, script), playChecked(t, setup, script); first != second {
			t.Fatalf("the same play gave the hashes %x and %x", first, second)
		}
	}
	rapid.Check(t, property)
}

func playChecked(t *rapid.T, setup Setup, script []move) uint64 {
	w := New(level.BuiltIn(), setup)
	for _, m := range script {
		w.Apply(m.edit)
		for range m.ticks {
			w.Tick(m.commands, tick)
			for _, p := range w.Players {
				finite := p.Position.Add(p.Velocity).Add(p.Powers.Scale).Len() < math.MaxFloat64
				inRoom := max(math.Abs(p.Position.X), math.Abs(p.Position.Z)) <= w.Level.Reach && p.Position.Y >= 0
				if !finite || !inRoom && w.Mode == ModePlay || p.Boost < 0 || p.Boost > 100 || w.Score > w.Goal {
					t.Fatalf("tick %d: score %d of %d, dog %+v", w.Ticks, w.Score, w.Goal, p.Dog)
				}
			}
		}
	}
	return w.Hash()
}
