package scenario

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/outfit"
)

// These verbs are for pictures of the HUD and the menus.

var devices = []named[input.Device]{
	{"keyboard", input.Device{}},
	{"xbox", input.Device{OnPad: true, Pad: input.Xbox}},
	{"playstation", input.Device{OnPad: true, Pad: input.PlayStation}},
	{"nintendo", input.Device{OnPad: true, Pad: input.Nintendo}},
}

func readHUD(f fields) (step, error) {
	shown, err := field[bool](f, "hud", "true or false")
	return step{start: func(r *Runner) { r.game.HideOverlay = !shown }}, err
}

func readDevice(f fields) (step, error) {
	device, err := chooseField(f, "device", "device", devices)
	return step{start: func(r *Runner) { r.device = device }}, err
}

func readNotice(f fields) (step, error) {
	text, err := field[string](f, "notice", "a sentence in quotes")
	return step{start: func(r *Runner) { r.game.Notify(text) }}, err
}

func readPress(f fields) (step, error) {
	var controls []named[input.Control]
	for control := range input.Controls {
		if control.Bindable() {
			controls = append(controls, named[input.Control]{control.String(), control})
		}
	}
	control, err := chooseField(f, "press", "control", controls)
	return step{start: func(r *Runner) { r.once.Control = control }}, err
}

func readWear(f fields) (step, error) {
	ids, err := field[[]string](f, "wear", `a list, such as ["top_hat", "cape"]`)
	if err != nil {
		return step{}, err
	}
	chosen, err := outfit.Parse(ids)
	return step{start: func(r *Runner) { r.game.Wear(f.seat, chosen) }}, err
}
