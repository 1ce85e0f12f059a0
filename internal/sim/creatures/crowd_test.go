package creatures

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/test/cputime"
)

// crowdOf returns so many creatures in a mind, among pillars, round a dog in a tower that none of them can get into.
func crowdOf(t testing.TB, count int, model, mind string) *yard {
	return newYard(t, 1, fmt.Sprintf(`start = [0, 0, 0]
props = [{ shape = "tube", size = [16, 6] }, { shape = "cylinder", size = [3, 6], at = [7, 7], grid = { count = [15, 15], step = [14, 14] } }]
creatures = [{ model = %q, mind = %q, goal = [0, 300], scatter = { count = %d, radius = [14, 90], clear = 1.5 } }]
minds.chase = { does = "chase", notice = 500 }
minds.graze = { does = "graze", notice = 500 }`, model, mind, count))
}

// pester moves the dog about his tower, so that every path keeps going stale, and barks at everyone once a second.
func (y *yard) pester() {
	y.dog.Position = motion.Heading(y.time).Scale(3)
	if y.ticks%clock.StepsPerSecond == 0 {
		y.Bark(y.dog.Position, 500)
	}
	y.tick()
}

func TestATickAllocatesNothing(t *testing.T) {
	for _, mind := range []string{"chase", "graze", "wander"} {
		y := crowdOf(t, 60, "sheep", mind)
		y.tick()
		dogs := []Dog{y.dog}
		allocations := testing.AllocsPerRun(3, func() {
			y.Bark(y.dog.Position, 500)
			for range 100 {
				y.Step(dogs, clock.Step)
			}
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations in 100 ticks", mind, allocations)
		}
	}
}

func TestTheSameSeedGivesTheSameCrowdAndAnotherDoesNot(t *testing.T) {
	hash := func(seed uint64) (d digest.Digest) {
		y := newYard(t, seed, farm)
		y.herdLikeAChild(1, 5)
		for i := range y.All {
			y.All[i].Hash(&d)
		}
		return d
	}
	if first := hash(1); first != hash(1) || first == hash(2) {
		t.Errorf("seed 1 gave %x and %x, and seed 2 gave %x", first, hash(1), hash(2))
	}
}

func TestEveryoneInACrowdGetsATurnAtThePathfinder(t *testing.T) {
	y := newYard(t, 1, `start = [0, 30]
props = [{ shape = "box", at = [0, 10], size = [70, 5, 1] }]
creatures = [{ model = "mouse", mind = "chase", grid = { count = [25, 4], step = [2, 2] } }]`)
	beyond := func() bool {
		for i := range y.All {
			if y.All[i].Position.Z < 10 {
				return false
			}
		}
		return true
	}
	if !y.until(20, beyond) {
		t.Error("some are still behind the wall")
	}
}

// BenchmarkCrowd steps 30 and 300 creatures in turn for 20 s of play, and reports the ratio of their costs.
// Chasers all want a way that does not exist, and heap up against the tower. Grazers all flee, each by a path to its goal.
func BenchmarkCrowd(b *testing.B) {
	const ticks, batch = 1200, 20
	for _, worst := range [][2]string{{"mouse", "chase"}, {"sheep", "chase"}, {"sheep", "graze"}} {
		b.Run(worst[0]+"-"+worst[1], func(b *testing.B) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			var spent [2]time.Duration
			runs := 0
			for b.Loop() {
				yards := [...]*yard{crowdOf(b, 30, worst[0], worst[1]), crowdOf(b, 300, worst[0], worst[1])}
				if len(yards[1].All) != 10*len(yards[0].All) {
					b.Fatalf("there are %d and %d", len(yards[0].All), len(yards[1].All))
				}
				for turn := range 2 * ticks / batch {
					began := cputime.Thread()
					for range batch {
						yards[turn%2].pester()
					}
					spent[turn%2] += cputime.Thread() - began
				}
				runs++
			}
			b.ReportMetric(float64(spent[0].Microseconds())/float64(runs*ticks), "µs/tick-30")
			b.ReportMetric(float64(spent[1].Microseconds())/float64(runs*ticks), "µs/tick-300")
			b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio")
		})
	}
}
