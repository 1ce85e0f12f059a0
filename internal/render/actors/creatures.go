package actors

import (
	"cmp"
	"slices"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// creature is the animation of one of a level's creatures.
type creature struct {
	models.Creature
	sunk   float64 // how far below its body its feet are drawn: on a slope the body rests on its uphill rim
	slope  float64
	hushed [input.Seats]float64 // from 0 to 1, in the views where another shows its bubble for it
	aside  motion.Vec           // how far from its place it is drawn, to keep out of a dog and of its neighbours
}

func (c *Cast) animateCreature(a *actor.Actor, dt float64) {
	w := c.world
	for len(c.creatures) <= a.ID {
		c.creatures = append(c.creatures, creature{Creature: models.NewCreature(len(c.creatures))})
	}
	if a.Absent {
		return
	}
	drawn, spec, mind := &c.creatures[a.ID], &w.Level.Creatures[a.ID], &w.Level.Minds[a.Mind]
	velocity := perSecond(a.Previous, a.Position).Scale(1 / spec.Scale)
	if spec.Moves == level.Walks {
		c.standOnSlope(drawn, a, spec.Radius, dt)
	}
	if spec.Moves != level.Rooted {
		c.stepAside(drawn, a, spec, dt)
	}
	state := models.CreatureState{
		Speed: max(velocity.Dot(motion.Heading(a.Heading)), 0), Climb: velocity.Y, Heading: a.Heading, Slope: drawn.slope,
		Moves: spec.Moves, Gait: spec.Gait, Does: mind.Does, Bubble: a.Bubble, Calls: a.Calls, Airborne: a.Airborne,
	}
	if spec.Moves != level.Flies && c.riding(a) {
		state.Speed = 0
	}
	if state.Bubble == level.NoBubble {
		state.Bubble = mind.Bubble
	}
	state.Look, state.Watching = c.dogInSight(a, spec, mind)
	if c.closeCamera() {
		state.Audience = c.audienceOf(a, spec, mind)
	}
	if c.celebrating() {
		c.cheer(&state, a.ID)
	}
	if w.Mode == scene.ModeMeteor {
		state.Does, state.Bubble, state.Watching = level.Stand, level.Alarm, true
		state.Look = motion.Vec{Y: w.Meteor.Height}.Sub(a.Position)
	}
	drawn.Animate(&c.loaded.rigs[spec.Model], state, dt)
}

// stepAside draws a creature out of the way of the dogs who are played here. The simulation lets them pass through it.
func (c *Cast) stepAside(drawn *creature, a *actor.Actor, spec *level.Creature, dt float64) {
	const dogRoom, largest, rate = 1.7, 4.5, motion.Rate(9)
	wanted := drawn.aside.Scale(0.8)
	for _, player := range c.world.Players {
		beside := player.Position.Y < a.Position.Y+spec.Height/2 && a.Position.Y < player.Position.Y+player.Height
		if c.local[player.Seat] && beside && spec.Radius < largest && !c.world.Quest.Showing() {
			toEye := c.eyes[player.Seat].Sub(player.Position).Flat().Scale(0.6)
			wanted = wanted.Add(outOfLane(a.Position.Add(wanted), player.Position, toEye, spec.Radius+dogRoom))
		}
	}
	if c.closeCamera() && spec.Radius < largest {
		wanted = wanted.Add(c.outOfCrowd(a, spec, a.Position.Add(wanted)))
	}
	if wanted.Len() > 0.01 && spec.Moves != level.Flies && !c.levelBetween(a.Position, a.Position.Add(wanted)) {
		wanted = drawn.aside.Scale(0.8)
	}
	drawn.aside = drawn.aside.Lerp(wanted, rate.Share(dt))
}

// riding reports whether a creature moves only because what it stands on does.
func (c *Cast) riding(a *actor.Actor) bool {
	if a.Position == a.Previous || a.Position.Y == 0 {
		return false
	}
	const still = 0.01
	mover := c.world.Terrain.Ground(a.Position.Raised(still)).Mover
	return mover != 0 && c.world.Terrain.Carry(a.Previous, mover).Distance(a.Position) < still
}

func (c *Cast) standOnSlope(drawn *creature, a *actor.Actor, radius, dt float64) {
	const rate = 15
	var sunk, slope float64
	if a.Position.Y > 0 && !a.Airborne {
		ahead := motion.Heading(a.Heading).Scale(radius / 2)
		front, back := c.groundUnder(a.Position.Add(ahead)).Y, c.groundUnder(a.Position.Sub(ahead)).Y
		if below := a.Position.Y - (front+back)/2; below < radius {
			sunk, slope = below, (front-back)/radius
		}
	}
	drawn.sunk, drawn.slope = motion.Lerp(drawn.sunk, sunk, min(1, rate*dt)), slope
}

// dogInSight returns the way from a creature's head to the nearest dog that it turns its head to.
func (c *Cast) dogInSight(a *actor.Actor, spec *level.Creature, mind *level.Mind) (way motion.Vec, found bool) {
	const curiosity, leastNotice, dogsHead = 1.5, 14, 2.4 // the first times its notice
	nearest := spec.Radius + curiosity*max(mind.Notice, leastNotice)
	for _, player := range c.world.Players {
		to := player.Position.Raised(dogsHead - 0.8*spec.Height).Sub(a.Position)
		if to.Len() < nearest {
			way, nearest, found = to, to.Len(), true
		}
	}
	return way, found
}

func (c *Cast) composeCreature(p *Picture, a *actor.Actor, alpha float64) {
	const noticeable, scenic = 0.07, 0.6 // of the view's height
	if a.Absent || a.ID >= len(c.creatures) {
		return
	}
	drawn, spec := &c.creatures[a.ID], &c.world.Level.Creatures[a.ID]
	rig, feet := &c.loaded.rigs[spec.Model], p.mats.Stand(a.Previous.Lerp(a.Position, alpha).Add(drawn.aside).Raised(-drawn.sunk))
	stands := models.At(feet).Yaw(motion.LerpAngle(a.PreviousHeading, a.Heading, alpha)).Grow(spec.Scale)
	bounds := c.world.Level.Models[spec.Model].Bounds
	if c.closeCamera() && !p.staged {
		stands.Origin = stands.Origin.Add(p.offTheEdge(stands.Place(bounds.Center()), 1.3*c.drawnRadius(spec)))
	}
	stands = stands.Grow(p.makeWay(stands.Place(bounds.Center()), bounds.Size().Len()*spec.Scale/3))
	if spec.Moves != level.Swims && spec.Moves != level.Rooted {
		c.addModelBlot(p, spec.Model, stands)
	}
	if c.placeModel(p, spec.Model, stands) {
		p.outlineIfTarget(level.SortCreature, a.ID)
		c.bones = drawn.Pose(rig, stands, c.bones[:0])
		p.addBones(c.bones...)
		tall := rig.Top() * spec.Scale
		if share := p.share(feet, tall); share > noticeable && share < scenic {
			p.standing = append(p.standing, figure{stands.Origin, 1.1 * tall, min(0.5*tall, bounds.Size().Flat().Len()*spec.Scale/3)})
		}
		bubble, size, tilt := drawn.Bubble()
		if p.seat >= 0 {
			size *= 1 - drawn.hushed[p.seat]
		}
		if c.speaker != (level.Ref{Sort: level.SortCreature, Index: a.ID}) { // his line takes its place
			p.addBubble(bubble, c.bones[0].Place(motion.Vec{Y: rig.Top()}), size, tilt)
		}
	}
}

// addBubble draws a bubble whose tail points at a place. From afar it is drawn larger, so that it can still be read.
func (p *Picture) addBubble(bubble level.Bubble, over motion.Vec, size, tilt float64) {
	const least, ofView = 0.9, 0.04              // its radius, and that as a share of the view's height
	const inTheLens, fadesFrom, gone = 8, 70, 80 // distances
	distance := over.Distance(p.lens.Eye)
	size *= motion.Progress(distance, gone, fadesFrom) * motion.Progress(distance, inTheLens, 1.25*inTheLens)
	radius := size * max(least, ofView*2*p.halfHeight*min(distance, fadesFrom/2))
	sprite := particles.Sprite{
		Shape: particles.Shape(bubble), Radius: radius, Angle: tilt, Opacity: 1,
		At: over.Add(p.up.Scale(1.1 * radius)).Sub(p.lens.Forward.Scale(radius)),
	}
	p.insertBubble(sprite)
}

// insertBubble keeps the bubbles in order from the farthest to the nearest, and clear of the dog.
func (p *Picture) insertBubble(sprite particles.Sprite) {
	const hidesHim = 0.3
	if sprite.Radius *= motion.Progress(p.lens.Clearance(sprite), hidesHim, 1); sprite.Radius <= 0 { // half seen through, it would be a smudge
		return
	}
	i, _ := slices.BinarySearchFunc(p.Bubbles, sprite.At.Distance(p.lens.Eye), func(b particles.Packed, distance float64) int {
		at := motion.Vec{X: float64(b.At[0]), Y: float64(b.At[1]), Z: float64(b.At[2])}
		return cmp.Compare(distance, at.Distance(p.lens.Eye))
	})
	p.Bubbles = slices.Insert(p.Bubbles, i, sprite.Pack())
}
