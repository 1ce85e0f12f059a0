package governor

import (
	"math/rand/v2"
	"testing"
	"time"

	"rudi-foodi/internal/settings"
)

const budget = time.Second / 60

// timer is what a machine tells of its work.
type timer uint8

const (
	honest timer = iota
	countsTheWait
	broken
)

// machine plays with a governor. Its costs are not those that the governor guesses.
type machine struct {
	Governor
	load   float64 // budgets that the medium preset takes at full scale
	vsync  bool
	timer  timer
	least  time.Duration // interval, whatever the work
	random *rand.Rand
}

func newMachine(load float64, vsync bool, timer timer) *machine {
	return &machine{load: load, vsync: vsync, timer: timer, random: rand.New(rand.NewPCG(1, 2))}
}

func (m *machine) work(p Picture) time.Duration {
	return time.Duration(float64(budget) * m.load * [...]float64{0.5, 1, 2}[p.Quality] * (0.15 + 0.85*p.Scale*p.Scale))
}

// play returns how often the picture changed, and the share of frames that were late. A level lasts a minute.
func (m *machine) play(length time.Duration) (changes int, lateShare float64) {
	var frames, lateFrames float64
	for now := time.Duration(0); now < length; frames++ {
		before := m.Picture()
		work := time.Duration(float64(m.work(before)) * (0.96 + 0.08*m.random.Float64()))
		f := Frame{Interval: max(work, m.least), Budget: budget, Synced: m.vsync, InPlay: true}
		if m.vsync {
			f.Interval = (f.Interval + budget - 1) / budget * budget
		}
		f.Work = [...]time.Duration{honest: work, countsTheWait: f.Interval, broken: 0}[m.timer]
		m.Observe(f)
		if now/time.Minute != (now+f.Interval)/time.Minute {
			m.Rest()
		}
		if now += f.Interval; f.Interval > budget*21/20 {
			lateFrames++
		}
		if m.Picture() != before {
			changes++
		}
	}
	return changes, lateFrames / frames
}

func TestEveryMachineComesToRestNearTheBestThatItCanHold(t *testing.T) {
	for _, vsync := range []bool{false, true} {
		for timer := range broken + 1 {
			for load := 0.1; load < 6 && (vsync || timer == honest); load *= 1.13 {
				m := newMachine(load, vsync, timer)
				m.play(10 * time.Minute)
				changes, lateShare := m.play(10 * time.Minute)
				// The step from one preset to the next is wide, and is not risked without a margin.
				wasted := m.has(1) && m.work(m.above(1)) < budget*6/10
				if changes > 4 || lateShare > 0.01 || wasted {
					t.Errorf("load %.2f, vsync %v, timer %d: %d changes, %.1f%% late, ends at %+v", load, vsync, timer, changes, 100*lateShare, m.Picture())
				}
			}
		}
	}
}

func TestASlowMachineKeepsUpWithinSecondsAndLowersTheScaleFirst(t *testing.T) {
	m := newMachine(3.5, false, honest)
	if m.play(time.Second); m.Picture() != (Picture{settings.QualityMedium, 0.7}) {
		t.Errorf("after a second: %+v", m.Picture())
	}
	m.play(3 * time.Second)
	if _, lateShare := m.play(time.Second); lateShare > 0 || m.Picture().Quality != settings.QualityLow {
		t.Errorf("%.0f%% late at %+v", 100*lateShare, m.Picture())
	}
}

func TestTheScaleComesBackAfterAHeavyMomentEvenBehindVsync(t *testing.T) {
	for timer := range broken + 1 {
		m := newMachine(1.4, true, timer)
		m.play(1500 * time.Millisecond)
		lowered := m.Picture()
		m.load = 0.6
		if m.play(55 * time.Second); lowered.Scale == 1 || m.Picture() != ladder[firstRung] {
			t.Errorf("timer %d: from %+v to %+v", timer, lowered, m.Picture())
		}
	}
}

func TestWhatDrawingDidNotCauseChangesNothing(t *testing.T) {
	throttled := newMachine(0.4, true, honest)
	throttled.least = 2 * budget
	if changes, _ := throttled.play(50 * time.Second); changes > 0 {
		t.Errorf("a compositor at 30 frames a second led to %+v", throttled.Picture())
	}
	hitching := newMachine(0.8, true, honest)
	for range 20 {
		hitching.play(time.Second)
		hitching.Observe(Frame{Interval: time.Second, Work: time.Second, Budget: budget, InPlay: true})
	}
	if hitching.Picture() != ladder[firstRung] {
		t.Errorf("single hitches led to %+v", hitching.Picture())
	}
}

func TestThePresetRisesOnlyAtARestAndOnlyForPlay(t *testing.T) {
	m := newMachine(0.1, true, honest)
	for range 1000 {
		m.Observe(Frame{Interval: budget, Work: budget / 10, Budget: budget})
	}
	m.Rest()
	if m.play(30 * time.Second); m.Picture() != ladder[firstRung] {
		t.Errorf("it rose to %+v", m.Picture())
	}
	if m.Rest(); m.Picture().Quality != settings.QualityHigh {
		t.Errorf("it stayed at %+v", m.Picture())
	}
}
