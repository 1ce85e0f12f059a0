package replay_test

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/scenario"
	"rudi-foodi/internal/sim/level"
)

var recorded = flag.String("fresh", "", "a folder of the fresh scenarios' replays, made by another build, to verify instead of recording them")

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// fresh returns the recording of a scenario in testdata/fresh under the newest rules, as read from a file.
func fresh(tb testing.TB, name string) *replay.Recording {
	folder := *recorded
	if folder == "" {
		folder = tb.TempDir()
		script, err := scenario.Load("testdata/fresh/" + name + ".toml")
		check(tb, err)
		run := loop.Loop{Game: script.NewGame(), Source: script.NewRunner()}
		recorder := replay.NewRecorder(run.Game.World)
		run.Game.Journal = recorder
		for running := true; running; {
			running = run.Frame(1)
		}
		check(tb, recorder.Recording().Save(filepath.Join(folder, name+".replay")))
	}
	recording, err := replay.Load(filepath.Join(folder, name+".replay"))
	check(tb, err)
	return recording
}

func verify(tb testing.TB, recording *replay.Recording) {
	tb.Helper()
	player, err := recording.NewPlayer()
	check(tb, err)
	check(tb, player.Finish(game.NewSession(player.World)))
}

func TestFreshRecordingsVerify(t *testing.T) {
	scenarios, _ := filepath.Glob("testdata/fresh/*.toml")
	if len(scenarios) == 0 {
		t.Fatal("there are no scenarios")
	}
	for _, file := range scenarios {
		name := strings.TrimSuffix(filepath.Base(file), ".toml")
		t.Run(name, func(t *testing.T) {
			recording := fresh(t, name)
			if recording.Treats == 0 || name == "whole-game" && (recording.Mode != "end" || recording.Level != level.Count) {
				t.Fatalf("it was not played through: %v", recording.Summary)
			}
			verify(t, recording)
		})
	}
}

func BenchmarkVerifyAWholeGame(b *testing.B) {
	recording := fresh(b, "whole-game")
	for b.Loop() {
		verify(b, recording)
	}
	played := float64(b.N*recording.Ticks) / clock.StepsPerSecond
	b.ReportMetric(played/b.Elapsed().Seconds(), "×realtime")
}
