package devices

import "rudi-foodi/internal/input"

// maxQueuedPresses bounds the presses of one control that wait for a step, so that a stall does not play on for long.
const maxQueuedPresses = 8

// controls is the state of one keyboard or pad.
type controls struct {
	down    [input.Controls]bool
	presses [input.Controls]uint8   // that no step has reported yet; each step reports one
	tilt    [input.Controls]float64 // of each half of a stick's axes, from 0 to 1
}

func (c *controls) set(control input.Control, down bool) {
	if down && !c.down[control] {
		c.presses[control] = min(c.presses[control]+1, maxQueuedPresses)
	}
	c.down[control] = down
}

func (c *controls) pressed(control input.Control) bool { return c.presses[control] > 0 }

// held counts a tap that ended before the step as held during it.
func (c *controls) held(control input.Control) bool { return c.down[control] || c.pressed(control) }

// amount returns how far a control is pushed, from 0 to 1.
func (c *controls) amount(control input.Control) float64 {
	switch {
	case control >= input.LeftStickLeft:
		return c.tilt[control]
	case c.held(control):
		return 1
	}
	return 0
}

func (c *controls) firstPressed() input.Control {
	for control := range input.Controls {
		if c.pressed(control) {
			return control
		}
	}
	return input.NoControl
}

// consumePresses marks one press of each control as reported.
func (c *controls) consumePresses() {
	for control, count := range c.presses {
		c.presses[control] = max(count, 1) - 1
	}
}
