package things

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

const (
	topSpeed = 200 // per second
	topSpin  = 40  // radians per second

	spinDrag    = 0.3 // the share of its spin that a thing loses in a second
	rollingDrag = 0.7 // likewise for a ball on the ground
	rollingHold = 2   // per second²: what brings a slow ball's surface to a stop
	waterDrag   = 2.5 // the share of its speed that a floating thing loses in a second
	flowDrag    = 5   // how fast a zone brings a thing to its own speed, per second

	// A box that hardly moves is damped. A tall stack would otherwise sway ever more when the solver has few passes for it.
	creep     = 1.0 // per second
	creepDrag = 12

	growthRun = 25 // a ball gains its first width again in rolling so many of them
)

// accelerate applies gravity, drag and flowing zones.
func (w *World) accelerate(dt float64) {
	for _, i := range w.awake {
		t, b := &w.List[i], &w.bodies[i]
		if t.State != Awake {
			continue
		}
		if t.touching && !t.Ball && b.velocity.Dot(b.velocity) < creep*creep && motion.Mul(b.spin.Len(), t.radius) < creep {
			kept := 1 - min(motion.Mul(creepDrag, dt), 1)
			b.velocity, b.spin = b.velocity.Scale(kept), b.spin.Scale(kept)
		}
		if t.wading {
			b.velocity = b.velocity.Scale(1 - min(motion.Mul(waterDrag, dt), 1))
		}
		fall := motion.Mul(w.room.Gravity, dt)
		if t.nearZone {
			if zone := w.room.Zone(t.Base()); zone.Kind == collide.Flow {
				goal := zone.Flow
				if goal.Y > 0 {
					fall = 0
				} else {
					goal.Y = b.velocity.Y
				}
				b.velocity = b.velocity.Lerp(goal, min(motion.Mul(flowDrag, dt), 1))
			}
		}
		b.velocity = b.velocity.Raised(-fall).Limit(topSpeed)
		spin := b.spin.Len()
		left := min(spin-motion.Mul(spin, motion.Mul(spinDrag, dt)), topSpin)
		if t.Ball && t.touching {
			left = max(left-motion.Mul(motion.Mul(spin, rollingDrag)+rollingHold/t.radius, dt), 0)
		}
		if spin > 0 {
			b.spin = b.spin.Scale(left / spin)
		}
		if !t.Ball {
			b.sway += motion.Mul(motion.Mul(left, t.radius), dt)
		}
		t.touching, t.wading = false, false
	}
}

// noteSupport tells the things in a contact that carries a load what they rest on.
func (w *World) noteSupport(c *contact) {
	t := &w.List[c.a]
	t.touching = true
	switch {
	case c.b != w.stillBody():
		w.List[c.b].touching = true
	case c.surface == collide.Hazard:
		t.watch.scalded = true
	case c.surface == collide.Water:
		t.wading = true
	}
}

// advance moves each thing that is awake by its velocity, and lets it fall asleep or come back.
func (w *World) advance(dt float64) {
	still := w.awake[:0]
	for _, i := range w.awake {
		t := &w.List[i]
		if t.State == Awake {
			if t.calm >= sleepAfter && t.watch.trouble == 0 {
				w.sleep(i)
			} else {
				w.move(i, dt)
			}
		}
		if w.listed[i] = t.State == Awake; w.listed[i] {
			still = append(still, i)
		}
	}
	w.awake = still
	for _, i := range still {
		w.rescue(i, dt)
	}
}

func (w *World) move(i int32, dt float64) {
	t, b := &w.List[i], &w.bodies[i]
	b.sway = b.shift.Len()
	b.shift, b.turn = b.shift.AddScaled(b.velocity, dt), b.spin.Scale(dt)
	pose := Pose{Position: t.Position.Add(b.shift), Rotation: t.Rotation.Spun(b.turn), Scale: t.Scale}
	// Contacts are found before the solver runs, so there may be none yet for a thing that another has just hit hard.
	if far := motion.Mul(t.thinnest(), 0.5); b.shift.Dot(b.shift) > motion.Mul(far, far) && w.leavesTheRoom(t.Position, pose.Position) {
		pose.Position, b.shift = t.Position, motion.Vec{}
		b.velocity = b.velocity.Scale(0.5)
	}
	if t.Ball && t.touching && t.Scale < t.Grows {
		rolled := min(b.shift.Flat().Len(), motion.Mul(b.turn.Len(), t.radius))
		pose.Scale = min(t.Scale+rolled/motion.Mul(t.Size.X, growthRun), t.Grows)
		grown := motion.Mul(pose.Scale-t.Scale, motion.Mul(t.Size.X, 0.5))
		pose.Position.Y += grown
		b.sway += grown + grown
	}
	t.Previous = t.Pose
	t.setPose(pose)
	b.invInertia = b.invMass / t.inertia
	t.updateSleepTimer(dt)
}

// leavesTheRoom reports whether a way leads from the open into or through a solid, or under the floor.
func (w *World) leavesTheRoom(from, to motion.Vec) bool {
	return to.Y < min(from.Y, 0) || w.room.Blocked(from, to) && !w.room.Blocked(from, from)
}
