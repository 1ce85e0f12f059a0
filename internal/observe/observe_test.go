package observe

import (
	"testing"

	"rudi-foodi/entities"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

func yard(t *testing.T, lines string) *scene.World {
	t.Helper()
	book, err := level.NewBook(nil, []level.Source{{Name: "yard.toml", Text: []byte("version = 2\nname = \"Yard\"\n" + lines)}})
	if err != nil {
		t.Fatal(err)
	}
	return scene.New(book, scene.Setup{Level: 1, Rules: rules.Rules{Set: rules.Adventure}})
}

func TestTheGroundIsThatOfTheBroadThingUnderHisFeet(t *testing.T) {
	w := yard(t, `floor = { color = "#74b857", pattern = "grass" }
props = [
  { shape = "box", at = [0, 20], size = [20, 3, 20], color = "#aa7744", pattern = "planks" },
  { shape = "cylinder", at = [0, 3, 20], size = [8, 0.1], color = "#cc0000", pattern = "weave" },
  { shape = "box", at = [40, 0], size = [0.5, 0.2, 0.5], color = "#ffffff" },
  { shape = "box", at = [-40, 0], size = [8, 0.1, 40], color = "#ccaa77" },
]`)
	for at, want := range map[motion.Vec]Ground{
		{}: {Grass, 0x74b857}, {X: 40}: {Grass, 0x74b857}, {X: -40, Y: 0.1}: {Sand, 0xccaa77},
		{X: 3.9, Y: 3, Z: 23.9}: {Wood, 0xaa7744}, {Y: 3.1, Z: 20}: {Cloth, 0xcc0000},
	} {
		if got := GroundOf(w.Level, new(entities.NewDog(at))); got != want {
			t.Errorf("at %v the ground is %x, want %x", at, got, want)
		}
	}
}

func TestHePushesALargeThingButNotASmallOneOrOneBesideHim(t *testing.T) {
	for thing, want := range map[string]bool{"size = 5, at = [0, 9]": true, "size = 1, at = [0, 9]": false, "size = 5, at = [6, 9]": false} {
		w, pushed := yard(t, `things = [{ shape = "box", `+thing+` }]`), 0
		for range 90 {
			if w.Tick(input.Commands{{Forward: input.FullTilt}}, clock.Step); Pushing(w, w.Players[0]) {
				pushed++
			}
		}
		if want && pushed < 30 || !want && pushed > 0 {
			t.Errorf("with %s, he pushes for %d ticks", thing, pushed)
		}
	}
}
