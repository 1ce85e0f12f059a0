package quest

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/groups"
	"rudi-foodi/internal/sim/job"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/wire"
)

// Hash adds the quest, its groups and the prizes to a digest.
func (q *Quest) Hash(d *digest.Digest) {
	w := &q.world
	w.Groups.Hash(d)
	w.Prizes.Hash(d)
	q.rules.Hash(d)
	q.job.Hash(d)
	d.Floats(q.Shot.To, q.Celebration.To)
	d.Vecs(q.restart)
	d.Flags(w.zoneGone...)
	for _, stages := range q.stages(w.Level) {
		for _, stage := range stages {
			d.Ints(int(stage))
		}
	}
}

func (s *State) stages(l *level.Level) [3][]Stage {
	return [...][]Stage{s.Mounds[:len(l.Mounds)], s.Toys[:len(l.Toys)], s.Gates[:len(l.Gates)]}
}

// Told is what one guest knows of a Quest. Its zero value is nothing.
type Told struct {
	shared
	groups groups.Told
	waited int // calls since he was told his task
	begun  bool
}

// shared is all that is sent whole whenever any of it changes.
type shared struct {
	State
	prizes prizes.Won
	tasks  [input.Seats]job.Task // of his own dogs
}

// message is one piece of news. A task that only moves is sent without the rest.
type message struct {
	shared
	whole  bool
	groups []groups.Change
}

// News returns what has changed for the guest who plays some seats since the last call, or nil. Call it once a tick.
// The first tells him the level as it is now.
func (q *Quest) News(told *Told, seats ...int) []byte {
	const taskEvery = 12 // ticks
	w := &q.world
	now, changes := shared{q.State, *w.Prizes, told.tasks}, w.Groups.Changes(&told.groups)
	whole := !told.begun || now != told.shared
	told.waited++
	if whole || told.waited >= taskEvery {
		now.tasks, told.waited = [input.Seats]job.Task{}, 0
		for _, seat := range seats {
			now.tasks[seat] = q.TaskFor(seat)
		}
	}
	if !whole && len(changes) == 0 && now.tasks == told.tasks {
		return nil
	}
	told.shared, told.begun = now, true
	return message{now, whole, changes}.encode(w)
}

func (m message) encode(w *world) []byte {
	return wire.Encode(func(c *wire.Codec) { m.describe(c, w) })
}

// Hear makes a guest's Quest what a piece of News says.
func (q *Quest) Hear(data []byte) error {
	w := &q.world
	var m message
	if err := wire.Decode(data, func(c *wire.Codec) { m.describe(c, w) }); err != nil {
		return err
	}
	refs := []level.Ref{m.Shot.At, m.Shot.Eye, m.Line.Who}
	for _, task := range m.tasks {
		refs = append(refs, task.What, task.Where, task.Marked)
	}
	for _, ref := range refs {
		if ref.Sort != level.SortNone && ref.Sort != level.SortRudi && !w.Level.Has(ref) {
			return wire.ErrMalformed
		}
	}
	if m.Job.Active && m.Job.Step == len(w.Level.Job) || m.Line.Span != (Span{}) && len(w.Level.Lines) == 0 {
		return wire.ErrMalformed
	}
	if m.whole {
		q.State, *w.Prizes = m.State, m.prizes
		q.Job.Steps = len(w.Level.Job)
	}
	q.told = &m.tasks
	w.Groups.Adopt(m.groups)
	return nil
}

func (m *message) describe(c *wire.Codec, w *world) {
	w.Groups.Describe(c, &m.groups)
	for seat := range m.tasks {
		given := m.tasks[seat] != job.Task{}
		if c.Flags(&given); given {
			describeTask(c, &m.tasks[seat])
		}
	}
	c.Flags(&m.whole)
	if !m.whole {
		return
	}
	l := w.Level
	m.prizes.Describe(c)
	wire.Int(c, &m.Job.Step, 0, len(l.Job))
	wire.Int(c, &m.Hint, 0, len(l.Hints))
	wire.Int(c, &m.Line.Text, 0, max(0, len(l.Lines)-1))
	c.Flags(&m.Job.Active, &m.Job.Done)
	c.Floats(&m.Job.Progressed)
	for _, span := range [...]*Span{&m.Shot.Span, &m.Line.Span, &m.Celebration} {
		c.Floats(&span.From, &span.To)
	}
	describeRefs(c, &m.Shot.At, &m.Shot.Eye, &m.Line.Who)
	for _, stages := range m.stages(l) {
		for i := range stages {
			wire.Int(c, &stages[i], Absent, Open)
		}
	}
}

func describeTask(c *wire.Codec, t *job.Task) {
	wire.Int(c, &t.Verb, job.None, job.Verbs-1)
	wire.Int(c, &t.Action, level.ActionNone, level.Actions-1)
	describeRefs(c, &t.What, &t.Where, &t.Marked)
	c.Vecs(&t.At, &t.To, &t.Mark)
	c.Floats(&t.Radius, &t.Within, &t.TimeLeft)
	c.Counts(&t.Dogs, &t.Have, &t.Need)
	c.Flags(&t.Held)
}

func describeRefs(c *wire.Codec, refs ...*level.Ref) {
	for _, ref := range refs {
		wire.Int(c, &ref.Sort, level.SortNone, level.Sorts-1)
		if ref.Sort == level.SortRudi {
			wire.Int(c, &ref.Index, 0, input.Seats-1)
		} else {
			c.Counts(&ref.Index)
		}
	}
}

// Describe carries a signal in a message.
func (s *Signal) Describe(c *wire.Codec) {
	wire.Int(c, &s.Kind, 0, SignalKinds-1)
	wire.Int(c, &s.Note, -level.MaxNote, level.MaxNote)
	c.Counts(&s.Index)
}

// Fits reports whether a signal's Index is one that a level has, as that of one from the network may not be.
func (s Signal) Fits(l *level.Level) bool {
	counts := [SignalKinds]int{
		StepBegan: len(l.Job), StepDone: len(l.Job), StepFailed: len(l.Job), StepProgressed: s.Index + 1,
		OrderBroken: 1, JobDone: 1, CelebrationBegan: 1, PrizeWon: int(level.Prizes),
		Dug: len(l.Mounds), Tunnelled: len(l.Mounds), ToyFound: len(l.Toys), GateEntered: len(l.Gates),
		Appeared: int(level.Sorts), Vanished: int(level.Sorts), Launched: int(level.Sorts),
		GroupMoved: len(l.Groups), Lit: len(l.Groups), Said: len(l.Lines), Sounded: int(level.Sounds), Puffed: int(level.Puffs),
		PageOpened: int(level.Pages),
	}
	return s.Index < counts[s.Kind]
}
