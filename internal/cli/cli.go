// Package cli is the command line. Each command has a file of its own.
package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/alecthomas/kong"

	"rudi-foodi/internal/userfile"
)

// Exit statuses.
const (
	exitSuccess  = 0
	exitFailed   = 1 // a check failed, or the game could not run
	exitBadInput = 2
)

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play   playCommand   `cmd:"" default:"withargs" help:"Play. This is the default: rudi-foodi [FILE] [--level N|home|FILE] [--rules classic|adventure] [--seed N] [--fullscreen] [--state FILE]"`
	Run    runCommand    `cmd:"" help:"Play a scenario without a window, and print the final state."`
	Shots  shotsCommand  `cmd:"" help:"Draw the shots of scenarios off screen, and compare them with goldens."`
	Replay replayCommand `cmd:"" help:"Show a replay, or check that it still runs as recorded."`
	Check  checkCommand  `cmd:"" help:"Report the mistakes in level files."`
	Bench  benchCommand  `cmd:"" help:"Time scenes of the game in a hidden window."`
	Host   hostCommand   `cmd:"" help:"Play, and let others on the network join."`
	Join   joinCommand   `cmd:"" help:"Play in a host's game."`
}

// console is where a command writes: results to out, progress and errors to err.
type console struct {
	out, err io.Writer
	version  string // of the program
}

// inputError marks an error as the fault of what the user gave.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

// badInput marks err, unless it is nil, so that the program exits with status 2.
func badInput(err error) error {
	if err == nil {
		return nil
	}
	return inputError{err}
}

// Main runs the command that args ask for, and returns the exit status.
func Main(version string, args []string, stdout, stderr io.Writer) int {
	answered := false // by --help or --version
	parser := kong.Must(&commandLine{},
		kong.Name("rudi-foodi"), kong.Description("A dog eats treats, gets the zoomies and gathers clones."),
		kong.Vars{"version": "rudi-foodi " + version}, toleranceDefaults(), kong.Writers(stdout, stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Exit(func(int) { answered = true }))
	command, err := parser.Parse(args)
	if answered {
		return exitSuccess
	}
	if err != nil {
		err = badInput(fmt.Errorf("%w (see rudi-foodi --help)", err))
	} else {
		err = command.Run(console{out: stdout, err: stderr, version: version})
	}
	if err == nil {
		return exitSuccess
	}
	shown := err
	if input, marked := errors.AsType[inputError](err); marked && input.Error() == err.Error() {
		shown = input.error
	}
	fmt.Fprint(stderr, "rudi-foodi: ", userfile.Explain(shown))
	if errors.As(err, new(inputError)) {
		return exitBadInput
	}
	return exitFailed
}
