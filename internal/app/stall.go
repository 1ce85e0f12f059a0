package app

import (
	"time"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/platform/crash"
)

const (
	stepTime = time.Second / clock.StepsPerSecond
	// stallAfter is when a frame starts to lose time, which the guests would lose too.
	stallAfter = time.Duration(clock.LongestFrame * float64(time.Second))
	// windowsShare is the time that is left for the window's own next frame, so that it always reads the devices.
	windowsShare = 2 * stepTime
	// holdSteps is how long the host's buttons count as still held, so that a merely slow frame does not stop his dog.
	holdSteps = clock.StepsPerSecond / 2
)

// stallGuard is a loop with its wall clock, which keeps a hosted game ticking while the system holds the window's thread.
// Windows does that for as long as a window is dragged, and many drivers do in the buffer swap of a hidden window.
type stallGuard struct {
	loop.Loop
	lastFrame time.Time // up to which the loop has been fed
	stalled   bool      // the steps come from another goroutine, which must keep off the window and the devices

	devices  loop.Source
	lastStep input.Step
	guessed  int // steps since then
}

func newStallGuard(g *game.Game, devices loop.Source) *stallGuard {
	s := &stallGuard{devices: devices, lastFrame: time.Now()}
	s.Loop = loop.Loop{Game: g, Source: s}
	return s
}

// elapse returns the time that the loop has yet to be fed.
func (s *stallGuard) elapse(now time.Time) (elapsed time.Duration) {
	elapsed, s.lastFrame = now.Sub(s.lastFrame), now
	return elapsed
}

// during runs a call that may block and that does not touch the game.
func (s *stallGuard) during(call func()) {
	if s.Game.Role() != game.RoleHost {
		call()
		return
	}
	stop, stopped := make(chan struct{}), make(chan struct{})
	timer := time.AfterFunc(stallAfter-time.Since(s.lastFrame), func() {
		defer crash.Catch()
		s.stepUntil(stop)
		close(stopped)
	})
	call()
	if !timer.Stop() {
		close(stop)
		<-stopped
	}
}

func (s *stallGuard) stepUntil(stop <-chan struct{}) {
	const longestBacklog = 3 * stallAfter // a machine that has slept does not catch up
	s.stalled = true
	defer func() { s.stalled = false }()
	for ticks := time.Tick(stepTime); ; {
		now := time.Now()
		if now.Sub(s.lastFrame) > longestBacklog {
			s.lastFrame = now.Add(-longestBacklog)
		}
		for now.Sub(s.lastFrame) >= windowsShare+stepTime {
			s.lastFrame = s.lastFrame.Add(stepTime)
			s.Frame(clock.Step)
		}
		select {
		case <-stop:
			return
		case <-ticks:
		}
	}
}

// Next gives the devices' input or, during a stall, what they last held.
func (s *stallGuard) Next(g *game.Game) (step input.Step, ok bool) {
	if !s.stalled {
		s.lastStep, ok = s.devices.Next(g)
		s.guessed = 0
		return s.lastStep, ok
	}
	step.Device = s.lastStep.Device
	s.guessed++
	if s.guessed <= holdSteps {
		step.Commands = s.lastStep.Commands
		for seat := range step.Commands {
			step.Commands[seat].Pressed = 0
		}
	}
	return step, true
}
