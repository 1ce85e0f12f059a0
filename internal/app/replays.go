package app

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save/disk"
	"rudi-foodi/internal/text"
	"rudi-foodi/scene"
)

// shortestReplay is the fewest ticks for which a run that is left unfinished is worth the place of an older replay.
const shortestReplay = 10 * clock.StepsPerSecond

// recorder is a game.Journal that hands each run to the store. It does so within the run's last tick, so that the
// replay is there when the game adds its record.
type recorder struct {
	*crashJournal
	game   *game.Game
	store  *disk.Store
	unkept int // ticks of the present run
}

func record(g *game.Game, files *disk.Store) *recorder {
	r := &recorder{crashJournal: newCrashJournal(g.World), game: g, store: files}
	g.Journal = r
	return r
}

func (r *recorder) Edited(w *scene.World, edit scene.Edit) {
	if edit.Kind == scene.Begin {
		r.abandon()
	}
	r.crashJournal.Edited(w, edit)
}

func (r *recorder) Ticked(w *scene.World, commands input.Commands, pitches [input.Seats]float64) {
	if replay.Restarted(w) {
		r.abandon()
	}
	r.crashJournal.Ticked(w, commands, pitches)
	switch {
	case w.Mode == scene.ModeTitle || r.game.Demo():
	case w.Mode != scene.ModeEnd:
		r.unkept++
	case r.unkept > 0:
		r.keep()
	}
}

func (r *recorder) abandon() {
	if r.unkept >= shortestReplay {
		r.keep()
	}
	r.unkept = 0
}

func (r *recorder) keep() {
	r.unkept = 0
	data, err := r.last().Encode()
	if err != nil {
		data = nil
		r.store.Notify(text.Get("This run has no replay: %v.", err))
	}
	r.store.KeepReplay(data)
}

// watch shows a replay file.
func (a *App) watch(g *game.Game, path string) {
	recording, err := replay.Load(path)
	if err == nil {
		err = g.Watch(recording)
	}
	if err != nil {
		a.store.Notify(text.Get("That run cannot be shown: %v.", err))
	}
}
