package things

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

const (
	margin = 0.08 // shapes have a contact while the gap between them is less than this and a step's movement
	reuse  = 0.2  // its points are found again once they may have moved so far against each other

	boxGrip  = 0.6 // friction coefficients
	ballGrip = 0.9
	iceGrip  = 0.04
)

// contact is a manifold as the solver needs it. It lasts from step to step, so that each starts from the last one's impulses.
type contact struct {
	a, b    int32
	count   int32 // of points; 0 while it is not in use
	fresh   bool  // its points were found in this step
	passes  uint8 // that the solver makes over it in this step
	surface collide.SurfaceKind

	normal     motion.Vec // from b to a
	armA, armB motion.Vec // from each one's middle to where friction acts
	flow       motion.Vec // how fast a solid's surface moves
	grip       float64
	spread     float64 // how far the points lie from where friction acts
	bounce     float64 // the share of an impact that comes back; on a Spring, the speed

	invMasses           float64 // of a and b together, when the masses here were worked out
	slipMass, twistMass float64
	impact              float64 // how fast they were closing, if they met in the last step

	friction    motion.Vec // impulses
	twist, load float64

	points [mostPoints]point
}

type point struct {
	leverA, leverB motion.Vec // each one's arm, across the normal
	mass           float64
	least          float64 // the speed at which the gap must open; below 0, it may close
	impulse        float64
	gap            float64
}

// contacts is a pool. The solver walks it in the order of memory.
type contacts struct {
	all  []contact
	free []int32
}

func newContacts(things int) contacts {
	const contactsEach = 4 // as in a heap
	return contacts{all: make([]contact, 0, contactsEach*things), free: make([]int32, 0, contactsEach*things)}
}

// of returns a pair's contact, which it makes if there is none.
func (c *contacts) of(p *pair) *contact {
	if p.contact == 0 {
		if last := len(c.free) - 1; last >= 0 {
			p.contact, c.free = c.free[last], c.free[:last]
		} else {
			c.all = append(c.all, contact{})
			p.contact = int32(len(c.all))
		}
		made := &c.all[p.contact-1]
		made.a, made.b, made.impact, made.friction, made.twist, made.load = p.a, p.b, 0, motion.Vec{}, 0, 0
	}
	return &c.all[p.contact-1]
}

// separate ends a pair's contact, if it has one, and wakes whichever of them was leaning on the other.
func (w *World) separate(p *pair) {
	if p.contact == 0 {
		return
	}
	c := &w.contacts.all[p.contact-1]
	if c.load > 0 {
		w.wake(p.a)
		w.wake(p.b)
	}
	c.count, w.contacts.free, p.contact = 0, append(w.contacts.free, p.contact), 0
}

// findContacts is the narrow phase. It looks only at pairs that have used up their slack.
func (w *World) findContacts(dt float64) {
	var m manifold
	for k := range w.neighbors.pairs {
		p := &w.neighbors.pairs[k]
		a, b := &w.bodies[p.a], &w.bodies[p.b]
		if a.invMass+b.invMass == 0 {
			continue
		}
		var solid *collide.Solid
		var carried motion.Vec
		if p.b == w.stillBody() && p.solid >= 0 {
			if solid = w.room.Solid(p.solid); solid == nil {
				w.separate(p)
				p.slack = 0
				continue
			}
			if at := w.List[p.a].Position; solid.Mover != 0 {
				carried, p.slack = w.room.Carry(at, solid.Mover).Sub(at).Scale(1/dt), 0
			}
		}
		step := motion.Mul(a.velocity.Sub(b.velocity).Sub(carried).Len(), dt) + a.sway + b.sway
		p.slack -= step
		if p.slack > 0 {
			continue
		}
		w.measure(&m, p, solid, margin+step)
		if m.count == 0 {
			w.separate(p)
			p.slack = max(m.gap-step, rim)
			continue
		}
		c := w.contacts.of(p)
		w.setPoints(c, &m)
		w.setSurface(c, solid, p.solid, carried, dt)
		p.slack = reuse
	}
}

func (w *World) measure(m *manifold, p *pair, solid *collide.Solid, reach float64) {
	switch t := &w.List[p.a]; {
	case solid != nil:
		m.ofSolid(t, solid, reach)
	case p.b == w.stillBody():
		normal, offset := w.plane(p.solid)
		m.ofPlane(t, normal, offset, reach)
	default:
		m.ofThings(t, &w.List[p.b], reach)
	}
}

// setPoints gives a contact a manifold's points. Each old point hands its impulse to the nearest new one.
func (w *World) setPoints(c *contact, m *manifold) {
	const level = 0.03 // points this close to the deepest carry the friction
	spots, fromA := m.points[:m.count], w.List[c.a].Position
	fromB := fromA
	if c.b != w.stillBody() {
		fromB = w.List[c.b].Position
	}
	var levers [mostPoints]motion.Vec
	var impulses [mostPoints]float64
	deepest := spots[0].gap
	for i := range spots {
		levers[i] = spots[i].at.Sub(fromA).Cross(m.normal)
		deepest = min(deepest, spots[i].gap)
	}
	for i := range c.points[:c.count] {
		if old := &c.points[i]; old.impulse > 0 {
			impulses[nearestOf(levers[:m.count], old.leverA)] += old.impulse
		}
	}
	var sum motion.Vec
	bearing, offset := 0.0, fromA.Sub(fromB).Cross(m.normal)
	for i := range spots {
		p := &c.points[i]
		p.leverA, p.leverB, p.gap, p.impulse = levers[i], levers[i].Add(offset), spots[i].gap, impulses[i]
		if p.gap < deepest+level {
			sum, bearing = sum.Add(spots[i].at), bearing+1
		}
	}
	middle := sum.Scale(1 / bearing)
	c.spread = 0
	if bearing > 1 {
		c.spread = spots[0].at.Distance(middle)
	}
	c.normal, c.armA, c.armB = m.normal, middle.Sub(fromA), middle.Sub(fromB)
	c.friction = c.friction.AddScaled(m.normal, -c.friction.Dot(m.normal))
	c.count, c.fresh, c.invMasses = int32(m.count), true, 0
}

func nearestOf(places []motion.Vec, to motion.Vec) int {
	nearest, least := 0, math.Inf(1)
	for i, place := range places {
		if way := place.Sub(to); way.Dot(way) < least {
			nearest, least = i, way.Dot(way)
		}
	}
	return nearest
}

// setSurface sets a contact's friction and bounce, and what the solid in it does.
func (w *World) setSurface(c *contact, solid *collide.Solid, plane int32, carried motion.Vec, dt float64) {
	const onTop = 0.5 // the least that a normal points up
	t := &w.List[c.a]
	c.grip, c.bounce, c.flow, c.surface = boxGrip, t.Bounce, carried, collide.Plain
	if t.Ball {
		c.grip = ballGrip
	}
	var surface collide.Surface
	switch {
	case c.b != w.stillBody():
		c.bounce = max(c.bounce, w.List[c.b].Bounce)
		return
	case solid != nil:
		surface = solid.Surface
		if at := t.Position.Add(c.armA); solid.Mover != 0 {
			c.flow = w.room.Carry(at, solid.Mover).Sub(at).Scale(1 / dt)
		}
	case plane == floor:
		surface = w.room.Floor()
	}
	if t.nearZone && c.normal.Y > onTop {
		if zone := w.room.Zone(t.Base()); zone.Kind == collide.Ice || zone.Kind == collide.Water {
			surface = zone
		}
	}
	if surface.Kind != collide.Spring && c.normal.Y < onTop {
		return
	}
	switch c.surface = surface.Kind; surface.Kind {
	case collide.Ice:
		c.grip = iceGrip
	case collide.Water:
		c.grip, c.bounce = iceGrip, 0
	case collide.Spring:
		c.bounce = surface.Bounce
	case collide.Flow:
		c.flow = c.flow.Add(surface.Flow.AddScaled(c.normal, -surface.Flow.Dot(c.normal)))
	}
}
