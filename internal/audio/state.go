package audio

import (
	"rudi-foodi/internal/audio/ambience"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/notation"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/scene"
)

// The tunes that belong to no level.
const (
	TitleTune = "title"
	EndTune   = "end-card"
)

// State is what should be playing.
type State struct {
	Tune           string          // a tune's name; any other text is no music
	OwnTune        *notation.Piece // a level's own, which goes before Tune
	Ambience       ambience.Set    // if the tune names none
	Intensity      Intensity
	Zooming        bool
	Paused         bool
	Mono           bool    // both ears get the same
	Music, Effects float64 // volumes from 0 to 1
	Dogs           [input.Seats]Dog
	Listeners      [input.Seats]Listener
}

// StateOf returns the state for a World, without listeners. The music stops for the meteor and the endings, builds as
// a job goes on, and hurries if any dog zooms.
func StateOf(w *scene.World, paused bool, music, effects float64) State {
	state := State{Paused: paused, Music: music, Effects: effects}
	switch w.Mode {
	case scene.ModeTitle:
		state.Tune = TitleTune
	case scene.ModePlay:
		state.Tune, state.Ambience, state.Intensity = w.Level.Tune, ambience.Of(&w.Level.Look), intensityOf(w.Quest.Job)
		state.OwnTune = w.Level.OwnTune
		for _, player := range w.Players {
			state.Zooming = state.Zooming || player.Zooming
			state.Dogs[player.Seat] = dogOf(w, player)
		}
	case scene.ModeEnd:
		state.Tune = EndTune
	}
	return state
}

func intensityOf(job quest.Status) Intensity {
	switch {
	case job.Done || job.Steps < 2:
		return Steady
	case job.Step == 0:
		return Opening
	case job.Step >= job.Steps-1:
		return Closing
	}
	return Steady
}
