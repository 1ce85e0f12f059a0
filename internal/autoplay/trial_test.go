package autoplay

import (
	"slices"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

const levelSeconds = 600 // after which a trial gives a level up

// atlas lets the pilots of one goroutine share their charts.
type atlas map[*level.Level]*chart

func (a atlas) chartOf(l *level.Level, dog build) *chart {
	if a[l] == nil {
		a[l] = newChart(l, dog)
	}
	return a[l]
}

// trial is a run for pilots to play, in every seat that its setup fills.
type trial struct {
	book  *level.Book
	setup scene.Setup
	lag   int // ticks before a command takes effect
	watch func(*scene.World, *Pilot)
}

// lap is how one level went.
type lap struct {
	brought  scene.Seat
	seconds  float64
	rescues  []motion.Vec
	setbacks []motion.Vec // where the first pilot gave a route up, other than for a rescue
}

func (l *lap) add(other *lap) {
	l.rescues, l.setbacks = append(l.rescues, other.rescues...), append(l.setbacks, other.setbacks...)
}

func (l *lap) String() string {
	return "rescued " + listed(l.rescues) + "; stuck " + listed(l.setbacks)
}

// mostTicks bounds a whole run, even one whose clock for the level has stopped.
const mostTicks = level.Count * levelSeconds * clock.StepsPerSecond

// play returns the World at the end card, or where the pilots ran out of time, and the laps by level.
func (t trial) play(charts atlas) (*scene.World, map[int]*lap) {
	w, laps := scene.New(t.book, t.setup), map[int]*lap{}
	var pilots []*Pilot
	for _, player := range w.Players {
		pilot := New(player.Seat)
		pilot.chartOf = charts.chartOf
		pilots = append(pilots, pilot)
	}
	var yaws [input.Seats]float64
	queue := make([]input.Commands, t.lag+1)
	for w.Mode != scene.ModeEnd && w.Ticks < mostTicks {
		if laps[w.Level.Number] == nil {
			laps[w.Level.Number] = &lap{brought: w.Checkpoint().Seats[w.Players[0].Seat]}
		}
		now, first := laps[w.Level.Number], pilots[0]
		if now.seconds >= levelSeconds {
			break
		}
		mishaps := len(first.mishaps)
		for _, pilot := range pilots {
			command, look := pilot.Play(w, yaws[pilot.seat])
			queue[(w.Ticks+t.lag)%len(queue)][pilot.seat] = command
			yaws[pilot.seat] += look.Yaw
		}
		if len(first.mishaps) > mishaps && first.dog.Daze <= 0 {
			now.setbacks = append(now.setbacks, first.dog.Position)
		}
		if w.Mode == scene.ModePlay && w.Score < w.Goal {
			now.seconds += tick
		}
		w.Tick(queue[w.Ticks%len(queue)], tick)
		for _, event := range w.Events {
			if event.Kind == scene.Rescued {
				now.rescues = append(now.rescues, event.At)
			}
		}
		if t.watch != nil {
			t.watch(w, first)
		}
	}
	return w, laps
}

// oneLevel returns the setup for a single level, with some stacks and clones.
func oneLevel(number, seed, stacks, clones int) scene.Setup {
	setup := scene.Setup{Level: number, Seed: int64(seed), Single: true}
	setup.Seats[0] = scene.Seat{Playing: true, Stacks: stacks, Clones: clones}
	return setup
}

// earned reports whether a run has ended on treats alone.
func earned(w *scene.World) bool { return w.Mode == scene.ModeEnd && w.Totals.Meteors == 0 }

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
