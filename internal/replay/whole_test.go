package replay_test

import (
	"flag"
	"testing"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/scenario"
	"rudi-foodi/internal/sim/level"
)

var recorded = flag.String("whole-game", "", "verify this replay, made by another build, instead of recording one")

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// wholeGame returns the built-in player's game from level 1 to the end card, as read from a file.
func wholeGame(tb testing.TB) *replay.Recording {
	path := *recorded
	if path == "" {
		script, err := scenario.Load("testdata/whole-game.toml")
		check(tb, err)
		run := loop.Loop{Game: script.NewGame(), Source: script.NewRunner()}
		recorder := replay.NewRecorder(run.Game.World)
		run.Game.Journal = recorder
		for running := true; running; {
			running = run.Frame(1)
		}
		path = tb.TempDir() + "/whole-game.replay"
		check(tb, recorder.Recording().Save(path))
	}
	recording, err := replay.Load(path)
	check(tb, err)
	return recording
}

func verify(tb testing.TB, recording *replay.Recording) {
	tb.Helper()
	player, err := recording.NewPlayer()
	check(tb, err)
	check(tb, player.Finish(game.NewSession(player.World)))
}

func TestAWholeGameVerifies(t *testing.T) {
	recording := wholeGame(t)
	if recording.Mode != "end" || recording.Level != level.Count {
		t.Fatalf("that is no whole game: %v", recording.Summary)
	}
	verify(t, recording)
	t.Logf("%d ticks, final hash %016x", recording.Ticks, recording.Hash)
}

func BenchmarkVerifyAWholeGame(b *testing.B) {
	recording := wholeGame(b)
	for b.Loop() {
		verify(b, recording)
	}
	played := float64(b.N*recording.Ticks) / clock.StepsPerSecond
	b.ReportMetric(played/b.Elapsed().Seconds(), "×realtime")
}
