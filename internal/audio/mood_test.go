package audio

import (
	"math"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

func TestTheMoodFollowsARunFromTitleToEndCard(t *testing.T) {
	w := scene.New(level.BuiltIn(), scene.Setup{Title: true})
	expect := func(tune string, zooming bool) {
		t.Helper()
		if got := StateOf(w, true, 0.3, 0.6); got.Tune != tune || got.Zooming != zooming || !got.Paused || got.Music != 0.3 || got.Effects != 0.6 {
			t.Errorf("in %v: got %+v, want %q and zooming %v", w.Mode, got, tune, zooming)
		}
	}
	expect(TitleTune, false)
	w.Apply(scene.Edit{Kind: scene.Begin, Setup: scene.Setup{Level: 2, Single: true, Empty: true}})
	expect("blue-maze", false)
	w.Tick(input.Commands{{Pressed: input.Zoomies}}, tick)
	expect("blue-maze", true)
	w.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemStar, Count: 1})
	expect("", false)
	for range 12 * 60 {
		w.Tick(input.Commands{}, tick)
	}
	expect(EndTune, false)
}

func TestTheMeteorsRoarLastsUntilItStrikes(t *testing.T) {
	w := scene.New(level.BuiltIn(), scene.Setup{Empty: true})
	w.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemStar, Count: 1})
	for ticks := 0; !w.Meteor.Struck && float64(ticks)*tick < 2*meteorSeconds; ticks++ {
		w.Tick(input.Commands{}, tick)
	}
	if math.Abs(w.Time-meteorSeconds) > 2*tick {
		t.Errorf("it strikes after %.2f s, and roars for %.2f", w.Time, meteorSeconds)
	}
}
