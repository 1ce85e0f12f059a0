package disk

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

const ghostFile = "ghosts/level-03.json"

// storedFiles are the files that play leaves, one of each format.
var storedFiles = []string{"settings.toml", "progress.json", "records.json", ghostFile}

func open(dir string) *Store { return Open(dir, settings.Default()) }

func mustClose(t *testing.T, s *Store) {
	t.Helper()
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func read(path ...string) string { return string(must(os.ReadFile(filepath.Join(path...)))) }

func track(ticks int) save.Track {
	var t save.Track
	for tick := range ticks {
		t.Add(save.Pose{Position: motion.Vec{X: float64(tick) / 4, Y: 2, Z: -7}, Scale: motion.Vec{X: 1, Y: 1.5, Z: 2}, Heading: -0.5})
	}
	return t
}

func change(k save.Keeper, edit func(*settings.Settings)) {
	s := k.Settings()
	edit(&s)
	k.SetSettings(s)
}

// play saves something of every kind. A higher round is further on and faster.
func play(k save.Keeper, round int) {
	change(k, func(s *settings.Settings) {
		s.Difficulty, s.FrameCap = scene.Hard, 30+round
		s.Pad.Bind(settings.Jump, 0, input.PadNorth)
	})
	k.Reach(4 + round)
	k.SetCheckpoint(&scene.Setup{
		Seed: -1 << 60, Level: 4 + round, Difficulty: scene.Hard, Single: true, NoSpin: true, Bonus: 0.25, Dancing: true,
		Seats:  [input.Seats]scene.Seat{1: {Playing: true, Stacks: 11, Clones: 3, CloneFlown: true, Eaten: 80}},
		Totals: scene.Totals{Ticks: 9000, Treats: 80, PowerUps: 14, Meteors: 1, Catches: 2, CoOp: true},
	})
	k.FinishLevel(3, 12-round, track(12-round))
	k.AddRecord(save.Record{Board: save.Board{Difficulty: scene.Medium, Meteor: true, Together: true}, Revision: rules.First, Name: "Rudi", Ticks: 50000 - round})
	k.Sign(`Zoë "Ñ"`)
}

// everything is all that a Keeper holds.
type everything struct {
	Settings settings.Settings
	Progress save.Progress
	Records  save.Records
	Ghost    save.Track
}

func held(k save.Keeper) everything {
	return everything{k.Settings(), k.Progress(), k.Records(), k.Ghost(3)}
}

func played(rounds int) everything {
	memory := save.NewMemory(settings.Default(), save.Progress{}, save.Records{})
	for round := range rounds {
		play(memory, round)
	}
	return held(memory)
}

// reopened returns what a new start finds, and fails the test if that has anything to tell.
func reopened(t *testing.T, dir string) everything {
	t.Helper()
	s := open(dir)
	found := held(s)
	mustClose(t, s)
	if notices := s.Notices(); notices != nil {
		t.Fatalf("a new start says %q", notices)
	}
	return found
}

func expectRounds(t *testing.T, dir string, rounds int) {
	t.Helper()
	if diff := cmp.Diff(played(rounds), reopened(t, dir)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// playedFolder holds one round of play, under a name that is not ASCII.
func playedFolder(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "Zoë [ルディ] 100%", "rudi-foodi")
	s := open(dir)
	play(s, 0)
	mustClose(t, s)
	return dir
}

func expectNotice(t *testing.T, notices []string, words ...string) {
	t.Helper()
	if !slices.ContainsFunc(notices, func(notice string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(notice, word) })
	}) {
		t.Errorf("no notice has %q among %q", words, notices)
	}
}

func TestEverythingIsKeptInAFolderThatIsNotASCII(t *testing.T) { expectRounds(t, playedFolder(t), 1) }

// The samples are never rewritten: a new version of a format adds its own beside them.
func TestTheSamplesOfEveryVersionStillOpen(t *testing.T) {
	for _, samples := range []string{"testdata/version-1", "testdata/version-2"} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS(samples)); err != nil {
			t.Fatal(err)
		}
		want := played(1)
		want.Settings.AutoFollow = false                         // as the file says
		want.Settings.Pad.Bind(settings.Nose, 0, input.PadSouth) // the file gives its usual button to jump
		if diff := cmp.Diff(want, reopened(t, dir)); diff != "" {
			t.Errorf("%s: -want +got:\n%s", samples, diff)
		}
	}
}

func TestAFirstStartKeepsItsDefaultsInAFileToEdit(t *testing.T) {
	dir, chosen := t.TempDir(), settings.Default()
	chosen.Quality = settings.QualityLow
	mustClose(t, Open(dir, chosen))
	if got := reopened(t, dir).Settings; got != chosen {
		t.Error(cmp.Diff(chosen, got))
	}
}

func TestASlowerFinishKeepsTheBestTimeAndItsGhost(t *testing.T) {
	dir := playedFolder(t)
	s := open(dir)
	s.FinishLevel(3, 40, track(40))
	if got := s.Ghost(3).Ticks; got != 12 {
		t.Errorf("the ghost takes %d ticks", got)
	}
	mustClose(t, s)
	expectRounds(t, dir, 1)
}

func TestTwoCopiesOfTheGameMerge(t *testing.T) {
	dir := playedFolder(t)
	first, second := open(dir), open(dir)
	change(first, func(s *settings.Settings) { s.MusicVolume, s.Keys[settings.Jump][0] = 0.2, 'J' })
	play(first, 2)
	mustClose(t, first)
	change(second, func(s *settings.Settings) { s.InvertY, s.Keys[settings.Heel][0] = true, 'H' })
	second.Reach(5)
	second.FinishLevel(3, 11, track(11))
	second.FinishLevel(1, 70, save.Track{})
	second.SetCheckpoint(nil)
	second.AddRecord(save.Record{Name: "Other", Ticks: 7})
	mustClose(t, second)

	got := reopened(t, dir)
	if s := got.Settings; s.MusicVolume != 0.2 || !s.InvertY || s.Keys[settings.Jump][0] != 'J' || s.Keys[settings.Heel][0] != 'H' {
		t.Errorf("settings: %+v", s)
	}
	if p := got.Progress; p.Reached != 6 || p.Best[0] != 70 || p.Best[2] != 10 || p.Checkpoint == nil || got.Ghost.Ticks != 10 {
		t.Errorf("progress: %+v, with a ghost of %d ticks", p, got.Ghost.Ticks)
	}
	if len(got.Records.All) != 3 {
		t.Errorf("records: %+v", got.Records)
	}
}

func TestCopiesThatSaveAtTheSameMomentLoseNoRecord(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for i := range save.Places {
		copies.Go(func() {
			s := open(dir)
			s.AddRecord(save.Record{Ticks: i + 1})
			if err := s.Close(); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	if got := len(reopened(t, dir).Records.All); got != save.Places {
		t.Errorf("%d records are left", got)
	}
}

func TestAFinishedRunClearsItsCheckpoint(t *testing.T) {
	dir := playedFolder(t)
	s := open(dir)
	s.SetCheckpoint(nil)
	mustClose(t, s)
	if got := reopened(t, dir).Progress.Checkpoint; got != nil {
		t.Errorf("got %+v", got)
	}
}

func TestSavingDoesNotWaitForTheDisk(t *testing.T) {
	dir := playedFolder(t)
	busy := must(lock(dir))
	s := open(dir)
	play(s, 1)
	if diff := cmp.Diff(played(2), held(s)); diff != "" || s.Notices() != nil {
		t.Errorf("with the folder locked, -want +got:\n%s", diff)
	}
	if err := busy.Close(); err != nil {
		t.Fatal(err)
	}
	mustClose(t, s)
	expectRounds(t, dir, 2)
}

func TestReplaysAreCappedButARecordKeepsItsOwn(t *testing.T) {
	dir := t.TempDir()
	s := open(dir)
	const runs = 50
	for run := range runs {
		ticks := 1 + run*31%runs
		s.KeepReplay(fmt.Append(nil, "a run of ", ticks))
		s.AddRecord(save.Record{Ticks: ticks})
	}
	s.KeepReplay(nil)
	s.AddRecord(save.Record{Board: save.Board{Meteor: true}, Ticks: 1})
	mustClose(t, s)
	write(t, s.ReplayPath("run-of-mine.replay"), "mine")
	s = open(dir)
	s.KeepReplay([]byte("one more"))
	mustClose(t, s)

	for _, record := range s.Records().On(save.Board{}) {
		if got := read(s.ReplayPath(record.Replay)); got != fmt.Sprint("a run of ", record.Ticks) {
			t.Errorf("%+v has the replay %q", record, got)
		}
	}
	if got := s.Records().On(save.Board{Meteor: true})[0].Replay; got != "" {
		t.Errorf("a run without a replay has %q", got)
	}
	if got := len(must(os.ReadDir(filepath.Join(dir, "replays")))); got != save.Places+recentReplays+1 || read(s.ReplayPath("run-of-mine.replay")) != "mine" {
		t.Errorf("%d replays are kept", got)
	}
}

func TestScreenshotsNeverReplaceEachOther(t *testing.T) {
	dir := t.TempDir()
	for n := 1; n <= 2; n++ {
		s := open(dir)
		s.KeepScreenshot(image.NewRGBA(image.Rect(0, 0, n, n)))
		mustClose(t, s)
		expectNotice(t, s.Notices(), "Saved", fmt.Sprintf("shot-%d.png", n))
	}
	if got := len(must(os.ReadDir(filepath.Join(dir, "screenshots")))); got != 2 {
		t.Errorf("%d screenshots are kept", got)
	}
}

// BenchmarkSave compares what a level's end costs the frame with what it costs to wait for the disk.
func BenchmarkSave(b *testing.B) {
	ghost := track(60 * clock.StepsPerSecond)
	finish := func(s *Store, n int) {
		s.FinishLevel(1, ghost.Ticks, ghost)
		s.SetCheckpoint(&scene.Setup{Seed: int64(n)})
	}
	b.Run("frame", func(b *testing.B) {
		s := open(b.TempDir())
		defer s.Close()
		for n := 0; b.Loop(); n++ {
			finish(s, n)
		}
	})
	b.Run("disk", func(b *testing.B) {
		dir := b.TempDir()
		for n := 0; b.Loop(); n++ {
			s := open(dir)
			finish(s, n)
			s.Close()
		}
	})
}

func TestAnOldReplayThatCannotBeDeletedCostsNoNewOne(t *testing.T) {
	s := open(t.TempDir())
	stuck := s.ReplayPath(replayName(recentPrefix, []byte("old"))) // a folder with something in it
	if err := errors.Join(os.MkdirAll(filepath.Join(stuck, "inside"), 0o755), os.Chtimes(stuck, time.Time{}, time.Unix(1, 0))); err != nil {
		t.Fatal(err)
	}
	for run := range recentReplays + 1 {
		s.KeepReplay(fmt.Append(nil, "run ", run))
	}
	s.AddRecord(save.Record{Ticks: 1})
	mustClose(t, s)
	if got := read(s.ReplayPath(s.Records().All[0].Replay)); got != fmt.Sprint("run ", recentReplays) {
		t.Errorf("the record's replay is %q", got)
	}
}
