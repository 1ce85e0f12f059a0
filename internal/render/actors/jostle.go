package actors

import (
	"math"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/things"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// outline is the room that something takes up in the picture: an ellipse on the ground, which is deep along the view.
type outline struct {
	at           motion.Vec
	across, deep float64 // radii
}

// jostle draws the foremost clones clear of each other, of their dog and of whatever is near, as the eye sees them, and up
// from the picture's lower edge. The simulation lets them pass through all of that.
func (c *Cast) jostle(player *scene.Player, dt float64) {
	const foremost, farthest, rate = 24, 6, motion.Rate(24)
	const inPicture, hidden = 0.1, 5 // of the way to the eye; how far beyond him one would be hidden
	s, members := &c.seats[player.Seat], player.Pack.Clones
	pack := s.pack[:min(len(s.pack), foremost)]
	if len(pack) == 0 {
		return
	}
	toEye := c.eyes[player.Seat].Sub(player.Position).Flat()
	back := toEye.Unit()
	c.outlines = c.outlines[:0]
	for i := range pack {
		c.outlines = append(c.outlines, dogOutline(members[i].Position.Add(pack[i].aside), &pack[i].Dog, back, puppyShare))
	}
	c.addNeighbours(player)
	own := dogOutline(player.Position, &s.dog, back, s.dog.Bulk())
	for i := range pack {
		// The small bias parts two that are in the very same place.
		place, self := members[i].Position, c.outlines[i]
		self.at = place.AddScaled(pack[i].aside.Flat(), 0.96).Add(motion.Heading(float64(pack[i].serial)).Scale(0.05))
		if side, drawn := place.Sub(player.Position).Unturn(back).X, self.at.Sub(player.Position).Unturn(back).X; side*drawn < 0 && math.Abs(side) > 1 {
			self.at = place // or the lane would keep him on the wrong side for good
		}
		self.at = self.at.AddScaled(back, -0.3*max(self.at.Sub(player.Position).Dot(back)-inPicture*toEye.Len(), 0))
		for j, other := range c.outlines {
			if j != i {
				self.at = self.at.Add(self.clearOf(other, back))
			}
		}
		wanted := self.at.Add(outOfLane(self.at, player.Position.AddScaled(back, -hidden), toEye, own.across+self.across)).Sub(place).Limit(farthest)
		if pack[i].ground > place.Y-rules.DogStep {
			wanted = c.onFooting(place, wanted)
		}
		pack[i].aside = pack[i].aside.Lerp(wanted, rate.Share(dt))
		c.outlines[i].at = place.Add(pack[i].aside)
	}
}

// dogOutline is wider for a dog who is seen from the side.
func dogOutline(at motion.Vec, d *models.Dog, back motion.Vec, size float64) outline {
	const halfWidth, halfLength, deep = 1.45, 2.2, 3.4
	return outline{at, size * motion.Lerp(halfLength, halfWidth, math.Abs(motion.Heading(d.Heading()).Dot(back))), size * deep}
}

// addNeighbours adds the outlines of a few creatures and things that are near a dog.
func (c *Cast) addNeighbours(player *scene.Player) {
	const near, most, smallest = 11, 40, 0.6
	add := func(foot motion.Vec, radius float64) {
		if foot.Distance(player.Position) < near+radius && radius > smallest && len(c.outlines) < most {
			c.outlines = append(c.outlines, outline{foot, radius, radius})
		}
	}
	for i := range c.world.Actors {
		if a := &c.world.Actors[i]; a.Kind == actor.Creature && !a.Absent && a.ID < len(c.creatures) {
			add(a.Position.Add(c.creatures[a.ID].aside), c.world.Level.Creatures[a.ID].Radius)
		}
	}
	for i := range c.world.Things.List {
		if thing := &c.world.Things.List[i]; thing.Present() && (thing.State != things.Carried || thing.Weight <= 1) { // the pack bears a heavy one
			half := thing.Size.Scale(thing.Scale / 2)
			add(thing.Position.Raised(-half.Y), 0.8*min(half.X, half.Z))
		}
	}
}

// clearOf returns the move that takes one outline just out of another, unless that is well above or below it.
func (o outline) clearOf(other outline, back motion.Vec) motion.Vec {
	const storey = 2.6
	off := o.at.Sub(other.at)
	own := off.Flat().Unturn(back)
	apart := math.Hypot(own.X/(o.across+other.across), own.Z/(o.deep+other.deep))
	if apart >= 1 || math.Abs(off.Y) > storey {
		return motion.Vec{}
	}
	return off.Flat().Scale(1/max(apart, 0.05) - 1)
}

// outOfLane returns the least level move that takes a place so far from a line, which runs along a way from a start.
func outOfLane(place, start, way motion.Vec, room float64) motion.Vec {
	away := place.Sub(start).Flat()
	away = away.Sub(way.Scale(motion.Clamp(away.Dot(way)/(way.Dot(way)+1e-6), 0, 1)))
	return away.Unit().Scale(max(room-away.Len(), 0))
}

// onFooting returns a move much like one, that ends on ground like that of its start and not in a wall or over an edge.
func (c *Cast) onFooting(place, move motion.Vec) motion.Vec {
	for _, try := range [...]struct{ turn, share float64 }{{0, 1}, {0.6, 1}, {-0.6, 1}, {0, 0.55}, {1.3, 0.9}, {-1.3, 0.9}, {math.Pi, 0.8}} {
		if to := place.AddScaled(move.Flat().Turn(motion.Heading(try.turn)), try.share); c.levelBetween(place, to) {
			return c.groundUnder(to).Sub(c.groundUnder(place))
		}
	}
	return motion.Vec{}
}

func (c *Cast) levelBetween(from, to motion.Vec) bool {
	return math.Abs(c.world.Terrain.Ground(to.Raised(scramble)).Height-c.groundUnder(from).Y) <= rules.DogStep
}
