package replay

import (
	"encoding/binary"

	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// Recorder records everything that happens to a World. It is a game.Journal.
type Recorder struct {
	soFar   Recording // without its columns
	columns [input.Seats][fields]columnWriter
	bare    bool // it carries no files
}

// NewRecorder starts recording a World that has only just been made, or has just begun a run.
func NewRecorder(w *scene.World) *Recorder {
	r := &Recorder{soFar: Recording{Summary: summarize(w, 0), setup: w.Setup}}
	r.carryLevels(w)
	return r
}

// NewLevelRecorder starts recording a World whose level has only just begun. The recording holds no files, and so can
// be played only with PlayOn.
func NewLevelRecorder(w *scene.World) *Recorder {
	return &Recorder{soFar: Recording{Summary: summarize(w, 0), setup: w.Checkpoint()}, bare: true}
}

// carryLevels has the recording hold the files that the World can reach.
func (r *Recorder) carryLevels(w *scene.World) {
	if models, levels := w.Book().SourcesFor(w.Setup.Rules); !r.bare && len(levels) > len(r.soFar.levels) {
		r.soFar.models, r.soFar.levels = models, levels
	}
}

// Edited records an edit that has just been made.
func (r *Recorder) Edited(w *scene.World, edit scene.Edit) {
	r.carryLevels(w)
	r.soFar.edits = append(r.soFar.edits, timedEdit{r.soFar.Ticks, edit})
	r.soFar.Summary = summarize(w, r.soFar.Ticks)
}

// Ticked records a tick that has just run, with the pitch of each seat's camera for those who will watch.
func (r *Recorder) Ticked(w *scene.World, commands input.Commands, pitches [input.Seats]float64) {
	for seat, command := range commands {
		for field, value := range toRow(command, pitches[seat]) {
			r.columns[seat][field].add(value)
		}
	}
	r.soFar.Summary = summarize(w, r.soFar.Ticks+1)
	r.soFar.marks = append(r.soFar.marks, byte(r.soFar.Hash))
	if r.soFar.Ticks%hashEvery == 0 {
		r.soFar.hashes = binary.LittleEndian.AppendUint64(r.soFar.hashes, r.soFar.Hash)
	}
}

// Recording returns what has been recorded so far. The Recorder only ever appends, so it can go on while another
// goroutine stores the result.
func (r *Recorder) Recording() *Recording {
	recording := r.soFar
	for seat := range r.columns {
		for field, column := range r.columns[seat] {
			recording.columns[seat][field] = column.data
		}
	}
	return &recording
}
