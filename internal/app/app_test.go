package app

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save/disk"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

func TestTheFrameCapHoldsAlthoughSleepsOvershoot(t *testing.T) {
	const work, overshoot = 3 * time.Millisecond, time.Millisecond
	var pace pacer
	now := time.Unix(0, 0)
	frames := func(frameCap int) (count int) {
		for end := now.Add(time.Second); now.Before(end); count++ {
			now = now.Add(pace.wait(now, frameCap) + overshoot + work)
		}
		return count
	}
	frames(50)
	steady := frames(50)
	now = now.Add(time.Minute)
	afterStall := frames(50)
	if free := frames(0); steady != 50 || afterStall > 51 || free != 250 {
		t.Errorf("%d frames a second, %d after a stall and %d with no cap", steady, afterStall, free)
	}
}

func TestTheBudgetIsSixtyOrTheCapAndNeverBeyondASyncedMonitor(t *testing.T) {
	for _, test := range []struct {
		frameCap, refresh int
		vsync             bool
		want              time.Duration
	}{{0, 144, true, 60}, {0, 50, true, 50}, {0, 50, false, 60}, {0, 0, true, 60}, {30, 60, true, 30}, {144, 60, true, 60}, {144, 60, false, 144}} {
		if got := frameBudget(&settings.Settings{FrameCap: test.frameCap, VSync: test.vsync}, test.refresh); got != time.Second/test.want {
			t.Errorf("%+v: %v", test, got)
		}
	}
}

func TestFullScreenTakesTheMonitorThatHoldsMostOfTheWindow(t *testing.T) {
	screens := []image.Rectangle{image.Rect(0, 0, 1920, 1080), image.Rect(-1280, 0, 0, 1024)}
	for x, want := range map[int]int{100: 0, -300: 0, -500: 1, 9000: 0} {
		if got := mostOf(image.Rect(x, 0, x+800, 600), screens); got != want {
			t.Errorf("a window at %d takes monitor %d", x, got)
		}
	}
}

func TestALevelFileIsReadOnceItsSavingHasSettled(t *testing.T) {
	path := filepath.Join(t.TempDir(), "yard.toml")
	save := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	save("version = 1\nname = 'Yard'")
	file, err := LoadLevelFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for i, c := range []struct{ saved, want string }{
		{"", ""},
		{"version = 1\nna", ""}, {"version = 1\nname = 'Garden'", ""}, {"", "Garden"}, {"", ""},
		{"version = 1\nname = Garden", ""}, {"", "line 2"}, {"", ""},
	} {
		if c.saved != "" {
			save(c.saved)
		}
		got := ""
		if book, err := file.poll(); err != nil {
			got = err.Error()
		} else if book != nil {
			got = book.Level(1).Name
		}
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("look %d finds %q, want %q", i, got, c.want)
		}
	}
}

// recorded plays a game as the window would, and returns the replays that it leaves.
func recorded(t *testing.T, setup scene.Setup, play func(*game.Game)) (*disk.Store, []string) {
	t.Helper()
	return recordedWith(t, settings.Default(), setup, play)
}

func recordedWith(t *testing.T, chosen settings.Settings, setup scene.Setup, play func(*game.Game)) (*disk.Store, []string) {
	t.Helper()
	dir := t.TempDir()
	files := disk.Open(dir, chosen)
	g := game.New(level.BuiltIn(), setup, files)
	runs := record(g, files)
	play(g)
	runs.abandon()
	if err := files.Close(); err != nil {
		t.Fatal(err)
	}
	replays, _ := filepath.Glob(filepath.Join(dir, "replays", "*"))
	return files, replays
}

func wait(g *game.Game, steps int) {
	for range steps {
		g.Step(input.Step{})
	}
}

func feedToTheEnd(g *game.Game) {
	for range 100 {
		if g.World.Mode == scene.ModePlay {
			g.Apply(scene.Edit{Kind: scene.Give, Item: scene.ItemTreat, Count: g.World.Goal - g.World.Score})
		}
		wait(g, 100)
	}
}

func TestARecordHasAReplayOfItsWholeRun(t *testing.T) {
	files, _ := recorded(t, scene.Setup{Empty: true}, feedToTheEnd)
	verifyRecord(t, files)
}

// verifyRecord plays the replay of the only record to its end.
func verifyRecord(t *testing.T, files *disk.Store) *replay.Player {
	t.Helper()
	records := files.Records().All
	if len(records) != 1 {
		t.Fatalf("the records are %+v", records)
	}
	recording, err := replay.Load(files.ReplayPath(records[0].Replay))
	if err != nil {
		t.Fatal(err)
	}
	player, err := recording.NewPlayer()
	if err == nil {
		err = player.Finish(game.NewSession(player.World))
	}
	if err != nil || player.World.Mode != scene.ModeEnd || player.World.Totals.Ticks != records[0].Ticks {
		t.Errorf("the replay of %+v ends with %v", records[0], err)
	}
	return player
}

func TestAHardRecordsReplayLeavesOutTheFailedAttempts(t *testing.T) {
	hard := settings.Default()
	hard.Difficulty = scene.Hard
	files, _ := recordedWith(t, hard, scene.Setup{Empty: true}, func(g *game.Game) {
		caught := 0
		for step := 0; caught < 2 || g.World.Caught(); step++ {
			if step > 60*60 {
				t.Fatal("the catcher did not catch a dog who stands still")
			}
			wait(g, 1)
			if slices.ContainsFunc(g.Events(), func(e scene.Event) bool { return e.Kind == scene.Caught }) {
				caught++
			}
		}
		feedToTheEnd(g)
	})
	player := verifyRecord(t, files)
	if record := files.Records().All[0]; record.Difficulty != scene.Hard || player.World.Ticks > record.Ticks+1 {
		t.Errorf("the replay of %+v is %d ticks long", record, player.World.Ticks)
	}
}

func TestAnUnfinishedRunLeavesAReplayUnlessItIsBriefOrTheDemo(t *testing.T) {
	for name, c := range map[string]struct {
		title         bool
		seconds, want int
	}{"brief": {false, 5, 0}, "longer": {false, 15, 1}, "demo": {true, 45, 0}} {
		_, replays := recorded(t, scene.Setup{Title: c.title, Empty: true}, func(g *game.Game) {
			if wait(g, c.seconds*60); g.Demo() != c.title {
				t.Errorf("%s: Demo is %v", name, g.Demo())
			}
		})
		if len(replays) != c.want {
			t.Errorf("%s: the replays are %q", name, replays)
		}
	}
}
