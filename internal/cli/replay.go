package cli

import (
	"errors"
	"fmt"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/state"
)

type replayCommand struct {
	File   string `arg:"" help:"The replay file."`
	Verify bool   `required:"" help:"Run it again without a window, print the final state, and fail if it departs from the recording."`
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
	session := game.NewSession(player.World)
	departure := player.Finish(session)
	return errors.Join(departure, printState(console.out, state.OfSession(session, player.World.Ticks)))
}
