package things

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

const (
	touchGap  = 0.15 // a pusher this close to a thing touches it
	leanGap   = 0.8  // and leans on a heavy one, which he follows in fits and starts
	nearby    = 2    // one this close can reach him in a step
	leeway    = 0.1  // he may end a step so far inside one
	underfoot = 0.2  // what is no higher than this above his feet is not in his way

	shoveSpeed = 7  // per second: how fast leaning moves a thing
	shoveForce = 90 // per second²: how fast it gets there, which has to outdo friction

	// Between these speeds a push turns into a blow, which lifts a thing, spins it and sends it ahead.
	gentle, violent = 4, 30
	blowLift        = 0.3
	mostLift        = 16
	blowSpin        = 0.6
	blowBounce      = 0.35
	crashRadius     = 8 // a violent blow scatters what is this near, or he would only punch a neat hole in a wall
	crashSpeed      = 14
)

// Pusher is a dog or a creature in one step: an upright cylinder that has already moved.
type Pusher struct {
	ID             int        // is handed back in events
	From, To       motion.Vec // of his feet
	Radius, Height float64
	Strength       float64    // in dogs: he runs through things that weigh no more
	Lean           motion.Vec // where he is trying to go: flat, and no longer than 1
	Help           float64    // the dogs who lean with him
	Careful        bool       // he leaves Needed things alone
	Fetches        bool       // he could pick a thing up, so one that he has been beside is not out of reach

	Held motion.Vec // set by Step: the flat way back out of things that did not yield

	crashed bool // in this step
}

// touch is a pusher meeting a thing.
type touch struct {
	pusher, thing int32
	at            motion.Vec
	normal        motion.Vec // flat, from the pusher to the thing
	depth         float64    // how far the thing must go along it to be clear of him
	met           bool       // else it is only nearby
}

// push gives speed to the things in the pushers' ways. It comes before the search for contacts, which allows for that speed.
func (w *World) push(pushers []Pusher, dt float64) {
	w.touches = w.touches[:0]
	for k := range pushers {
		p := &pushers[k]
		p.Held, p.crashed = motion.Vec{}, false
		middle := p.From.Lerp(p.To, 0.5).Raised(motion.Mul(p.Height, 0.5))
		reach := motion.Mul(p.From.Distance(p.To), 0.5) + motion.Vec{X: p.Radius, Y: motion.Mul(p.Height, 0.5)}.Len() + nearby
		for _, i := range w.index.search(sphere{middle, reach}) {
			if t := &w.List[i]; !t.Needed || !p.Careful {
				w.sweep(pushers, int32(k), i, dt)
			}
		}
	}
	for _, touch := range w.touches {
		if t := &w.List[touch.thing]; touch.met && t.Weight <= max(w.force[touch.thing], pushers[touch.pusher].Strength) {
			w.shove(&pushers[touch.pusher], touch, dt)
		}
	}
	for _, touch := range w.touches {
		w.force[touch.thing] = 0
	}
}

// sweep notes where a pusher's way first meets a thing. One that is thrown at him bounces off.
func (w *World) sweep(pushers []Pusher, k, i int32, dt float64) {
	p, t, b := &pushers[k], &w.List[i], &w.bodies[i]
	thrown := b.velocity.Scale(dt)
	way := p.To.Sub(p.From).Sub(thrown)
	strides := int(min(way.Len()/motion.Mul(p.Radius, 0.5), 64)) + 1
	within := touchGap
	if t.Weight > p.Strength {
		within = leanGap
	}
	for stride := 0; stride <= strides; stride++ {
		feet := p.From.AddScaled(way, float64(stride)/float64(strides))
		at, normal, gap := t.facing(feet, p)
		if gap > within {
			continue
		}
		w.touches = append(w.touches, touch{k, i, at, normal, p.To.Sub(feet).Dot(normal) - gap, true})
		if closing := way.Dot(normal) / dt; closing > leastImpact && gap > -leeway-motion.Mul(p.Radius, 0.5) {
			w.report(Pushed, i, p.ID, at, closing)
		}
		if p.Lean.Dot(normal) > 0 {
			w.force[i] += p.Strength + p.Help
		}
		t.watch.touched(p.To)
		return
	}
	if at, normal, gap := t.facing(p.To, p); t.State == Awake && gap < nearby {
		w.touches = append(w.touches, touch{k, i, at, normal, -gap, false}) // it may yet bounce his way in this step
	}
}

// facing returns the point of a thing that is nearest to a pusher's side, the flat way to it, and the gap.
// The gap is infinite if the thing is over or under him.
func (t *Thing) facing(feet motion.Vec, p *Pusher) (at, normal motion.Vec, gap float64) {
	low, high := feet.Y+underfoot, feet.Y+p.Height
	if up := t.Extent(motion.Up); t.Position.Y+up < low || t.Position.Y-up > high {
		return at, normal, math.Inf(1)
	}
	axis := motion.Vec{X: feet.X, Y: motion.Clamp(t.Position.Y, low, high), Z: feet.Z}
	switch {
	case t.Weight <= p.Strength:
		axis.Y = motion.Clamp(t.Nearest(axis).Y, low, high)
		at = t.Nearest(axis)
	case t.Ball && feet.Y > t.Position.Y:
		return at, normal, math.Inf(1)
	default: // he is stopped by the column round it, so that is what he leans on
		solid := t.Upright()
		hull := solid.Hull(feet)
		at = hull.Nearest(axis)
	}
	const inside = 1e-6
	way := at.Sub(axis)
	if gap = way.Flat().Len(); gap > inside {
		if math.Abs(way.Y) > gap { // he is above or below it more than beside it
			return at, normal, math.Inf(1)
		}
		return at, way.Flat().Scale(1 / gap), gap - p.Radius
	}
	if math.Abs(way.Y) > inside {
		return at, normal, math.Inf(1)
	}
	if normal = t.Position.Sub(feet).Flat().Unit(); normal == (motion.Vec{}) {
		normal.Z = 1
	}
	return at, normal, -p.Radius
}

// shove gives a thing the speed that clears a pusher's way, or that with which he leans on it.
func (w *World) shove(p *Pusher, touch touch, dt float64) {
	t, b := &w.List[touch.thing], &w.bodies[touch.thing]
	run := p.To.Sub(p.From).Dot(touch.normal) / dt
	speed := b.velocity.Dot(touch.normal)
	if lean := p.Lean.Dot(touch.normal); t.Weight > p.Strength {
		// He steers a heavy thing, which would otherwise only go the way that its side faces.
		if way := p.Lean.Add(touch.normal.Scale(lean)).Scale(shoveSpeed / 2.0); lean > 0 {
			w.wakeFully(touch.thing)
			b.velocity = b.velocity.Add(way.Sub(b.velocity.Flat()).Limit(motion.Mul(shoveForce, dt)))
		}
		return
	}
	needed := min(touch.depth/dt, max(run, 0)+shoveSpeed)
	if speed < -leastImpact {
		needed = max(needed, min(run, 0)) // it was thrown at him
	}
	lack := needed - speed
	if lack <= 0 || touch.depth < margin && run < stillWithin && speed > -leastImpact {
		return
	}
	w.wakeFully(touch.thing)
	b.velocity = b.velocity.AddScaled(touch.normal, lack)
	if closing := max(run, 0) - speed; closing > gentle {
		w.strike(touch, closing)
		if closing > violent && run > violent && !p.Careful && !p.crashed {
			p.crashed = true
			w.scatter(p.To, crashRadius, p.Strength, crashSpeed)
		}
	}
}

// strike adds what makes a blow of a push. It sends a thing off to the side that it is on, so that it does not stay in his way.
func (w *World) strike(touch touch, closing float64) {
	t, b := &w.List[touch.thing], &w.bodies[touch.thing]
	blow := motion.Mul(closing, motion.Progress(closing, gentle, violent))
	away := t.Position.Sub(touch.at).Flat().Unit()
	b.velocity = b.velocity.AddScaled(away, motion.Mul(blow, max(t.Bounce, blowBounce)))
	lift := min(motion.Mul(blow, blowLift), mostLift)
	b.velocity.Y = max(b.velocity.Y, min(b.velocity.Y+lift, lift))
	torque := touch.at.Sub(t.Position).Cross(touch.normal).AddScaled(motion.Up.Cross(touch.normal), motion.Mul(t.thinnest(), 0.5))
	b.spin = b.spin.AddScaled(torque, motion.Mul(blow, blowSpin)/motion.Mul(t.radius, t.radius))
}

// keepOut stops a light thing that the solver has sent back into a pusher, as off a wall right in front of him.
func (w *World) keepOut(pushers []Pusher, dt float64) {
	for _, touch := range w.touches {
		b := &w.bodies[touch.thing]
		lack := min(touch.depth/dt, 0) - b.velocity.Dot(touch.normal)
		if lack > leastImpact && w.List[touch.thing].Weight <= pushers[touch.pusher].Strength {
			b.velocity = b.velocity.AddScaled(touch.normal, lack)
		}
	}
}

// holdBack tells each pusher how far he is inside things that have not got out of his way.
func (w *World) holdBack(pushers []Pusher) {
	for _, touch := range w.touches {
		p, t := &pushers[touch.pusher], &w.List[touch.thing]
		if !t.Loose() {
			continue
		}
		// He is never put further back than he came, so that a thing cannot throw him or press him into a wall.
		depth := touch.depth - w.bodies[touch.thing].shift.Dot(touch.normal) - leeway
		depth = min(depth, p.To.Sub(p.From).Dot(touch.normal)) + p.Held.Dot(touch.normal)
		if depth > 0 {
			p.Held = p.Held.AddScaled(touch.normal, -depth)
		}
	}
}
