package autoplay

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

func adventure(book *level.Book, number int) *scene.World {
	return scene.New(book, scene.Setup{Rules: rules.Rules{Set: rules.Adventure}, Level: number, Single: true})
}

// sniff stands still for a second, and returns the trail then.
func sniff(w *scene.World, s *Scent) (way []motion.Vec) {
	for range 60 {
		w.Tick(input.Commands{}, tick)
		way = s.Way(w, 0)
	}
	return way
}

func scented(t *testing.T, rest string) *scene.World {
	t.Helper()
	return adventure(bookOf(t, fmt.Sprintf(`version = 2
name = "Scent"
reach = 50
start = [0, -40]
zones = [{ name = "end", at = [0, 40], size = [8, 9, 8] }]
job = [{ say = "Go.", when = { in = "end" } }]
%s`, rest)), 1)
}

func TestScentLeadsRoundWallsAndOverGapsAndLeavesTheWorldAlone(t *testing.T) {
	const props = `floor = { surface = "hazard" }
props = [{ shape = "box", at = [0, 0, 27], size = [100, 2, 46], mirror = "z" }, { shape = "box", at = [10, 0, -20], size = [90, 14, 2] }]`
	w, unsniffed := scented(t, props), scented(t, props)
	way := sniff(w, &Scent{})
	if len(way) == 0 || way[0] != w.Players[0].Position || way[len(way)-1].Distance(motion.Vec{Y: 2, Z: 40}) > 1 {
		t.Fatalf("the way is %.0f", way)
	}
	for i, at := range way[1:] {
		if w.Terrain.Blocked(way[i].Raised(1), at.Raised(1)) || at.Distance(way[i]) > spacing || w.Terrain.Hazardous(at) && at.Y <= 2 {
			t.Errorf("no dog gets from %.1f to %.1f", way[i], at)
		}
	}
	for unsniffed.Ticks < w.Ticks {
		unsniffed.Tick(input.Commands{}, tick)
	}
	if w.Hash() != unsniffed.Hash() {
		t.Error("the scent has changed the World")
	}
}

func TestScentLeadsAsNearAsOneCanGetAndOnOnceTheDoorIsOpen(t *testing.T) {
	w := scented(t, `props = [{ name = "door", shape = "box", size = [110, 14, 2] }]
rules = [{ when = { wait = 3 }, do = { hide = "door" } }]`)
	var s Scent
	sniff(w, &s)
	if way := sniff(w, &s); len(way) == 0 || way[len(way)-1].Distance(motion.Vec{Z: -3}) > spacing {
		t.Errorf("before the door, the way is %.0f", way)
	}
	for range 4 {
		sniff(w, &s)
	}
	if way := sniff(w, &s); len(way) == 0 || way[len(way)-1].Z != 40 {
		t.Errorf("with the door gone, the way is %.0f", way)
	}
}

// BenchmarkScent shows the trail all through every level, each on a fresh chart, and compares its time with a frame's.
func BenchmarkScent(b *testing.B) {
	var calls []time.Duration
	var missing int
	for b.Loop() {
		for number := 1; number <= level.Count; number++ {
			w, pilot, scent := adventure(level.BuiltIn(), number), New(0), &Scent{}
			for w.LevelTime < 60 && !w.Quest.Job.Done {
				command, _ := pilot.Play(w, 0)
				w.Tick(input.Commands{command}, tick)
				began := time.Now()
				way := scent.Way(w, 0)
				calls = append(calls, time.Since(began))
				if task := w.Quest.TaskFor(0); task.HasMark() && way == nil {
					missing++
				}
			}
		}
	}
	slices.Sort(calls)
	b.ReportMetric(100*float64(missing)/float64(len(calls)), "%-without-a-way")
	b.ReportMetric(calls[len(calls)*99/100].Seconds()/tick, "frames/slow-call")
	b.ReportMetric(slices.Max(calls).Seconds()/tick, "frames/slowest-call")
}
