package groups

import (
	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/wire"
)

// Hash adds the groups to a digest.
func (s *Set) Hash(d *digest.Digest) {
	for i := range s.states {
		g := &s.states[i]
		d.Flags(g.shown.on, g.lit.on, g.clock.running)
		d.Ints(g.glide.path)
		d.Floats(g.glide.began, g.swing.began, g.swing.to, g.clock.reading)
	}
}

// Told is what one guest knows of a Set. Its zero value is nothing.
type Told struct{ states []state }

// Change is one group's new state, on its way to a guest.
type Change struct {
	group int
	state state
}

// Changes returns the groups that differ from what a guest was told, and brings told up to date.
func (s *Set) Changes(told *Told) []Change {
	var changes []Change
	for i := range s.states {
		if i >= len(told.states) || told.states[i] != s.states[i] {
			changes = append(changes, Change{i, s.states[i]})
		}
	}
	told.states = append(told.states[:0], s.states...)
	return changes
}

// Describe carries changes in a message. What it reads fits this Set's level.
func (s *Set) Describe(c *wire.Codec, changes *[]Change) {
	wire.List(c, changes, len(s.states), func(change *Change, c *wire.Codec) {
		g := &change.state
		wire.Int(c, &change.group, 0, len(s.states)-1)
		wire.Int(c, &g.glide.path, 0, len(s.lengths))
		c.Flags(&g.shown.on, &g.lit.on, &g.clock.running)
		c.Floats(&g.shown.since, &g.lit.since, &g.glide.began, &g.swing.began, &g.swing.from, &g.swing.to)
		c.Floats(&g.clock.since, &g.clock.reading)
		c.Within(&g.glide.seconds, 0, wire.Largest)
		c.Within(&g.swing.seconds, 0, wire.Largest)
		c.Within(&g.clock.rate, 0, 1)
		c.Vecs(&g.glide.from)
	})
}

// Adopt makes a guest's groups what the host says.
func (s *Set) Adopt(changes []Change) {
	for _, change := range changes {
		wasShown := s.Shown(change.group)
		s.states[change.group] = change.state
		s.updateSolids(change.group, wasShown)
	}
}
