package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"rudi-foodi/internal/app"
	"rudi-foodi/internal/mylevels"
	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/save/disk"
	"rudi-foodi/scene"
)

// open does what "Open with" should: it shows a replay, or installs levels and packs and plays the first.
func (c *playCommand) open(console console, setup scene.Setup) error {
	if c.Level != nil || c.Rules != "" {
		return badInput(errors.New("a file to open goes with neither --level nor --rules"))
	}
	for _, file := range c.Files {
		if _, err := os.Stat(file); errors.Is(err, os.ErrNotExist) {
			return badInput(fmt.Errorf("%q is neither a command nor a file (see rudi-foodi --help)", file))
		}
	}
	if slices.ContainsFunc(c.Files, app.IsReplay) {
		if len(c.Files) > 1 {
			return refuse(errors.New("a replay is opened by itself, with no other file"))
		}
		err := (&replayCommand{File: c.Files[0], windowFlags: c.windowFlags}).Run(console)
		if errors.As(err, new(inputError)) {
			return refuse(err)
		}
		return err
	}
	arrivals, mistakes := install(c.Files)
	if !slices.ContainsFunc(arrivals, func(a levelpack.Arrival) bool { return len(a.Levels) > 0 }) {
		return refuse(mistakes)
	}
	if mistakes != nil {
		fmt.Fprintln(console.err, mistakes)
	}
	return c.inWindow(console, func(a *app.App) error { return a.PlayArrivals(setup, arrivals) }, c.Files...)
}

func install(files []string) (arrivals []levelpack.Arrival, mistakes error) {
	dir, _ := disk.Dir() // without one they are played all the same
	folder := mylevels.In(dir)
	for _, file := range files {
		arrival := folder.Install(file)
		arrivals, mistakes = append(arrivals, arrival), errors.Join(mistakes, errors.Join(arrival.Mistakes...))
	}
	return arrivals, mistakes
}

// refuse is badInput for someone who may have double-clicked, and so has no terminal to read it in.
func refuse(err error) error {
	crash.Tell(err)
	return badInput(err)
}
