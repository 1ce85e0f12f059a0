package app

import (
	"cmp"
	"time"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/render/governor"
	"rudi-foodi/internal/settings"
	"rudi-foodi/scene"
)

// govern tells the automatic quality how the last frame went. A frame that was not drawn has no time on the processor.
func (a *App) govern(g *game.Game, interval, cpu time.Duration) {
	s := g.Settings()
	if s.Quality != settings.QualityAuto {
		return
	}
	faded := g.World.Fade() > 0.9
	if faded || g.Frozen() {
		a.stage.Governor.Rest()
	}
	if cpu == 0 || faded || g.Settled() {
		return
	}
	f := governor.Frame{
		Interval: interval, Budget: frameBudget(&s, a.display.refresh), Synced: s.VSync,
		InPlay: g.World.Mode == scene.ModePlay && !g.Paused(),
	}
	if gpu := a.gpuTimer.Latest(); gpu > 0 {
		f.Work = max(cpu, gpu)
	}
	a.stage.Governor.Observe(f)
}

// frameBudget returns the interval to hold. A refresh rate of 0 is unknown.
func frameBudget(s *settings.Settings, refresh int) time.Duration {
	const usualRate = 60
	rate := cmp.Or(s.FrameCap, usualRate)
	if s.VSync && refresh > 0 {
		rate = min(rate, refresh)
	}
	return time.Second / time.Duration(rate)
}
