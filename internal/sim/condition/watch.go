package condition

import (
	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Watch follows one condition, and those within it, from when it was made or reset.
// The Watch of a condition that was not given is nil, and never holds.
type Watch struct {
	*level.Condition
	parts []*Watch
	while *Watch

	holds     bool
	triggered bool // a moment happened within it in the last tick
	seat      int  // of the dog who last had a part in it

	met      []bool // for each of Who or of What, whichever it counts
	touching []bool // for each of What in a hit: only the start of a touch counts
	have     int    // how many are met, or how far an order has come
	waited   float64

	held, lasting, elapsed float64 // for For, Lasts and Seconds
	times                  int
	counted                bool // the present time that it is true is among times
}

// Tick is one round of watching.
type Tick struct {
	Facts
	Seconds float64
	Met     []Met    // it adds the parts of orders that were met and have effects
	Placed  []Placed // and the things and creatures that are where a condition wants them
	Erred   bool     // it sets this when a condition ran out of time
}

// Placed is a thing or a creature that is at one of a condition's places.
type Placed struct {
	Who, At level.Ref
	Gathers bool // the condition's
	Nth     int  // among the condition's Who
}

// Met is a part of an order whose turn has come.
type Met struct {
	Part *level.Condition
	Seat int
}

// New begins to watch a condition.
func New(c *level.Condition) *Watch {
	if c == nil {
		return nil
	}
	w := &Watch{Condition: c, while: New(c.While), seat: NoSeat, met: make([]bool, max(len(c.Who), len(c.What), 1))}
	if c.Test == level.TestHit {
		w.touching = make([]bool, len(c.What))
	}
	for _, part := range c.Parts {
		w.parts = append(w.parts, New(part))
	}
	return w
}

// Holds reports whether the condition was true at the last Update.
func (w *Watch) Holds() bool { return w != nil && w.holds }

// Triggered reports whether one of its moments happened at the last Update.
func (w *Watch) Triggered() bool { return w.triggered }

// Seat returns that of the dog who last had a part in it, or NoSeat.
func (w *Watch) Seat() int { return w.seat }

// Reset forgets all progress.
func (w *Watch) Reset() {
	if w == nil {
		return
	}
	w.forget()
	w.while.Reset()
	w.holds, w.counted, w.seat = false, false, NoSeat
	w.lasting, w.elapsed, w.times = 0, 0, 0
}

// forget starts the test itself again, and keeps what the keys around it have counted.
func (w *Watch) forget() {
	clear(w.met)
	w.have, w.waited, w.held = 0, 0, 0
	for _, part := range w.parts {
		part.Reset()
	}
}

// Update looks at one tick.
func (w *Watch) Update(t *Tick) {
	if w != nil {
		w.update(t, true)
	}
}

// update is Update within a condition whose While may have closed it.
func (w *Watch) update(t *Tick, open bool) {
	w.triggered = false
	if w.while != nil {
		w.while.update(t, true)
		open = open && w.while.holds
		w.takeSeat(w.while)
	}
	holds := w.test(t, open)
	holds = w.holdFor(holds, t.Seconds)
	holds = w.countTimes(holds)
	w.holds = w.linger(holds, t.Seconds)
	w.runClock(t)
}

func (w *Watch) takeSeat(part *Watch) {
	if part.seat != NoSeat && (part.holds || part.triggered) {
		w.seat = part.seat
	}
}

func (w *Watch) holdFor(holds bool, dt float64) bool {
	if !holds {
		w.held = 0
		return false
	}
	w.held = min(motion.Snap(w.held+dt), w.For)
	return w.held >= w.For
}

func (w *Watch) countTimes(holds bool) bool {
	if w.Times <= 1 {
		return holds
	}
	if holds && (!w.counted || w.triggered) && w.times < w.Times {
		w.times++
		w.forget()
	}
	w.counted = holds
	return w.times >= w.Times
}

func (w *Watch) linger(holds bool, dt float64) bool {
	if w.Lasts == 0 {
		return holds
	}
	if w.lasting = motion.CountDown(w.lasting, dt); holds {
		w.lasting, w.times = w.Lasts, 0
		if w.remembers() {
			w.forget()
		}
	}
	return w.lasting > 0
}

// remembers reports whether it may hold by what happened earlier, and not only by how things are now.
func (w *Watch) remembers() bool {
	for _, part := range w.parts {
		if part.remembers() {
			return true
		}
	}
	return w.Test.IsMoment() || w.Test == level.TestOrder || w.Test == level.TestWait
}

func (w *Watch) runClock(t *Tick) {
	if w.Seconds == 0 || w.holds || !w.begun() {
		w.elapsed = 0
		return
	}
	if w.elapsed = motion.Snap(w.elapsed + t.Seconds); w.elapsed >= w.Seconds {
		t.Erred = t.Erred || w.remembers()
		w.Reset()
	}
}

// begun reports whether there is any progress.
func (w *Watch) begun() bool {
	for _, part := range w.parts {
		if w.Test != level.TestNot && part.begun() {
			return true
		}
	}
	return w.have > 0 || w.times > 0
}

// Hash adds what it has seen to a digest.
func (w *Watch) Hash(d *digest.Digest) {
	if w == nil {
		return
	}
	d.Flags(w.holds)
	d.Ints(w.have, w.times)
	d.Floats(w.waited, w.held, w.lasting, w.elapsed)
	w.while.Hash(d)
	for _, part := range w.parts {
		part.Hash(d)
	}
}
