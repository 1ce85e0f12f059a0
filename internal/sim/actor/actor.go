// Package actor is the list of things in a level that act by themselves. The hash, snapshots, the area of interest and
// drawing all walk that list; what each kind does is a row in scene/actors.go.
package actor

import (
	"slices"

	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/wire"
)

// Most is how many actors a level can hold.
const Most = 1024

// Kind says what an actor is.
type Kind uint8

// The kinds.
const (
	Catcher  Kind = iota
	Creature      // last, as a guest hears of creatures by other means than Describe
	Kinds         // how many there are
)

// Actor is what everything outside its own behaviour may know of an actor.
type Actor struct {
	ID                 int // no two in a level ever share one
	Kind               Kind
	Position, Previous motion.Vec // of its feet, now and one tick ago
	Heading            float64

	// These are a creature's alone.
	PreviousHeading float64
	Absent          bool // it is not in the level now, or not in a guest's area of interest
	Mood
}

// Mood is what shows of a creature's mind.
type Mood struct {
	Mind     int          // an index into Level.Minds
	Bubble   level.Bubble // that of its last answer, while it lasts
	Calls    uint8        // changes whenever it uses its voice
	Airborne bool
}

// Hash adds the actor to a digest.
func (a *Actor) Hash(d *digest.Digest) { d.Vecs(a.Position) }

// Describe carries the actor in a snapshot.
func (a *Actor) Describe(c *wire.Codec) {
	c.Counts(&a.ID)
	wire.Int(c, &a.Kind, 0, Creature-1)
	c.Vecs(&a.Position)
	c.Floats(&a.Heading)
}

// List holds actors in the order of their ids.
type List []Actor

// ByID returns the actor with an id, or nil.
func (l List) ByID(id int) *Actor {
	i, found := slices.BinarySearchFunc(l, id, func(a Actor, id int) int { return a.ID - id })
	if !found {
		return nil
	}
	return &l[i]
}

// First returns the first actor of a kind, or nil.
func (l List) First(kind Kind) *Actor {
	for i := range l {
		if l[i].Kind == kind {
			return &l[i]
		}
	}
	return nil
}

// HoldStill makes everyone's last step nothing, so that none is drawn moving while the simulation leaves them be.
func (l List) HoldStill() {
	for i := range l {
		l[i].Previous, l[i].PreviousHeading = l[i].Position, l[i].Heading
	}
}

// Between appends the actors of a later snapshot, each a share of the way from where an earlier one had it.
// Their Previous is where the list that was shown last had them.
func Between(into, shown, earlier, later List, share float64) List {
	for _, a := range later {
		if before := earlier.ByID(a.ID); before != nil {
			a.Position = before.Position.Lerp(a.Position, share)
		}
		a.Previous = a.Position
		if last := shown.ByID(a.ID); last != nil {
			a.Previous = last.Position
		}
		into = append(into, a)
	}
	return into
}
