package creatures

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// How a flock is driven. A child must be able to tell where it will go, so none of this is random.
const (
	flockReach    = 22   // within which copies keep together
	flockSample   = 12   // how many of the others one looks at
	shyestSpeed   = 17   // of a grazer with a dog at its heels: a little more than his trot
	leastShySpeed = 4    // and with one at the edge of its notice
	togetherness  = 0.9  // how much the way that the whole flock is pushed counts, beside the way from the dog
	dogsHeading   = 1    // and the way that he runs
	cohesion      = 0.14 // and each unit from the middle of the flock
	inLine        = 1.2  // how much of the push to either side is taken back while he runs at it
	goalCone      = 0.3  // the cosine of the angle from its way to the goal within which it veers onto that way
	goalPull      = 0.7  // by this share
	breakOut      = 1.3  // seconds for which it runs along a wall, out of a corner
)

// graze keeps a creature with its flock, wherever a dog drives that.
func (cr *Crowd) graze(c *Creature, s situation) {
	const stampede, laggard, straggler = 5, 0.85, 9
	if cr.keepToGoal(c, s) {
		return
	}
	middle, velocity := cr.flockAround(c)
	switch {
	case cr.now < c.dashEnds:
		cr.escape(c, c.dash, shyestSpeed)
	case s.noticesDog():
		shy := motion.Lerp(shyestSpeed, leastShySpeed, motion.Progress(s.gap, 0, s.Notice))
		cr.escape(c, cr.fleeing(c, s.dog), max(shy, motion.Mul(velocity.Len(), laggard))) // or those behind would run into it
	case velocity.Len() > stampede:
		way := velocity.Scale(laggard).Add(c.wayTo(middle).Scale(0.5)).Limit(velocity.Len() * laggard)
		if direction, free := cr.deflect(c, way.Unit(), way.Unit(), way.Len()); free {
			c.run(direction.Scale(way.Len()))
		}
	default:
		if !c.strolling && cr.now >= c.restEnds {
			middle = c.Position.Add(c.wayTo(middle).Limit(straggler)).Add(cr.towardOpenGround(c))
			middle = middle.Add(c.post.Sub(middle).Flat().Scale(0.3)) // or a flock would drift off by itself
		}
		cr.stroll(c, middle, s.Range, s.Speed)
		return
	}
	cr.setPost(c, c.Position)
	c.strolling, c.restEnds = false, cr.now+1
}

func (cr *Crowd) flee(c *Creature, s situation) {
	switch {
	case cr.keepToGoal(c, s):
	case cr.now < c.dashEnds:
		cr.escape(c, c.dash, s.Speed)
	case s.noticesDog():
		cr.escape(c, cr.fleeing(c, s.dog), s.Speed)
	default:
		if c.altitude = c.post.Y; s.gap < 2*s.Notice {
			c.facing = c.wayTo(s.dog.Position).Yaw()
		}
	}
	if cr.level.Minds[c.usualMind].Does == level.Graze {
		cr.setPost(c, c.Position)
	}
}

// keepToGoal reports whether a creature has reached its goal or is going in by itself, and if so keeps it there.
func (cr *Crowd) keepToGoal(c *Creature, s situation) bool {
	const doorstep, pace, amble = 6, 7, 2.5
	goal, radius := c.spec.Goal, c.spec.GoalRadius
	if radius == 0 {
		return false
	}
	distance := c.wayTo(goal).Len()
	c.settled = c.settled || distance <= radius
	switch {
	case c.settled && distance <= motion.Mul(radius, 0.8):
		cr.stroll(c, goal, motion.Mul(radius, 0.7), min(s.Speed, amble))
	case c.settled || distance <= radius+doorstep && cr.clearTo(c, goal):
		c.strolling = false
		cr.goTo(c, goal, max(s.Speed, pace), 0)
	default:
		return false
	}
	return true
}

// flockAround returns the middle of the loose copies near a creature, itself among them, and the velocity of the fastest other.
func (cr *Crowd) flockAround(c *Creature) (middle, velocity motion.Vec) {
	middle, count := c.Position, 1.0
	for i := 1; i < min(c.spec.FlockSize, flockSample+1); i++ {
		mate := &cr.All[c.spec.Flock+(c.ID-c.spec.Flock+i)%c.spec.FlockSize]
		if !mate.Absent && !mate.settled && mate.Position.Distance(c.Position) < flockReach {
			middle, count = middle.Add(mate.Position), count+1
			if mate.want.Dot(mate.want) > velocity.Dot(velocity) {
				velocity = mate.want
			}
		}
	}
	return middle.Scale(1 / count), velocity
}

// fleeing returns the direction in which a creature runs from a dog: away from him, as the rest of its flock does.
func (cr *Crowd) fleeing(c *Creature, dog Dog) motion.Vec {
	const trot = 14
	middle, _ := cr.flockAround(c)
	away := c.awayFrom(dog.Position)
	direction := away
	if together := middle.Sub(dog.Position).Flat().Unit(); together.Dot(away) > 0 {
		direction = direction.Add(together.Scale(togetherness)).Add(c.wayTo(middle).Scale(cohesion))
	}
	heading := dog.Velocity.Flat().Scale(1.0 / trot).Limit(1)
	if ahead := heading.Dot(away); ahead > 0 {
		// It runs as he does, and draws in toward the line that he runs along.
		aside := away.Sub(heading.Unit().Scale(away.Dot(heading.Unit())))
		direction = direction.Add(heading.Scale(dogsHeading)).Sub(aside.Scale(motion.Mul(ahead, inLine)))
	}
	return direction.Unit().Snap()
}

// escape runs a creature in a direction, as nearly as walls allow. From a corner it breaks out along one of them.
func (cr *Crowd) escape(c *Creature, direction motion.Vec, speed float64) {
	if c.spec.Moves == level.Flies {
		c.altitude = c.post.Y + cruisingHeight
	}
	preferred := motion.Heading(c.Heading)
	if c.spec.GoalRadius > 0 {
		toGoal := cr.steer(c, c.spec.Goal)
		if preferred = preferred.Add(toGoal.Scale(1.5)); direction.Dot(toGoal) > goalCone {
			direction = direction.Lerp(toGoal, goalPull).Unit()
		}
	}
	way, free := cr.deflect(c, direction, preferred, speed)
	if !free {
		way = cr.wayOut(c, direction, preferred)
		c.dash, c.dashEnds = way.Snap(), cr.now+breakOut
	}
	c.run(way.Scale(speed))
}
