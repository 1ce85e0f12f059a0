package actors

import (
	"math"

	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/scene"
)

const (
	foremost      = 16 // clones who are jostled
	farthestBerth = 10 // from a puppy's place
	steepestRise  = 3  // of the ground between the two
)

// jostle draws the foremost clones clear of their dog, of each other and of whatever is near, as the eye sees them, and
// inside the picture. The simulation lets them pass through all of that.
func (c *Cast) jostle(player *scene.Player, dt float64) {
	const rate, hurried, fastest = motion.Rate(9), motion.Rate(30), 45 // the last is per second
	s, members := &c.seats[player.Seat], player.Pack.Clones
	pack := s.pack[:min(len(s.pack), foremost)]
	if len(pack) == 0 {
		return
	}
	if c.thicket == nil {
		c.thicket = thicketOf(c.world.Level)
	}
	view := sightOf(c.views[player.Seat])
	c.outlines = c.outlines[:0]
	dogAloft := player.Position.Y - c.groundUnder(player.Position).Y
	for i := range pack {
		one, place := &pack[i], members[i].Position
		one.soaring = motion.Lerp(one.soaring, soaring(i, min(place.Y-one.ground, dogAloft), player.Position.Y-place.Y), rate.Share(dt))
		if from := place.Sub(player.Position).Flat(); !one.jostled || from.Distance(one.drawn) > 2*farthestBerth {
			one.berth, one.drawn = from, from
		}
		c.outlines = append(c.outlines, view.dogOutline(beside(player, one.berth, place).Raised(one.soaring), view.shapeOf(&one.Dog, one.share*one.Bulk()), onAnother))
	}
	c.addNeighbours(player, &view)
	c.outlines = append(c.outlines, view.dogOutline(player.Position, view.shapeOf(&s.dog, s.dog.Bulk()), onHisDog))
	tether := straying
	if held := c.world.Things.CarriedBy(player.Seat); s.shoving > 0 || held != things.NoThing && c.world.Things.List[held].Weight > 1 {
		tether = shirking
	}
	for i := range pack {
		one, place := &pack[i], members[i].Position
		if one.jostled = !members[i].Flying; !one.jostled {
			continue
		}
		search := berthSearch{
			cast: c, view: &view, number: i, place: place, soaring: one.soaring, tether: tether,
			aloft: place.Y-one.ground > rules.DogStep, shape: view.shapeOf(&one.Dog, one.share*one.Bulk()),
		}
		one.berth = search.from(beside(player, one.berth, place)).Sub(player.Position).Flat()

		share := rate.Share(dt)
		if _, firm := search.footing(beside(player, one.drawn, place)); !firm {
			share = hurried.Share(dt)
		}
		moved := one.berth.Sub(one.drawn).Scale(share).Limit(fastest * dt)
		one.drawn, one.pace = one.drawn.Add(moved), perSecond(player.Previous, player.Position).Flat().AddScaled(moved, 1/dt)
		at := beside(player, one.drawn, place)
		rise, _ := search.footing(at)
		slope := c.world.Terrain.Ground(at.Raised(steepestRise)).Height - place.Y
		if drift := c.thicket.driftOver(at); drift > 0 {
			slope = max(slope, drift)
		}
		one.rise = max(motion.Lerp(one.rise, rise, hurried.Share(dt)), slope) // or a hillside would bury him
	}
}

// soaring returns how far above his place to draw one who is so far below his dog, when both are at least at a height.
// On a long flight the pack would trail out of the picture, so it draws level with its dog, and a large one flies in tiers.
func soaring(number int, height, below float64) float64 {
	const low, high, drawsLevel, furthest = 1.5, 5, 0.8, 8
	tiers := [...]float64{-0.4, 0.3, -1.2, 2.2, -2, 1.6, 3.2, -1, 2.6}
	return motion.Progress(height, low, high) * (motion.Clamp(drawsLevel*below, -height/2, furthest) + tiers[number%len(tiers)])
}

// beside returns a point at a level offset from a dog, and at the height of another.
func beside(player *scene.Player, offset, other motion.Vec) motion.Vec {
	return player.Position.Add(offset).Flat().Raised(other.Y)
}

// addNeighbours adds the outlines of a few creatures, mounds and things that are near a dog.
func (c *Cast) addNeighbours(player *scene.Player, view *sight) {
	const near, most, smallest, largest = 16, 40, 0.6, 6
	add := func(middle motion.Vec, radius, halfHeight float64) {
		if middle.Distance(player.Position) < near+radius && radius > smallest && radius < largest && len(c.outlines) < most {
			c.outlines = append(c.outlines, view.outline(middle, radius, halfHeight, onAnother))
		}
	}
	for i := range c.world.Actors {
		if a := &c.world.Actors[i]; a.Kind == actor.Creature && !a.Absent && a.ID < len(c.creatures) {
			spec := &c.world.Level.Creatures[a.ID]
			add(a.Position.Add(c.creatures[a.ID].aside).Raised(0.4*spec.Height), c.drawnRadius(spec), 0.6*spec.Height) // down past its feet
		}
	}
	for _, mound := range c.world.Level.Mounds {
		const radius, halfHeight = 2, 1
		add(mound.At.Raised(halfHeight/2), radius, halfHeight)
	}
	for i := range c.world.Things.List {
		if thing := &c.world.Things.List[i]; thing.Present() && (thing.State != things.Carried || thing.Weight <= 1) { // the pack bears a heavy one
			half := thing.Size.Scale(thing.Scale / 2)
			add(thing.Position, (half.X+half.Z)/2, half.Y)
		}
	}
}

// outOfLane returns the least level move that takes a place so far from a line, which runs along a way from a start.
func outOfLane(place, start, way motion.Vec, room float64) motion.Vec {
	away := place.Sub(start).Flat()
	away = away.Sub(way.Scale(motion.Clamp(away.Dot(way)/(way.Dot(way)+1e-6), 0, 1)))
	return away.Unit().Scale(max(room-away.Len(), 0))
}

func (c *Cast) levelBetween(from, to motion.Vec) bool {
	return math.Abs(c.world.Terrain.Ground(to.Raised(scramble)).Height-c.groundUnder(from).Y) <= rules.DogStep
}
