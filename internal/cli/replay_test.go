package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"rudi-foodi/internal/inspect"
	"rudi-foodi/internal/replay"
)

// record plays a scenario, and returns its replay's path and its final state.
func record(t *testing.T, text string) (string, inspect.State) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "run.replay")
	return path, finalState(t, text, "--record", path)
}

func TestVerifyPrintsTheStateThatRunDid(t *testing.T) {
	path, played := record(t, `
		start = "title"
		difficulty = "medium"
		players = 2
		steps = [
			{ wait = 5 }, { tap = "confirm" }, { wait = 5 }, { look = [0.9, 0.6] }, { give = "clone3", player = 2 },
			{ hold = ["forward", "jump"], ticks = 50 }, { autoplay = 600 }, { give = "big" },
		]`)
	got := invoke("replay", path, "--verify")
	var verified inspect.State
	if err := json.Unmarshal([]byte(got.out), &verified); err != nil || got.status != exitSuccess {
		t.Fatalf("%+v: %v", got, err)
	}
	// The camera is no part of the simulation, and a replay keeps its angles rounded.
	nearCamera := cmp.Comparer(func(a, b inspect.Camera) bool { return cmp.Equal(a, b, cmpopts.EquateApprox(0, 0.02)) })
	if difference := cmp.Diff(played, verified, nearCamera); difference != "" {
		t.Error(difference)
	}
}

func TestAReplayOutlivesItsLevelFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "yard.toml")
	if err := os.WriteFile(file, []byte("version = 1\nname = 'Yard'\nreach = 80"), 0o600); err != nil {
		t.Fatal(err)
	}
	path, played := record(t, "level = '"+file+"'\nsteps = [{ autoplay = 300 }]")
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	if got := invoke("replay", path, "--verify"); got.status != exitSuccess || !strings.Contains(got.out, played.Hash) {
		t.Errorf("%+v", got)
	}
}

func TestAReplayThatCannotBeVerifiedSaysWhy(t *testing.T) {
	for _, test := range []struct {
		change         func(*replay.Recording)
		cut            int
		status         int
		printed, cause string
	}{
		{func(r *replay.Recording) { r.Hash++ }, 0, exitFailed, `"tick": 90`, "departs from the recording at tick 90"},
		{func(r *replay.Recording) { r.Rules++ }, 0, exitFailed, "3 treats eaten in 1.50 s", "cannot be re-run"},
		{func(*replay.Recording) {}, 10, exitBadInput, "", "run.replay: the replay is cut short"},
	} {
		path, _ := record(t, "empty = true\nsteps = [{ give = 'treat', count = 3 }, { wait = 90 }]")
		recording, err := replay.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		test.change(recording)
		file, err := recording.Encode()
		if err != nil || os.WriteFile(path, file[:len(file)-test.cut], 0o600) != nil {
			t.Fatal("cannot write the replay", err)
		}
		got := invoke("replay", path, "--verify")
		if got.status != test.status || !strings.Contains(got.out, test.printed) || !strings.Contains(got.errors, test.cause) {
			t.Errorf("%+v; want status %d, %q and %q", got, test.status, test.printed, test.cause)
		}
	}
}

func TestARecordingNeverReplacesItsOwnScenario(t *testing.T) {
	const text = "steps = [{ wait = 1 }]"
	path := scenarioFile(t, text)
	got := invoke("run", path, "--record", path)
	if left, _ := os.ReadFile(path); got.status != exitBadInput || string(left) != text {
		t.Errorf("%+v, and the scenario is now %.20q", got, left)
	}
}
