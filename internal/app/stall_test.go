package app

import (
	"testing"
	"testing/synctest"
	"time"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// listener is a network whose guests only count the ticks that they are told of.
type listener struct {
	game.Network
	published int
}

func (l *listener) Host() (game.Host, error)                            { return l, nil }
func (l *listener) Invitation() (address, code string)                  { return "here", "WOOF2" }
func (l *listener) Remote(int) bool                                     { return false }
func (l *listener) Receive(*scene.World) ([]scene.Edit, input.Commands) { return nil, input.Commands{} }
func (l *listener) Publish(*scene.World)                                { l.published++ }
func (l *listener) Close()                                              {}

// runner holds the stick forward, and counts how often it is read.
type runner struct{ reads int }

func (r *runner) Next(*game.Game) (input.Step, bool) {
	r.reads++
	return input.Step{Commands: input.Commands{{Forward: input.FullTilt}}}, true
}

func TestAStalledWindowStopsTheGameOnlyIfNobodyIsWaitingForIt(t *testing.T) {
	for name, c := range map[string]struct {
		hosting   bool
		stall     time.Duration
		frames    int
		wantTicks int
		running   bool
	}{
		"a host's window is dragged":     {true, 3 * time.Second, 1, 180, false},
		"a host's window draws at 5 fps": {true, time.Second / 5, 15, 180, true},
		"a lone player's is dragged":     {false, 3 * time.Second, 1, 7, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			g := game.New(level.BuiltIn(), scene.Setup{Empty: true}, save.NewMemory(settings.Default(), save.Progress{}, save.Records{}))
			guests, devices := &listener{}, &runner{}
			g.Network = guests
			if c.hosting && g.Host() != nil {
				t.Fatal("it cannot host")
			}
			run := newStallGuard(g, devices)
			run.Frame(clock.Step)
			speed := 0.0
			for range c.frames {
				reads := devices.reads
				run.during(func() { time.Sleep(c.stall) })
				if devices.reads != reads {
					t.Errorf("%s: the devices were read off the window's thread", name)
				}
				speed = g.World.Players[0].Speed()
				if run.Frame(run.elapse(time.Now()).Seconds()); devices.reads == reads {
					t.Errorf("%s: the frame after a stall did not read the devices", name)
				}
			}
			ticks := g.World.Ticks
			if max(ticks-c.wantTicks, c.wantTicks-ticks) > 1 || c.hosting && (guests.published != ticks || speed > 6 != c.running) {
				t.Errorf("%s: %d ticks, want %d; %d published; his dog ran at %.1f", name, ticks, c.wantTicks, guests.published, speed)
			}
		})
	}
}
