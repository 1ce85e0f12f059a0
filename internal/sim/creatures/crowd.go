// Package creatures steps a level's creatures: what each decides to do, how it gets there, and how it answers a dog.
//
// A creature thinks ten times a second, which sets the velocity that it wants, and moves on every tick. The Crowd has
// random numbers of its own, and changes nothing outside itself.
package creatures

import (
	"math"

	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// ticksPerThought is how often a creature thinks. They take turns, so that every tick costs about the same.
const ticksPerThought = 6

// Dog is what creatures know of a player's dog.
type Dog struct {
	Position, Velocity motion.Vec
	Height             float64
}

// Crowd is a level's creatures. Its zero value has none.
type Crowd struct {
	All     []Creature // as in Level.Creatures
	Called  []int      // those that used their voices in the last Step
	Greeted []int      // those that answered a greeting in it

	level  *level.Level
	field  *collide.Field
	dogs   []Dog
	now    float64 // seconds since the level began
	ticks  int
	random motion.Random
	grid   grid
	finder *pathfinder
}

// New returns a level's creatures as they begin, among its solids.
func New(l *level.Level, field *collide.Field, seed uint64) Crowd {
	const stream = 1 << 32 // apart from the World's streams, which are numbered by level
	count := len(l.Creatures)
	if count == 0 {
		return Crowd{}
	}
	cr := Crowd{
		All: make([]Creature, count), Called: make([]int, 0, count), Greeted: make([]int, 0, count),
		level: l, field: field, random: motion.NewRandom(seed, stream+uint64(l.Number)),
		grid: newGrid(l.Creatures), finder: newPathfinder(),
	}
	for i := range cr.All {
		c := &cr.All[i]
		c.spec, c.Radius, c.Height = &l.Creatures[i], l.Creatures[i].Radius, l.Creatures[i].Height
		c.Actor = actor.Actor{ID: i, Kind: actor.Creature, Absent: c.spec.Absent, Heading: c.spec.Yaw}
		c.likesHazard = cr.onHazard(c.spec.At, cr.footing(c, c.spec.At))
		cr.Put(i, c.spec.At)
		cr.Tell(i, c.spec.Mind)
	}
	return cr
}

// Step moves every creature on by dt seconds.
func (cr *Crowd) Step(dogs []Dog, dt float64) {
	if len(cr.All) == 0 {
		return
	}
	cr.dogs, cr.now = append(cr.dogs[:0], dogs...), motion.Snap(cr.now+dt)
	cr.ticks++
	cr.Called, cr.Greeted = cr.Called[:0], cr.Greeted[:0]
	cr.grid.fill(cr.All)
	for i := range cr.All {
		c := &cr.All[i]
		c.Previous, c.PreviousHeading = c.Position, c.Heading
		if c.Absent {
			continue
		}
		answered := cr.answer(c)
		thinks := answered || (cr.ticks+i)%ticksPerThought == 0
		if thinks {
			cr.think(c)
		}
		cr.move(c, thinks, dt)
	}
	cr.findPaths()
}

// nearestDog returns the dog nearest to a creature, and the gap between their bodies. Without dogs it is infinite.
func (cr *Crowd) nearestDog(c *Creature) (nearest Dog, gap float64) {
	gap = math.Inf(1)
	for _, dog := range cr.dogs {
		if g := c.gapTo(dog); g < gap {
			nearest, gap = dog, g
		}
	}
	return nearest, gap
}

// after returns the time that is from low to high seconds away.
func (cr *Crowd) after(low, high float64) float64 {
	return motion.Snap(cr.now + cr.random.Between(low, high))
}
