package creatures

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// shortStride is a step so short that it gets up and down any slope that is not a wall.
const shortStride = 0.6

// footing returns what is under the middle of a creature, which bridges a crack but does not hang over an edge.
func (cr *Crowd) footing(c *Creature, at motion.Vec) collide.Footing {
	const share = 0.4
	body := c.body()
	body.Radius = motion.Mul(body.Radius, share)
	at.Y = max(at.Y, 0)
	return cr.field.Support(at, body)
}

// onHazard counts water too: a creature either keeps out of both or lives there.
func (cr *Crowd) onHazard(at motion.Vec, under collide.Footing) bool {
	return shunned(under.Surface) || shunned(cr.field.Zone(at.Flat().Raised(under.Height)))
}

func shunned(s collide.Surface) bool { return s.Kind == collide.Hazard || s.Kind == collide.Water }

// inBounds reports whether a step stays within the room and the creature's roam, or else leads back toward them.
func (cr *Crowd) inBounds(c *Creature, from, to motion.Vec) bool {
	out := func(p motion.Vec) float64 { return max(math.Abs(p.X), math.Abs(p.Z)) }
	if out(to) > max(cr.level.Reach-c.Radius, out(from)) && out(c.spec.At) <= cr.level.Reach {
		return false
	}
	strayed := func(p motion.Vec) float64 { return p.Sub(c.spec.At).Flat().Len() }
	return c.spec.Roam == 0 || strayed(to) <= max(c.spec.Roam, strayed(from))
}

// step returns where one stride takes a creature, pushed aside by walls by no more than leeway, and whether it may
// take it. A walker takes no step that it could not take back, so it never strands itself.
func (cr *Crowd) step(c *Creature, from, stride motion.Vec, leeway float64) (motion.Vec, bool) {
	feet := from.Add(stride)
	feet.Y = max(feet.Y, 0) // a swimmer may lie below the floor
	to, _, ok := cr.field.Settle(feet, c.body(), leeway)
	if !ok || !cr.inBounds(c, from, to) {
		return from, false
	}
	if c.spec.Moves == level.Flies {
		return to, true
	}
	under := cr.footing(c, to)
	if cr.onHazard(to, under) != c.likesHazard {
		return from, false
	}
	if c.spec.Moves == level.Swims {
		to.Y = from.Y
		return to, true
	}
	if under.Height != from.Y || under.Surface.Kind == collide.Spring {
		before := cr.footing(c, from)
		to.Y = cr.field.Support(to, c.body()).Height
		drop := max(before.Height-under.Height, from.Y-to.Y)
		if drop > c.body().Step || under.Surface.Kind == collide.Spring && before.Surface.Kind != collide.Spring {
			return from, false
		}
	}
	return to, true
}

// travel returns where a straight way takes a creature, and whether it gets to the end without touching a wall.
func (cr *Crowd) travel(c *Creature, from, way motion.Vec) (motion.Vec, bool) {
	const longestStride = 4
	to := from.Add(way)
	if from.Y == 0 && !shunned(cr.level.Floor) && cr.field.Open(from, to, c.Radius) {
		return to.Snap(), cr.inBounds(c, from, to)
	}
	strides := math.Ceil(way.Len() / min(c.Radius*1.5, longestStride)) // no wall fits between two
	stride := way.Scale(1 / max(strides, 1))
	for range int(strides) {
		next, ok := cr.step(c, from, stride, 0)
		if !ok {
			next, ok = cr.creep(c, from, stride, 0) // it may only have been steep
		}
		if !ok {
			return from, false
		}
		from = next
	}
	return from, true
}

// creep is travel in short strides, which slide along walls as far as slide is a share of their length.
func (cr *Crowd) creep(c *Creature, from, way motion.Vec, slide float64) (motion.Vec, bool) {
	strides := math.Ceil(way.Len() / min(shortStride, c.Radius*0.45))
	stride := way.Scale(1 / max(strides, 1))
	for range int(strides) {
		next, ok := cr.step(c, from, stride, motion.Mul(stride.Len(), slide))
		if !ok {
			return from, false
		}
		from = next
	}
	return from, true
}

// clear reports whether a creature can go straight along a way from where it is.
func (cr *Crowd) clear(c *Creature, way motion.Vec) bool {
	_, ok := cr.travel(c, c.Position, way)
	return ok
}

// clearTo is clear for the way to a place. Of a long way it looks at only the first part.
func (cr *Crowd) clearTo(c *Creature, place motion.Vec) bool {
	return cr.clear(c, c.wayTo(place).Limit(2*sight))
}

// findFooting follows what has changed around a creature: a solid that has moved into it, or ground that has gone.
// It reports whether the creature is free to act.
func (cr *Crowd) findFooting(c *Creature) bool {
	const rescueHeight = 5
	if c.spec.Moves == level.Rooted {
		c.mover = c.postMover
	}
	if c.spec.Moves == level.Rooted || c.spec.Moves == level.Swims || cr.mind(c).Leap > 0 {
		return true
	}
	at, _, fits := cr.field.Settle(c.Position, c.body(), c.Radius)
	if fits {
		c.Position = at
	}
	support := cr.field.Support(c.Position, c.body())
	stands := support.Height >= c.Position.Y-shortStride
	if c.mover = 0; stands {
		c.mover = support.Mover
	}
	lost := !fits
	switch {
	case c.spec.Moves == level.Flies:
	case stands:
		c.Position.Y = support.Height
		lost = lost || cr.onHazard(c.Position, cr.footing(c, c.Position)) != c.likesHazard
	default:
		c.Airborne = true
		return false
	}
	if lost && c.wayTo(c.spec.At).Len() > c.Radius {
		cr.setPost(c, c.spec.At)
		cr.leapTo(c, c.spec.At, rescueHeight, max(rescueSpeed, c.wayTo(c.spec.At).Len()/3))
		return false
	}
	return true
}
