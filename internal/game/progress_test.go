package game

import (
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

func TestContinueStartsTheLastLevelBegunWithWhatRudiBrought(t *testing.T) {
	keeper := newKeeper()
	yesterday := playing(t, keeper)
	yesterday.Apply(scene.Edit{Kind: scene.Give, Item: scene.Item(powerups.Speed), Count: 2})
	yesterday.feed()
	yesterday.feed()
	yesterday.Apply(scene.Edit{Kind: scene.Give, Item: scene.Item(powerups.Speed), Count: 5})

	playing(t, keeper).wait(10) // Play, by mistake

	today := atTitle(t, keeper)
	today.choose("Continue")
	if number, stacks := today.World.Level.Number, today.World.Players[0].Powers.Stacks; number != 3 || stacks != 2 {
		t.Errorf("level %d with %d stacks, want 3 with 2", number, stacks)
	}
}

func TestBeingCaughtOnHardCannotBeUndoneByContinue(t *testing.T) {
	keeper, hard := newKeeper(), settings.Default()
	hard.Difficulty = scene.Hard
	keeper.SetSettings(hard)
	c := playing(t, keeper)
	c.feed()
	c.wait(20 * clock.StepsPerSecond)
	if got := keeper.Progress(); got.Checkpoint.Level != 1 || got.Reached != 2 {
		t.Errorf("Continue starts at %d and %d is reached, want 1 and 2", got.Checkpoint.Level, got.Reached)
	}
}

func TestAWholeRunIsRankedAtOnceAndOneConfirmLeavesItsCard(t *testing.T) {
	keeper := newKeeper()
	c := playing(t, keeper)
	c.feedToTheEnd()
	want := save.Record{Revision: rules.Newest, Name: defaultName, Ticks: c.World.Totals.Ticks}
	if got := keeper.Records().All; len(got) != 1 || got[0] != want || keeper.Progress().Checkpoint != nil {
		t.Errorf("the records are %+v and the checkpoint %+v, want %+v and none", got, keeper.Progress().Checkpoint, want)
	}
	if c.press(input.Confirm | input.Jump); c.World.Mode != scene.ModeTitle {
		t.Errorf("the mode is %v", c.World.Mode)
	}
}

func TestASignedNameIsUsedForTheNextRunToo(t *testing.T) {
	keeper := newKeeper()
	c := playing(t, keeper)
	c.feedToTheEnd()
	c.choose("Sign it")
	c.Step(input.Step{Typing: input.Typing{Text: "Zoë Ångström-Łukasiewicz"}})
	c.press(input.Confirm)
	c.choose("Again")
	c.feedToTheEnd()
	if got, want := keeper.Records().All, "Zoë Ångström-Łukas"; len(got) != 2 || got[0].Name != want || got[1].Name != want {
		t.Errorf("got %+v, want two by %q", got, want)
	}
}

func TestARunRanksOnTheBoardThatItEarned(t *testing.T) {
	keeper := newKeeper()
	c := playing(t, keeper)
	c.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemStar, Count: 1})
	c.waitFor("level 2", func() bool { return c.World.Level.Number == 2 })
	c.press(input.Pause)
	c.choose("Settings", "Difficulty", "Difficulty")
	c = atTitle(t, keeper)
	c.choose("Continue")
	c.feedToTheEnd()
	if got, want := keeper.Records().All[0].Board, (save.Board{Difficulty: scene.Easy, Meteor: true}); got != want || c.World.Ending != scene.Victorious {
		t.Errorf("a run begun on Easy ranks on %+v, with ending %v", got, c.World.Ending)
	}
}

func TestARunFromALaterLevelIsNoRecordEvenIfContinued(t *testing.T) {
	keeper := newKeeper()
	fixture{New(level.BuiltIn(), scene.Setup{Level: 19, Empty: true}, keeper), t}.feed()
	c := atTitle(t, keeper)
	c.choose("Continue")
	if c.feedToTheEnd(); len(keeper.Records().All) > 0 {
		t.Errorf("got %+v", keeper.Records().All)
	}
}

func TestAPlayersOwnLevelLeavesNoProgress(t *testing.T) {
	models, levels := level.BuiltIn().Sources()
	book, err := level.NewBook(models, levels[:1])
	if err != nil {
		t.Fatal(err)
	}
	keeper := newKeeper()
	fixture{New(book, scene.Setup{Empty: true}, keeper), t}.feedToTheEnd()
	if keeper.Progress() != (save.Progress{}) || len(keeper.Records().All) > 0 {
		t.Errorf("got %+v and %+v", keeper.Progress(), keeper.Records())
	}
}

func TestTheBestRunOfALevelRacesAsAGhost(t *testing.T) {
	keeper := newKeeper()
	c := atTitle(t, keeper)
	c.choose("Levels", c.World.Book().Level(1).Name)
	if _, shown := c.Ghost(1); shown {
		t.Error("a first try has a ghost")
	}
	c.hold(input.Command{Forward: input.FullTilt}, 10*save.TicksPerPose)
	wasAt := c.World.Players[0].Position
	c.hold(input.Command{Forward: input.FullTilt}, 20)
	c.feed()
	best := keeper.Progress().Best[0]
	c.press(input.Confirm | input.Jump)
	c.wantScreen("end")

	for range 2 { // the slower try leaves ghost and time alone
		c.choose("Again")
		c.wait(10 * save.TicksPerPose)
		if pose, shown := c.Ghost(1); !shown || pose.Position.Distance(wasAt) > 1e-9 {
			t.Fatalf("the ghost is at %v, want %v", pose.Position, wasAt)
		}
		c.wait(best)
		c.feed()
	}
	if got := keeper.Progress(); best != 51 || got.Best[0] != best || got.Checkpoint != nil {
		t.Errorf("the best time was %d, and progress is %+v", best, got)
	}
	c.wait(120)
	if c.press(input.Confirm); c.World.Level.Number != 2 {
		t.Errorf("one press on the card leads to level %d in the mode %v, want the next", c.World.Level.Number, c.World.Mode)
	}
}

func TestLevelsOffersOnlyThoseReached(t *testing.T) {
	c := atTitle(t, save.NewMemory(settings.Default(), save.Progress{Reached: 3}, save.Records{}))
	c.choose("Levels")
	for _, row := range c.Menu().Rows {
		for _, tile := range row {
			if tile.Selectable() != (tile.Number <= 3) {
				t.Errorf("level %d: open = %v", tile.Number, tile.Selectable())
			}
		}
	}
}

func TestMedalsGoByPar(t *testing.T) {
	place := &level.Level{Par: 40}
	for _, want := range []struct {
		ticks int
		medal menu.Medal
		next  string
	}{
		{2400, menu.Gold, "Gold. There is nothing better."}, {2401, menu.Silver, "Gold takes 0:40."},
		{3601, menu.Bronze, "Silver takes 1:00."}, {6001, menu.NoMedal, "Bronze takes 1:40."}, {0, menu.NoMedal, "Bronze takes 1:40."},
	} {
		if medal, next := medalFor(place, want.ticks); medal != want.medal || next != want.next {
			t.Errorf("%d ticks: got %v and %q, want %+v", want.ticks, medal, next, want)
		}
	}
}

func TestTheEndCardSaysWhoAteMost(t *testing.T) {
	players := []*scene.Player{{Seat: 0, Eaten: 4}, {Seat: 2, Eaten: 9}}
	if got, want := whoAteMost(players), "Player 3 ate most: 9 treats."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := whoAteMost(append(players, &scene.Player{Seat: 3, Eaten: 9})), "A tie, at 9 treats."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheDemoStartsAfterThirtySecondsAloneSavesNothingAndEndsOnAPress(t *testing.T) {
	keeper := newKeeper()
	c := atTitle(t, keeper)
	c.wait(20 * clock.StepsPerSecond)
	c.press(input.Down)
	if c.wait(30*clock.StepsPerSecond - 1); c.Demo() {
		t.Fatal("it starts early")
	}
	if c.wait(clock.StepsPerSecond); !c.Demo() || c.World.Mode != scene.ModePlay || c.Menu() != nil {
		t.Fatalf("demo %v, mode %v, screen %q", c.Demo(), c.World.Mode, c.screen())
	}
	c.Step(input.Step{Control: 'K'})
	c.wantScreen("title")
	c.press(input.Confirm)
	if player := c.World.Players[0]; c.Demo() || player.Powers.Stacks > 0 || keeper.Progress().Checkpoint.Seats[0].Clones > 0 {
		t.Errorf("play begins with the demo's dog: %+v", keeper.Progress().Checkpoint)
	}
}
