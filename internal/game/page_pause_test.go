package game

import (
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

const restartLabel = "Start the level again"

func TestStartingTheLevelAgainKeepsTheRunAndWhatRudiBrought(t *testing.T) {
	c := atTitle(t, newKeeper())
	runs := replay.NewRuns(c.World)
	c.Journal = runs
	c.choose("Play")
	c.Apply(scene.Edit{Kind: scene.Give, Item: scene.Item(powerups.Speed), Count: 2})
	c.feed()
	c.Apply(scene.Edit{Kind: scene.Give, Item: scene.Item(powerups.Speed), Count: 5})
	c.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: 3})
	c.hold(input.Command{Forward: input.FullTilt}, 60)
	c.press(input.Pause)
	ticks := c.World.Totals.Ticks
	c.choose(restartLabel)
	w, dog := c.World, c.World.Players[0]
	if c.Paused() || w.Level.Number != 2 || w.Score != 0 || dog.Powers.Stacks != 2 || dog.Position != (motion.Vec{}) || w.Totals.Ticks != ticks+1 {
		t.Errorf("paused %v, level %d, score %d, %d stacks, at %v, with %+v", c.Paused(), w.Level.Number, w.Score, dog.Powers.Stacks, dog.Position, w.Totals)
	}
	player, err := runs.Last().NewPlayer()
	if err == nil {
		err = player.Finish(NewSession(player.World))
	}
	if err != nil {
		t.Error(err)
	}
}

func TestALevelByItselfStartsAgainWithItsClock(t *testing.T) {
	c := playing(t, newKeeper())
	c.startLevel(3)
	c.wait(60)
	c.press(input.Pause)
	if c.choose(restartLabel); c.Paused() || c.World.Level.Number != 3 || c.World.Totals.Ticks != 1 {
		t.Errorf("paused %v, level %d, after %d ticks", c.Paused(), c.World.Level.Number, c.World.Totals.Ticks)
	}
}

func TestNeitherAGuestNorADogInTheNetCanStartTheLevelAgain(t *testing.T) {
	guest, caught := atTitle(t, newKeeper()), playingWith(t, onHard)
	everyRole[RoleGuest](guest)
	caught.waitFor("the catcher", caught.World.Caught)
	for name, c := range map[string]fixture{"a guest": guest, "a dog in the net": caught} {
		c.press(input.Pause)
		c.wantScreen("pause")
		for _, row := range c.Menu().Rows {
			if row[0].Label == restartLabel && row[0].Selectable() {
				t.Errorf("%s can", name)
			}
		}
	}
}
