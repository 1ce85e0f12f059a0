package app

import (
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/text"
	"rudi-foodi/scene"
)

// Play shows a game of a book's levels, and keeps a replay of each run.
func (a *App) Play(book *level.Book, setup scene.Setup) error {
	g := game.New(book, setup, a.Keeper())
	g.Network = a.network()
	return a.play(g, a)
}

func (a *App) play(g *game.Game, source loop.Source) error {
	defer record(g, a.store).abandon()
	defer g.Disconnect()
	return a.Show(g, source)
}

// PlayFile plays a level file, and starts it again whenever it is saved. While the file has a mistake, the player is
// told and goes on with the last good version.
func (a *App) PlayFile(file *LevelFile, setup scene.Setup) error {
	source, stop := &reloader{Source: a, books: make(chan *level.Book, 1)}, make(chan struct{})
	defer close(stop)
	crash.Go(func() { file.watch(source.books, a.store.Notify, stop) })
	for book := file.Book; ; book = source.fresh {
		g := game.New(book, setup, a.Keeper())
		g.Journal = newCrashJournal(g.World)
		if source.fresh != nil {
			g.Notify(text.Get("Reloaded %s.", book.Level(book.First()).Name))
		}
		source.fresh = nil
		if err := a.Show(g, source); err != nil || source.fresh == nil {
			return err
		}
	}
}

// reloader is a source that runs out when there is a new version of the level.
type reloader struct {
	loop.Source
	books chan *level.Book
	fresh *level.Book
}

func (r *reloader) Next(g *game.Game) (input.Step, bool) {
	select {
	case r.fresh = <-r.books:
		return input.Step{}, false
	default:
		return r.Source.Next(g)
	}
}
