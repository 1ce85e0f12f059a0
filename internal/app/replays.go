package app

import (
	"fmt"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save/disk"
	"rudi-foodi/scene"
)

// shortestReplay is the fewest ticks for which a run that is left unfinished is worth the place of an older replay.
const shortestReplay = 10 * clock.StepsPerSecond

// recorder is a game.Journal that hands each run to the store. It does so within the run's last tick, so that the
// replay is there when the game adds its record.
type recorder struct {
	*followed
	game   *game.Game
	store  *disk.Store
	unkept int // ticks of the present run
}

func record(g *game.Game, files *disk.Store) *recorder {
	r := &recorder{followed: follow(g.World), game: g, store: files}
	g.Journal = r
	return r
}

func (r *recorder) Edited(w *scene.World, edit scene.Edit) {
	if edit.Kind == scene.Begin {
		r.abandon()
	}
	r.followed.Edited(w, edit)
}

func (r *recorder) Ticked(w *scene.World, commands input.Commands, pitches [input.Seats]float64) {
	r.followed.Ticked(w, commands, pitches)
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
		r.store.Tell(fmt.Sprintf("This run has no replay: %v.", err))
	}
	r.store.KeepReplay(data)
}

// watch shows a record's replay.
func (a *App) watch(g *game.Game, name string) {
	recording, err := replay.Load(a.store.ReplayPath(name))
	if err == nil {
		err = g.Watch(recording)
	}
	if err != nil {
		a.store.Tell(fmt.Sprintf("That run cannot be shown: %v.", err))
	}
}
