package inspect

import (
	"encoding/json"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/scenario"
)

// JSON has no NaN and no infinity, so encoding fails on either.
func TestStateIsJSONAfterEveryTickOfEveryMode(t *testing.T) {
	const wild = `{ give = "speed", count = 10000 }, { give = "clone3" }, { look = [1e5, -1e5] }, { camera = [0, 1.6, 0] },
		{ stick = [1e5, 1e-9], ticks = 20 }, `
	seen := map[string]bool{}
	for _, text := range []string{
		"start = 'title'\nsteps = [{ wait = 2 }, { tap = 'confirm' }, { wait = 2 }, " + wild + "{ give = 'star' }, { wait = 620 }]",
		"level = 20\nplayers = 4\nsteps = [" + wild + "{ give = 'treat', count = 30 }, { wait = 300 }]",
		"level = 20\ndifficulty = 'hard'\nsteps = [{ give = 'treat', count = 30 }, { tap = 'pause' }, { wait = 2 }, { tap = 'pause' }, { wait = 400 }]",
	} {
		script, err := scenario.Parse("test.toml", []byte("empty = true\n"+text))
		if err != nil {
			t.Fatal(err)
		}
		run := loop.Loop{Game: script.NewGame(), Source: script.NewRunner()}
		for run.Frame(clock.Step) {
			now := Of(run.Game, run.Frames)
			if _, err := json.Marshal(now); err != nil {
				t.Fatalf("tick %d, in %s: %v", now.Tick, now.Mode, err)
			}
			seen[now.Mode] = true
		}
	}
	if len(seen) != 6 {
		t.Errorf("the scenarios reached only %v", seen)
	}
}

func TestFieldOfSomethingAbsentIsEmpty(t *testing.T) {
	now := State{Star: &Place{X: 1.5}, Clones: Clones{List: []Clone{{Flying: true}}}}
	for name, want := range map[string]string{
		"star.x": "1.500000", "catcher.x": "", "clones.list.0.flying": "true", "clones.list.1.flying": "",
	} {
		if field, err := ParseField(name); err != nil || field.Text(&now) != want {
			t.Errorf("%s: got %q, %v; want %q", name, field.Text(&now), err, want)
		}
	}
}
