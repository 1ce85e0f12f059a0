package disk

import (
	"os"
	"path/filepath"
	"testing"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// releasedFolder holds a progress file and a records file in version 1.
func releasedFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "two-players"))); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestReleasedRecordsAreClassicAtTheFirstRevisionAndStaySoBesideNewOnes(t *testing.T) {
	dir := releasedFolder(t)
	old := save.Record{Board: save.Board{Difficulty: scene.Hard, Meteor: true}, Revision: rules.First, Name: "Zoë", Ticks: 50000}
	fresh := save.Record{Board: save.Board{Set: rules.Adventure}, Revision: rules.Newest, Name: "Rudi", Ticks: 60000}
	s := open(dir)
	s.AddRecord(fresh)
	mustClose(t, s)
	if got := reopened(t, dir).Records.All; len(got) != 2 || got[0] != old || got[1] != fresh {
		t.Errorf("got %+v", got)
	}
}

func TestAReleasedCheckpointGoesOnUnderTheNewestRevision(t *testing.T) {
	dir := releasedFolder(t)
	if got := continued(t, open(dir)).World.Setup.Rules; got != (rules.Rules{Set: rules.Classic, Revision: rules.Newest}) {
		t.Errorf("a released checkpoint goes on under %+v", got)
	}
}

// continued chooses Continue at the title. The store is closed at the end of the test.
func continued(t *testing.T, s *Store) *game.Game {
	t.Helper()
	t.Cleanup(func() { mustClose(t, s) })
	g := game.New(level.BuiltIn(), scene.Setup{Title: true}, s)
	g.Journal = replay.NewRuns(g.World)
	for _, button := range []input.Buttons{input.Down, input.Confirm} {
		g.Step(input.Step{Commands: input.Commands{{Pressed: button}}})
	}
	if g.World.Mode != scene.ModePlay {
		t.Fatalf("Continue leads to the mode %v", g.World.Mode)
	}
	return g
}

func TestASecondPlayerGetsHisStacksAndClonesBackWheneverHeJoins(t *testing.T) {
	dir := releasedFolder(t)
	t.Run("the first plays a level alone", func(t *testing.T) {
		g := continued(t, open(dir))
		g.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: g.World.Goal})
		for range 60 {
			g.Step(input.Step{})
		}
	})
	if saved := reopened(t, dir).Progress.Checkpoint; saved.Level != 8 || saved.Seats[1].Stacks != 25 || saved.Seats[1].Clones != 40 {
		t.Fatalf("the file holds %+v", saved)
	}

	g := continued(t, open(dir))
	join := func() { g.Step(input.Step{Joins: [input.Seats]bool{1: true}}) }
	expect := func(when string) {
		t.Helper()
		if second := g.World.Player(1); second.Powers.Stacks != 25 || len(second.Pack.Ring()) != 40 {
			t.Errorf("%s he has %d stacks and %d clones", when, second.Powers.Stacks, len(second.Pack.Ring()))
		}
	}
	join()
	expect("on joining")
	g.Apply(scene.Edit{Kind: scene.RestartLevel})
	expect("after starting the level again")
	g.Apply(scene.Edit{Kind: scene.Leave, Seat: 1})
	join()
	expect("on coming back")

	recording := must(replay.Decode(must(g.Journal.(*replay.Runs).Last().Encode())))
	player := must(recording.NewPlayer())
	if err := player.Finish(game.NewSession(player.World)); err != nil {
		t.Error(err)
	}
}
