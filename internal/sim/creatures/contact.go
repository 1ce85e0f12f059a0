package creatures

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

const (
	// softness is how far a dog sinks into a creature, so that a touch lasts long enough to count.
	softness = 0.3
	// shoveSpeed is the fastest that an overlap is undone, per second.
	shoveSpeed = 24
)

// meetDogs notes a bump, and returns how far the creature gives way in this tick.
func (cr *Crowd) meetDogs(c *Creature, dt float64) motion.Vec {
	const (
		gentle, bumpRest                 = 2, 1.5 // per second; seconds
		bowling, knockShare, hardestKick = 20, 0.5, 30
		knockLeft                        = 0.9 // after each tick
	)
	var shove motion.Vec
	for _, dog := range cr.dogs {
		gap := c.gapTo(dog)
		if gap > 0 {
			continue
		}
		speed := dog.Velocity.Len()
		if cr.now >= c.nextBump && max(speed, c.speed) > gentle {
			c.nextBump = cr.now + bumpRest
			c.notice(level.Bumped, dog.Position)
		}
		if c.spec.Heavy {
			continue
		}
		away := c.awayFrom(dog.Position)
		shove = shove.Add(away.Scale(max(-gap-softness, 0)))
		if speed > bowling {
			c.knock = aside(away, dog.Velocity.Flat().Unit()).Scale(min(speed*knockShare, hardestKick))
		}
	}
	if c.knock = c.knock.Scale(knockLeft).Snap(); c.knock.Dot(c.knock) < 1 {
		c.knock = motion.Vec{}
	}
	return shove.Limit(shoveSpeed * dt).Add(c.knock.Scale(dt))
}

// aside returns the direction out of a dog's way, on the side to which away leans.
func aside(away, heading motion.Vec) motion.Vec {
	side := motion.Vec{X: heading.Z, Z: -heading.X}
	if side.Dot(away) < 0 {
		side = side.Scale(-1)
	}
	return side.Add(heading.Scale(0.5)).Unit()
}

// separation returns how far a creature steps out of the others in this tick.
func (cr *Crowd) separation(c *Creature, dt float64) (shove motion.Vec) {
	const slack = 0.05 // an overlap that is left alone, so that a huddle comes to rest
	for _, i := range cr.grid.near(c) {
		other := &cr.All[i]
		way := c.Position.Sub(other.Position)
		overlap := c.Radius + other.Radius - way.Flat().Len()
		if overlap <= slack || way.Y > other.Height || -way.Y > c.Height || c.spec.Heavy && !other.spec.Heavy {
			continue
		}
		away := way.Flat().Unit()
		if away == (motion.Vec{}) {
			away = motion.Heading(float64(c.ID))
		}
		if ahead := motion.Heading(c.Heading); c.speed > 0 && ahead.Dot(away) < -0.7 {
			away = away.Add(aside(away, ahead)) // two who meet head on pass each other
		}
		if other.spec.Heavy == c.spec.Heavy {
			overlap = motion.Mul(overlap, 0.6)
		}
		shove = shove.Add(away.Scale(overlap))
	}
	return shove.Limit(shoveSpeed * dt)
}

// PushOut returns how far a heavy creature that stands at a place moves a dog, to keep him out of it.
func PushOut(spec *level.Creature, at motion.Vec, dog Dog) motion.Vec {
	way := dog.Position.Sub(at)
	overlap := spec.Radius + rules.DogRadius - softness - way.Flat().Len()
	if !spec.Heavy || overlap <= 0 || way.Y >= spec.Height || -way.Y >= dog.Height {
		return motion.Vec{}
	}
	if way.Flat() == (motion.Vec{}) {
		way.Z = 1
	}
	return way.Flat().Unit().Scale(overlap)
}
