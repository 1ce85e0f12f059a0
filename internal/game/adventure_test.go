package game

import (
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

var adventure = rules.Rules{Set: rules.Adventure}

func adventureAtTitle(t *testing.T, keeper save.Keeper) fixture {
	return fixture{New(level.BuiltIn(), scene.Setup{Rules: adventure, Title: true, Empty: true}, keeper), t}
}

func keeperWith(count int) *save.Memory {
	keeper := newKeeper()
	keeper.Change(func(p *save.Progress) { p.Prizes = prizes.First(count) })
	return keeper
}

// eatDinner does the job of a bare level.
func (c fixture) eatDinner() {
	c.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: max(0, c.World.Goal-c.World.Score)})
	c.wait(1)
}

// doJob waits for the card that follows the job, and until that listens.
func (c fixture) doJob() {
	c.t.Helper()
	c.eatDinner()
	c.waitFor("a card", func() bool { return c.Menu() != nil })
	c.wait(clock.StepsPerSecond)
}

func (c fixture) wantLevel(set rules.Set, number int) {
	c.t.Helper()
	c.wait(clock.StepsPerSecond)
	if w := c.World; w.Setup.Rules.Set != set || w.Level.Number != number || w.Mode != scene.ModePlay || c.Menu() != nil {
		c.t.Fatalf("%v, level %d, %v, the menu %q; want to play level %d of %v", w.Setup.Rules.Set, w.Level.Number, w.Mode, c.screen(), number, set)
	}
}

func TestANewPlayerWhoOnlyPressesConfirmPlaysLevelOneAndThenSeesHome(t *testing.T) {
	keeper := newKeeper()
	c := adventureAtTitle(t, keeper)
	c.press(input.Confirm)
	c.wantLevel(rules.Adventure, 1)
	c.eatDinner()
	if won := keeper.Progress().Prizes; won.Total() != 2 {
		t.Errorf("in the step of the job and dinner, %v is saved", won)
	}
	if notice, _ := c.Notice(); notice != "New in the kennel: Party hat" {
		t.Errorf("the notice is %q", notice)
	}
	c.doJob()
	c.press(input.Confirm)
	c.wantLevel(rules.Adventure, level.Home)

	c = adventureAtTitle(t, keeper)
	c.press(input.Confirm)
	c.wantLevel(rules.Adventure, level.Home)
}

func TestTheCardIgnoresThePressesOfPlayAndItsChoicesAreInTheReplay(t *testing.T) {
	c := adventureAtTitle(t, keeperWith(5))
	runs := replay.NewRuns(c.World)
	c.Journal = runs
	c.choose("Levels", "Blue Maze")
	c.eatDinner()
	c.pressUntil(input.Jump|input.Confirm, "the card", func() bool { return c.Menu() != nil })
	c.press(input.Jump|input.Confirm, input.Bark|input.Cancel, input.Left)
	c.wantScreen("cleared")
	c.wait(clock.StepsPerSecond)
	c.choose("Stay")
	c.wantLevel(rules.Adventure, 2)
	c.press(input.Pause)
	c.choose("Go on")
	c.wantLevel(rules.Adventure, 3)
	c.doJob()
	c.press(input.Confirm)
	c.wantLevel(rules.Adventure, 4)
	c.press(input.Pause)
	c.choose("Go home")
	c.wantLevel(rules.Adventure, level.Home)

	file, err := runs.Last().Encode()
	if err != nil {
		t.Fatal(err)
	}
	recording, err := replay.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	player, err := recording.NewPlayer()
	if err == nil {
		err = player.Finish(NewSession(player.World))
	}
	if err != nil || player.World.Level.Number != level.Home {
		t.Errorf("the replay does not come home: %v", err)
	}
}

func TestEachSetOfRulesHasItsOwnContinueAndAdventureLeavesClassicAlone(t *testing.T) {
	keeper := newKeeper()
	c := adventureAtTitle(t, keeper)
	c.choose("Classic", "Play")
	c.feed()
	c.feed()
	classic := keeper.Progress()

	c.showTitle()
	c.choose("Levels", "Lava Islands") // which Classic has reached
	c.doJob()
	c.choose("Go on")
	c.wantLevel(rules.Adventure, 4)
	if got := keeper.Progress(); got.Checkpoint != classic.Checkpoint || got.Best != classic.Best || got.Reached != 3 || keeper.Ghost(3).Ticks > 0 {
		t.Errorf("Classic's progress went from %+v to %+v", classic, got)
	}
	c.showTitle()
	c.choose("Continue")
	c.wantLevel(rules.Adventure, 4)
	c.showTitle()
	c.choose("Classic", "Continue")
	c.wantLevel(rules.Classic, 3)
	c.showTitle()
	c.choose("Continue")
	c.wantLevel(rules.Adventure, 4)
}

func TestTheStarsBadgeIsSavedAtOnce(t *testing.T) {
	keeper := newKeeper()
	c := adventureAtTitle(t, keeper)
	c.choose("Play")
	c.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemStar, Count: 1})
	c.wait(1)
	if won := keeper.Progress().Prizes; !won.Badge(1) || won.Total() != 0 || won.Opens(2) {
		t.Errorf("got %v", won)
	}
}

func TestTheLastJobLeadsToTheEndingTheCreditsAndHome(t *testing.T) {
	keeper := keeperWith(95)
	c := adventureAtTitle(t, keeper)
	c.choose("Levels", "Final Dog Park")
	c.doJob()
	c.wantScreen("ending")
	c.press(input.Confirm)
	c.wantScreen("credits")
	c.press(input.Confirm)
	c.wantLevel(rules.Adventure, level.Home)
	if c.World.Prizes.Jobs() != level.Count || len(keeper.Records().All) > 0 {
		t.Errorf("%d jobs are done, and the records are %v", c.World.Prizes.Jobs(), keeper.Records().All)
	}
}

func TestTheTitleOfClassicIsAsReleased(t *testing.T) {
	want := []string{"Play", "Continue", "Levels", "Together", "Records", "Settings", "Credits", "Quit"}
	rows := atTitle(t, newKeeper()).Menu().Rows
	for i, row := range rows {
		if len(rows) != len(want) || row[0].Label != want[i] {
			t.Fatalf("item %d of %d is %q", i+1, len(rows), row[0].Label)
		}
	}
}

func TestEachProfileKeepsItsOwnAndErasingTakesTheRightAnswer(t *testing.T) {
	keeper := keeperWith(7)
	c := adventureAtTitle(t, keeper)
	c.choose("Profiles", "Heart", "Play")
	c.wantLevel(rules.Adventure, 1)
	c.eatDinner()
	totals := func() [2]int {
		all := keeper.Profiles().All
		return [...]int{all[0].Prizes.Total(), all[1].Prizes.Total()}
	}
	c.showTitle()
	c.choose("Profiles")
	for _, try := range []struct {
		answer string
		want   [2]int
	}{{"7", [...]int{7, 2}}, {"56", [...]int{7, 0}}} {
		c.choose("Erase")
		c.Step(input.Step{Typing: input.Typing{Text: try.answer}})
		c.press(input.Confirm)
		if c.wantScreen("profiles"); totals() != try.want {
			t.Errorf("after the answer %s the profiles have %v prizes", try.answer, totals())
		}
	}
}

func TestAJobCanBePassedByButNotTheOneBeforeTheLast(t *testing.T) {
	var won prizes.Won
	won.Add(2, level.PrizeJob)
	won.Add(level.Count-2, level.PrizeJob)
	for number, want := range map[int]bool{3: true, 4: true, 5: false, level.Count - 1: true, level.Count: false} {
		if won.Opens(number) != want {
			t.Errorf("level %d: open is %v", number, !want)
		}
	}
}

func TestTheFirstHatIsShownAndPutOn(t *testing.T) {
	keeper := newKeeper()
	c := adventureAtTitle(t, keeper)
	c.choose("Play")
	c.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: c.World.Goal})
	c.wait(2)
	hat := keeper.Progress().Outfit[outfit.Hat]
	if _, picture := c.NoticeIcon(); hat == outfit.None || picture != itemPicture(hat) || c.Own().Outfit[outfit.Hat] != hat {
		t.Errorf("the profile has hat %v, he wears %v, and the notice shows %q", hat, c.Own().Outfit[outfit.Hat], picture.Name)
	}
}
