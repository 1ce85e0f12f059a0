package groups

import "rudi-foodi/internal/sim/motion"

// Seconds.
const (
	fadeSeconds   = 0.25 // for a group to grow, shrink, light up or go dark
	easeSeconds   = 0.5  // at most, for a move or a turn to gather speed, and to lose it
	spinUpSeconds = 1    // for its own move or spin to reach full speed, or to stop
)

// toggle is something that is on or off, and fades between the two.
type toggle struct {
	on    bool
	since float64
}

func settled(on bool) toggle { return toggle{on, -fadeSeconds} }

// set turns it on or off. A fade that is under way turns round where it is.
func (t *toggle) set(on bool, time float64) {
	if t.on != on {
		*t = toggle{on, motion.Snap(time - max(0, t.since+fadeSeconds-time))}
	}
}

// at returns how far it is on, from 0 to 1.
func (t toggle) at(time float64) float64 {
	share := motion.Progress(time, t.since, t.since+fadeSeconds)
	if t.on {
		return share
	}
	return 1 - share
}

// tween is the timing of a move or a turn. Its zero value is over.
type tween struct{ began, seconds float64 }

func newTween(time, seconds float64) tween { return tween{motion.Snap(time), motion.Snap(seconds)} }

func (t tween) over(time float64) bool { return t.seconds == 0 || time >= t.began+t.seconds }

// share returns how much of the way is done. It starts and stops gently, and keeps an even speed in between.
func (t tween) share(time float64) float64 {
	if t.over(time) {
		return 1
	}
	ease, elapsed := min(easeSeconds, motion.Mul(t.seconds, 0.5)), max(0, time-t.began)
	covered := rampUp(elapsed, ease) - rampUp(elapsed-(t.seconds-ease), ease)
	return covered / (t.seconds - ease)
}

// rampUp returns how far something has come that gathers a speed of 1 evenly over some seconds, and then keeps it.
func rampUp(elapsed, seconds float64) float64 {
	if elapsed >= seconds {
		return elapsed - motion.Mul(seconds, 0.5)
	}
	elapsed = max(elapsed, 0)
	return float64(elapsed * elapsed / (2 * seconds))
}

// glide is a move from an offset through the corners of a path.
type glide struct {
	tween
	from motion.Vec
	path int // 1 + an index into Level.Paths, or 0 if it has never moved
}

// swing is a turn from one angle to another.
type swing struct {
	tween
	from, to float64
}

func newSwing(from, to float64, timing tween) swing {
	return swing{timing, motion.Snap(from), motion.Snap(to)}
}

func (s swing) at(time float64) float64 { return motion.Lerp(s.from, s.to, s.share(time)) }

// clock is the time by which a group's own move and spin run. It can be stopped and started.
type clock struct {
	running       bool
	since         float64
	reading, rate float64 // at that time
}

func newClock(running bool) clock {
	c := clock{running: running}
	c.rate = c.aim()
	return c
}

func (c clock) aim() float64 {
	if c.running {
		return 1
	}
	return 0
}

func (c *clock) set(running bool, time float64) {
	if c.running != running {
		rate := motion.Lerp(c.rate, c.aim(), motion.Progress(time, c.since, c.since+spinUpSeconds))
		*c = clock{running, motion.Snap(time), motion.Snap(c.at(time)), motion.Snap(rate)}
	}
}

func (c clock) at(time float64) float64 {
	elapsed := time - c.since
	return c.reading + motion.Mul(c.rate, elapsed) + motion.Mul(c.aim()-c.rate, rampUp(elapsed, spinUpSeconds))
}
