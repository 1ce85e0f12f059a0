package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"rudi-foodi/internal/app"
	"rudi-foodi/internal/save/disk"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/userfile"
	"rudi-foodi/scene"
)

// windowFlags belong to every command that opens the window.
type windowFlags struct {
	Fullscreen bool   `help:"Fill the screen, for this once."`
	State      string `placeholder:"FILE" help:"Keep FILE holding the game's state as JSON."`
}

// inWindow opens the window for as long as use runs. The inputs are the files that the command reads, beside the saves.
func (f windowFlags) inWindow(console console, use func(*app.App) error, inputs ...string) (err error) {
	options := app.Options{Fullscreen: f.Fullscreen, Warnings: console.err, Version: console.version}
	if f.State != "" {
		dir, _ := disk.Dir() // without one there are no saves
		err = userfile.RefuseOverwrite(f.State, append(inputs, disk.Files(dir)...)...)
		if err == nil {
			options.State, err = app.CreateStateFile(f.State)
		}
		if err != nil {
			return badInput(fmt.Errorf("--state: %w", err))
		}
		defer func() { err = errors.Join(err, options.State.Close()) }()
	}
	return app.Run(options, use)
}

// seedFlag belongs to every command that starts a run in the window.
type seedFlag struct {
	Seed *int64 `placeholder:"N" help:"Lay the levels out the same way every time."`
}

func (f seedFlag) seed() int64 {
	if f.Seed != nil {
		return *f.Seed
	}
	return int64(rand.Int32())
}

type playCommand struct {
	Level *string `placeholder:"N|FILE" help:"Start in level N, or play a level file and reload it whenever it is saved."`
	seedFlag
	windowFlags
}

// Run is called by kong.
func (c *playCommand) Run(console console) error {
	setup := scene.Setup{Title: c.Level == nil, Seed: c.seed()}
	if c.Level != nil {
		number, err := strconv.Atoi(*c.Level)
		setup.Level = number
		switch {
		case errors.Is(err, strconv.ErrSyntax) && *c.Level != "":
			file, err := app.LoadLevelFile(*c.Level)
			if err != nil {
				return badInput(err)
			}
			return c.inWindow(console, func(a *app.App) error { return a.PlayFile(file, setup) }, *c.Level)
		case number < 1 || number > level.Count:
			return badInput(fmt.Errorf("--level %q: use 1 to %d, or a level file", *c.Level, level.Count))
		}
	}
	return c.inWindow(console, func(a *app.App) error { return a.Play(level.BuiltIn(), setup) })
}
