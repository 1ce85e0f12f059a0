package app

import (
	"sync"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/replay"
	"rudi-foodi/scene"
)

// followed is a game.Journal whose latest run is saved if any goroutine crashes.
type followed struct {
	mutex sync.Mutex
	runs  *replay.Runs
}

func follow(w *scene.World) *followed {
	f := &followed{runs: replay.NewRuns(w)}
	crash.Follow(f.last)
	return f
}

func (f *followed) last() *replay.Recording {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.runs.Last()
}

func (f *followed) Edited(w *scene.World, edit scene.Edit) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.runs.Edited(w, edit)
}

func (f *followed) Ticked(w *scene.World, commands input.Commands, pitches [input.Seats]float64) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.runs.Ticked(w, commands, pitches)
}
