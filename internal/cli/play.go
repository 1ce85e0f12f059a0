package cli

import (
	"errors"
	"fmt"

	"rudi-foodi/internal/app"
	"rudi-foodi/internal/save/disk"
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

type playCommand struct {
	Files []string `arg:"" optional:"" name:"file" help:"A replay to watch, or levels and packs to add to My levels. The first is played."`
	Level *string  `placeholder:"N|home|FILE" help:"Start in level N or at home, or play a level file and reload it whenever it is saved."`
	rulesFlag
	seedFlag
	windowFlags
}

// Run is called by kong.
func (c *playCommand) Run(console console) (err error) {
	setup := scene.Setup{Title: c.Level == nil, Seed: c.seed()}
	switch {
	case len(c.Files) > 0:
		return c.open(console, setup)
	case c.Level == nil:
	case isLevelFile(*c.Level):
		return c.playFile(console, setup)
	default:
		if setup.Level, err = builtInLevel(*c.Level, "or a level file, or home"); err != nil {
			return err
		}
	}
	if setup.Rules, err = c.rulesFor(setup.Level); err != nil {
		return err
	}
	return c.inWindow(console, func(a *app.App) error { return a.Play(setup, c.playRules(setup.Rules)) })
}

func (c *playCommand) playFile(console console, setup scene.Setup) error {
	file, err := app.LoadLevelFile(*c.Level)
	if err != nil {
		return badInput(err)
	}
	if setup.Rules, err = c.rulesFor(file.Book.First()); err != nil {
		return err
	}
	return c.inWindow(console, func(a *app.App) error { return a.PlayFile(file, setup) }, *c.Level)
}
