package disk

import (
	"bufio"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/scene"
)

// roleVariable makes the test binary act as a copy of the game, in the folder that it starts in.
const roleVariable = "STORE_TEST_ROLE"

func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "saver":
		saveForEver()
	case "guest":
		playAsGuest()
	case "cramped":
		playCramped()
	default:
		m.Run()
	}
}

func child(role, dir string) *exec.Cmd {
	command := exec.Command(must(os.Executable()))
	command.Dir, command.Env, command.Stderr = dir, append(os.Environ(), roleVariable+"="+role), os.Stderr
	return command
}

// longAgo is the time of round 0. Each round is a tick faster.
const longAgo = 1 << 20

// prizesOf returns prizes that spell a round's number, since a hundred would soon all be won.
func prizesOf(round int) (won prizes.Won) {
	for i := range won {
		won[i] = prizes.Set(round >> i & 1)
	}
	return won
}

func roundOf(won prizes.Won) (round int) {
	for i := range won {
		round |= int(won.In(i+1)) << i
	}
	return round
}

// saveForEver changes every kind of file in each round, and prints the round's number once it is saved.
func saveForEver() {
	for {
		s := open(".")
		round := 1
		if checkpoint := s.Progress().Checkpoint; checkpoint != nil {
			round += int(checkpoint.Seed)
		}
		change(s, func(s *settings.Settings) { s.MusicVolume = float64(round) / longAgo })
		s.SetCheckpoint(&scene.Setup{Seed: int64(round), Level: 1})
		s.FinishLevel(3, longAgo-round, track(max(1, 3000-round)))
		s.Change(func(p *save.Progress) { p.Prizes = prizesOf(round) })
		s.KeepReplay(fmt.Append(nil, longAgo-round))
		s.AddRecord(save.Record{Ticks: longAgo - round})
		if err := s.Close(); err != nil {
			panic(err)
		}
		fmt.Println(round)
	}
}

func TestTwoHundredKillsAtRandomMomentsLoseNothing(t *testing.T) {
	dir, random, midWrite := t.TempDir(), rand.New(rand.NewPCG(6, 2)), 0
	for kill := range 200 {
		saver := child("saver", dir)
		rounds := bufio.NewScanner(must(saver.StdoutPipe()))
		began := time.Now()
		if err := saver.Start(); err != nil || !rounds.Scan() {
			t.Fatalf("the saver does not run: %v", err)
		}
		time.Sleep(time.Duration(random.Float64() * float64(time.Since(began)))) // anywhere in a round, however slow the disk
		if err := saver.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		saved := must(strconv.Atoi(rounds.Text()))
		for rounds.Scan() {
			saved = must(strconv.Atoi(rounds.Text()))
		}
		_ = saver.Wait() // it was killed
		partial := append(must(filepath.Glob(dir+"/"+partialName)), must(filepath.Glob(dir+"/*/"+partialName))...)
		midWrite += min(1, len(partial))

		got := reopened(t, dir)
		for what, round := range map[string]int{
			"settings": int(got.Settings.MusicVolume * longAgo), "checkpoint": int(got.Progress.Checkpoint.Seed),
			"best time": longAgo - got.Progress.Best[2], "records": longAgo - got.Records.All[0].Ticks,
			"set of prizes": roundOf(got.Progress.Prizes),
		} {
			if round < saved {
				t.Fatalf("kill %d: round %d was saved, and the %s is from round %d", kill, saved, what, round)
			}
		}
		if got.Ghost.Ticks == 0 || got.Ghost.Ticks > max(1, 3000-saved) || len(got.Records.All) < min(kill+1, save.Places) {
			t.Fatalf("kill %d: a ghost of %d ticks and %d records", kill, got.Ghost.Ticks, len(got.Records.All))
		}
		for _, record := range got.Records.All {
			if replay := read(dir, "replays", record.Replay); replay != strconv.Itoa(record.Ticks) {
				t.Fatalf("kill %d: %+v has the replay %q", kill, record, replay)
			}
		}
	}
	if t.Logf("%d kills left a partial file", midWrite); midWrite == 0 {
		t.Error("no kill came during a write")
	}
}

// playAsGuest prints what it finds and is told. Root may write anywhere, so it becomes nobody.
func playAsGuest() {
	const nobody = 65534
	if os.Getuid() == 0 {
		if err := syscall.Setuid(nobody); err != nil {
			panic(err)
		}
	}
	s := open(".")
	fmt.Println("reached", s.Progress().Reached)
	play(s, 1)
	fmt.Println("closed with", s.Close(), s.Notices(), "reached", s.Progress().Reached)
}

func TestAReadOnlyFolderIsReadAndThePlayerTold(t *testing.T) {
	dir := playedFolder(t)
	allow := func(mode fs.FileMode) {
		for _, folder := range []string{dir, filepath.Join(dir, "ghosts")} {
			if err := os.Chmod(folder, mode); err != nil {
				t.Fatal(err)
			}
		}
	}
	allow(0o555)
	output := string(must(child("guest", dir).Output()))
	allow(0o755)
	for _, want := range []string{"reached 4", "Could not save progress.json: permission denied.", "reached 5"} {
		if !strings.Contains(output, want) {
			t.Errorf("%q is not in:\n%s", want, output)
		}
	}
	expectRounds(t, dir, 1)
}

// playCramped lets no file grow, so that each write stops part of the way, as it does on a full disk.
func playCramped() {
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 40, Max: 40}); err != nil {
		panic(err)
	}
	s := open(".")
	play(s, 1)
	fmt.Println("closed with", s.Close(), s.Notices())
}

func TestWritesThatStopHalfWayCostNothing(t *testing.T) {
	dir := playedFolder(t)
	output := string(must(child("cramped", dir).Output()))
	for _, name := range storedFiles {
		expectNotice(t, []string{output}, "Could not save "+filepath.Base(name))
	}
	expectRounds(t, dir, 1)
}

func TestAFullDiskIsNamedAndSavedToOnceThereIsRoom(t *testing.T) {
	dir := playedFolder(t)
	// The failed write removes the link, so the disk is full only once.
	if err := os.Symlink("/dev/full", filepath.Join(dir, partialName)); err != nil {
		t.Fatal(err)
	}
	s := open(dir)
	s.Reach(9)
	var notices []string
	for deadline := time.Now().Add(time.Minute); notices == nil && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		notices = s.Notices()
	}
	expectNotice(t, notices, "Could not save progress.json: no space left on device.")
	mustClose(t, s)
	if got := reopened(t, dir).Progress; got.Reached != 9 || got.Best[2] != 12 {
		t.Errorf("got %+v", got)
	}
}

func TestALinkedSettingsFileStaysALink(t *testing.T) {
	dir, elsewhere := t.TempDir(), filepath.Join(t.TempDir(), "dotfiles.toml")
	write(t, elsewhere, "")
	if err := os.Symlink(elsewhere, filepath.Join(dir, "settings.toml")); err != nil {
		t.Fatal(err)
	}
	s := open(dir)
	play(s, 0)
	mustClose(t, s)
	if !strings.Contains(read(elsewhere), `difficulty = "hard"`) {
		t.Errorf("the linked file holds %q", read(elsewhere))
	}
}
