package autoplay

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/scene"
)

const (
	passageCost = 30
	dockGap     = 6 // the widest gap between a ferry and the ground that he jumps
	dockRise    = 3 // and the highest step
)

// passage is a way on which something else moves him: a tunnel, a launch, a lift, or a prop that never stops.
type passage struct {
	kind  passageKind
	docks []motion.Vec // a ferry's stops; of the others, the entry and the exit

	radius float64 // of what he stands on

	// A ferry's.
	mover  int
	deck   motion.Vec // the middle of its top, at rest
	period float64    // seconds
}

type passageKind uint8

const (
	tunnel  passageKind = iota // he uses his nose at the entry
	trigger                    // he stands at the entry
	ferry
)

func (p passage) equal(other passage) bool {
	return p.kind == other.kind && slices.Equal(p.docks, other.docks)
}

// passagesNow returns the passages that are open.
func (a *Atlas) passagesNow(w *scene.World) (all []passage) {
	for i, mound := range w.Level.Mounds {
		if mound.Tunnel.Sort != level.SortNone && w.Quest.Mounds[i] != quest.Absent {
			all = append(all, passage{kind: tunnel, docks: []motion.Vec{mound.At, w.Quest.Spot(mound.Tunnel)}})
		}
	}
	for _, s := range a.script.shortcuts {
		if !w.Quest.Armed(s.rule, s.trigger) {
			continue
		}
		entry, exit := w.Quest.Spot(s.trigger), w.Quest.Spot(s.to)
		var radius float64
		if s.to.Sort == level.SortNone {
			bounds := w.Level.Groups[s.trigger.Index].Bounds
			if w.Groups.Bounds(s.trigger.Index, w.LevelTime).Center().Distance(bounds.Center()) > hair {
				continue // the lift is away
			}
			exit, radius = entry.Add(s.by), min(bounds.Size().X, bounds.Size().Z)/2
		}
		all = append(all, passage{kind: trigger, docks: []motion.Vec{entry, exit}, radius: radius})
	}
	return append(all, a.ferries(w)...)
}

// ferries returns the moving props that are wide enough to ride.
func (a *Atlas) ferries(w *scene.World) (all []passage) {
	const narrowest = 3
	for _, i := range a.script.changing {
		s := &w.Level.Solids[i]
		if s.Mover == 0 || s.Zone || s.Top != collide.Flat || s.Surface.Kind == collide.Hazard || s.Surface.Kind == collide.Spring ||
			min(s.Size.X, s.Size.Z) < narrowest || w.Terrain.Solid(i) == nil {
			continue
		}
		if _, rests := restingPose(w, s.Mover); rests {
			continue
		}
		f := ferryOf(s, &w.Level.Movers[s.Mover-1])
		covered := func(other passage) bool {
			return other.mover == f.mover && other.deck.Sub(f.deck).Flat().Len() < other.radius+f.radius-hair
		}
		switch known := slices.IndexFunc(all, covered); {
		case len(f.docks) < 2:
		case known < 0:
			all = append(all, f)
		case f.radius > all[known].radius:
			all[known] = f
		}
	}
	return all
}

func ferryOf(s *collide.Solid, m *collide.Mover) passage {
	f := passage{kind: ferry, mover: s.Mover, deck: s.Base.Raised(s.Size.Y), radius: min(s.Size.X, s.Size.Z) / 2, period: m.Period}
	stops, lap := 8, m.Period/2
	if m.Period == 0 {
		f.period = motion.FullTurn / math.Abs(m.Spin)
		stops, lap = 12, f.period
	}
	for i := range stops + 1 {
		dock := m.At(lap*float64(i)/float64(stops) - m.Phase*m.Period).Place(f.deck)
		if i == stops && m.Period > 0 && len(f.docks) > 1 || !slices.ContainsFunc(f.docks, func(d motion.Vec) bool { return d.Distance(dock) < spacing }) {
			f.docks = append(f.docks, dock)
		}
	}
	return f
}

// deckAt returns where the middle of a ferry's top is, some seconds from now.
func (p *passage) deckAt(w *scene.World, seconds float64) motion.Vec {
	return w.Terrain.PoseAt(p.mover, w.LevelTime+seconds).Place(p.deck)
}

// addPassages gives each dock a place. They are the chart's first.
func (c *chart) addPassages(all []passage) {
	c.passages = all
	for i, p := range all {
		for n, at := range p.docks {
			c.places = append(c.places, place{at: at, passage: int16(i + 1), exit: p.kind != ferry && n > 0, sight: float32(p.radius + dockGap)})
		}
	}
	c.docks = placeID(len(c.places))
}

// passageOf returns the passage that a place is a dock of, or nil.
func (c *chart) passageOf(p place) *passage {
	if p.passage == 0 {
		return nil
	}
	return &c.passages[p.passage-1]
}

// linkDocks links a place to the docks that he can get to from it.
func (c *chart) linkDocks(from place) {
	for id := range c.docks {
		to := c.places[id]
		p, length := c.passageOf(to), to.at.Distance(from.at)
		cost := passageCost + length
		switch {
		case to.passage == from.passage && p.kind != ferry && to.exit:
			cost = passageCost + length/4
		case to.passage == from.passage && p.kind == ferry && length > 0:
		case to.passage == from.passage, to.exit:
			continue
		case p.kind == ferry && c.hops(from, to):
			cost += secondCost*p.period/2 + 4*length
		case p.kind == ferry || length > 2*spacing || from.passage != 0 || !c.walkable(from.at, to.at, 0):
			continue
		}
		c.links = append(c.links, link{to: id, cost: float32(cost), kind: ride})
	}
}

// linkAshore links a dock to the places at which he can leave it.
func (c *chart) linkAshore(from place) {
	p := c.passageOf(from)
	if p.kind != ferry && !from.exit {
		return
	}
	for id := range c.around(from.at, int((p.radius+dockGap)/spacing)+1) {
		if to := c.places[id]; c.hops(from, to) {
			c.links = append(c.links, link{to: id, cost: float32(leapCost + 4*to.at.Distance(from.at)), kind: ride})
		}
	}
}

// hops reports whether an easy jump leads from one place to another, of which either may be a dock.
func (c *chart) hops(from, to place) bool {
	const deepest = 10
	way, decks := to.at.Sub(from.at), 0.0
	for _, end := range [...]place{from, to} {
		if p := c.passageOf(end); p != nil {
			decks += p.radius
		}
	}
	if way.Y > dockRise || way.Y < -deepest || way.Flat().Len() > decks+dockGap || throws(from.surface) {
		return false
	}
	over := max(from.at.Y, to.at.Y) + 1
	return !c.Blocked(from.at.Flat().Raised(over), to.at.Flat().Raised(over)) && !c.Blocked(to.at.Flat().Raised(over), to.at.Raised(1))
}
