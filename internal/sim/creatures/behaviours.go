package creatures

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// perchRadius is how exactly a flier comes down on its place.
const perchRadius = 0.2

// situation is what a creature knows as it thinks.
type situation struct {
	*level.Mind
	dog Dog     // the nearest
	gap float64 // between their bodies
}

func (s situation) noticesDog() bool { return s.gap <= s.Notice }

// behaviours has a row for each level.Behaviour. A think function begins with the creature wanting to stand still.
var behaviours = [level.Behaviours]struct {
	think func(*Crowd, *Creature, situation)
	busy  bool // it does not stop for a greeting
}{
	level.Stand:  {think: (*Crowd).stand},
	level.Wander: {think: (*Crowd).wander},
	level.Graze:  {think: (*Crowd).graze},
	level.Walk:   {think: (*Crowd).walk, busy: true},
	level.Sleep:  {think: (*Crowd).sleep, busy: true},
	level.Watch:  {think: (*Crowd).watch},
	level.Flee:   {think: (*Crowd).flee, busy: true},
	level.Follow: {think: (*Crowd).follow},
	level.Chase:  {think: (*Crowd).chase, busy: true},
}

// stand keeps a creature at its place.
func (cr *Crowd) stand(c *Creature, s situation) {
	near := max(c.Radius, 1) // so that two whose places overlap both come to rest
	if c.spec.Moves == level.Flies {
		near = perchRadius
	}
	if c.spec.Moves != level.Rooted && !cr.reach(c, c.post, s.Speed, near) {
		return
	}
	if s.Faces {
		c.facing = s.Face
	} else if c.post == c.spec.At {
		c.facing = c.spec.Yaw
	}
}

func (cr *Crowd) sleep(c *Creature, s situation) {
	if c.spec.Moves == level.Flies { // it goes back to its perch first
		s.Mind = &cr.level.Minds[level.Stand]
		cr.stand(c, s)
	}
}

func (cr *Crowd) watch(c *Creature, s situation) {
	if s.noticesDog() && !c.Airborne {
		c.facing = c.wayTo(s.dog.Position).Yaw()
	} else {
		cr.stand(c, s)
	}
}

func (cr *Crowd) wander(c *Creature, s situation) {
	switch {
	case c.spec.Moves == level.Flies:
		cr.flit(c, s)
	case c.wayTo(c.post).Len() > s.Range+c.Radius+1:
		c.strolling = false
		cr.reach(c, c.post, s.Speed, 1)
	default:
		cr.stroll(c, c.post, s.Range, s.Speed)
	}
}

// stroll takes a creature in straight lines to places within a radius of another, with a rest at each.
func (cr *Crowd) stroll(c *Creature, around motion.Vec, radius, speed float64) {
	const giveUp = 8 // thoughts
	if !c.strolling && cr.now >= c.restEnds {
		c.strollTo = around.Add(cr.random.Heading().Scale(cr.random.Between(0.3, 1) * radius)).Snap()
		c.strolling = cr.clearTo(c, c.strollTo)
	}
	if !c.strolling {
		return
	}
	if way := c.wayTo(c.strollTo); way.Len() > 1 && c.stuck < giveUp {
		c.run(way.Unit().Scale(speed))
	} else {
		c.strolling, c.restEnds = false, cr.after(1.5, 5)
	}
}

// flit flies a creature about above its place, where it perches now and then.
func (cr *Crowd) flit(c *Creature, s situation) {
	const perchEvery, pace = 4, 2.5 // flying is faster than strolling
	if c.strolling {
		c.strolling = !cr.goTo(c, c.strollTo, s.Speed*pace, min(3, s.Range/2)) && c.stuck < replanThoughts
		if !c.strolling && cr.random.Below(perchEvery) == 0 {
			c.restEnds = cr.after(6, 10)
		}
	}
	if cr.now < c.restEnds {
		cr.reach(c, c.post, s.Speed*pace, perchRadius)
	} else if !c.strolling {
		height := motion.Mul(cr.random.Between(0.4, 1), min(s.Range, cruisingHeight))
		c.strolling, c.strollTo = true, c.post.Add(cr.random.Heading().Scale(s.Range)).Raised(height).Snap()
		cr.goTo(c, c.strollTo, s.Speed*pace, 0)
	}
}

// walk takes a creature from each place of its route to the next.
func (cr *Crowd) walk(c *Creature, s situation) {
	const lead = 0.2 // seconds before a place at which it turns for the next
	route := c.spec.RouteIn(s.Mind)
	if len(route) == 0 || c.step == 0 || c.spec.Moves == level.Rooted || cr.now < c.restEnds {
		return
	}
	if s.Waits > 0 && s.gap > s.Waits {
		c.facing = c.wayTo(s.dog.Position).Yaw()
		return
	}
	for range 2 { // so that it does not halt for a thought at each place
		c.stop = min(c.stop, len(route)-1)
		place, near := route[c.stop], max(motion.Mul(s.Speed, lead), c.Radius, 1)
		if s.Pause > 0 || s.Ends == level.Stops && c.stop == len(route)-1 {
			near = max(motion.Mul(c.Radius, 0.5), 1)
		}
		if s.Leap > 0 && c.Position != place {
			cr.leapTo(c, place, s.Leap, s.Speed)
			return
		}
		if c.spec.Moves == level.Flies {
			cr.setPost(c, place) // so that it perches where it stops
		}
		if !cr.reach(c, place, s.Speed, near) || !cr.passPlace(c, s, len(route)) {
			return
		}
	}
}

// passPlace aims a creature at the next place of its route, and reports whether it goes on at once.
func (cr *Crowd) passPlace(c *Creature, s situation, places int) bool {
	next := c.stop + c.step
	switch {
	case next >= 0 && next < places:
	case s.Ends == level.Stops:
		c.step = 0
		cr.setPost(c, c.Position)
		if s.Then != 0 {
			cr.moveOn(c)
		}
		return false
	case s.Ends == level.TurnsBack:
		c.step = -c.step
		next = max(c.stop+c.step, 0)
	default:
		next = 0
	}
	c.stop, c.restEnds = next, cr.now+s.Pause
	return s.Pause == 0
}

// follow keeps a creature near a dog. Where it loses him, it waits.
func (cr *Crowd) follow(c *Creature, s situation) {
	const slack, standing, beside = 3, 1, 1 // the first is per second, for each unit that it has dropped behind
	if cr.keepToGoal(c, s) {
		return
	}
	behind := s.Range
	if s.dog.Velocity.Len() < standing {
		behind = min(behind, beside) // or it would stop short of wherever he has led it
	}
	if s.noticesDog() && s.gap > behind {
		cr.goTo(c, s.dog.Position, min(s.Speed, 1+motion.Mul(s.gap-behind, slack)), 0)
	} else if s.noticesDog() {
		c.facing = c.wayTo(s.dog.Position).Yaw()
	}
	cr.setPost(c, c.Position)
}

func (cr *Crowd) chase(c *Creature, s situation) {
	if s.noticesDog() {
		cr.goTo(c, s.dog.Position, s.Speed, 0)
	} else {
		cr.stand(c, s)
	}
}
