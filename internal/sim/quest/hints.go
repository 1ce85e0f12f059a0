package quest

import (
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/level"
)

// hint is one of Level.Hints, which is due from one condition until another.
type hint struct {
	when, until *condition.Watch
	due, over   bool
}

func newHints(l *level.Level) []hint {
	var hints []hint
	for _, h := range l.Hints {
		hints = append(hints, hint{when: condition.New(h.When), until: condition.New(h.Until), due: h.When == nil})
	}
	return hints
}

// watchHints shows the first hint that is due.
func (q *Quest) watchHints(t *condition.Tick) {
	q.Hint = 0
	for i := range q.hints {
		h := &q.hints[i]
		if !h.due {
			h.when.Update(t)
			h.due = h.when.Holds()
		}
		if !h.due || h.over {
			continue
		}
		h.until.Update(t)
		h.over = h.until.Holds()
		if !h.over && q.Hint == 0 {
			q.Hint = i + 1
		}
	}
}
