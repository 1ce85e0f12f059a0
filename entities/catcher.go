package entities

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

const (
	catcherLead   = 65  // he starts this far from the dog, along both x and z
	catchAcross   = 3.1 // the reach of his net
	catchHeight   = 1.5
	catcherDrop   = 20  // per second, off a ledge
	headOn        = 0.5 // the cosine of the angle within which a wall stops him; along a more glancing one he slides
	replanSeconds = 1   // the least time between two searches for a way round
)

// He is too tall for a low gap, steps up what a dog must jump, and wades through hazards.
var catcherBody = collide.Body{Radius: 1.5, Height: 4, Step: 2.2}

// Catcher is the dog catcher.
type Catcher struct {
	Position, Previous motion.Vec
	Heading            float64

	route     route
	sincePlan float64 // seconds
	baffled   bool    // his last search did not get to the dog
	waited    float64 // seconds since it first did not
	vault     vault
}

// NewCatcher returns a catcher at his distance from a dog, or as near to that as he can stand.
func NewCatcher(dog motion.Vec, terrain Terrain) *Catcher {
	const tries, goldenAngle = 400, 2.4 // a spiral that fills the ground evenly
	lead := motion.Vec{X: catcherLead, Z: catcherLead}
	wanted := dog.Flat().Add(lead)
	if terrain.confine(wanted).Distance(dog.Flat()) < catcherLead/2 { // the dog is in that corner of the room
		wanted = dog.Flat().Sub(lead)
	}
	for i := range tries {
		at := terrain.confine(wanted.Add(motion.Heading(goldenAngle * float64(i)).Scale(2 * math.Sqrt(float64(i))))).Snap()
		at.Y = terrain.Support(at.Raised(dog.Y), catcherBody).Height
		if terrain.Fits(at, catcherBody) {
			return &Catcher{Position: at, Previous: at, sincePlan: replanSeconds}
		}
	}
	at := terrain.confine(wanted)
	at.Y = terrain.Support(at.Raised(aboveAll), catcherBody).Height
	return &Catcher{Position: at, Previous: at, sincePlan: replanSeconds}
}

// Chase walks toward a dog for dt seconds: straight, until a wall makes him look for a way round.
func (c *Catcher) Chase(dog motion.Vec, speed float64, terrain Terrain, dt float64) {
	c.Previous = c.Position
	c.sincePlan += dt
	switch {
	case !terrain.Corrections.CatcherFindsAWay:
		stopped := c.walk(dog, speed, terrain, dt)
		if c.plansAnew(dog, stopped) {
			c.route.search(routeBudget-1, terrain)
			c.route.finish()
		}
	case c.vault.underWay():
		c.fly(dt)
	default:
		c.hunt(dog, speed, terrain, dt)
	}
}

// hunt goes for the ground under a dog. He stands still while he looks for a way, and vaults once he has long had none.
func (c *Catcher) hunt(dog motion.Vec, speed float64, terrain Terrain, dt float64) {
	ground := dog.Flat().Raised(terrain.Support(dog, DogBody(SmallHeight)).Height)
	if !c.route.searching {
		stopped, apart := c.walk(dog, speed, terrain, dt), ground.Sub(c.Position)
		onAnotherFloor := len(c.route.places) == 0 && math.Abs(apart.Y) > max(catchHeight, apart.Flat().Len()/3)
		c.plansAnew(ground, stopped || onAnotherFloor)
	}
	if c.route.searching && c.route.search(routeShare, terrain) {
		c.route.finish()
		c.baffled = c.route.shortBy() > 2*routeSpacing || math.Abs(c.route.nodes[c.route.best].at.Y-c.route.goal.Y) > catchHeight
	}
	c.waited += dt
	if !c.baffled {
		c.waited = 0
	}
	if c.waited >= max(vaultPatience/speed, leastPatience) && dog.Y-ground.Y < catchHeight && !terrain.overHazard(dog, catcherBody) {
		c.baffled = false
		c.vaultToward(ground, terrain)
	}
}

// plansAnew begins a search if one is called for, and reports whether it did.
func (c *Catcher) plansAnew(goal motion.Vec, stopped bool) bool {
	due := c.sincePlan >= replanSeconds && (stopped || c.route.stale(goal))
	if due {
		c.sincePlan = 0
		c.route.begin(c.Position, goal)
	}
	return due
}

// walk follows the route, and reports whether something stopped him.
func (c *Catcher) walk(dog motion.Vec, speed float64, terrain Terrain, dt float64) (stopped bool) {
	for left := min(speed*dt, terrain.Reach); left > 0 && !stopped; left -= stride {
		way := c.route.next(c.Position, dog).Sub(c.Position).Flat().Limit(min(left, stride))
		if way != (motion.Vec{}) {
			c.Heading = way.Yaw()
		}
		settled, wall, ok := terrain.Settle(c.Position.Add(way), catcherBody, stride)
		ok = ok && !terrain.atBrink(c.Position, settled)
		if ok {
			c.Position = settled
		}
		stopped = !ok || -wall.Normal.Dot(way.Unit()) > headOn
	}
	ground := terrain.Support(c.Position, catcherBody).Height
	c.Position.Y = motion.Snap(max(ground, c.Position.Y-motion.Mul(catcherDrop, dt)))
	return stopped
}

// Catches reports whether the dog came within his net at any moment of the last tick.
func (c *Catcher) Catches(dog *Dog) bool {
	from, to := dog.Previous.Sub(c.Previous), dog.Position.Sub(c.Position)
	return !c.vault.underWay() && math.Abs(to.Y) <= catchHeight && collide.Passes(from.Flat(), to.Flat(), motion.Vec{}, catchAcross)
}
