package things

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

const (
	leastImpact = 3 // per second: a softer meeting neither bounces nor is reported

	slop       = 0.01 // the overlap that is left alone
	mendShare  = 0.3  // of the rest is pushed apart in each pass
	mostMend   = 0.1  // in units
	mendPasses = 2
)

type solver struct {
	active   []*contact // those with a thing that is awake
	overlaps []overlap
	islands  islands
}

type overlap struct {
	a, b   *body
	normal motion.Vec
	depth  float64
}

// solve changes the velocities so that no contact closes further than its gap, and sets each body's shift to mend overlaps.
func (w *World) solve(dt float64) {
	s := &w.solver
	s.active, s.overlaps = s.active[:0], s.overlaps[:0]
	for i := range w.contacts.all {
		if c := &w.contacts.all[i]; c.count > 0 && w.bodies[c.a].invMass+w.bodies[c.b].invMass > 0 {
			s.active = append(s.active, c)
			w.prepare(c, dt)
		}
	}
	for _, i := range w.awake {
		w.bodies[i].shift = motion.Vec{}
	}
	for _, c := range s.active {
		c.warmStart(&w.bodies[c.a], &w.bodies[c.b])
	}
	s.islands.sharePasses(s.active, w.awake, w.bodies)
	for pass := uint8(1); len(s.active) > 0; pass++ {
		left := s.active[:0]
		for _, c := range s.active {
			c.relax(&w.bodies[c.a], &w.bodies[c.b])
			if c.passes > pass {
				left = append(left, c)
			}
		}
		s.active = left
	}
	for range mendPasses {
		for i := range s.overlaps {
			s.overlaps[i].mend()
		}
	}
}

// prepare brings a contact's gaps and masses up to date, and works out what each point asks for.
func (w *World) prepare(c *contact, dt float64) {
	a, b := &w.bodies[c.a], &w.bodies[c.b]
	points := c.points[:c.count]
	if c.invMasses != a.invMass+b.invMass {
		c.weigh(a, b)
	}
	if !c.fresh {
		opened := a.shift.Sub(b.shift).Dot(c.normal)
		for i := range points {
			p := &points[i]
			p.gap += opened + a.turn.Dot(p.leverA) - b.turn.Dot(p.leverB)
		}
	}
	deepest, perSecond := &points[0], -1/dt
	for i := range points {
		p := &points[i]
		p.least = min(motion.Mul(p.gap, perSecond), 0)
		if p.gap < deepest.gap {
			deepest = p
		}
	}
	if deepest.gap < -slop {
		w.solver.overlaps = append(w.solver.overlaps, overlap{a, b, c.normal, -slop - deepest.gap})
		if t := &w.List[c.a]; c.b == w.stillBody() && -deepest.gap > t.thinnest() {
			t.watch.buried = true
		}
	}
	c.fresh = false
	if c.load > 0 {
		w.noteSupport(c)
		if c.impact > leastImpact || c.surface == collide.Spring {
			w.rebound(c)
			return
		}
	}
	c.impact = b.spin.Dot(deepest.leverB) - a.spin.Dot(deepest.leverA) - a.velocity.Sub(b.velocity).Sub(c.flow).Dot(c.normal)
}

// rebound follows the step in which two things met, so that a ball is seen to touch what it bounces off.
func (w *World) rebound(c *contact) {
	kind, other, speed := Hit, int(c.b), motion.Mul(c.impact, c.bounce)
	if c.b == w.stillBody() {
		other = NoThing
	}
	if c.surface == collide.Spring {
		kind, speed = Sprang, c.bounce
	}
	w.report(kind, c.a, other, w.List[c.a].Position.Add(c.armA), max(c.impact, speed))
	for i := range c.points[:c.count] {
		p := &c.points[i]
		if p.impulse > 0 {
			p.least = speed
		}
		p.impulse = 0 // an impact's impulse is no guess at the next step's
	}
	c.impact, c.friction, c.twist, c.load = 0, motion.Vec{}, 0, 0
}

func (c *contact) weigh(a, b *body) {
	c.invMasses = a.invMass + b.invMass
	massAt := func(armA, armB motion.Vec) float64 {
		return 1 / (c.invMasses + motion.Mul(a.invInertia, armA.Dot(armA)) + motion.Mul(b.invInertia, armB.Dot(armB)))
	}
	c.slipMass, c.twistMass = massAt(c.armA, c.armB), 1/(a.invInertia+b.invInertia)
	for i := range c.points[:c.count] {
		p := &c.points[i]
		p.mass = massAt(p.leverA, p.leverB)
	}
}

func (c *contact) warmStart(a, b *body) {
	if c.load == 0 {
		c.friction, c.twist = motion.Vec{}, 0
		return
	}
	twist := c.normal.Scale(c.twist)
	onA, onB := c.armA.Cross(c.friction).Add(twist), c.armB.Cross(c.friction).Add(twist)
	for i := range c.points[:c.count] {
		p := &c.points[i]
		onA, onB = onA.AddScaled(p.leverA, p.impulse), onB.AddScaled(p.leverB, p.impulse)
	}
	impulse := c.friction.AddScaled(c.normal, c.load)
	a.velocity, a.spin = a.velocity.AddScaled(impulse, a.invMass), a.spin.AddScaled(onA, a.invInertia)
	b.velocity, b.spin = b.velocity.AddScaled(impulse, -b.invMass), b.spin.AddScaled(onB, -b.invInertia)
}

// relax is one pass of the solver over one contact.
func (c *contact) relax(a, b *body) {
	opening := a.velocity.Sub(b.velocity).Sub(c.flow).Dot(c.normal)
	spinA, spinB, load := a.spin, b.spin, 0.0
	for i := range c.points[:c.count] {
		p := &c.points[i]
		impulse := p.impulse + motion.Mul(p.least-opening-spinA.Dot(p.leverA)+spinB.Dot(p.leverB), p.mass)
		if impulse <= 0 {
			if p.impulse == 0 {
				continue
			}
			impulse = 0
		}
		more := impulse - p.impulse
		p.impulse, load = impulse, load+impulse
		opening += motion.Mul(more, c.invMasses)
		spinA, spinB = spinA.AddScaled(p.leverA, motion.Mul(more, a.invInertia)), spinB.AddScaled(p.leverB, -motion.Mul(more, b.invInertia))
	}
	if load == 0 && c.load == 0 {
		return
	}
	a.spin, b.spin = spinA, spinB
	more := load - c.load
	c.load = load
	a.velocity, b.velocity = a.velocity.AddScaled(c.normal, motion.Mul(more, a.invMass)), b.velocity.AddScaled(c.normal, -motion.Mul(more, b.invMass))
	c.rub(a, b)
}

// rub is friction, at one point for the whole contact and about its normal.
func (c *contact) rub(a, b *body) {
	limit := motion.Mul(c.grip, c.load)
	slip := a.velocity.Sub(b.velocity).Sub(c.flow).Add(a.spin.Cross(c.armA)).Sub(b.spin.Cross(c.armB))
	friction := c.friction.AddScaled(slip.AddScaled(c.normal, -slip.Dot(c.normal)), -c.slipMass)
	if squared := friction.Dot(friction); squared > motion.Mul(limit, limit) {
		friction = friction.Scale(limit / math.Sqrt(squared))
	}
	more := friction.Sub(c.friction)
	c.friction = friction
	a.velocity, a.spin = a.velocity.AddScaled(more, a.invMass), a.spin.AddScaled(c.armA.Cross(more), a.invInertia)
	b.velocity, b.spin = b.velocity.AddScaled(more, -b.invMass), b.spin.AddScaled(c.armB.Cross(more), -b.invInertia)
	if c.spread > 0 || c.twist != 0 {
		limit = motion.Mul(limit, c.spread)
		twist := motion.Clamp(c.twist-motion.Mul(a.spin.Sub(b.spin).Dot(c.normal), c.twistMass), -limit, limit)
		a.spin = a.spin.AddScaled(c.normal, motion.Mul(twist-c.twist, a.invInertia))
		b.spin = b.spin.AddScaled(c.normal, motion.Mul(c.twist-twist, b.invInertia))
		c.twist = twist
	}
}

// mend moves two things apart without giving them speed, so that an overlap adds no energy.
func (o *overlap) mend() {
	a, b := o.a, o.b
	if depth := o.depth - a.shift.Sub(b.shift).Dot(o.normal); depth > 0 {
		push := min(motion.Mul(depth, mendShare), mostMend) / (a.invMass + b.invMass)
		a.shift, b.shift = a.shift.AddScaled(o.normal, motion.Mul(push, a.invMass)), b.shift.AddScaled(o.normal, -motion.Mul(push, b.invMass))
	}
}
