// Package condition watches a level's conditions, tick by tick. It reads the game through [Facts] and changes nothing.
package condition

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// NoSeat stands for no dog in particular.
const NoSeat = -1

// Facts is the game as conditions see it in one tick.
type Facts interface {
	Dogs() []Dog
	// Body returns the room that something takes up, and whether it is there.
	Body(ref level.Ref) (Body, bool)
	// Within reports whether a body is in a zone, or stands on a group.
	Within(place level.Ref, body Body) bool
	// Touches reports whether a body overlaps a group.
	Touches(group int, body Body) bool
	// Count answers any other test, for one of its What or, if it names none, as a whole. It returns how many pass,
	// and the dog concerned.
	Count(c *level.Condition, what level.Ref) (count, seat int)
}

// Dog is a player's dog.
type Dog struct {
	Body
	Seat int
	Safe motion.Vec // firm ground that he lately stood on
	Pack int        // how many clones he has
	Size level.Size
	Did  Actions
	Bark float64 // how far the bark that he gave in this tick goes, or 0
}

// Actions is what a dog did in a tick.
type Actions uint16

// Has reports whether an action is among them.
func (a Actions) Has(action level.Action) bool { return a&(1<<action) != 0 }

// Note adds an action if it happened.
func (a *Actions) Note(action level.Action, happened bool) {
	if happened {
		*a |= 1 << action
	}
}

// Body is an upright box with rounded corners: a cylinder if it has only a Radius.
type Body struct {
	Base           motion.Vec // the middle of its underside
	Step           motion.Vec // how far it came in the last tick
	Half           motion.Vec // half its width and depth, less the Radius
	Radius, Height float64
}

// Middle returns its centre.
func (b Body) Middle() motion.Vec { return b.Base.Raised(motion.Mul(b.Height, 0.5)) }

// Gap returns how far two bodies are apart: 0 if they overlap.
func (b Body) Gap(other Body) float64 {
	way, half := other.Base.Sub(b.Base), b.Half.Add(other.Half)
	beyond := motion.Vec{X: max(0, math.Abs(way.X)-half.X), Z: max(0, math.Abs(way.Z)-half.Z)}
	return motion.Vec{X: max(0, beyond.Len()-b.Radius-other.Radius), Y: max(0, way.Y-b.Height, -way.Y-other.Height)}.Len()
}
