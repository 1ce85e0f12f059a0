package game

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

func TestOneConfirmAtTheTitleStartsPlayWithoutAJump(t *testing.T) {
	c := atTitle(t, newKeeper())
	c.press(input.Confirm | input.Jump)
	if c.World.Mode != scene.ModePlay || c.Paused() || c.World.Players[0].Position.Y != 0 || c.Feedback() != menu.Confirmed {
		t.Errorf("mode %v, paused %v, height %v, cue %v", c.World.Mode, c.Paused(), c.World.Players[0].Position.Y, c.Feedback())
	}
}

func TestPauseStopsTheWorldAndEachOfThreeButtonsResumes(t *testing.T) {
	c := playing(t, newKeeper())
	for _, button := range []input.Buttons{input.Pause, input.Confirm, input.Cancel, input.Pause | input.Cancel} {
		c.press(input.Pause)
		before := c.World.Ticks
		if c.wait(5); !c.Paused() || c.World.Ticks != before || len(c.Events()) > 0 {
			t.Fatalf("paused %v, after %d ticks", c.Paused(), c.World.Ticks-before)
		}
		if c.press(button); c.Paused() {
			t.Errorf("%b does not resume", button)
		}
	}
}

func TestPauseStopsTheMeteorAndTheFlyAwayToo(t *testing.T) {
	for item, mode := range map[scene.Item]scene.Mode{scene.ItemStar: scene.ModeMeteor, scene.ItemTreat: scene.ModeFlyAway} {
		c := playing(t, newKeeper())
		c.startLevel(20)
		c.Apply(scene.Edit{Kind: scene.Give, Item: item, Count: c.World.Goal})
		c.press(input.Pause)
		if c.wait(600); c.World.Mode != mode || c.World.ModeTime != 0 || !c.Paused() {
			t.Errorf("paused in %v, it is %v s into %v", mode, c.World.ModeTime, c.World.Mode)
		}
	}
}

func TestInSettingsEscapeGoesBackOneAndStartResumes(t *testing.T) {
	c := playing(t, newKeeper())
	c.press(input.Pause)
	c.choose("Settings")
	c.press(input.Pause | input.Cancel)
	c.wantScreen("pause")
	c.choose("Settings")
	c.press(input.Pause)
	c.wantScreen("")
}

func TestPlayPausesWhenThePlayerCannotGoOn(t *testing.T) {
	pad := input.Device{OnPad: true}
	for name, test := range map[string]struct {
		using input.Device
		step  input.Step
		want  bool
	}{
		"the window is away":       {step: input.Step{Away: true}, want: true},
		"the pad in use is lost":   {using: pad, step: input.Step{PadsLost: [input.Seats]bool{true}}, want: true},
		"a pad laid aside is lost": {step: input.Step{PadsLost: [input.Seats]bool{true}}},
		"nobody's pad is lost":     {using: pad, step: input.Step{PadsLost: [input.Seats]bool{2: true}}},
	} {
		c := playing(t, newKeeper())
		c.Step(input.Step{Device: test.using})
		if c.Step(test.step); c.Paused() != test.want {
			t.Errorf("%s: paused = %v", name, c.Paused())
		}
	}
}

func TestAPauseSettlesOnlyWhenNothingMoves(t *testing.T) {
	c := playing(t, newKeeper())
	if c.wait(60); c.Settled() {
		t.Error("play has settled")
	}
	c.press(input.Pause)
	if c.wait(60); !c.Settled() {
		t.Error("the pause has not settled")
	}
	if c.press(input.Down); c.Settled() {
		t.Error("a press leaves it settled")
	}
	c.Notify("Something.")
	if c.wait(60); c.Settled() {
		t.Error("a notice leaves it settled")
	}
}

func TestEveryScreenOpensAndClosesByButtonsAndByMouse(t *testing.T) {
	c := atTitle(t, newKeeper())
	screen := menu.NewScreen(width, height, 1)
	for _, label := range []string{"Levels", "Records", "Settings", "Credits"} {
		c.choose(label)
		c.wantScreen(strings.ToLower(label))
		c.press(input.Cancel)
		c.click(c.cell(label).Middle())
		c.wantScreen(strings.ToLower(label))
		if c.Menu().Card {
			c.click(c.cell(c.Menu().Item().Label).Middle())
		} else {
			c.click(c.Menu().Arrange(screen, 0).Close.Middle())
		}
		c.wantScreen("title")
	}
	c.click(c.cell("Play").Middle())
	c.click(screen.CornerButton().Middle())
	c.click(c.cell("Back to the title").Middle())
	if c.click(c.cell("Quit").Middle()); !c.Quit() {
		t.Error("the game goes on")
	}
}

func TestEverySettingCanBeChangedAndIsKeptAtOnce(t *testing.T) {
	for _, option := range settings.Options {
		keeper := newKeeper()
		c := atTitle(t, keeper)
		c.choose("Settings")
		c.openTab(option.Group)
		c.goTo(option.Label.Get())
		c.press(input.Right)
		want := settings.Default()
		if option.Adjust(&want, 1); keeper.Settings() != want || c.Menu().Item().Value != option.Text(&want) {
			t.Errorf("%s shows %q, want %q", option.Name, c.Menu().Item().Value, option.Text(&want))
		}
	}
}

func TestEveryNoteIsOfASetting(t *testing.T) {
	for name := range optionNotes {
		if !slices.ContainsFunc(settings.Options[:], func(o settings.Option) bool { return o.Name == name }) {
			t.Errorf("there is no setting %q", name)
		}
	}
}

func TestF11TogglesTheFullScreenSetting(t *testing.T) {
	keeper := newKeeper()
	if playing(t, keeper).Step(input.Step{Fullscreen: true}); !keeper.Settings().Fullscreen {
		t.Error("it is off")
	}
}

func atBindings(t *testing.T, keeper save.Keeper) fixture {
	c := atTitle(t, keeper)
	c.choose("Settings")
	c.openTab(settings.Controls)
	c.choose("Keys and buttons")
	return c
}

func TestASlotTakesOnlyWhatFitsIt(t *testing.T) {
	cancel := input.Commands{{Pressed: input.Cancel}}
	for name, test := range map[string]struct {
		step    input.Step
		want    input.Control
		waiting bool
	}{
		"a button":                   {step: input.Step{Control: input.PadNorth}, want: input.PadNorth},
		"the button that means back": {step: input.Step{Control: input.PadEast, Commands: cancel}, want: input.PadEast},
		"the same one clears it":     {step: input.Step{Control: input.PadSouth}},
		"a key is passed over":       {step: input.Step{Control: 'K'}, want: input.PadSouth, waiting: true},
		"Start leaves it":            {step: input.Step{Control: input.PadStart}, want: input.PadSouth},
		"Esc leaves it":              {step: input.Step{Control: input.KeyEscape, Commands: cancel}, want: input.PadSouth},
		"a click leaves it":          {step: input.Step{Pointer: input.Pointer{Clicked: true}}, want: input.PadSouth},
	} {
		keeper := newKeeper()
		c := atBindings(t, keeper)
		c.choose("Jump button 1")
		c.Step(test.step)
		c.wantScreen("bindings")
		if got := keeper.Settings().Pad[settings.Jump][0]; got != test.want || (c.Menu().Listen != nil) != test.waiting {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
		if c.wait(listenSteps); c.Menu().Listen != nil {
			t.Errorf("%s: it waits for ever", name)
		}
	}
}

func TestAConflictShowsOnBothActionsUntilAllIsPutBack(t *testing.T) {
	keeper := newKeeper()
	c := atBindings(t, keeper)
	c.choose("Jump key 1")
	c.Step(input.Step{Control: 'R'})
	for label, want := range map[string]string{"Jump key 1": "R is also Shake off.", "Shake off key 1": "R is also Jump."} {
		if c.goTo(label); !c.Menu().Item().Alarm || c.Menu().Item().Note != want {
			t.Errorf("%s says %q, want %q", label, c.Menu().Item().Note, want)
		}
	}
	if c.choose("Put everything back"); keeper.Settings() != settings.Default() {
		t.Error("the bindings stay changed")
	}
}

func TestARecordsReplayPlaysAndGoesBackToTheRecords(t *testing.T) {
	played := atTitle(t, newKeeper())
	runs := replay.NewRuns(played.World)
	played.Journal = runs
	played.press(input.Confirm)
	played.hold(input.Command{Forward: input.FullTilt}, 30)
	played.press(input.Pause)
	played.choose("Settings", "Difficulty", "Spin mode")
	played.press(input.Pause)
	played.wait(30)

	keeper := newKeeper()
	keeper.AddRecord(save.Record{Name: "Zoë", Ticks: 60, Replay: "hers"})
	c := atTitle(t, keeper)
	c.choose("Records", "Zoë")
	if first, second := c.TakeWatch(), c.TakeWatch(); first != "hers" || second != "" {
		t.Fatalf("asked for %q and then %q", first, second)
	}
	if err := c.Watch(runs.Last()); err != nil {
		t.Fatal(err)
	}
	c.wait(100)
	if status, _ := c.Watching(); !status.Over || status.Fault != nil || c.World.Catcher == nil || !c.World.Setup.NoSpin {
		t.Errorf("the replay came to %+v with %+v", status, c.World.Setup)
	}
	c.press(input.Cancel)
	c.wantScreen("records")
	if c.Quit() || keeper.Progress().Reached > 0 {
		t.Errorf("quit %v, progress %+v", c.Quit(), keeper.Progress())
	}
}

func TestNoticesShowOnceEachInTurn(t *testing.T) {
	c := playing(t, newKeeper())
	c.Notify("First.")
	c.Notify("First.")
	c.Step(input.Step{Unmapped: "Wheel"})
	var shown []string
	c.waitFor("the last notice to go", func() bool {
		notice, _ := c.Notice()
		if notice != "" {
			shown = append(shown, strings.Fields(notice)[0])
		}
		return notice == ""
	})
	if got := slices.Compact(shown); !slices.Equal(got, []string{"First.", "Wheel"}) || c.Paused() {
		t.Errorf("showed %q, paused %v", got, c.Paused())
	}
}

func TestNoRunOfPressesLeavesThePlayerWithoutAMenuOrADog(t *testing.T) {
	buttons := []input.Buttons{input.Up, input.Down, input.Left, input.Right, input.Confirm, input.Cancel, input.Pause, 0}
	rapid.Check(t, func(r *rapid.T) {
		c := atTitle(t, newKeeper())
		for _, button := range rapid.SliceOfN(rapid.SampledFrom(buttons), 60, 60).Draw(r, "presses") {
			if c.press(button); button == 0 && !c.Paused() && c.World.Mode == scene.ModePlay {
				c.feed()
			}
			if m := c.Menu(); m == nil && c.World.Mode != scene.ModePlay || m != nil && !m.Item().Selectable() && !c.SettingUpPad() {
				r.Fatalf("stuck in mode %v on the screen %q", c.World.Mode, c.screen())
			}
		}
	})
}

func TestUpAndDownGoThroughEveryItemOfTheTitle(t *testing.T) {
	want := []string{"levels", "together", "classic", "my_levels", "settings", "profiles", "credits", "quit", "play"}
	for _, button := range []input.Buttons{input.Down, input.Up} {
		c := adventureAtTitle(t, newKeeper())
		var got []string
		for range want {
			c.press(button)
			got = append(got, c.Menu().Item().ID)
		}
		if button == input.Up {
			slices.Reverse(got[:len(got)-1])
		}
		if !slices.Equal(got, want) {
			t.Errorf("the items are %v", got)
		}
	}
}
