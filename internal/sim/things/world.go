// Package things simulates a level's loose things: balls and boxes that roll, slide, stack and topple among its solids.
//
// It is a sequential impulse solver with speculative contacts, in which each thing sleeps by itself. Dogs and creatures
// are no part of it: they come in as a [Pusher] each. It gives the same bits on every processor. See docs/physics.md.
package things

import (
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/motion"
)

// Carriers is how many can carry a thing. They are numbered from 0.
const Carriers = 4

// Room is what things move through.
type Room struct {
	*collide.Field
	Walls   float64 // things stay within ±Walls in x and z
	Gravity float64
}

// World is the loose things of one level.
type World struct {
	List   []Thing // in the level's order, which gives each its number
	Events []Event // of the last Step, and of the calls before it

	room     Room
	bodies   []body        // one for each thing, and a last for all that does not move
	awake    []int32       // the things that are Awake, and maybe some that no longer are
	listed   []bool        // by thing: it is in awake
	mouths   [Carriers]int // what each carrier last took
	needed   []int32
	reported int // how many of Events a Step has already shown
	edits    int // the field's count at the last Step
	changes  int // goes up whenever a thing may have changed
	digest   digest.Digest
	digested int // the count of changes that digest is of

	index     index
	neighbors neighbors
	contacts  contacts
	solver    solver
	touches   []touch
	force     []float64 // by thing: the dogs that are pushing it in this step
	shock     []uint8   // by body: 1 + how many things deep it wakes others in this step
}

// body is what the solver needs of a thing. Unless that is Awake, it is all zero.
type body struct {
	velocity, spin      motion.Vec
	invMass, invInertia float64
	shift, turn         motion.Vec // how it moved in the last step
	sway                float64    // the most that its surface moves in a step, besides what its velocity does
}

// New returns a World with its things where they begin. They are awake, and settle in the first steps.
func New(specs []Spec, room Room) *World {
	n := len(specs)
	w := &World{
		List: make([]Thing, n), room: room, bodies: make([]body, n+1), awake: make([]int32, 0, n),
		listed: make([]bool, n), force: make([]float64, n), shock: make([]uint8, n+1), changes: 1,
	}
	for i, spec := range specs {
		w.List[i] = newThing(spec)
		if spec.Needed {
			w.needed = append(w.needed, int32(i))
		}
	}
	w.index, w.neighbors, w.contacts = newIndex(w.List), newNeighbors(n), newContacts(n)
	w.solver.islands = make(islands, n)
	for i := range w.List {
		if !w.List[i].Absent {
			w.place(int32(i), w.List[i].home())
		}
	}
	w.prime()
	return w
}

// prime works out the impulses that hold up what is stacked, so that it does not sag in the first steps.
func (w *World) prime() {
	const rounds, dt = 12, clock.Step
	w.findNeighbors(dt)
	for range rounds {
		w.accelerate(dt)
		w.findContacts(dt)
		w.solve(dt)
		for _, i := range w.awake {
			w.bodies[i] = body{invMass: w.bodies[i].invMass, invInertia: w.bodies[i].invInertia}
		}
	}
	w.Events = w.Events[:0]
}

// Step moves the things on by dt seconds, after the field's movers and the pushers have moved. It sets each pusher's Held.
func (w *World) Step(pushers []Pusher, dt float64) {
	w.Events = append(w.Events[:0], w.Events[w.reported:]...)
	if len(w.List) == 0 {
		return
	}
	w.wakeByEdits()
	w.wakeByMovers()
	w.push(pushers, dt)
	if len(w.awake)+len(w.neighbors.refiled) > 0 {
		w.changes++
		w.accelerate(dt)
		w.findNeighbors(dt)
		w.findContacts(dt)
		w.spreadWaking()
		w.solve(dt)
		w.keepOut(pushers, dt)
		w.advance(dt)
	}
	w.holdBack(pushers)
	w.watchNeeded(pushers, dt)
	w.reported = len(w.Events)
}

// Velocity returns how fast a thing's middle moves.
func (w *World) Velocity(i int) motion.Vec { return w.bodies[i].velocity }

// Moving returns how many things are awake.
func (w *World) Moving() int {
	moving := 0
	for _, i := range w.awake {
		if w.List[i].State == Awake {
			moving++
		}
	}
	return moving
}

// Changes returns a number that stays the same for as long as no thing changes.
func (w *World) Changes() int { return w.changes }

// Hash returns a digest of every thing's state, pose and velocity. It costs nothing while they all sleep.
func (w *World) Hash() uint64 {
	if d := &w.digest; w.digested != w.changes {
		*d, w.digested = 0, w.changes
		for i := range w.List {
			t := &w.List[i]
			d.Ints(int(t.State), t.Carrier)
			d.Floats(t.Rotation.X, t.Rotation.Y, t.Rotation.Z, t.Scale)
			d.Vecs(t.Position, w.bodies[i].velocity)
		}
	}
	return uint64(w.digest)
}
