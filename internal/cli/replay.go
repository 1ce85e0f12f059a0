package cli

import (
	"errors"
	"fmt"

	"rudi-foodi/internal/app"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/inspect"
	"rudi-foodi/internal/replay"
)

type replayCommand struct {
	File   string `arg:"" help:"The replay file."`
	Verify bool   `help:"Run it again without a window, print the final state, and fail if it departs from the recording."`
	windowFlags
}

// Run is called by kong.
func (c *replayCommand) Run(console console) error {
	recording, err := replay.Load(c.File)
	if err != nil {
		return badInput(err)
	}
	player, err := recording.NewPlayer()
	if errors.As(err, new(replay.OtherRulesError)) {
		fmt.Fprintln(console.out, recording.Summary)
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if err != nil {
		return badInput(fmt.Errorf("%s: %w", c.File, err))
	}
	if !c.Verify {
		return c.inWindow(console, func(a *app.App) error {
			viewer, err := game.NewViewer(recording, a.Keeper())
			if err != nil {
				return err
			}
			return a.Show(viewer, a)
		}, c.File)
	}
	session := game.NewSession(player.World)
	departure := player.Finish(session)
	return errors.Join(departure, printState(console.out, inspect.OfSession(session, player.World.Ticks)))
}
