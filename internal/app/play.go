package app

import (
	"fmt"
	"io"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/userfile"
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

// PlayFile plays a level file, and reloads it round the players whenever it is saved. While the file has a mistake,
// that is shown, and they go on with the last good version.
func (a *App) PlayFile(file *LevelFile, setup scene.Setup) error {
	source, stop := &reloader{Source: a, console: a.Warnings, savings: make(chan saving, 1)}, make(chan struct{})
	defer close(stop)
	crash.Go(func() { file.watch(source.savings, stop) })
	var stances []game.Stance
	for book := file.Book; ; book = source.fresh {
		g := game.New(book, setup, a.Keeper())
		g.Journal, g.Network = newCrashJournal(g.World), a.network()
		if source.fresh != nil {
			g.Resume(stances)
			g.Notify(text.Get("Reloaded %s.", book.Level(book.First()).Name))
		}
		source.fresh = nil
		err := a.Show(g, source)
		stances = g.Stances()
		if g.Disconnect(); err != nil || source.fresh == nil {
			return err
		}
	}
}

// reloader is a source that runs out when there is a new version of the level, and shows the mistakes of a bad one.
type reloader struct {
	loop.Source
	console io.Writer
	savings chan saving
	fresh   *level.Book
}

func (r *reloader) Next(g *game.Game) (input.Step, bool) {
	select {
	case saved := <-r.savings:
		if r.fresh = saved.book; r.fresh != nil {
			return input.Step{}, false
		}
		g.SetMistakes(saved.mistakes)
		fmt.Fprint(r.console, "rudi-foodi: ", userfile.Explain(saved.mistakes))
	default:
	}
	return r.Source.Next(g)
}
