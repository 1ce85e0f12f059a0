package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rudi-foodi/internal/inspect"
	"rudi-foodi/internal/test/reference"
)

// outcome is what a user sees of a command.
type outcome struct {
	status      int
	out, errors string
}

func invoke(args ...string) outcome {
	var out, errors strings.Builder
	status := Main("1.2.3", args, &out, &errors)
	return outcome{status, out.String(), errors.String()}
}

func scenarioFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "play.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func finalState(t *testing.T, text string, flags ...string) inspect.State {
	t.Helper()
	got := invoke(append([]string{"run", scenarioFile(t, text)}, flags...)...)
	var final inspect.State
	if err := json.Unmarshal([]byte(got.out), &final); err != nil || got.status != exitSuccess {
		t.Fatalf("status %d, %v: %s", got.status, err, got.errors)
	}
	return final
}

func TestEveryTraceOfTheOriginalIsMatched(t *testing.T) {
	scenarios, _ := filepath.Glob("../../testdata/reference/*.toml")
	if len(scenarios) != 12 {
		t.Fatalf("found %d reference scenarios, want 12", len(scenarios))
	}
	for _, path := range scenarios {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want := reference.Load(t, strings.TrimSuffix(path, ".toml")+".csv")
			got := invoke("run", path, "--trace", strings.Join(want.Columns[1:], ","))
			want.Expect(t, reference.Parse(t, got.out).Rows)
		})
	}
}

const busyScenario = `seed = 7
level = 3
difficulty = "medium"
steps = [
  { give = "clone3", count = 4 }, { give = "speed", count = 10 }, { look = [0.9, 0.6] }, { tap = "zoomies" },
  { hold = ["forward", "right", "jump"], ticks = 91 }, { autoplay = 300 }, { give = "star" }, { wait = 401 },
]`

func TestHashIsTheSameAtEveryFrameRateAndForAnyWorkers(t *testing.T) {
	want := finalState(t, busyScenario)
	for _, flag := range []string{"--fps=20", "--fps=30", "--fps=144", "--fps=240", "--workers=1", "--workers=7"} {
		if got := finalState(t, busyScenario, flag); got.Hash != want.Hash || got.Tick != want.Tick {
			t.Errorf("%s: hash %s at tick %d, want %s at %d", flag, got.Hash, got.Tick, want.Hash, want.Tick)
		}
	}
	if other := finalState(t, strings.Replace(busyScenario, "seed = 7", "seed = 8", 1)); other.Hash == want.Hash {
		t.Error("another seed gives the same hash")
	}
}

func TestFramesFollowTheFrameRate(t *testing.T) {
	for flag, want := range map[string]int{"--fps=20": 40, "--fps=60": 120, "--fps=240": 480, "--fps=5": 20} {
		if got := finalState(t, "steps = [{ wait = 120 }]", flag); got.Frames != want || got.Tick != 120 {
			t.Errorf("%s: %d frames and %d ticks, want %d and 120", flag, got.Frames, got.Tick, want)
		}
	}
}

func TestPauseStopsTicksWhileTheScenarioGoesOn(t *testing.T) {
	got := finalState(t, `steps = [{ wait = 10 }, { tap = "pause" }, { hold = ["forward"], ticks = 50 }]`)
	if !got.Paused || got.Tick != 10 || got.Frames != 60 {
		t.Errorf("paused %v at tick %d, frame %d; want paused at tick 10, frame 60", got.Paused, got.Tick, got.Frames)
	}
}

func TestEndCardLeadsToAWholeNewRun(t *testing.T) {
	const toTheEnd = `level = 20
empty = true
steps = [{ give = "speed" }, { give = "clone3" }, { give = "treat", count = 30 }, { wait = 283 },`
	if got := finalState(t, toTheEnd+"]"); got.Mode != "end" {
		t.Fatalf("mode %s after the fly-away, want end", got.Mode)
	}
	if got := finalState(t, toTheEnd+`{ tap = "confirm" }, { wait = 1 }]`); got.Mode != "title" {
		t.Fatalf("mode %s after the end card, want title", got.Mode)
	}
	got := finalState(t, toTheEnd+`{ tap = "confirm" }, { wait = 1 }, { tap = "confirm" }, { wait = 1 }]`)
	if got.Mode != "play" || got.Level != 1 || got.Rudi.Multiplier != 1 || got.Clones.Count != 0 || got.Rudi.Dance {
		t.Errorf("the new run is not whole: %+v", got)
	}
}

func TestTraceLeavesAnAbsentItemEmpty(t *testing.T) {
	path := scenarioFile(t, "empty = true\n"+`steps = [{ wait = 1 }, { give = "clone1" }, { wait = 1 }]`)
	const want = "tick,mode,clones.list.0.flying,catcher.x\n1,play,,\n2,play,false,\n"
	if got := invoke("run", path, "--trace", "mode,clones.list.0.flying,catcher.x"); got.out != want {
		t.Errorf("got\n%s%swant\n%s", got.out, got.errors, want)
	}
}

func TestBadInputIsNamedAndExitsWithTwo(t *testing.T) {
	good := scenarioFile(t, "steps = []")
	for want, args := range map[string][]string{
		`play.toml: step 2: unknown item "sped": did you mean "speed"?`: {
			"run", scenarioFile(t, `steps = [{ wait = 1 }, { give = "sped" }]`),
		},
		"play.toml: line 2:":         {"run", scenarioFile(t, "seed = 1\nsteps = = 3")},
		"absent.toml":                {"run", "absent.toml"},
		`did you mean "speed"?`:      {"run", good, "--trace", "rudi.sped"},
		"a group of fields":          {"run", good, "--trace", "rudi"},
		"--fps must be between":      {"run", good, "--fps", "0"},
		"--fps must be between 1":    {"run", good, "--fps", "NaN"},
		"--workers must be at least": {"run", good, "--workers", "0"},
		"unknown flag --fast":        {"run", good, "--fast"},
	} {
		if got := invoke(args...); got.status != exitBadInput || !strings.Contains(got.errors, want) || got.out != "" {
			t.Errorf("%v: got %+v, want status 2 and %q", args, got, want)
		}
	}
}

func TestHelpAndVersionAnswerOnStandardOutput(t *testing.T) {
	for flag, want := range map[string]string{"--version": "rudi-foodi 1.2.3\n", "--help": "Usage: rudi-foodi"} {
		if got := invoke(flag); got.status != exitSuccess || !strings.HasPrefix(got.out, want) || got.errors != "" {
			t.Errorf("%s: got %+v, want %q", flag, got, want)
		}
	}
}
