package app

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/mylevels"
	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/platform/desktop"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/text"
	"rudi-foodi/scene"
)

// attachLevels starts reading the player's levels, and taking the files that are dropped on the window.
func (a *App) attachLevels(dir string) {
	a.levels = mylevels.Watch(mylevels.In(dir), desktop.ShowFolder)
	a.window.SetDropCallback(func(_ *glfw.Window, paths []string) { a.dropped = append(a.dropped, paths...) })
}

// takeDropped installs the levels and packs that were dropped, and shows a replay unless others would have to wait.
func (a *App) takeDropped(g *game.Game) {
	for _, path := range a.dropped {
		switch role := g.Role(); {
		case !IsReplay(path):
			a.levels.Install(path)
		case role.Networked():
			g.Notify(text.Get("A replay cannot be shown while others are playing."))
		default:
			a.watch(g, path)
		}
	}
	a.dropped = nil
}

// IsReplay reports whether a file is meant as a replay, by its name or by how it starts.
func IsReplay(path string) bool {
	if strings.EqualFold(filepath.Ext(path), ".replay") {
		return true
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // opening a pipe could wait for ever
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	const enough = 64                                    // bytes
	start, _ := io.ReadAll(io.LimitReader(file, enough)) // whoever reads the file next reports it
	return replay.IsReplay(start)
}

// PlayArrivals plays the first sound one of the files that have just been installed, and tells of them all.
func (a *App) PlayArrivals(setup scene.Setup, arrivals []levelpack.Arrival) error {
	g, playing := a.newGame(setup, rules.Adventure), false
	for _, arrival := range arrivals {
		if g.Announce(arrival); !playing && len(arrival.Levels) > 0 {
			g.PlayPack(arrival.Pack)
			playing = true
		}
	}
	return a.play(g, a)
}
