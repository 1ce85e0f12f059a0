// Package bench times scenes of the game in a hidden window. Variants of a scene take turns, frame by frame, so that
// whatever else the machine is doing slows them alike and their ratios hold.
package bench

import (
	"runtime"
	"slices"
	"time"

	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
)

// The size of the picture, in pixels.
const width, height = 1280, 720

// warmUp is how many frames are drawn before any is timed.
const warmUp = 3

// Result is the figures of one variant of one scene. Times are medians, and counts means.
type Result struct {
	Scene          string  `json:"scene"`
	Variant        string  `json:"variant"`
	Level          int     `json:"level"`
	FrameMS        float64 `json:"frame_ms"` // to the end of the GPU's work
	FrameP95MS     float64 `json:"frame_p95_ms"`
	CPUMS          float64 `json:"cpu_ms"` // ticking, posing and submitting
	TickUS         float64 `json:"tick_us"`
	DrawCalls      int     `json:"draw_calls"`
	Triangles      int     `json:"triangles"`
	AllocsPerFrame int     `json:"allocs_per_frame"`
	Renderer       string  `json:"renderer"`
}

// Plan is what to time.
type Plan struct {
	Book     *level.Book
	Rules    rules.Rules
	Level    int // in which the scenes are set
	Scene    Scene
	Variants []Variant
	Frames   int
}

// Heaviest returns the number of the level with the most geometry.
func Heaviest(book *level.Book) int {
	heaviest := book.First()
	for number := heaviest; book.Level(number) != nil; number++ {
		if scenery.Weight(book.Level(number)) > scenery.Weight(book.Level(heaviest)) {
			heaviest = number
		}
	}
	return heaviest
}

// Run times the plan, and returns a result for each variant.
func (p Plan) Run() ([]Result, error) {
	hidden, err := window.OpenHidden()
	if err != nil {
		return nil, err
	}
	defer hidden.Close()
	device := hidden.Device
	target, script := device.NewTarget(width, height), p.Scene.script(p.Book, p.Rules, p.Level)

	takes := make([]*take, len(p.Variants))
	for i, variant := range p.Variants {
		takes[i] = &take{script: script, variant: variant, device: device}
	}
	samples := make([][]sample, len(takes))
	for frame := -warmUp; frame < p.Frames; frame++ {
		for i, take := range takes {
			s, err := measure(take, target)
			if err != nil {
				return nil, err
			}
			if frame >= 0 {
				samples[i] = append(samples[i], s)
			}
		}
	}
	results := make([]Result, len(takes))
	for i, variant := range p.Variants {
		results[i] = summarise(samples[i])
		results[i].Scene, results[i].Variant, results[i].Level, results[i].Renderer = p.Scene.Name, variant.Name, p.Level, device.Name
	}
	return results, nil
}

// sample is one frame's figures.
type sample struct {
	frame, cpu, tick             time.Duration
	drawCalls, triangles, allocs int
}

func measure(t *take, target gpu.Target) (sample, error) {
	if err := t.cue(target); err != nil {
		return sample{}, err
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	counts, start := t.device.Counts, time.Now()

	t.step()
	s := sample{tick: time.Since(start)}
	if err := t.draw(target); err != nil {
		return s, err
	}
	s.cpu = time.Since(start)
	err := t.device.Finish()
	s.frame = time.Since(start)

	runtime.ReadMemStats(&after)
	s.drawCalls, s.triangles = t.device.DrawCalls-counts.DrawCalls, t.device.Triangles-counts.Triangles
	s.allocs = int(after.Mallocs - before.Mallocs)
	return s, err
}

func summarise(samples []sample) Result {
	const median, nearlyAll = 50, 95 // percent
	percentile := func(percent int, unit time.Duration, of func(sample) time.Duration) float64 {
		times := make([]time.Duration, len(samples))
		for i, s := range samples {
			times[i] = of(s)
		}
		slices.Sort(times)
		return float64(times[len(times)*percent/100]) / float64(unit)
	}
	mean := func(of func(sample) int) (sum int) {
		for _, s := range samples {
			sum += of(s)
		}
		return (sum + len(samples)/2) / len(samples)
	}
	frame := func(s sample) time.Duration { return s.frame }
	return Result{
		FrameMS: percentile(median, time.Millisecond, frame), FrameP95MS: percentile(nearlyAll, time.Millisecond, frame),
		CPUMS:     percentile(median, time.Millisecond, func(s sample) time.Duration { return s.cpu }),
		TickUS:    percentile(median, time.Microsecond, func(s sample) time.Duration { return s.tick }),
		DrawCalls: mean(func(s sample) int { return s.drawCalls }), Triangles: mean(func(s sample) int { return s.triangles }),
		AllocsPerFrame: mean(func(s sample) int { return s.allocs }),
	}
}
