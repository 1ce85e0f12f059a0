package replay

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// Runs records each run of a World by itself, from its beginning to the end card, and nothing on the title.
// It is a game.Journal.
type Runs struct {
	last    *Recorder
	playing bool // last is still recording
}

// NewRuns starts watching a World that has only just been made.
func NewRuns(w *scene.World) *Runs {
	r := &Runs{}
	r.begin(w)
	return r
}

// Last returns the latest run, be it ended, abandoned or still going, or nil if there has been none.
func (r *Runs) Last() *Recording {
	if r.last == nil {
		return nil
	}
	return r.last.Recording()
}

// Edited records an edit that has just been made.
func (r *Runs) Edited(w *scene.World, edit scene.Edit) {
	if edit.Kind == scene.Begin {
		r.begin(w)
	}
	if r.playing {
		r.last.Edited(w, edit)
	}
}

// Ticked records a tick that has just run.
func (r *Runs) Ticked(w *scene.World, commands input.Commands, pitches [input.Seats]float64) {
	switch {
	case r.playing && Restarted(w):
		r.Edited(w, scene.Edit{Kind: scene.Begin, Setup: w.Setup})
	case r.playing:
		r.last.Ticked(w, commands, pitches)
		r.playing = w.Mode != scene.ModeEnd
	}
}

// Restarted reports whether the tick that has just run began a new run, as being caught on Hard does.
// Any other tick of a run adds to its clock.
func Restarted(w *scene.World) bool { return w.Mode == scene.ModePlay && w.Totals.Ticks == 0 }

func (r *Runs) begin(w *scene.World) {
	r.playing = w.Mode != scene.ModeTitle
	if r.playing {
		r.last = NewRecorder(w)
	}
}
