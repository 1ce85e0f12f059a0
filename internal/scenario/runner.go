package scenario

import (
	"fmt"

	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/scene"
)

// Runner plays a scenario as the source of a loop.
type Runner struct {
	// If set, these are called between two ticks: for each shot, and for each frame of a strip, counted from 0.
	OnShot  func(name string)
	OnFrame func(strip Strip, frame int)

	script   *Scenario
	game     *game.Game
	coming   []step
	current  step // its ticks count down
	tapped   [input.Seats]input.Buttons
	held     [input.Seats]input.Buttons
	device   input.Device
	freePad  input.Family
	padSetup input.PadSetup
	once     input.Step // what happens in the next tick only
	pilots   [input.Seats]*autoplay.Pilot

	tick   int // how many have been handed out
	strips []openStrip
	free   *freeCamera
	err    error
}

// NewRunner returns a Runner at the scenario's first step.
func (s *Scenario) NewRunner() *Runner { return &Runner{script: s, coming: s.steps} }

// Err returns why the run ended early, if a step could not be done.
func (r *Runner) Err() error { return r.err }

// fail ends the run at the current step, unless err is nil.
func (r *Runner) fail(err error) {
	if err != nil {
		r.err = fmt.Errorf("%s: step %d: %w", r.script.Path, len(r.script.steps)-len(r.coming), err)
		r.current, r.coming = step{}, nil
	}
}

// Next does the steps that take no time, and returns the input for the tick after them.
func (r *Runner) Next(g *game.Game) (input.Step, bool) {
	if r.game = g; g.LevelFolder == nil {
		g.LevelFolder = stillFolder{&levelpack.Listing{Complete: true}}
	}
	r.takeDueFrames()
	for r.current.ticks == 0 || r.current.autoplay && g.World.Mode == scene.ModeEnd {
		if len(r.coming) == 0 {
			r.strips = nil
			return input.Step{}, false
		}
		r.current, r.coming = r.coming[0], r.coming[1:]
		if r.current.start != nil {
			r.current.start(r)
		}
	}
	r.current.ticks--
	r.tick++

	next := r.once
	next.Device, r.once = r.device, input.Step{}
	next.FreePad, next.PadSetup = r.freePad, r.padSetup
	next.Commands[r.current.seat] = r.current.command
	for seat := range next.Commands {
		command := &next.Commands[seat]
		command.Pressed, r.held[seat] = command.Held&^r.held[seat], command.Held
	}
	if r.current.autoplay {
		r.autoplay(&next)
	}
	for seat, tapped := range r.tapped {
		next.Commands[seat].Pressed |= tapped
	}
	clear(r.tapped[:])
	return next, true
}
