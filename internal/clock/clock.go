// Package clock turns the time between frames into fixed steps.
package clock

// StepsPerSecond is how often the game steps, whatever the frame rate.
const StepsPerSecond = 60

// Step is the length of one step, in seconds.
const Step = 1.0 / StepsPerSecond

// LongestFrame is the most seconds that one frame counts for, so that a hitch slows the game instead of skipping it on.
const LongestFrame = 0.1

// Clock keeps the time that is owed to the game. Its zero value owes none.
type Clock struct{ owed float64 } // in steps

// Advance adds a frame's seconds, and returns how many steps are now due.
func (c *Clock) Advance(elapsed float64) int {
	const rounding = 1e-9 // so that frames which add up to a step exactly do not fall a hair short
	c.owed += min(max(elapsed, 0), LongestFrame) * StepsPerSecond
	steps := int(c.owed + rounding)
	c.owed -= float64(steps)
	return steps
}

// Alpha returns how far the present is from the last step to the next, from 0 to 1.
func (c *Clock) Alpha() float64 { return max(c.owed, 0) }
