package app

import (
	"errors"
	"fmt"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"rudi-foodi/internal/audio"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/render/frame"
	"rudi-foodi/internal/render/gpu"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/menu"
)

// padPoll is how long an idle window sleeps while it listens to a pad. A pad cannot wake it, and no tap may fit in a sleep.
const padPoll = 30 * time.Millisecond

var menuSounds = map[menu.Feedback]audio.Cue{menu.Moved: audio.MenuMove, menu.Confirmed: audio.MenuConfirm, menu.WentBack: audio.MenuBack}

// Show is the render loop. It runs a game until the game quits, the source runs out or the window is closed.
// The source is the App itself, or one that asks it for the local players' input.
func (a *App) Show(g *game.Game, source loop.Source) error {
	a.stageFor(g)
	g.LevelFolder = a.levels
	var steps int // in this frame
	run := newStallGuard(g, source)
	run.AfterStep = func() {
		steps++
		a.stage.Observe()
		if !run.stalled {
			a.afterStep(g)
		}
	}
	var pace pacer
	var work time.Duration // the processor's in the last frame, or 0 if that was not drawn
	for running := true; running && !g.Quit() && !a.closing(); {
		a.awaitFrame(run, &pace)
		now := time.Now()
		times := frame.Times{Frame: run.elapse(now)}
		elapsed := times.Frame.Seconds()
		steps = 0
		a.govern(g, times.Frame, work)
		work = 0
		if a.stage.Loading() && !g.Role().Networked() {
			elapsed = 0 // the level waits behind the fade for its picture
		}

		running = run.Frame(elapsed)
		times.Ticks, times.Steps = time.Since(now), steps
		a.display.apply(new(g.Settings()))
		a.devices.SetPointer(g.LocksPointer(), a.onPad)
		a.stage.Animate(elapsed * g.Speed())
		if !a.idle(g) {
			if err := a.draw(g, run.Alpha()); err != nil {
				return err
			}
			times.CPU = time.Since(now)
			work = times.CPU
			a.stage.Timed(times)
			a.present(run)
		}
		if a.State != nil && (a.State.due(now, a.counts.Presses) || g.Quit() || a.closing()) {
			offer(a.State.latest, a.stateOf(g, run.Frames))
		}
	}
	return nil
}

// awaitFrame sleeps for as long as it may, and then takes in what the devices have done.
func (a *App) awaitFrame(run *stallGuard, pace *pacer) {
	g := run.Game
	switch {
	case !a.idle(g):
		time.Sleep(pace.wait(time.Now(), g.Settings().FrameCap))
	case g.Role().Networked(): // the others wait for every tick, even of a minimised window
		time.Sleep(pace.wait(time.Now(), clock.StepsPerSecond))
	case a.devices.AnyPad() && !a.devices.Away():
		time.Sleep(padPoll)
	default:
		glfw.WaitEventsTimeout(clock.LongestFrame)
	}
	a.devices.TextEntry = g.Menu() != nil && g.Menu().Field != nil
	run.during(glfw.PollEvents)
	a.devices.Poll()
}

// draw lowers the quality until the driver can make the framebuffers for it.
func (a *App) draw(g *game.Game, alpha float64) error {
	a.gpuTimer.Start()
	defer a.gpuTimer.Stop()
	err := a.stage.Draw(a.window.Screen(), alpha)
	for errors.Is(err, gpu.ErrFramebuffer) && g.LowerQuality() {
		fmt.Fprintln(a.Warnings, "rudi-foodi:", err)
		err = a.stage.Draw(a.window.Screen(), alpha)
	}
	return err
}

func (a *App) stageFor(g *game.Game) {
	if a.stage == nil {
		a.stage = frame.New(a.window.Device, g)
		a.stage.BuildInBackground(true)
	}
	a.stage.Show(g)
}

// idle reports whether a new picture would be unseen, or the same as the last.
func (a *App) idle(g *game.Game) bool {
	if a.devices.Minimised() || a.window.Screen().Bounds().Empty() {
		return true
	}
	return g.Settled() && !a.display.stale && !a.stage.Loading()
}

func (a *App) afterStep(g *game.Game) {
	s := g.Settings()
	heard := audio.StateOf(g.World, g.Paused() || a.devices.Minimised(), s.MusicVolume, s.EffectsVolume)
	heard.Mono = s.Mono
	for player := range g.Locals() {
		view := g.Cameras[player.Seat].View
		heard.Listeners[player.Seat] = audio.Listener{Present: true, At: player.Position, Facing: view.Target.Sub(view.Eye)}
	}
	a.sound.Step(g.Events(), heard)
	if cue, ok := menuSounds[g.Feedback()]; ok {
		a.sound.Menu(cue)
	}
	if news := g.Narration(); len(news) > 0 {
		a.voice.Say(text.Sentences(news...), s.Language)
	}
	if err := a.voice.TakeError(); err != nil {
		g.Notify(text.Get("Cannot read aloud: %s.", text.Reason(err)))
	}
	if name := g.TakeWatch(); name != "" {
		a.watch(g, a.store.ReplayPath(name))
	}
	a.takeDropped(g)
}

func (a *App) present(run *stallGuard) {
	if shoot := run.Game.Photo(); shoot != nil && shoot.Shutter {
		a.screenshot, shoot.Shutter = true, false
	}
	if a.screenshot {
		a.store.KeepScreenshot(a.window.Screen().Read())
	}
	run.during(a.window.SwapBuffers)
	a.screenshot, a.display.stale = false, false
	a.counts.Drawn++
}
