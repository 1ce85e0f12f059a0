package creatures

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// rescueSpeed is how fast a creature leaps out of trouble, per second.
const rescueSpeed = 18

// leap is an arc that passes through anything. Its zero value is none.
type leap struct {
	from, to               motion.Vec
	height, begun, seconds float64
}

func (cr *Crowd) leapTo(c *Creature, place motion.Vec, height, speed float64) {
	const shortest, slowest = 0.35, 1
	if c.spec.Moves == level.Rooted {
		return
	}
	c.leap = leap{c.Position, place, height, cr.now, motion.Snap(max(c.Position.Distance(place)/max(speed, slowest), shortest))}
	c.run(c.wayTo(place))
	c.want, c.speed, c.stuck, c.mover, c.Airborne = motion.Vec{}, 0, 0, 0, true
	c.path.clear()
}

// move takes a creature's body through one tick.
func (cr *Crowd) move(c *Creature, thought bool, dt float64) {
	askew := c.turn(dt)
	if c.leap.seconds > 0 {
		c.fly(cr.now)
		return
	}
	shove := cr.meetDogs(c, dt)
	cr.ride(c)
	if c.spec.Moves == level.Rooted {
		return
	}
	if c.spec.Moves == level.Flies {
		cr.climb(c, dt)
	} else if c.Airborne {
		cr.fall(c, dt)
		return
	}
	c.accelerate(askew, dt)
	if thought || c.jostled || c.speed > 0 {
		apart := cr.separation(c, dt)
		shove, c.jostled = shove.Add(apart), apart != (motion.Vec{})
	}
	if c.speed > 0 {
		shove = shove.Add(motion.Heading(c.Heading).Scale(c.speed * dt))
	}
	if shove != (motion.Vec{}) {
		cr.slide(c, shove)
	}
}

// slide moves a creature by a way, or else along the edge of whatever it must not step onto.
func (cr *Crowd) slide(c *Creature, way motion.Vec) {
	for _, turn := range [...]motion.Vec{turns[0], turns[1], mirrored(turns[1]), turns[3], mirrored(turns[3])} {
		to, ok := cr.creep(c, c.Position, way.Turn(turn).Scale(turn.Z), 1)
		if ok || to != c.Position {
			c.Position = to
			return
		}
	}
}

func mirrored(turn motion.Vec) motion.Vec { return motion.Vec{X: -turn.X, Z: turn.Z} }

// turn swings a creature toward the way that it wants to face, and returns the angle that is left.
func (c *Creature) turn(dt float64) float64 {
	const ease, slowest, perSpeed, done = 14, 4, 0.7, 0.002 // radians per second
	if c.Heading == c.facing {
		return 0
	}
	left := motion.WrapAngle(c.facing - c.Heading)
	if math.Abs(left) < done {
		c.Heading = c.facing
		return 0
	}
	fastest := slowest + motion.Mul(c.want.Len(), perSpeed)
	if c.leap.seconds > 0 {
		fastest = ease
	}
	c.Heading = motion.Snap(motion.WrapAngle(c.Heading + motion.Mul(motion.Clamp(left*ease, -fastest, fastest), dt)))
	return math.Abs(left)
}

// accelerate brings its speed to what it wants, or to less while it still faces another way.
func (c *Creature) accelerate(askew, dt float64) {
	const least, perSpeed, sideways = 30, 4, 1.7
	wanted := c.want.Len()
	if c.spec.Moves != level.Flies {
		wanted = motion.Mul(wanted, motion.Progress(askew, sideways, 0.3))
	}
	change := motion.Mul(least+motion.Mul(max(wanted, c.speed), perSpeed), dt)
	c.speed = motion.Snap(motion.Clamp(wanted, c.speed-change, c.speed+change))
}

// ride moves a creature with what it stands on, and its place with what that is on.
func (cr *Crowd) ride(c *Creature) {
	if c.mover != 0 {
		c.Position, c.strollTo = cr.field.Carry(c.Position, c.mover), cr.field.Carry(c.strollTo, c.mover)
	}
	if c.postMover != 0 {
		c.post = cr.field.Carry(c.post, c.postMover)
	}
}

func (c *Creature) fly(now float64) {
	l := &c.leap
	t := motion.Progress(now, l.begun, l.begun+l.seconds)
	c.Position = l.from.Lerp(l.to, t).Raised(motion.Mul(4*l.height*t, 1-t)).Snap()
	if t == 1 {
		c.Position, c.altitude, c.Airborne = l.to, l.to.Y, false
		c.leap = leap{}
	}
}

func (cr *Crowd) fall(c *Creature, dt float64) {
	c.falling = motion.Snap(c.falling + motion.Mul(cr.level.Gravity, dt))
	ground := cr.field.Support(c.Position, c.body()).Height
	if c.Position.Y = motion.Snap(c.Position.Y - motion.Mul(c.falling, dt)); c.Position.Y <= ground {
		c.Position.Y, c.falling, c.Airborne = ground, 0, false
	}
}

// climb takes a flier toward its altitude, between the ground and any ceiling.
func (cr *Crowd) climb(c *Creature, dt float64) {
	const ease, least, perch = 4, 6, 0.4
	left := c.altitude - c.Position.Y
	if left == 0 && c.speed == 0 && !c.Airborne {
		return
	}
	fastest := max(least, c.speed)
	y := c.Position.Y + motion.Mul(motion.Clamp(left*ease, -fastest, fastest), dt)
	if math.Abs(left) < 0.02 {
		y = c.altitude
	}
	ground := cr.field.Support(c.Position, c.body()).Height
	c.Position.Y = motion.Snap(max(min(y, cr.field.Ceiling(c.Position, c.body())-c.Height), ground))
	c.Airborne = c.Position.Y > ground && (c.speed > 1 || c.Position.Distance(c.post) > perch)
}
