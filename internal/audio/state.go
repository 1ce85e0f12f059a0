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

// Mood is what should be playing.
type Mood struct {
	Tune           string // a tune's name; any other text is no music
	Zooming        bool
	Paused         bool
	Music, Effects float64 // volumes from 0 to 1
}

// MoodOf returns the mood for a World. The band stops for the meteor and the endings, and hurries if any dog zooms.
func MoodOf(w *scene.World, paused bool, music, effects float64) Mood {
	mood := Mood{Paused: paused, Music: music, Effects: effects}
	switch w.Mode {
	case scene.ModeTitle:
		mood.Tune = TitleTune
	case scene.ModePlay:
		mood.Tune = w.Level.Tune
		mood.Zooming = slices.ContainsFunc(w.Players, func(p *scene.Player) bool { return p.Zooming })
	case scene.ModeEnd:
		mood.Tune = EndTune
	}
	return mood
}
