package things

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/test/cputime"
)

// timing keeps each tick's least cost over several runs of the same fall, since noise only ever adds.
type timing []time.Duration

func (costs timing) run(specs []Spec) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	s := newStage(specs, nil)
	for i := range costs {
		start := cputime.Thread()
		s.tick(nil)
		if cost := cputime.Thread() - start; costs[i] == 0 || cost < costs[i] {
			costs[i] = cost
		}
	}
}

func (costs timing) mean() float64 {
	var sum time.Duration
	for _, cost := range costs {
		sum += cost
	}
	return milliseconds(sum) / float64(len(costs))
}

func (costs timing) worst() float64 { return milliseconds(slices.Max(costs)) }

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkHeap drops 800 boxes into a heap, and reports the ticks of the first five seconds.
func BenchmarkHeap(b *testing.B) {
	costs := make(timing, 300)
	for b.Loop() {
		costs.run(heap(800, 1))
	}
	b.ReportMetric(costs.mean(), "ms/mean-tick")
	b.ReportMetric(costs.worst(), "ms/worst-tick")
}

// BenchmarkHeapAsleep is a tick of the same heap at rest, hashed, with a dog running past.
func BenchmarkHeapAsleep(b *testing.B) {
	s := newStage(heap(800, 1), nil)
	s.run(15)
	if s.Moving() > 0 {
		b.Fatalf("%d boxes are awake", s.Moving())
	}
	dogs := []Pusher{dogAt(vec(90, 0, 0))}
	dogs[0].To = dogs[0].From.Add(motion.Vec{Z: 2})
	for b.Loop() {
		s.tick(dogs)
		s.Hash()
	}
}

// BenchmarkTenTimesAsMany compares a heap of 1,000 boxes, the most that a level holds, with one of 100.
func BenchmarkTenTimesAsMany(b *testing.B) {
	few, many := make(timing, 120), make(timing, 120)
	for b.Loop() {
		few.run(heap(100, 1))
		many.run(heap(1000, 1))
	}
	b.ReportMetric(many.mean()/few.mean(), "times/mean")
	b.ReportMetric(many.worst()/few.worst(), "times/worst")
}
