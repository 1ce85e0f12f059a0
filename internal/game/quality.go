package game

import (
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/text"
)

// LowerQuality takes the picture one step towards needing less of the graphics card, and tells the player. It reports
// false if there is no step left. The last is Low at a render scale of 100%, which draws straight into the window.
func (g *Game) LowerQuality() bool {
	switch s := &g.settings; {
	case s.RenderScale > 1:
		s.RenderScale = 1
	case s.Quality == settings.QualityAuto:
		s.Quality = settings.QualityMedium
	case s.Quality > settings.QualityLow:
		s.Quality--
	case s.RenderScale < 1:
		s.RenderScale = 1
	default:
		return false
	}
	g.keeper.SetSettings(g.settings)
	g.Notify(text.Get("The graphics card cannot manage those picture settings, so simpler ones are in use."))
	return true
}
