package devices

import "rudi-foodi/internal/input"

var menuKeys = map[input.Control]input.Buttons{
	input.KeyUp: input.Up, input.KeyDown: input.Down, input.KeyLeft: input.Left, input.KeyRight: input.Right,
	'W': input.Up, 'S': input.Down, 'A': input.Left, 'D': input.Right,
	input.KeyEnter: input.Confirm, input.KeyPadEnter: input.Confirm, input.KeySpace: input.Confirm,
	input.KeyEscape: input.Cancel,
}

var menuPad = map[input.Control]input.Buttons{
	input.PadUp: input.Up, input.PadDown: input.Down, input.PadLeft: input.Left, input.PadRight: input.Right,
	input.LeftStickUp: input.Up, input.LeftStickDown: input.Down,
	input.LeftStickLeft: input.Left, input.LeftStickRight: input.Right,
	input.PadSouth: input.Confirm, input.PadEast: input.Cancel,
}

// A held direction is pressed again after repeatDelay steps, and then every repeatEvery.
const repeatDelay, repeatEvery = 24, 6

// repeat presses again the menu direction that went down last, for as long as it is held.
type repeat struct {
	direction input.Buttons
	steps     int
}

func (r *repeat) again(held, pressed input.Buttons) input.Buttons {
	if direction := pressed & (input.Up | input.Down | input.Left | input.Right); direction != 0 {
		*r = repeat{direction: direction}
		return 0
	}
	r.direction &= held
	r.steps++
	if r.steps < repeatDelay || (r.steps-repeatDelay)%repeatEvery != 0 {
		return 0
	}
	return r.direction
}
