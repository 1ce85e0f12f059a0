package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/signal"
	"syscall"

	"rudi-foodi/internal/inspect"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/scenario"
	"rudi-foodi/internal/userfile"
)

const mostFPS = 10_000

type runCommand struct {
	Scenario string   `arg:"" help:"The scenario file."`
	FPS      float64  `name:"fps" default:"60" placeholder:"N" help:"Feed the loop frames of 1/N s. The hash is the same for every N."`
	Workers  *int     `placeholder:"N" help:"How many goroutines may share a tick (default: one a processor). The hash is the same for every N."`
	Trace    []string `placeholder:"F1,F2" help:"Print these fields of the state as CSV, after every tick."`
	Record   string   `placeholder:"FILE" help:"Save the run as a replay."`
}

// Validate is called by kong.
func (c *runCommand) Validate() error {
	if inRange := c.FPS >= 1 && c.FPS <= mostFPS; !inRange {
		return fmt.Errorf("--fps must be between 1 and %d", mostFPS)
	}
	if c.Workers != nil && *c.Workers < 1 {
		return errors.New("--workers must be at least 1")
	}
	return nil
}

// Run is called by kong.
func (c *runCommand) Run(console console) error {
	script, err := scenario.Load(c.Scenario)
	if err != nil {
		return badInput(err)
	}
	if err := userfile.RefuseOverwrite(c.Record, script.Files...); err != nil {
		return badInput(fmt.Errorf("--record: %w", err))
	}
	runner := script.NewRunner()
	run := loop.Loop{Game: script.NewGame(), Source: runner}
	if c.Workers != nil {
		run.Game.World.Debris.Workers = *c.Workers
	}

	finish := func() error { return printState(console.out, inspect.Of(run.Game, run.Frames)) }
	if len(c.Trace) > 0 {
		trace, err := inspect.NewTrace(console.out, c.Trace)
		if err != nil {
			return badInput(fmt.Errorf("--trace: %w", err))
		}
		run.AfterStep = func() { trace.Add(new(inspect.Of(run.Game, run.Frames+1))) }
		finish = trace.Flush
	}
	var recorder *replay.Recorder
	if c.Record != "" {
		signal.Ignore(syscall.SIGPIPE) // a reader who leaves then fails a write, and does not end the program
		recorder = replay.NewRecorder(run.Game.World)
		run.Game.Journal = recorder
	}
	for running := true; running; {
		running = run.Frame(1 / c.FPS)
	}
	if recorder != nil {
		err = badInput(recorder.Recording().Save(c.Record))
	}
	return errors.Join(badInput(runner.Err()), err, finish())
}

func printState(out io.Writer, final inspect.State) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(final)
}
