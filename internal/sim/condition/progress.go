package condition

import "rudi-foodi/internal/sim/level"

// Pending returns the test within the condition that is to be met next. An unmet While comes first.
// It returns the condition's own Watch if it holds, joins no others, or is a "not".
func (w *Watch) Pending() *Watch {
	switch {
	case w.holds:
		return w
	case w.while != nil && !w.while.holds:
		return w.while.Pending()
	case w.Test == level.TestOrder && w.have < len(w.parts):
		return w.parts[w.have].Pending()
	case w.Test == level.TestAll || w.Test == level.TestAny:
		for _, part := range w.parts {
			if !part.holds {
				return part.Pending()
			}
		}
	}
	return w
}

// Lacks reports whether the condition still lacks one of its Who or its What. Those that it does not count, it always lacks.
func (w *Watch) Lacks(list List, i int) bool {
	counted := What
	if w.Test == level.TestIn || w.Test == level.TestOn || w.Test == level.TestNear {
		counted = Who
	}
	return list != counted || !w.met[i]
}

// List is one of a condition's two lists.
type List uint8

// The lists.
const (
	Who List = iota
	What
)

// Progress returns how far the condition has come, in whatever it has most plainly to count.
func (w *Watch) Progress() (have, need int) {
	switch {
	case w.Times > 1:
		return w.times, w.Times
	case len(w.parts) == 0:
		return min(w.have, w.Count), w.Count
	case w.Test == level.TestNot:
		return 0, 1
	case w.Test == level.TestAny || len(w.parts) == 1:
		return w.parts[0].Progress()
	}
	return w.have, len(w.parts)
}

// TimeLeft returns the seconds until the nearest limit within the condition runs out, or 0 while no clock runs.
func (w *Watch) TimeLeft() (left float64) {
	if w.elapsed > 0 {
		left = w.Seconds - w.elapsed
	}
	for _, part := range w.parts {
		if own := part.TimeLeft(); own > 0 && (left == 0 || own < left) {
			left = own
		}
	}
	return left
}
