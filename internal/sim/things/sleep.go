package things

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

const (
	// A thing sleeps once no part of it has moved further than stillWithin for sleepAfter seconds.
	stillWithin = 0.04
	sleepAfter  = 0.5

	// A thing that stirs wakes what it touches. For each shockSpeed that it has, that goes one thing further.
	shockSpeed = 4
	mostShock  = 5
)

// updateSleepTimer counts how long a thing has been calm. Going by its place, it is not fooled by a trembling velocity or a slow creep.
func (t *Thing) updateSleepTimer(dt float64) {
	cosine := t.Rotation.Dot(t.anchor.Rotation)
	swung := motion.Mul(t.radius+t.radius, math.Sqrt(max(1-motion.Mul(cosine, cosine), 0)))
	if t.Position.Distance(t.anchor.Position)+swung > stillWithin {
		t.anchor, t.calm = t.Pose, 0
	} else {
		t.calm += dt
	}
}

// wake makes a sleeping thing a moving body again. It takes the still body too, and leaves it so.
func (w *World) wake(i int32) {
	const drowsy = sleepAfter / 2 // unless it stirs, it soon sleeps again, and wakes no other
	if i == w.stillBody() || w.List[i].State != Asleep {
		return
	}
	t := &w.List[i]
	t.State, t.calm = Awake, drowsy
	w.bodies[i] = body{invMass: 1 / t.mass, invInertia: 1 / motion.Mul(t.mass, t.inertia)}
	w.changes++
	if !w.listed[i] {
		w.listed[i], w.awake = true, append(w.awake, i)
	}
}

// wakeFully wakes a thing that is about to be given speed.
func (w *World) wakeFully(i int32) {
	w.wake(i)
	w.List[i].calm = 0
}

func (w *World) sleep(i int32) {
	t := &w.List[i]
	t.State, t.Previous, w.bodies[i] = Asleep, t.Pose, body{}
}

// spreadWaking wakes what stirring things touch. A sleeper does not yield, so a hard hit must wake several in a row at once.
func (w *World) spreadWaking() {
	shock := w.shock
	clear(shock)
	for _, i := range w.awake {
		if t := &w.List[i]; t.State == Awake && t.calm == 0 {
			shock[i] = 2 + uint8(min(w.bodies[i].velocity.Len()/shockSpeed, mostShock))
		}
	}
	for spread := true; spread; {
		spread = false
		for k := range w.neighbors.pairs {
			p := &w.neighbors.pairs[k]
			from, to := p.a, p.b
			if shock[from] < shock[to] {
				from, to = to, from
			}
			if shock[from] > shock[to]+1 && p.contact != 0 && to != w.stillBody() && w.List[to].calm > 0 {
				spread = spread || w.List[to].State == Asleep
				shock[to] = shock[from] - 1
				w.wake(to)
			}
		}
	}
}

// wakeByMovers wakes the things that a moving solid has come to, or is leaving.
func (w *World) wakeByMovers() {
	var m manifold
	for _, near := range w.neighbors.movers {
		t, solid := &w.List[near.thing], w.room.Solid(near.solid)
		if t.State != Asleep || solid == nil {
			continue
		}
		const resting = 1e-4 // above the rounding of a place that is carried
		if step := w.room.Carry(t.Position, solid.Mover).Distance(t.Position); step > resting {
			if m.ofSolid(t, solid, margin+step); m.count > 0 {
				w.wake(near.thing)
			}
		}
	}
}

// wakeByEdits wakes the things near a solid or a zone that has come, gone or taken another surface.
func (w *World) wakeByEdits() {
	if w.edits == w.room.Edits() {
		return
	}
	for k := range w.neighbors.pairs {
		p := &w.neighbors.pairs[k]
		if p.b == w.stillBody() && (p.solid >= 0 && w.room.EditedSince(p.solid, w.edits) || w.List[p.a].nearZone) {
			p.slack = 0
			w.wake(p.a)
		}
	}
	w.edits = w.room.Edits()
}
