// Package pack makes a dog's clones run behind him on the ground, as they do in Adventure.
//
// Each clone is at some way along the leader's trail, so it jumps where he jumped and never falls. It strays from there
// by an offset, to its lane, its place in the rings or a treat, as far as there is ground to walk on.
package pack

import (
	"slices"

	"rudi-foodi/clones"
	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/motion"
)

const (
	orbitAfter = 0.8 // seconds for which he has stood still
	leapSpeed  = 30  // per second at least, through a jump that he has already landed
	strollPace = 14  // per second, at which an offset changes on the way to the rings
	hurryPace  = 26  // and otherwise, besides half of the leader's speed
	closest    = 2   // behind the leader
	farthestIn = 30  // a clone this near keeps its place when the leader is put somewhere

	catchUp motion.Rate = 4 // per second of speed, for each unit that a clone lags
	inertia motion.Rate = 7 // low enough for them to run into him when he stops
)

// Runners is the state of one running pack. Its zero value has not begun.
type Runners struct {
	trail   trail
	runners []runner // in the order of the pack's ring
	still   float64  // seconds for which the leader has stood
	dash    dash
}

type runner struct {
	serial       int
	along, speed float64
	offset       motion.Vec // from the trail
	wanted       motion.Vec // the offset that it makes for
}

// Gather starts the trail afresh where the leader has been put. Clones that are not close come at once.
func (r *Runners) Gather(pack *clones.Pack, leader *entities.Dog) {
	r.trail, r.runners, r.dash = append(r.trail[:0], crumbOf(leader)), r.runners[:0], dash{}
	ring := pack.Ring()
	for i := range ring {
		if away := ring[i].Position.Sub(leader.Position); away.Len() > farthestIn || max(away.Y, -away.Y) > body.Step {
			ring[i].Position = leader.Position
		}
		ring[i].Previous = ring[i].Position
	}
}

func crumbOf(leader *entities.Dog) crumb {
	c := crumb{at: leader.Position, heading: motion.Heading(leader.Heading), grounded: leader.Grounded}
	if leader.Grounded {
		c.mover = leader.Footing.Mover
	}
	return c
}

// Follow moves the pack for dt seconds, at a time since the run began. Call it after the leader has moved.
func (r *Runners) Follow(pack *clones.Pack, leader *entities.Dog, terrain entities.Terrain, time, dt float64) {
	const slack = 3 // more than a guest's correction moves him in a tick
	if len(r.trail) == 0 || r.trail.head().at.Distance(leader.Previous) > slack || leader.Daze > 0 && !r.trail.head().grounded {
		r.Gather(pack, leader)
	}
	before := r.trail.head().along
	r.trail = r.trail.extend(crumbOf(leader), terrain.Field)
	head := r.trail.head()
	speed := (head.along - before) / dt
	r.still += dt
	if speed > 1 || !leader.Grounded {
		r.still = 0
	}

	pack.Fly(dt)
	ring := pack.Ring()
	r.match(ring)
	for i, slot := range slots(len(ring)) {
		if r.still >= orbitAfter {
			slot.behind = 0
		} else if leader.Moves.Braking() || leader.Moves.Skid > 0 {
			slot.behind = motion.Mul(slot.behind, piledUp)
		}
		r.runners[i].advance(r.trail, slot, speed, dt)
	}
	pace := hurryPace + motion.Mul(speed, 0.5)
	if r.still >= orbitAfter {
		pace = strollPace
		for i, place := range pack.Places(time) {
			if run := &r.runners[i]; head.along-run.along <= 2*closest {
				run.wanted = head.at.Add(place).Sub(r.trail.at(run.along).at).Flat()
			}
		}
	}
	r.dash.runTimers(dt)
	for i := range ring {
		run, reach := &r.runners[i], motion.Mul(pace, dt)
		on := r.trail.at(run.along)
		if r.dash.underWay() && r.dash.serial == run.serial {
			run.wanted, reach = r.dash.treat.Sub(on.at).Flat(), motion.Mul(dashSpeed+speed, dt)
		}
		ring[i].Previous, ring[i].Position = ring[i].Position, run.stray(on, reach, terrain)
	}
}

// match drops the runners of clones that have left the ring, and adds one for each that is new.
func (r *Runners) match(ring []clones.Clone) {
	r.runners = slices.DeleteFunc(r.runners, func(run runner) bool { return len(ring) == 0 || run.serial < ring[0].Serial })
	head := r.trail.head()
	for _, clone := range ring[len(r.runners):] {
		r.runners = append(r.runners, runner{serial: clone.Serial, along: head.along, offset: clone.Position.Sub(head.at)})
	}
}

// advance moves a runner along the trail toward its slot. It never turns back, and never stops in the air by itself.
func (run *runner) advance(t trail, slot slot, leaderSpeed, dt float64) {
	head := t.head()
	goal := head.along - slot.behind
	run.speed = inertia.Approach(run.speed, leaderSpeed+motion.Mul(float64(catchUp), goal-run.along), dt)
	run.speed = motion.Snap(max(run.speed, 0))
	pace, limit := run.speed, head.along-min(closest, slot.behind)
	if head.grounded && !t.at(run.along).grounded {
		pace, limit = max(pace, leapSpeed, motion.Mul(leaderSpeed, 1.5)), head.along
	}
	run.along = motion.Snap(max(min(run.along+motion.Mul(pace, dt), limit), run.along, head.along-trailLength))

	heading := t.at(run.along).heading
	run.wanted = motion.Vec{X: slot.aside, Z: min(goal-t[0].along, 0)}.Turn(heading) // a young trail is too short to line up on
}
