package app

import (
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text"
	"rudi-foodi/scene"
)

// Play shows a game of the built-in levels, and keeps a replay of each run. The title's Play starts the rules play.
func (a *App) Play(setup scene.Setup, play rules.Set) error { return a.play(a.newGame(setup, play), a) }

func (a *App) newGame(setup scene.Setup, play rules.Set) *game.Game {
	if setup.Title {
		setup.Rules.Set = play
	}
	g := game.New(level.BuiltIn(), setup, a.Keeper())
	g.Network, g.PlayRules = a.network(), play
	return g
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
		g.Journal, g.Network = newCrashJournal(g.World), a.network()
		if source.fresh != nil {
			g.Notify(text.Get("Reloaded %s.", book.Level(book.First()).Name))
		}
		source.fresh = nil
		err := a.Show(g, source)
		if g.Disconnect(); err != nil || source.fresh == nil {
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
