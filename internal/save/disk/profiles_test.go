package disk

import (
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

func profilesIn(t *testing.T, dir string) save.Profiles {
	t.Helper()
	s := open(dir)
	mustClose(t, s)
	if notices := s.Notices(); notices != nil {
		t.Fatalf("a new start says %q", notices)
	}
	return s.Profiles()
}

func win(count int) func(*save.Progress) {
	return func(p *save.Progress) { p.Prizes.Merge(prizes.First(count)) }
}

func TestAReleasedSaveIsTheFirstProfileAndStaysWholeThroughAdventure(t *testing.T) {
	for _, sample := range []string{"testdata/version-1", "testdata/two-players"} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS(sample)); err != nil {
			t.Fatal(err)
		}
		want, s := reopened(t, dir), open(dir)
		reached := want.Progress.Reached
		g := game.New(level.BuiltIn(), scene.Setup{Rules: rules.Rules{Set: rules.Adventure}, Level: 2, Empty: true}, s)
		if won := &g.World.Prizes; reached < 4 || !won.Opens(reached) || won.Opens(reached+1) || won.Total() != 0 {
			t.Errorf("%s: with %d levels reached, Adventure starts with %v", sample, reached, *won)
		}
		g.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: g.World.Goal})
		g.Step(input.Step{})
		mustClose(t, s)

		want.Progress.Last, want.Progress.Place, want.Progress.Prizes = rules.Adventure, 2, g.World.Prizes
		want.Progress.Outfit = g.World.Players[0].Outfit // he puts on the hat and the collar that the first prizes bring
		if diff := cmp.Diff(want, reopened(t, dir)); diff != "" || want.Progress.Prizes.Total() != 2 {
			t.Errorf("%s: %d prizes, and -want +got:\n%s", sample, want.Progress.Prizes.Total(), diff)
		}
	}
}

func TestTheSampleOfAnotherProfileStillOpens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/version-2")); err != nil {
		t.Fatal(err)
	}
	got := profilesIn(t, dir).All[1]
	if got.Prizes.Total() != 6 || !got.Prizes.Badge(2) || got.Place != level.Home || got.Last != rules.Adventure ||
		!slices.Equal(got.Outfit.IDs(), []string{"party_hat", "spots"}) {
		t.Errorf("got %+v", got)
	}
}

func TestTwoCopiesOfTheGameKeepEachProfilesPrizes(t *testing.T) {
	dir := t.TempDir()
	one, other := open(dir), open(dir)
	other.ChooseProfile(2)
	one.Change(win(3))
	other.Change(win(11))
	other.ChooseProfile(0)
	other.Change(func(p *save.Progress) { p.Prizes.Add(9, level.PrizeToy) })
	other.ChooseProfile(1)
	mustClose(t, other)
	mustClose(t, one)
	got := profilesIn(t, dir)
	if got.Current != 1 || got.All[0].Prizes.Total() != 4 || got.All[1] != (save.Progress{}) || got.All[2].Prizes.Total() != 11 {
		t.Errorf("got %+v", got)
	}
}

func TestErasingAProfileLeavesTheOthersAndACopy(t *testing.T) {
	dir := playedFolder(t)
	s := open(dir)
	s.ChooseProfile(1)
	s.Change(win(7))
	mustClose(t, s)
	before, s := read(dir, progressName), open(dir)
	s.EraseProfile(0)
	mustClose(t, s)
	if got := profilesIn(t, dir); got.All[0] != (save.Progress{}) || got.All[1].Prizes.Total() != 7 {
		t.Errorf("got %+v", got)
	}
	if read(dir, "progress-erased-1.json") != before {
		t.Error("the copy is not the file as it was")
	}
}

func TestResultsInOwnLevelsAddUpOverTwoCopiesAndFitTheFile(t *testing.T) {
	dir, id := t.TempDir(), save.LevelID{Title: "title", Edition: "edition"}
	first, second := open(dir), open(dir)
	first.Change(func(p *save.Progress) { p.Keep(save.Result{LevelID: id, Prizes: 1, Ticks: 50}) })
	first.Change(func(p *save.Progress) { p.OwnPlace = id })
	second.Change(func(p *save.Progress) { p.Keep(save.Result{LevelID: id, Prizes: 4, Badge: true, Ticks: 60}) })
	mustClose(t, first)
	mustClose(t, second)
	profiles := profilesIn(t, dir)
	if got := profiles.All[0].Own.Of(id); got != (save.Result{LevelID: id, Prizes: 5, Badge: true, Ticks: 50}) ||
		profiles.All[0].OwnPlace != id || profiles.All[1].Own != nil {
		t.Errorf("got %+v", got)
	}

	longest := save.Result{LevelID: save.LevelID{Title: "0123456789abcdef", Edition: "0123456789abcdef"}, Prizes: prizes.All, Badge: true, Ticks: 1 << 30}
	for i := range profiles.All {
		profiles.All[i].Own = &save.Results{All: slices.Repeat([]save.Result{longest}, save.MostResults)}
		profiles.All[i].Keep(save.Result{LevelID: id})
	}
	if data, err := progressFormat.encode(profiles); err != nil || len(data) > largestFile || len(profiles.All[0].Own.All) != save.MostResults {
		t.Errorf("full profiles take %d bytes: %v", len(data), err)
	}
}

func TestABookmarkIsKeptAndADamagedOneCostsNothingElse(t *testing.T) {
	dir, world := t.TempDir(), scene.New(level.BuiltIn(), scene.Setup{Rules: rules.Rules{Set: rules.Adventure}, Level: 2})
	recorder := replay.NewLevelRecorder(world)
	world.Tick(input.Commands{}, clock.Step)
	recorder.Ticked(world, input.Commands{}, [input.Seats]float64{})
	store, bookmark := open(dir), recorder.Recording()
	store.Change(func(p *save.Progress) { p.Bookmark, p.JobBest[1] = bookmark, 77 })
	mustClose(t, store)
	kept := profilesIn(t, dir).All[0]
	if kept.Bookmark == nil || kept.Bookmark.Summary != bookmark.Summary || kept.Bookmark.Setup() != bookmark.Setup() {
		t.Fatalf("the bookmark is %+v", kept.Bookmark)
	}
	stored := packProgress(kept)
	stored.Bookmark[len(stored.Bookmark)-1]++
	if got, err := unpackProgress(stored); err != nil || got.Bookmark != nil || got.JobBest[1] != 77 {
		t.Errorf("with a damaged bookmark: %+v, %v", got, err)
	}
}
