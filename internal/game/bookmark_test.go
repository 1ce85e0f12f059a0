package game

import (
	"testing"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// withJobs is adventureAtTitle with the levels as they really are.
func withJobs(t *testing.T, keeper save.Keeper) fixture {
	return fixture{New(level.BuiltIn(), scene.Setup{Rules: adventure, Title: true}, keeper), t}
}

// autoplayUntil lets the built-in player do the job.
func (c fixture) autoplayUntil(what string, done func() bool) {
	c.t.Helper()
	pilot := autoplay.New(0)
	for range 300 * clock.StepsPerSecond {
		if done() {
			return
		}
		var step input.Step
		step.Commands[0], step.Looks[0] = pilot.Play(c.World, c.Cameras[0].Yaw)
		c.Step(step)
	}
	c.t.Fatalf("played in vain for %s", what)
}

// leftMidway returns a profile that came to level 5 from home, and stopped after that job's first step.
func leftMidway(t *testing.T) (*save.Memory, uint64) {
	t.Helper()
	keeper := keeperWith(20)
	c := withJobs(t, keeper)
	c.choose("Play")
	c.wait(100)
	c.travel(5)
	c.wantLevel(rules.Adventure, 5)
	c.autoplayUntil("the first step", func() bool { return c.World.Quest.Job.Step == 1 })
	return keeper, c.World.Hash()
}

func TestContinueGoesOnWithAJobWhereItWasLeft(t *testing.T) {
	keeper, hash := leftMidway(t)
	c := withJobs(t, keeper)
	runs := replay.NewRuns(c.World)
	c.Journal = runs
	c.goTo("Continue")
	c.Menu().Item().Do()
	if c.World.Hash() != hash || c.World.Quest.Job.Step != 1 {
		t.Fatalf("he is at step %d of level %d, in another state than he left", c.World.Quest.Job.Step, c.World.Level.Number)
	}

	c.autoplayUntil("the second step", func() bool { return c.World.Quest.Job.Step == 2 })
	again := withJobs(t, keeper)
	if again.choose("Continue"); again.World.Quest.Job.Step != 2 {
		t.Errorf("left a second time, the job goes on at step %d", again.World.Quest.Job.Step)
	}

	c.autoplayUntil("the job", func() bool { return c.World.Quest.Job.Done })
	if keeper.Progress().Bookmark != nil {
		t.Error("a job that is done is still bookmarked")
	}
	player, err := runs.Last().NewPlayer()
	if err == nil {
		err = player.Finish(NewSession(player.World))
	}
	if err != nil {
		t.Errorf("the replay of the resumed run: %v", err)
	}
}

func TestPlayGoesOnWithAnUnfinishedJobToo(t *testing.T) {
	veteran, _ := leftMidway(t)
	newcomer := newKeeper()
	c := withJobs(t, newcomer)
	c.choose("Play")
	c.autoplayUntil("the first step", func() bool { return c.World.Quest.Job.Step == 1 })
	for number, keeper := range map[int]save.Keeper{1: newcomer, 5: veteran} {
		c := withJobs(t, keeper)
		if c.choose("Play"); c.World.Level.Number != number || c.World.Quest.Job.Step != 1 {
			t.Errorf("he is at step %d of level %d, want level %d", c.World.Quest.Job.Step, c.World.Level.Number, number)
		}
	}
}

func TestAResumedJobSeatsThoseWhoAreHereNow(t *testing.T) {
	keeper, _ := leftMidway(t)
	c := withJobs(t, keeper)
	c.Step(input.Step{Joins: [input.Seats]bool{1: true}})
	if c.choose("Continue"); c.World.Quest.Job.Step != 1 || len(c.World.Players) != 2 {
		t.Errorf("%d players are at step %d", len(c.World.Players), c.World.Quest.Job.Step)
	}
}

func TestAJobStartsAfreshWhenItsBookmarkDoesNotFit(t *testing.T) {
	for name, spoil := range map[string]func(*save.Progress){
		"the level has changed":   func(p *save.Progress) { p.Bookmark.Hash++ },
		"a newer game made it":    func(p *save.Progress) { p.Bookmark.Rules = rules.Newest + 1 },
		"it holds only a summary": func(p *save.Progress) { p.Bookmark = &replay.Recording{Summary: p.Bookmark.Summary} },
	} {
		keeper, _ := leftMidway(t)
		keeper.Change(spoil)
		c := withJobs(t, keeper)
		c.choose("Continue")
		if c.wantLevel(rules.Adventure, 5); c.World.Quest.Job.Step != 0 || keeper.Progress().Bookmark != nil {
			t.Errorf("%s, yet he is at step %d, or the bookmark is kept", name, c.World.Quest.Job.Step)
		}
	}
}

func TestResumingFromLevelsMovesContinueAndKeepsLaterPrizes(t *testing.T) {
	keeper, _ := leftMidway(t)
	keeper.Change(func(p *save.Progress) { p.Place = level.Home; p.Prizes.Add(9, level.PrizeJob) })
	c := withJobs(t, keeper)
	c.choose("Levels", "Grass Hills")
	if p := keeper.Progress(); c.World.Quest.Job.Step != 1 || p.Place != 5 || !p.Prizes.In(9).Has(level.PrizeJob) {
		t.Errorf("he is at step %d, Continue leads to %d, and the prizes are %v", c.World.Quest.Job.Step, p.Place, p.Prizes)
	}
}

func TestALevelThatGoesOnTooLongKeepsItsLastBookmark(t *testing.T) {
	keeper, hash := leftMidway(t)
	c := withJobs(t, keeper)
	c.choose("Continue")
	c.World.LevelTicks = longestBookmark
	c.autoplayUntil("the second step", func() bool { return c.World.Quest.Job.Step == 2 })
	if got := keeper.Progress().Bookmark.Hash; got != hash {
		t.Errorf("the bookmark's hash is %x, want %x", got, hash)
	}
}

func TestAJobIsNotTimedForTwoNorWhenSlowed(t *testing.T) {
	for name, change := range map[string]func(fixture){
		"two": func(c fixture) { c.Step(input.Step{Joins: [input.Seats]bool{1: true}}) },
		"slowed": func(c fixture) {
			chosen := c.keeper.Settings()
			chosen.GameSpeed = 0.5
			c.keeper.SetSettings(chosen)
		},
	} {
		c := adventureAtTitle(t, keeperWith(5))
		c.choose("Levels", "Clean Bedroom")
		change(c)
		if c.doJob(); c.keeper.Progress().JobBest[0] != 0 {
			t.Errorf("%s: the job was timed", name)
		}
	}
}

func TestOnlyAJobThatIsDoneAgainIsTimed(t *testing.T) {
	keeper := newKeeper()
	c := adventureAtTitle(t, keeper)
	c.choose("Play")
	if c.doJob(); keeper.Progress().JobBest[0] != 0 || c.run.jobTicks != 0 {
		t.Error("the first time was timed")
	}
	c = adventureAtTitle(t, keeper)
	c.choose("Continue")
	c.wait(99)
	if c.doJob(); keeper.Progress().JobBest[0] != 101 {
		t.Errorf("the best is %d ticks, want 101", keeper.Progress().JobBest[0])
	}
	if tile := adventureLevels(c.Game).Rows[0][0]; tile.Medal != menu.Gold {
		t.Errorf("the level's tile has medal %d", tile.Medal)
	}
}

// A level must not depend on anything of the run before it that a checkpoint leaves out.
func TestEveryLevelPlaysTheSameFromItsCheckpoint(t *testing.T) {
	c := withJobs(t, keeperWith(100))
	c.choose("Play")
	c.Apply(scene.Edit{Kind: scene.SetOptions, Setup: scene.Setup{Difficulty: scene.Medium}})
	for number := 1; number <= level.Count; number++ {
		c.waitFor("him to be free", func() bool { return !c.World.Caught() && c.World.Mode == scene.ModePlay })
		c.travel(number)
		c.wantLevel(rules.Adventure, number)
		c.autoplayUntil("ten seconds", func() bool { return c.World.LevelTime > 10 })
		bookmark := c.level.recorder.Recording()
		session := NewSession(scene.New(level.BuiltIn(), bookmark.Setup()))
		if err := bookmark.PlayOn(session.World).Finish(session); err != nil {
			t.Errorf("level %d: %v", number, err)
		}
	}
}
