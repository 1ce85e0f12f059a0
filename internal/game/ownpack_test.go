package game

import (
	"fmt"
	"strings"
	"testing"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// fakeFolder is a LevelFolder that a test fills.
type fakeFolder struct {
	listing      *levelpack.Listing
	arrivals     []levelpack.Arrival
	made, opened int
}

func (f *fakeFolder) Listing() *levelpack.Listing { return f.listing }
func (f *fakeFolder) New()                        { f.made++ }
func (f *fakeFolder) Show() (string, error)       { f.opened++; return "/levels", nil }

func (f *fakeFolder) Arrivals() (arrivals []levelpack.Arrival) {
	arrivals, f.arrivals = f.arrivals, nil
	return arrivals
}

func (f *fakeFolder) hold(packs ...*levelpack.Pack) {
	f.listing = &levelpack.Listing{Packs: packs, Complete: true}
}

// packOf returns a pack of levels with these names. Each may be followed by more lines.
func packOf(file string, levels ...string) *levelpack.Pack {
	var files levelpack.Files
	for i, each := range levels {
		name, more, _ := strings.Cut(each, "\n")
		text := fmt.Sprintf("version = 2\nname = %q\ntreats = [[50, 50]]\n%s", name, more)
		files.Levels = append(files.Levels, level.Source{Name: fmt.Sprint(i, ".toml"), Text: []byte(text)})
	}
	pack, _ := files.Expand(file)
	return pack
}

func withLevels(t *testing.T, keeper save.Keeper, packs ...*levelpack.Pack) (fixture, *fakeFolder) {
	c, folder := fixture{New(level.BuiltIn(), scene.Setup{Rules: adventure, Title: true}, keeper), t}, &fakeFolder{}
	folder.hold(packs...)
	c.LevelFolder = folder
	return c, folder
}

func TestAPackIsPlayedInARowAndKeepsItsPrizesApart(t *testing.T) {
	keeper, pack := keeperWith(7), packOf("week.zip", "Monday", "Tuesday")
	before := keeper.Progress()
	c, _ := withLevels(t, keeper, pack)
	runs := replay.NewRuns(c.World)
	c.Journal = runs
	c.choose("My levels", "week", "Play")
	for number, name := range []string{"Monday", "Tuesday"} {
		if c.wantLevel(rules.Adventure, number+1); c.World.Level.Name != name || c.World.Prizes.In(number+1) != 0 {
			t.Fatalf("plays %s, with the prizes %v", c.World.Level.Name, c.World.Prizes)
		}
		ticks := c.World.LevelTicks + 1
		c.doJob()
		if got := keeper.Progress().Own.Of(pack.Levels[number].ID); got.Ticks != ticks || got.Prizes.Count() != 2 {
			t.Errorf("%s has %+v, want %d ticks", name, got, ticks)
		}
		c.choose("Go on")
	}
	c.waitFor("the end card", func() bool { return c.screen() == "end" })
	c.choose("My levels")
	if got := c.Menu().Item(); c.World.Book() != level.BuiltIn() || got.Label != "week" || got.Note != "Prizes here: 4 of 4." {
		t.Errorf("back on %q: %s", got.Label, got.Note)
	}
	after := keeper.Progress()
	if after.Own, after.OwnPlace = nil, (save.LevelID{}); after != before || keeper.Profiles().All[1].Own != nil {
		t.Errorf("the game's own progress went from %+v to %+v", before, after)
	}
	player, err := runs.Last().NewPlayer()
	if err == nil {
		err = player.Finish(NewSession(player.World))
	}
	if err != nil || player.World.Level.Name != "Tuesday" {
		t.Errorf("its replay: %v", err)
	}
}

func TestResultsFollowARenamedFileAndOnlyPrizesFollowAnEdit(t *testing.T) {
	keeper := newKeeper()
	c, folder := withLevels(t, keeper, packOf("a.toml", "Yard"))
	c.choose("My levels", "Yard", "Play")
	c.doJob()
	for _, each := range []struct {
		what   string
		pack   *levelpack.Pack
		prizes int
		timed  bool
	}{
		{"edited", packOf("a.toml", "Yard\npar = 9"), 2, false},
		{"renamed", packOf("b.toml", "Yard\n\r\n"), 2, true},
		{"renamed, played and edited", packOf("b.toml", "Yard\npar = 8"), 2, false},
		{"somebody else's", packOf("c.toml", "Yard\npar = 7"), 0, false},
		{"another in its file", packOf("a.toml", "Lawn"), 0, false},
	} {
		folder.hold(each.pack)
		c.showMyLevels(each.pack.File)
		if tile := c.Menu().Item(); tile.Won.Prizes.Count() != each.prizes || (tile.Value != "No time yet") != each.timed {
			t.Errorf("%s: %d prizes, %s", each.what, tile.Won.Prizes.Count(), tile.Value)
		}
		c.press(input.Confirm, input.Confirm, 0)
	}
}

func TestAnArrivalIsShownAtTheTitleAndOnlyToldInPlay(t *testing.T) {
	const name = "100%d {x} <b>" // stays as it is written
	bad, pack := packOf("bad.toml", "Bad\nreach = 0"), packOf("b.toml", name)
	c, folder := withLevels(t, newKeeper(), bad, pack)
	c.wait(demoAfter + 1)
	folder.arrivals = []levelpack.Arrival{{Pack: pack}}
	c.wait(1)
	if notice, _ := c.Notice(); c.Demo() || c.screen() != "mylevels" || c.Menu().Item().Label != name || notice != name+" is in My levels now." {
		t.Fatalf("the screen %q says %q", c.screen(), notice)
	}
	if c.press(input.Left); !c.Menu().Item().Alarm || !strings.Contains(c.Menu().Item().Note, "line 4: reach") {
		t.Errorf("the bad file's tile is %+v", c.Menu().Item())
	}
	if c.choose("New level", "Open the folder"); folder.made != 1 || folder.opened != 1 {
		t.Errorf("made %d and opened %d", folder.made, folder.opened)
	}
	c.choose(name, "Play")
	folder.arrivals = []levelpack.Arrival{{Pack: pack}}
	c.wantLevel(rules.Adventure, 1)
}

func TestASavedFileIsLoadedAgainUnlessItHasAMistake(t *testing.T) {
	c, folder := withLevels(t, newKeeper(), packOf("a.zip", "One", "Two"))
	c.choose("My levels", "a", "Two")
	folder.hold(packOf("a.zip", "One", "Two\nreach = 0"))
	c.wantLevel(rules.Adventure, 2)
	if mistakes := c.Mistakes(); len(mistakes) != 1 || !strings.Contains(mistakes[0].Error(), "1.toml: line 4") {
		t.Errorf("the mistakes are %v", mistakes)
	}
	folder.hold(packOf("a.zip", "One", "Two\nreach = 77"))
	if c.wantLevel(rules.Adventure, 2); c.World.Level.Reach != 77 || len(c.Mistakes()) > 0 {
		t.Errorf("the reach is %v, and the mistakes are %v", c.World.Level.Reach, c.Mistakes())
	}
}

func TestAPackIsHostedOrElseLeavesTheTitleAsItWas(t *testing.T) {
	c, _ := withLevels(t, newKeeper(), packOf("a.toml", "Yard"))
	if c.choose("My levels", "Yard", "Host"); c.World.Book() != level.BuiltIn() || c.screen() != "pack" {
		t.Fatalf("with no network, the screen is %q", c.screen())
	}
	c.Network = &fakeNetwork{}
	if c.choose("Host"); c.Role() != RoleHost || c.World.Level.Name != "Yard" || c.World.Mode != scene.ModePlay {
		t.Errorf("role %d in %s", c.Role(), c.World.Level.Name)
	}
}

func TestContinueResumesWhateverWasPlayedLastAndIsStillThere(t *testing.T) {
	c, folder := withLevels(t, newKeeper(), packOf("a.zip", "One", "Two"))
	resumes := func(want string) {
		t.Helper()
		c.wait(1)
		c.showTitle()
		if c.choose("Continue"); c.World.Level.Name != want || c.World.Mode != scene.ModePlay {
			t.Errorf("Continue leads to %s, want %s", c.World.Level.Name, want)
		}
	}
	c.choose("Play")
	c.wait(1)
	c.showTitle()
	c.choose("My levels", "a", "Two")
	folder.hold(packOf("renamed.zip", "One", "Two"))
	resumes("Two")
	folder.hold()
	resumes(level.BuiltIn().Name(1))
	folder.hold(packOf("a.zip", "One", "Two"))
	resumes(level.BuiltIn().Name(1))
}
