// Package bench times scenes of the game in a hidden window. Variants of a scene take turns, frame by frame, so that
// whatever else the machine is doing slows them alike and their ratios hold.
package bench

import (
	"cmp"
	"runtime"
	"slices"
	"time"

	"rudi-foodi/internal/platform/window"
	"rudi-foodi/internal/render/frame"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
)

// The size of the picture, in pixels.
const width, height = 1280, 720

// Result is the figures of one variant of one scene. Times are medians, and counts means.
type Result struct {
	Scene          string    `json:"scene"`
	Variant        string    `json:"variant"`
	Level          int       `json:"level"`
	Rules          rules.Set `json:"rules"`
	FrameMS        float64   `json:"frame_ms"` // to the end of the GPU's work
	FrameP95MS     float64   `json:"frame_p95_ms"`
	FrameP99MS     float64   `json:"frame_p99_ms"`
	FrameMaxMS     float64   `json:"frame_max_ms"`
	GPUMS          float64   `json:"gpu_ms"` // by the driver's timer
	CPUMS          float64   `json:"cpu_ms"` // ticking, posing and submitting
	TickUS         float64   `json:"tick_us"`
	DrawCalls      int       `json:"draw_calls"`
	MostDrawCalls  int       `json:"draw_calls_max"`
	Triangles      int       `json:"triangles"`
	AllocsPerFrame int       `json:"allocs_per_frame"`
	Renderer       string    `json:"renderer"`

	Profile gpu.Profile `json:"-"` // summed over Frames
	Frames  int         `json:"-"`
}

// Plan is what to time.
type Plan struct {
	Book     *level.Book
	Rules    rules.Rules
	Level    int // in which the scene is set
	Scene    Scene
	Variants []Variant
	Frames   int
	Profile  bool // each draw call is timed by itself
}

// For returns a plan like this one for each scene. If it has no level, a scene that asks for it gets a plan for every
// level, and the others are set in the one with the most geometry.
func (p Plan) For(scenes []Scene) (plans []Plan) {
	chosen := p.Level
	for _, p.Scene = range scenes {
		if chosen == 0 && p.Scene.everyLevel {
			for p.Level = p.Book.First(); p.Book.Has(p.Level); p.Level++ {
				plans = append(plans, p)
			}
			continue
		}
		if p.Level = chosen; chosen == 0 {
			p.Level = heaviest(p.Book, p.Rules.Set)
		}
		plans = append(plans, p)
	}
	return plans
}

// heaviest returns the number of the level with the most geometry.
func heaviest(book *level.Book, under rules.Set) (found int) {
	var most float32
	for number := book.First(); book.Has(number); number++ {
		if weight := scenery.Weight(book.LevelFor(under, number)); weight > most {
			found, most = number, weight
		}
	}
	return found
}

// Bench is a hidden window in which plans are timed.
type Bench struct {
	window *window.Window
	target gpu.Target
	timer  *gpu.Timer
	stages map[string]picture // by variant. They go on from plan to plan, as the game's one does from level to level.
}

// Open returns a bench, which must be closed.
func Open() (*Bench, error) {
	hidden, err := window.OpenHidden()
	if err != nil {
		return nil, err
	}
	return &Bench{hidden, hidden.Device.NewTarget(width, height), hidden.Device.NewTimer(), map[string]picture{}}, nil
}

// Close frees the window.
func (b *Bench) Close() { b.window.Close() }

// Run times a plan, and returns a result for each variant.
func (b *Bench) Run(p Plan) ([]Result, error) {
	script, err := p.script()
	if err != nil {
		return nil, err
	}
	takes := make([]*take, len(p.Variants))
	for i, variant := range p.Variants {
		takes[i] = &take{script: script, variant: variant, device: b.window.Device, picture: b.stages[variant.Name]}
		if p.Profile {
			takes[i].profile = gpu.Profile{}
		}
	}
	samples := make([][]sample, len(takes))
	for range p.Frames {
		for i, take := range takes {
			s, err := b.measure(take)
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], s)
		}
	}
	results := make([]Result, len(takes))
	for i, take := range takes {
		if stage, ok := take.picture.(*frame.Stage); ok {
			b.stages[take.variant.Name] = stage
		}
		r := summarise(samples[i])
		r.Scene, r.Variant, r.Level, r.Rules, r.Renderer = p.Scene.Name, take.variant.Name, p.Level, p.Rules.Set, b.window.Device.Name
		r.Profile, r.Frames = take.profile, p.Frames
		results[i] = r
	}
	return results, nil
}

// sample is one frame's figures.
type sample struct {
	frame, gpu, cpu, tick        time.Duration
	drawCalls, triangles, allocs int
}

func (b *Bench) measure(t *take) (sample, error) {
	if err := t.cue(b.target); err != nil {
		return sample{}, err
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	counts, start := t.device.Counts, time.Now()

	t.step()
	s := sample{tick: time.Since(start)}
	t.animate()
	b.timer.Start()
	t.device.Profile = t.profile
	err := t.picture.Draw(b.target, 1)
	t.device.Profile = nil
	b.timer.Stop()
	s.cpu = time.Since(start)
	err = cmp.Or(err, t.device.Finish())
	s.frame, s.gpu = time.Since(start), b.timer.Latest()

	runtime.ReadMemStats(&after)
	s.drawCalls, s.triangles = t.device.DrawCalls-counts.DrawCalls, t.device.Triangles-counts.Triangles
	s.allocs = int(after.Mallocs - before.Mallocs)
	return s, err
}

func summarise(samples []sample) Result {
	percentile := func(percent int, unit time.Duration, of func(sample) time.Duration) float64 {
		times := make([]time.Duration, len(samples))
		for i, s := range samples {
			times[i] = of(s)
		}
		slices.Sort(times)
		return float64(times[min(len(times)*percent/100, len(times)-1)]) / float64(unit)
	}
	mean := func(of func(sample) int) (sum int) {
		for _, s := range samples {
			sum += of(s)
		}
		return (sum + len(samples)/2) / len(samples)
	}
	whole := func(s sample) time.Duration { return s.frame }
	return Result{
		FrameMS: percentile(50, time.Millisecond, whole), FrameP95MS: percentile(95, time.Millisecond, whole),
		FrameP99MS: percentile(99, time.Millisecond, whole), FrameMaxMS: percentile(100, time.Millisecond, whole),
		GPUMS:     percentile(50, time.Millisecond, func(s sample) time.Duration { return s.gpu }),
		CPUMS:     percentile(50, time.Millisecond, func(s sample) time.Duration { return s.cpu }),
		TickUS:    percentile(50, time.Microsecond, func(s sample) time.Duration { return s.tick }),
		DrawCalls: mean(func(s sample) int { return s.drawCalls }), Triangles: mean(func(s sample) int { return s.triangles }),
		MostDrawCalls:  slices.MaxFunc(samples, func(a, b sample) int { return a.drawCalls - b.drawCalls }).drawCalls,
		AllocsPerFrame: mean(func(s sample) int { return s.allocs }),
	}
}
