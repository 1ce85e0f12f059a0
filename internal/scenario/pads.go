package scenario

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/mapping"
)

// These verbs stand in for pads, for pictures of what the game shows them.

func readFreePad(f fields) (step, error) {
	device, err := chooseField(f, "free_pad", "device", devices)
	return step{start: func(r *Runner) { r.freePad = device.Pad }}, err
}

func readPadSetup(f fields) (step, error) {
	var stages []named[input.SetupProgress]
	for _, stage := range mapping.Stages() {
		stages = append(stages, named[input.SetupProgress]{stage.Asked.String(), stage})
	}
	stage, err := chooseField(f, "pad_setup", "control", stages)
	return step{start: func(r *Runner) { r.padSetup = input.PadSetup{SetupProgress: stage, Running: true} }}, err
}
