package audio

import (
	"slices"

	"rudi-foodi/scene"
)

// The tunes that belong to no level.
const (
	TitleTune = "title"
	EndTune   = "end-card"
)

// State is what should be playing.
type State struct {
	Tune           string // a tune's name; any other text is no music
	Zooming        bool
	Paused         bool
	Music, Effects float64 // volumes from 0 to 1
}

// StateOf returns the state for a World. The music stops for the meteor and the endings, and hurries if any dog zooms.
func StateOf(w *scene.World, paused bool, music, effects float64) State {
	state := State{Paused: paused, Music: music, Effects: effects}
	switch w.Mode {
	case scene.ModeTitle:
		state.Tune = TitleTune
	case scene.ModePlay:
		state.Tune = w.Level.Tune
		state.Zooming = slices.ContainsFunc(w.Players, func(p *scene.Player) bool { return p.Zooming })
	case scene.ModeEnd:
		state.Tune = EndTune
	}
	return state
}
