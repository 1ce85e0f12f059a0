package scene

import (
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/rules"
)

func TestHePaddlesSlowlyThroughWaterAndWalksOutOntoItsBank(t *testing.T) {
	book := bookOfFiles(t, version2+`props = [
  { shape = "box", size = [40, 3, 10] }, { shape = "box", at = [0, 155], size = [40, 3, 200] },
  { shape = "box", at = [0, 30], size = [40, 3, 50], surface = "water" },
]`)
	for _, set := range []rules.Set{rules.Classic, rules.Adventure} {
		w := New(book, Setup{Rules: rules.Rules{Set: set}})
		w.hold(forward, 180)
		paddle := w.rudi().Speed()
		expectNear(t, "his height in the water", w.rudi().Position.Y, 2.3, 0.01)
		expect(t, "whether his moves say so", w.rudi().Moves.Paddling, set == rules.Adventure)
		w.hold(forward, 720)
		expectNear(t, "his height on the bank", w.rudi().Position.Y, 3, 0.01)
		expectNear(t, "the share of his speed", paddle/w.rudi().Speed(), moves.PaddleShare, 0.01)
	}
}

func TestARisingFloodLiftsHimAndWhatFloats(t *testing.T) {
	w := onBark(t, `props = [{ name = "flood", shape = "box", at = [0, -30, 0], size = [80, 29], surface = "water" }]
things = [{ shape = "box", size = 2, at = [19, 19] }]`, `{ move = "flood", by = [0, 21, 0], seconds = 4 }`)
	w.press(input.Bark)
	w.hold(idle, 240)
	expectAt(t, "he", w.rudi().Position, motion.Vec{Y: 19.3}, 0.01)
	expectAt(t, "the box", w.Things.List[0].Base(), motion.Vec{X: 19, Y: 19.3, Z: 19}, 0.2)
	expect(t, "his rescues", w.rudi().Rescues, 0)
}

func TestWaterSlowsABallAndKeepsSheepOut(t *testing.T) {
	w := scripted(t, `props = [{ shape = "box", at = [0, 120], size = [600, 0.3, 200], surface = "water" }]
things = [{ shape = "sphere", size = 2, spots = [[50, 30], [50, -30]] }]
creatures = [{ shape = "box", size = 2, at = [0, 12], mind = "flee" }]`)
	for i := range w.Things.List {
		w.Things.Launch(i, motion.Vec{X: 20})
	}
	w.hold(forward, 180)
	afloat, ashore := w.Things.List[0].Position.X-50, w.Things.List[1].Position.X-50
	expect(t, "whether the floating ball went less than half as far", afloat < ashore/2, true)
	expect(t, "whether the creature kept to the land", w.creatures.All[0].Position.Z < 22, true)
}
