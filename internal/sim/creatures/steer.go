package creatures

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

const (
	sight          = 14 // how far ahead a creature makes sure of its way
	cruisingHeight = 7
	replanThoughts = 8  // after being stuck for so many, it looks for another way
	giveUpThoughts = 40 // and after so many, it stops trying
)

// turns are the directions that a creature tries when the one it wants is blocked, in sixteenths of a full turn.
var turns = func() (all [9]motion.Vec) {
	for i := range all {
		all[i] = motion.Heading(motion.Mul(motion.FullTurn/16, float64(i)))
	}
	return all
}()

const quarterTurn = 4 // an index into turns

// goTo sends a creature toward a place, round whatever is in the way, and reports whether it is near enough.
func (cr *Crowd) goTo(c *Creature, place motion.Vec, speed, near float64) bool {
	const braking = 5 // per second, for each unit still to go
	distance := c.wayTo(place).Len()
	if c.spec.Moves == level.Flies {
		cr.chooseAltitude(c, place, distance)
	}
	if distance <= near {
		c.path.clear()
		return true
	}
	c.run(cr.steer(c, place).Scale(min(speed, motion.Mul(distance, braking))))
	return false
}

// reach is goTo for a place that it must get to. If there is no way, it leaps there.
func (cr *Crowd) reach(c *Creature, place motion.Vec, speed, near float64) bool {
	const height = 4
	if cr.goTo(c, place, speed, near) {
		return true
	}
	if c.stuck >= giveUpThoughts || c.path.deadEnds > 1 {
		cr.leapTo(c, place, height, max(speed, rescueSpeed))
	}
	return false
}

// chooseAltitude takes a flier over what lies ahead, and down to a place as it gets there.
func (cr *Crowd) chooseAltitude(c *Creature, place motion.Vec, distance float64) {
	const glide, clearance, ahead = 0.35, 3, 6
	c.altitude = place.Y
	if cr.mind(c).Does != level.Walk && distance > 1 {
		c.altitude += min(motion.Mul(distance, glide), cruisingHeight)
	}
	if distance > clearance && !cr.clear(c, c.wayTo(place).Limit(ahead)) {
		c.altitude = max(c.altitude, c.Position.Y+clearance)
	}
}

// steer returns the direction of a creature's way to a place. It is 0 while there is none to take.
func (cr *Crowd) steer(c *Creature, place motion.Vec) motion.Vec {
	const cautious, patience = 2, 1.5
	way, p := c.wayTo(place), &c.path
	if c.spec.Moves == level.Flies || c.spec.Moves == level.Rooted {
		return way.Unit()
	}
	if p.stale(c.Position, place) || c.stuck%replanThoughts == replanThoughts-1 {
		p.count = 0
	}
	// With a path, only a clear way to the very end is better. The last stretch may be inside whatever the dog is next to.
	ahead := way.Limit(min(sight, max(way.Len()-c.Radius, 0)))
	if (p.count == 0 || way.Len() <= sight) && cr.clear(c, ahead) {
		if p.count, p.wanted = 0, false; way.Len() <= sight {
			p.deadEnds = 0
		}
		return way.Unit()
	}
	if next, found := cr.alongPath(c); found {
		return c.wayTo(next).Unit()
	}
	if !p.wanted && cr.now >= p.nextSearch {
		p.wanted, p.goal, p.nextSearch = true, place, cr.now+patience
	}
	if cr.clear(c, way.Limit(cautious)) {
		return way.Unit()
	}
	return motion.Vec{}
}

// deflect returns the free direction nearest to the one wanted, within a quarter turn. Of two, it takes the side preferred.
func (cr *Crowd) deflect(c *Creature, wanted, preferred motion.Vec, speed float64) (way motion.Vec, free bool) {
	const least, seconds = 1.5, 0.2
	return cr.firstFree(c, wanted, preferred, turns[:quarterTurn+1], least+motion.Mul(speed, seconds))
}

// wayOut returns the direction in which a cornered creature gets away, or 0 if it is shut in.
func (cr *Crowd) wayOut(c *Creature, wanted, preferred motion.Vec) motion.Vec {
	const far, near = 10, 2
	way, free := cr.firstFree(c, wanted, preferred, turns[quarterTurn:], far)
	if !free {
		way, _ = cr.firstFree(c, wanted, preferred, turns[:], near)
	}
	return way
}

func (cr *Crowd) firstFree(c *Creature, wanted, preferred motion.Vec, by []motion.Vec, distance float64) (motion.Vec, bool) {
	for _, turn := range by {
		first, second := wanted.Turn(turn), wanted.Unturn(turn)
		if second.Dot(preferred) > first.Dot(preferred) {
			first, second = second, first
		}
		if cr.clear(c, first.Scale(distance)) {
			return first, true
		}
		if second != first && cr.clear(c, second.Scale(distance)) {
			return second, true
		}
	}
	return motion.Vec{}, false
}

// towardOpenGround returns a step away from the walls near a creature, so that a dog can get behind it.
func (cr *Crowd) towardOpenGround(c *Creature) (step motion.Vec) {
	const room = 8
	for i := 0; i < 2*quarterTurn; i += 2 {
		for _, side := range [...]motion.Vec{turns[i], turns[i].Scale(-1)} {
			if !cr.clear(c, side.Scale(room)) {
				step = step.Sub(side)
			}
		}
	}
	return step.Limit(1).Scale(room)
}
