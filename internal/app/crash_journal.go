package app

import (
	"sync"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/replay"
	"rudi-foodi/scene"
)

// crashJournal is a game.Journal whose latest run is saved if any goroutine crashes.
type crashJournal struct {
	mutex sync.Mutex
	runs  *replay.Runs
}

func newCrashJournal(w *scene.World) *crashJournal {
	j := &crashJournal{runs: replay.NewRuns(w)}
	crash.SetReplaySource(j.last)
	return j
}

func (j *crashJournal) last() *replay.Recording {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return j.runs.Last()
}

func (j *crashJournal) Edited(w *scene.World, edit scene.Edit) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.runs.Edited(w, edit)
}

func (j *crashJournal) Ticked(w *scene.World, commands input.Commands, pitches [input.Seats]float64) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.runs.Ticked(w, commands, pitches)
}
