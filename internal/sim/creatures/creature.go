package creatures

import (
	"math"

	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/digest"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// Creature is one of a Crowd. Its ID is its index. Times in it are the Crowd's.
type Creature struct {
	actor.Actor
	Radius, Height float64

	spec        *level.Creature
	likesHazard bool // it began on a hazard, such as water, and keeps to it

	// Its mind.
	usualMind int // what it goes back to after a mind that lasts only so long
	mindEnds  float64
	post      motion.Vec // its place: where it began, or was last told or put
	stimulus  stimulus
	postMover int // the Solid's that carries its place, or 0
	sawDog    bool
	settled   bool // it has reached its goal

	bubbleEnds, nextBump, nextCall, pauseEnds float64

	// What it is doing.
	strolling  bool
	strollTo   motion.Vec
	restEnds   float64
	stop, step int // the place of its route that is next, and 1 or −1 for the way that it goes along it; 0 at the end
	routeMind  int // the last mind whose own route it walked
	dash       motion.Vec
	dashEnds   float64
	path       path

	// What it decided when it last thought.
	want     motion.Vec // a flat velocity
	facing   float64
	altitude float64 // for a flier

	// Its body.
	speed, falling float64
	knock          motion.Vec // a velocity that dies away
	jostled        bool
	mover          int // the Solid's that it stands on, or 0
	leap           leap
	thoughtAt      motion.Vec
	stuck          int // thoughts in a row since which it has not got on

	// On a guest, the last that he heard of it.
	report     Report
	reportedAt float64
}

// Hash adds the creature to a digest.
func (c *Creature) Hash(d *digest.Digest) {
	d.Vecs(c.Position, c.want)
	d.Floats(c.Heading, c.speed, c.nextCall)
	d.Ints(c.Mind, int(c.Bubble), c.stop)
	d.Flags(c.Absent, c.settled)
}

func (c *Creature) body() collide.Body {
	const stepShare = 0.55 // a wide body meets the top of a ramp as an edge
	return collide.Body{Radius: c.Radius, Height: c.Height, Step: max(rules.DogStep, motion.Mul(c.Radius, stepShare))}
}

// gapTo returns the distance between its body and a dog's, which is below 0 where they overlap.
func (c *Creature) gapTo(dog Dog) float64 {
	way := dog.Position.Sub(c.Position)
	across, up := way.Flat().Len()-c.Radius-rules.DogRadius, max(way.Y-c.Height, -way.Y-dog.Height)
	if up <= 0 {
		return across
	}
	return motion.Vec{X: max(across, 0), Y: up}.Len()
}

// wayTo returns the flat vector from it to a place.
func (c *Creature) wayTo(place motion.Vec) motion.Vec { return place.Sub(c.Position).Flat() }

// awayFrom returns the flat unit vector that leads away from a place, or ahead if it is right there.
func (c *Creature) awayFrom(place motion.Vec) motion.Vec {
	if away := c.Position.Sub(place).Flat(); away != (motion.Vec{}) {
		return away.Unit()
	}
	return motion.Heading(c.Heading)
}

// run makes it want a flat velocity, and face that way.
func (c *Creature) run(velocity motion.Vec) {
	if c.want = velocity.Snap(); c.want != (motion.Vec{}) {
		c.facing = c.want.Yaw()
	}
}

// SetPresent brings a creature into the level, or takes it out.
func (cr *Crowd) SetPresent(i int, present bool) { cr.All[i].Absent = !present }

// Home returns where a creature began.
func (cr *Crowd) Home(i int) motion.Vec { return cr.All[i].spec.At }

// Put moves a creature to a place at once. A route begins again from its start.
func (cr *Crowd) Put(i int, at motion.Vec) {
	c := &cr.All[i]
	at = at.Snap()
	c.Position, c.Previous, c.thoughtAt, c.altitude = at, at, at, at.Y
	c.speed, c.falling, c.knock, c.leap, c.mover, c.Airborne = 0, 0, motion.Vec{}, leap{}, 0, false
	if at == c.spec.At {
		c.Heading = c.spec.Yaw
	}
	c.facing, c.PreviousHeading, c.nextCall = c.Heading, c.Heading, cr.after(2, longestSilence)
	cr.startAfresh(c)
}

// Tell changes a creature's mind to one of Level.Minds. Where it stands becomes its place.
func (cr *Crowd) Tell(i, mind int) {
	c := &cr.All[i]
	c.usualMind = mind
	cr.changeMind(c, mind)
	cr.startAfresh(c)
}

func (cr *Crowd) startAfresh(c *Creature) {
	c.want, c.settled, c.stop, c.step, c.stuck = motion.Vec{}, false, 0, 1, 0
	cr.setPost(c, c.Position)
	if c.leap.seconds > 0 {
		cr.setPost(c, c.leap.to)
	}
	c.strolling, c.dashEnds, c.restEnds = false, 0, 0
	if does := cr.mind(c).Does; does == level.Wander || does == level.Graze {
		c.restEnds = cr.after(0, 3) // or a flock would set off as one
	}
	c.path.clear()
}

// setPost makes a point a creature's place. If that is on something that moves, it moves along.
func (cr *Crowd) setPost(c *Creature, at motion.Vec) {
	c.post, c.postMover = at, 0
	if under := cr.footing(c, at); at.Y-under.Height < rules.DogStep {
		c.postMover = under.Mover
	}
}

// Follows reports whether a creature follows dogs, so that it is led and not herded.
func (cr *Crowd) Follows(i int) bool { return cr.mind(&cr.All[i]).Does == level.Follow }

// Sees reports whether a creature can see a dog whose feet are at a point: near enough, in front, and with nothing between.
func (cr *Crowd) Sees(i int, point motion.Vec) bool {
	const widest = 0.25 // the cosine of the angle to either side
	c := &cr.All[i]
	way, notice := point.Sub(c.Position), cr.mind(c).Notice
	return !c.Absent && notice > 0 && way.Len()-c.Radius <= notice &&
		way.Flat().Unit().Dot(motion.Heading(c.Heading)) >= widest &&
		!cr.field.Blocked(c.Position.Raised(motion.Mul(c.Height, 0.8)), point.Raised(rules.SmallDogHeight))
}

// Nearest returns the creature whose body is nearest to a dog's, and the gap. That is infinite if none is present.
func (cr *Crowd) Nearest(dog Dog) (i int, gap float64) {
	gap = math.Inf(1)
	for j := range cr.All {
		if c := &cr.All[j]; !c.Absent && c.gapTo(dog) < gap {
			i, gap = j, c.gapTo(dog)
		}
	}
	return i, gap
}
