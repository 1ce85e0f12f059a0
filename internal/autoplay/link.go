package autoplay

import (
	"iter"
	"math"
	"slices"

	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

// A link costs its length in units, and more for whatever slows a dog down or may go wrong.
const (
	tightCost  = 1.4 // times the length, beside a wall or a fall
	leapCost   = 6
	secondCost = 10 // for each second in the air

	hardLeapCost = 40 // more for one that takes zoomies or a scramble
	easySpeed    = 11 // per second over a whole leap: what a trot makes with some to spare
	longestGlide = 48 // that a chart links; see glide for longer ones
)

// The speeds of a dog without power-ups, per second.
var (
	plainWalk = (&entities.Dog{}).Cruise(1)
	plainZoom = (&entities.Dog{Zooming: true}).Cruise(1)
)

var compass = [...]motion.Vec{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}, {X: 1, Z: 1}, {X: -1, Z: 1}, {X: 1, Z: -1}, {X: -1, Z: -1}}

// link is a way from one place to another.
type link struct {
	to   placeID
	cost float32
	kind linkKind
}

type linkKind uint8

// A leap is any way through the air. Trying one is dear, so it waits until a search has a use for it.
const (
	walk linkKind = iota
	untriedLeap
	goodLeap
	badLeap
	ride // to, through or from a passage
)

// linksOf returns the links that leave a place.
func (c *chart) linksOf(id placeID) (first, end int32) {
	if !c.places[id].links.known {
		from, first := c.places[id], len(c.links)
		if from.passage != 0 {
			c.linkAshore(from)
		} else if throws(from.surface) || c.linkWalks(from) < len(compass) || c.overhung(from) {
			sight := c.linkLeaps(from, first)
			c.places[id].sight = float32(sight)
		}
		c.linkDocks(from)
		c.places[id].links = span{int32(first), int32(len(c.links)), true}
	}
	return c.places[id].links.first, c.places[id].links.end
}

// passable reports whether a plain dog can take a link.
func (c *chart) passable(from placeID, index int32) bool {
	l := &c.links[index]
	if l.kind == untriedLeap {
		l.kind = badLeap
		c.effort += trialEffort
		if c.leapable(c.places[from], c.places[l.to], goal{}) {
			l.kind = goodLeap
		}
	}
	return l.kind != badLeap
}

// linkWalks links a place to its neighbours, and returns how many he can walk to.
func (c *chart) linkWalks(from place) (count int) {
	for _, side := range compass {
		for id, end := c.column(from.at.Add(side.Scale(spacing))); id < end; id++ {
			to := &c.places[id]
			way := to.at.Sub(from.at)
			easy := from.roomy && to.roomy && way.Y == 0
			effort, possible := effortAgainst(way.Flat().Unit(), from.surface.Flow.Lerp(to.surface.Flow, 0.5).Flat())
			if !possible || !easy && (math.Abs(way.Y) > 2*way.Flat().Len() || !c.walkable(from.at, to.at, 0)) {
				continue
			}
			if to.surface.Kind == collide.Water {
				effort /= moves.PaddleShare
			}
			if to.brink && c.moves {
				effort *= tightCost
			}
			if !easy {
				c.effort += soundEffort
				effort *= tightCost
			}
			c.links = append(c.links, link{to: id, cost: float32(effort * way.Len())})
			count++
		}
	}
	return count
}

// effortAgainst returns how many times longer a way takes in a flow, and whether zoomies make headway at all.
func effortAgainst(ahead, flow motion.Vec) (effort float64, possible bool) {
	const headway = 4 // per second
	if flow == (motion.Vec{}) {
		return 1, true
	}
	along := flow.Dot(ahead)
	speed := along + math.Sqrt(plainZoom*plainZoom-flow.Dot(flow)+along*along) // not a number if he is swept aside
	return max(1, plainZoom/speed*plainZoom/speed), speed >= headway
}

// overhung reports whether there is something close by and overhead that a jump might get him onto.
func (c *chart) overhung(from place) bool {
	apex := c.arcFrom(from).apex
	return !c.Fits(from.at, collide.Body{Radius: c.body.Radius + spacing, Height: apex - from.at.Y + c.body.Step})
}

// linkLeaps looks along rays all round a place, and links it to the near edge of each new surface within range.
// It returns that range.
func (c *chart) linkLeaps(from place, firstLink int) (longest float64) {
	const raysApart, mostRays, perRay = 6, 96, 4 // at their tips; in all; leaps
	arc := c.arcFrom(from)
	speed := plainZoom + c.Zone(from.at.Raised(1)).Flow.Flat().Len()
	longest = max(speed*arc.secondsTo(0), min(speed*arc.longestTo(0), longestGlide)) + 2*spacing
	rays := min(mostRays, 8*int(math.Ceil(motion.FullTurn*longest/raysApart/8)))
	c.effort += rays * rayEffort
	for ray := range rays {
		found := 0
		ahead := motion.Heading(motion.FullTurn * float64(ray) / float64(rays))
		for id := range c.edgesAlong(from, ahead, min(longest, 2*c.Reach), arc.highest(c.body.Step)) {
			to := c.places[id].at
			length, seconds := to.Sub(from.at).Flat().Len(), arc.secondsTo(to.Y)
			if c.moves && length > speed*arc.longestTo(to.Y)+spacing || !c.moves && length > longest-plainZoom*(arc.secondsTo(0)-seconds) {
				continue
			}
			if !slices.ContainsFunc(c.links[firstLink:], func(l link) bool { return l.to == id }) {
				cost := leapCost + seconds*secondCost + tightCost*length
				if c.moves && (length > easySpeed*arc.longestTo(to.Y) || to.Y > arc.apex) {
					cost += hardLeapCost
				}
				c.links = append(c.links, link{to: id, cost: float32(cost), kind: untriedLeap})
			}
			if found++; found == perRay {
				break
			}
		}
	}
	return longest
}

// edgesAlong yields the places up to a height, along a ray, that do not just carry on from the column before.
func (c *chart) edgesAlong(from place, ahead motion.Vec, longest, highest float64) iter.Seq[placeID] {
	const runUp = 3 // columns; where the ground goes on for longer, there is a better place to leap from
	return func(yield func(placeID) bool) {
		before, beforeEnd := placeID(0), placeID(0)
		unbroken := !throws(from.surface)
		for i := 1; float64(i)*spacing <= longest && (!unbroken || i <= runUp); i++ {
			at := from.at.Add(ahead.Scale(float64(i) * spacing))
			first, end := c.column(at)
			low, level := false, false
			for id := first; id < end; id++ {
				to := c.places[id]
				if to.at.Y > highest {
					continue
				}
				low, level = true, level || to.continues(from)
				fresh := !slices.ContainsFunc(c.places[before:beforeEnd], to.continues) || throws(from.surface) && i == runUp
				if fresh && !yield(id) {
					return
				}
			}
			if !low && !c.Fits(at.Flat().Raised(highest), collide.Body{Radius: hair, Height: hair}) {
				return
			}
			before, beforeEnd, unbroken = first, end, unbroken && level
		}
	}
}

// continues reports whether two places might be one stretch of ground.
func (p place) continues(other place) bool {
	return math.Abs(p.at.Y-other.at.Y) <= entities.DogBody(0).Step && p.surface == other.surface
}
