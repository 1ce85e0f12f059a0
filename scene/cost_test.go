package scene

import (
	"fmt"
	"testing"

	"rudi-foodi/debris"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/powerups"
)

// circle runs one tick in which Rudi goes round and round.
func (w *World) circle() {
	w.Tick(input.Commands{{Forward: input.FullTilt, Yaw: uint32(w.Ticks) * 5000}}, tick)
}

func TestOrdinaryTickAllocatesNothing(t *testing.T) {
	w := New(level.BuiltIn(), Setup{Level: 16, Difficulty: Medium})
	w.grant(powerups.Clone3, 10)
	w.circle()
	expect(t, "the allocations of a tick", testing.AllocsPerRun(300, w.circle), 0)
}

// BenchmarkTenTimesAsMany reports how many times longer a tick takes with ten times the clones, debris, props or treats.
func BenchmarkTenTimesAsMany(b *testing.B) {
	for name, crowd := range map[string]func(n int) *World{
		"clones": func(n int) *World {
			w := bare(1)
			w.grant(powerups.Clone1, 200*n)
			return w
		},
		"debris": func(n int) *World {
			w := bare(1)
			for range 10_000 * n {
				w.Debris.Add(debris.Piece{})
			}
			return w
		},
		"props": func(n int) *World {
			w := New(bookOf(b, fmt.Sprintf(
				`props = [{ shape = "box", size = 2, grid = { count = [40, %d], step = [15, %d] } }]`, 4*n, 150/n)), Setup{})
			w.Treats, w.PowerUps, w.Star.Present = Treats{}, PowerUps{}, false
			return w
		},
		"treats": func(n int) *World {
			w := bare(1)
			w.grant(powerups.Clone1, 100)
			for i := range 90 * n {
				w.lay(ItemTreat, float64(i%30)*20-300, 100+float64(i/30)*7)
			}
			return w
		},
	} {
		b.Run(name, func(b *testing.B) {
			worlds, spent := [2]*World{crowd(1), crowd(10)}, [2]float64{}
			for b.Loop() {
				for i, w := range worlds {
					start := b.Elapsed()
					for range 60 {
						w.circle()
					}
					spent[i] += (b.Elapsed() - start).Seconds()
				}
			}
			b.ReportMetric(spent[1]/spent[0], "times")
		})
	}
}
