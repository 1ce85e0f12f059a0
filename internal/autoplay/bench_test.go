package autoplay

import (
	"slices"
	"testing"
	"time"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// BenchmarkWholeGame plays on fresh charts, as the demo does, and compares the pilot's time with the game's.
func BenchmarkWholeGame(b *testing.B) {
	var thoughts []time.Duration
	for b.Loop() {
		w, pilot := scene.New(level.BuiltIn(), scene.Setup{}), New(0)
		for w.Mode != scene.ModeEnd {
			if w.Ticks > mostTicks {
				b.Fatalf("stuck in level %d", w.Level.Number)
			}
			began := time.Now()
			command, _ := pilot.Play(w, 0)
			thoughts = append(thoughts, time.Since(began))
			w.Tick(input.Commands{command}, tick)
		}
	}
	slices.Sort(thoughts)
	b.ReportMetric(float64(len(thoughts))*tick/b.Elapsed().Seconds(), "×real-time")
	b.ReportMetric(thoughts[len(thoughts)*999/1000].Seconds()/tick, "frames/slow-tick")
	b.ReportMetric(slices.Max(thoughts).Seconds()/tick, "frames/slowest-tick")
}
