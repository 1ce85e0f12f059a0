package frame

import (
	"runtime/metrics"
	"time"

	"rudi-foodi/internal/ui"
)

// Times is how long a frame took.
type Times struct {
	Frame time.Duration // from its start to the next one's
	CPU   time.Duration // ticking, posing and submitting
	Ticks time.Duration
	Steps int // how many ticks that was
}

// meter sums up frames for F3, often enough to be current and seldom enough to be read.
type meter struct {
	sum         Times
	slowest     time.Duration
	frames      int
	allocations uint64 // when the sum began
}

// Timed tells the stage how long a frame took, for the figures that it shows.
func (s *Stage) Timed(times Times) { s.meter.add(times, &s.ui.Figures) }

func (m *meter) add(times Times, shown *ui.Figures) {
	const period = time.Second / 2
	m.sum = Times{m.sum.Frame + times.Frame, m.sum.CPU + times.CPU, m.sum.Ticks + times.Ticks, m.sum.Steps + times.Steps}
	m.frames, m.slowest = m.frames+1, max(m.slowest, times.Frame)
	if m.sum.Frame < period {
		return
	}
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:objects"}}
	metrics.Read(sample)
	allocations, frames := sample[0].Value.Uint64(), float64(m.frames)
	shown.Frame, shown.Worst, shown.CPU = m.sum.Frame.Seconds()/frames, m.slowest.Seconds(), m.sum.CPU.Seconds()/frames
	shown.Tick = m.sum.Ticks.Seconds() / float64(max(1, m.sum.Steps))
	shown.Allocations = int(allocations-m.allocations) / m.frames
	*m = meter{allocations: allocations}
}
