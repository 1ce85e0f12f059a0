package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"rudi-foodi/internal/inspect"
	"rudi-foodi/internal/loop"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/scenario"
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
	if sameFile(c.Record, c.Scenario) {
		return errors.New("--record would replace the scenario itself")
	}
	return nil
}

// Run is called by kong.
func (c *runCommand) Run(console console) error {
	script, err := scenario.Load(c.Scenario)
	if err != nil {
		return badInput(err)
	}
	runner := script.NewRunner()
	run := loop.Loop{Game: script.NewGame(), Source: runner}
	run.Game.World.Debris.Workers = *cmp.Or(c.Workers, new(runtime.GOMAXPROCS(0)))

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
		recorder = replay.NewRecorder(run.Game.World)
		run.Game.Journal = recorder
	}
	for running := true; running; {
		running = run.Frame(1 / c.FPS)
	}
	if recorder != nil {
		err = badInput(recorder.Recording().Save(c.Record)) // first, as a closed pipe ends the program
	}
	return errors.Join(badInput(runner.Err()), err, finish())
}

func sameFile(a, b string) bool {
	first, noFirst := os.Stat(a)
	second, noSecond := os.Stat(b)
	return noFirst == nil && noSecond == nil && os.SameFile(first, second)
}

func printState(out io.Writer, final inspect.State) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(final)
}
