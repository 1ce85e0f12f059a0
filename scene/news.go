package scene

import (
	"math"

	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/powerups"
)

// The most that one piece of news holds.
const (
	mostPickups = 4096
	mostCrates  = 4096
	mostQuest   = 1 << 17 // bytes
	mostEvents  = 256
	mostCrowd   = 48 // events, after which those that come in crowds are left out
)

// news is what a guest is told once, in order and without fail: a change of level, and what changed in it.
type news struct {
	entries          []entry // none or one
	treats, powerUps []pickupChange
	crates           []int
	events           []Event
	quest            []byte // which only the level that it is of can decode
	things           things.Report
}

// entry takes a guest to a level.
type entry struct {
	room  int // counts the levels that this guest has entered; snapshots of any other are stale
	setup Setup
}

type pickupChange struct {
	id      int
	present bool
	at      motion.Vec
	kind    powerups.Kind
}

func (n *news) empty() bool {
	return len(n.entries)+len(n.treats)+len(n.powerUps)+len(n.crates)+len(n.events)+len(n.quest) == 0 && n.things.Empty()
}

func (n *news) describe(c *wire.Codec) {
	wire.List(c, &n.entries, 1, (*entry).describe)
	wire.List(c, &n.treats, mostPickups, (*pickupChange).describe)
	wire.List(c, &n.powerUps, mostPickups, (*pickupChange).describe)
	wire.List(c, &n.crates, mostCrates, func(crate *int, c *wire.Codec) { c.Counts(crate) })
	n.things.Describe(c)
	c.Bytes(&n.quest, mostQuest)
	wire.List(c, &n.events, mostEvents, func(event *Event, c *wire.Codec) {
		wire.Int(c, &event.Kind, 0, EventKinds-1)
		wire.Int(c, &event.Seat, 0, input.Seats-1)
		describeKind(c, &event.Power)
		c.Vecs(&event.At)
		c.Flags(&event.ByClone)
		c.Floats(&event.Force)
		c.Counts(&event.Index)
		if event.Kind == Scripted {
			event.Signal.Describe(c)
		}
	})
}

func (e *entry) describe(c *wire.Codec) {
	c.Counts(&e.room, &e.setup.Totals.Ticks)
	wire.Int(c, &e.setup.Seed, math.MinInt64, math.MaxInt64)
	wire.Int(c, &e.setup.Rules.Set, 0, rules.Set(rules.Sets-1))
	wire.Int(c, &e.setup.Rules.Revision, rules.First, rules.Newest)
	wire.Int(c, &e.setup.Level, 1, level.Home)
	c.Flags(&e.setup.Single, &e.setup.Empty)
}

func (p *pickupChange) describe(c *wire.Codec) {
	wire.Int(c, &p.id, 0, mostPickups-1)
	if c.Flags(&p.present); p.present {
		c.Vecs(&p.at)
		describeKind(c, &p.kind)
	}
}

func describeKind(c *wire.Codec, kind *powerups.Kind) {
	wire.Int(c, kind, 0, powerups.Kind(powerups.Kinds-1))
}

// changes returns how pickups differ from what was told of them, and brings told up to date.
func changes[Tag comparable](told *[]entities.Pickup[Tag], now []entities.Pickup[Tag], kind func(Tag) powerups.Kind) []pickupChange {
	var changed []pickupChange
	for id, item := range now[:min(len(now), mostPickups)] {
		if id >= len(*told) || (*told)[id] != item {
			changed = append(changed, pickupChange{id: id, present: item.Present, at: item.At, kind: kind(item.Tag)})
		}
	}
	*told = append((*told)[:0], now...)
	return changed
}

// follow makes a change to a guest's pickups. ids gives his own number for each of the host's.
func follow[Tag comparable](pickups *entities.Pickups[Tag], ids map[int]int, change pickupChange, tag Tag) {
	if id, known := ids[change.id]; known {
		pickups.Take(id)
		delete(ids, change.id)
	}
	if change.present {
		ids[change.id] = pickups.Lay(change.at, tag)
	}
}
