package app

import "time"

// pacer holds frames to a cap. Each is due a fixed time after the last was due, not after it began, so that sleeps
// which overshoot do not lower the rate.
type pacer struct{ due time.Time }

// wait returns how long to sleep before the next frame. A cap of 0 is none.
func (p *pacer) wait(now time.Time, frameCap int) time.Duration {
	if frameCap > 0 {
		p.due = p.due.Add(time.Second / time.Duration(frameCap))
	}
	if p.due.Before(now) {
		p.due = now // a slow frame is not made up for
	}
	return p.due.Sub(now)
}
