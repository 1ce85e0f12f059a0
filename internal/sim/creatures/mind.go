package creatures

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Seconds.
const (
	bubbleSeconds  = 1.8
	greetSeconds   = 1.8 // for which it stops and faces a dog who greets it
	frightSeconds  = 1.2 // for which a fright sets the way that it flees
	longestSilence = 25
)

// stimulus is something that a creature is about to answer.
type stimulus struct {
	pending bool
	cause   level.Cause
	due     float64
	from    motion.Vec
}

func (cr *Crowd) mind(c *Creature) *level.Mind { return &cr.level.Minds[c.Mind] }

func (cr *Crowd) changeMind(c *Creature, to int) {
	mind := &cr.level.Minds[to]
	if mind.Seconds == 0 {
		c.usualMind = to
	} else if current := cr.mind(c); mind.Then == 0 && current.Then != 0 && c.usualMind != to {
		c.usualMind = c.Mind // it was taking turns between minds, and goes on with that afterwards
	}
	if to != c.Mind && len(mind.Route) > 0 && to != c.routeMind {
		c.stop, c.step, c.routeMind = 0, 1, to
	}
	c.Mind, c.mindEnds, c.strolling = to, motion.Snap(cr.now+mind.Seconds), false
}

// moveOn changes to the mind that comes after the present one.
func (cr *Crowd) moveOn(c *Creature) {
	next := c.usualMind
	if then := cr.mind(c).Then; then != 0 {
		next = then - 1
	}
	cr.changeMind(c, next)
}

// Bark makes every creature within reach of a place answer, as the ring gets to it.
func (cr *Crowd) Bark(at motion.Vec, reach float64) {
	const secondsPerUnit, slowest = 0.012, 0.12
	for i := range cr.All {
		c := &cr.All[i]
		if gap := c.gapTo(Dog{Position: at}); gap <= reach && !c.Absent && !c.stimulus.pending {
			delay := motion.Mul(max(gap, 0), secondsPerUnit)
			c.stimulus = stimulus{pending: true, cause: level.Barked, due: cr.after(delay, delay+slowest), from: at}
		}
	}
}

// Greet makes a creature answer the nose of a dog who stands at a place.
func (cr *Crowd) Greet(i int, from motion.Vec) {
	cr.All[i].stimulus = stimulus{pending: true, cause: level.Greeted, from: from}
}

// notice gives a creature something to answer, unless it has something already.
func (c *Creature) notice(cause level.Cause, from motion.Vec) {
	if !c.stimulus.pending {
		c.stimulus = stimulus{pending: true, cause: cause, from: from}
	}
}

// answer acts on a creature's stimulus if that is due, and reports whether it was.
func (cr *Crowd) answer(c *Creature) bool {
	s := &c.stimulus
	if !s.pending || cr.now < s.due {
		return false
	}
	s.pending = false
	answer := cr.mind(c).Answers[s.cause]
	if answer.Mind != 0 {
		cr.changeMind(c, answer.Mind-1)
	}
	if answer.Bubble != level.NoBubble {
		c.Bubble, c.bubbleEnds = answer.Bubble, cr.now+bubbleSeconds
		cr.call(c)
	}
	if s.cause == level.Greeted {
		cr.Greeted = append(cr.Greeted, c.ID)
	}
	switch does := cr.mind(c).Does; {
	case does == level.Flee:
		c.dash, c.dashEnds = cr.fleeing(c, Dog{Position: s.from}), cr.now+frightSeconds
	case s.cause == level.Greeted && !behaviours[does].busy:
		c.facing, c.pauseEnds = c.wayTo(s.from).Yaw(), cr.now+greetSeconds
	}
	return true
}

func (cr *Crowd) call(c *Creature) {
	c.Calls++
	c.nextCall = cr.after(longestSilence/3.0, longestSilence)
	cr.Called = append(cr.Called, c.ID)
}

// think runs a creature's timers and senses, and then its behaviour.
func (cr *Crowd) think(c *Creature) {
	const earshot = 30 // within which it calls for no reason
	if cr.mind(c).Seconds > 0 && cr.now >= c.mindEnds {
		cr.moveOn(c)
	}
	if cr.now >= c.bubbleEnds {
		c.Bubble = level.NoBubble
	}
	mind := cr.mind(c)
	dog, gap := cr.nearestDog(c)
	if cr.now >= c.nextCall && c.Bubble == level.NoBubble {
		if c.nextCall = cr.after(1, longestSilence); gap < earshot && mind.Does != level.Sleep {
			cr.call(c)
		}
	}
	sees := mind.Answers[level.Sighted] != (level.Answer{}) && gap <= mind.Notice && cr.Sees(c.ID, dog.Position)
	if sees && !c.sawDog {
		c.notice(level.Sighted, dog.Position)
	}
	c.sawDog = sees
	if c.leap.seconds > 0 {
		return
	}
	c.noteProgress()
	c.want = motion.Vec{}
	if cr.findFooting(c) && cr.now >= c.pauseEnds {
		behaviours[mind.Does].think(cr, c, situation{mind, dog, gap})
	}
}

// noteProgress counts the thoughts for which a creature has wanted to move, and has hardly done so.
func (c *Creature) noteProgress() {
	const share = 0.01 // of a second's way: a tenth of what it should have come
	if c.stuck++; c.Position.Distance(c.thoughtAt) >= motion.Mul(c.want.Len(), share) {
		c.stuck = 0
	}
	c.thoughtAt = c.Position
}
