package game

import (
	"strings"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/scene"
)

func (c fixture) setSpeed(speed float64) {
	chosen := c.keeper.Settings()
	chosen.GameSpeed = speed
	c.keeper.SetSettings(chosen)
	c.wait(2)
}

func TestOnlyPlayAtOneMachineIsSlowed(t *testing.T) {
	c := atTitle(t, newKeeper())
	want := func(where string, speed float64) {
		t.Helper()
		if c.Speed() != speed {
			t.Errorf("%s the speed is %v, want %v", where, c.Speed(), speed)
		}
	}
	c.setSpeed(0.5)
	want("at the title", 1)
	c.press(input.Confirm)
	want("in play", 0.5)
	c.press(input.Pause)
	want("in the pause", 1)
	c.press(input.Pause)
	visiting(c, scene.New(c.World.Book(), scene.Setup{Empty: true, Seats: [input.Seats]scene.Seat{{Playing: true}, {Playing: true}}}), 1).run(3)
	want("as a guest", 1)
}

func TestARecordTellsOfSlowPlayEvenFromAnotherDay(t *testing.T) {
	keeper := newKeeper()
	yesterday := playing(t, keeper)
	yesterday.setSpeed(0.5)
	yesterday.setSpeed(1)
	yesterday.feed()
	yesterday.wait(2)
	yesterday.feed()
	if got := keeper.Progress(); got.Best[1] == 0 || got.BestSlowed != [save.Levels]bool{true} {
		t.Errorf("the best times are %v, and slowed %v; want only the first slowed", got.Best, got.BestSlowed)
	}
	today := atTitle(t, keeper)
	today.choose("Continue")
	today.feedToTheEnd()
	if item := recordItem(today.Game, 1, keeper.Records().All[0]); !strings.HasPrefix(item.Value, "*") || !strings.Contains(item.Note, "slowly") {
		t.Errorf("the record shows as %q, %q", item.Value, item.Note)
	}
	today.choose("Again")
	today.feedToTheEnd()
	if all := keeper.Records().All; len(all) != 2 || all[0].Slowed == all[1].Slowed {
		t.Errorf("after a run at full speed, the records are %+v", all)
	}
}

func TestTheFieldOfViewChangesBehindThePauseAndStaysSo(t *testing.T) {
	c := playingWith(t, func(*settings.Settings) {})
	usual, chosen := c.Cameras[0].FOV, c.keeper.Settings()
	chosen.FieldOfView = 1.25
	c.press(input.Pause)
	c.keeper.SetSettings(chosen)
	for _, when := range []string{"in the pause", "in play"} {
		c.wait(30)
		if got := c.Cameras[0].Between(0.5).FOV / usual; got < 1.249 || got > 1.251 {
			t.Errorf("%s it is %v times as wide", when, got)
		}
		c.press(input.Pause)
	}
}
