package actors

import (
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/things"
)

// composeThings draws the loose things from their level's models.
func (c *Cast) composeThings(p *Picture, alpha float64) {
	const mostBlots = 150 // in a heap of more, they would only darken each other
	list := c.world.Things.List
	for i := range list {
		thing, figure := &list[i], &c.world.Level.Things[i]
		if !thing.Present() {
			continue
		}
		pose := thing.Pose
		if thing.Previous != pose {
			pose = thing.Previous.Lerp(pose, alpha)
		}
		axes := pose.Rotation.Axes()
		body := models.Frame{X: axes[0], Y: axes[1], Z: axes[2], Origin: pose.Position}
		size := pose.Scale
		if thing.State == things.Carried {
			body = c.inMouth(p, thing, figure.Scale*c.loaded.rigs[figure.Model].Top()-figure.Center.Y, body, alpha)
		} else {
			base := body.Origin.Raised(-thing.Extent(motion.Up))
			body.Origin.Y += p.mats.Stand(base).Y - base.Y
			size *= p.makeWay(body.Origin, thing.Size.Len()*pose.Scale/3)
		}
		place := body.Grow(size).Move(figure.Center.Scale(-1)).Grow(figure.Scale)
		if c.addModel(p, figure.Model, place) {
			p.outlineIfTarget(level.SortThing, i)
		}
		if thing.State != things.Carried && (len(list) <= mostBlots || thing.Ball || thing.Needed) {
			c.addModelBlot(p, figure.Model, place)
		}
	}
}

// inMouth makes a carried thing nod and turn with its dog's head, as it comes close to that. Its top is
// measured from its middle.
func (c *Cast) inMouth(p *Picture, thing *things.Thing, top float64, body models.Frame, alpha float64) models.Frame {
	const bite, underNose, offGround, held, free, smallest = 0.35, 0.3, 0.1, 2.5, 4, 0.35
	player := c.world.Player(thing.Carrier)
	if player == nil || thing.Weight > 1 { // the pack has it
		return body
	}
	feet, half := p.mats.Stand(feetOf(player, alpha)), thing.Size.Scale(thing.Scale/2)
	// A long thing would hide him, and a fat one his muzzle.
	fitted := motion.Clamp(player.Height*min(0.3/max(half.X, half.Y, half.Z), 0.19/half.Y, 0.17/min(half.X, half.Z)), smallest, 1)
	half = half.Scale(fitted)
	depth := min(half.X, half.Z) // his jaws go round a thin thing, and a fat one is wedged under his muzzle
	fat := motion.Progress(min(depth, half.Y), 0.2, 0.5)
	mouth := c.seats[player.Seat].dog.Mouth(models.At(feet)).Move(motion.Vec{Y: -fat * max(top*thing.Scale*fitted-underNose, 0), Z: motion.Lerp(depth-bite, 0.4*depth, fat)})
	mouth.Origin.Y = max(mouth.Origin.Y, feet.Y+half.Y+offGround)
	if half.Z > half.X {
		mouth = mouth.Yaw(motion.FullTurn / 4)
	}
	share := motion.Progress(mouth.Origin.Distance(body.Origin), free+half.Len(), held+half.Len())
	mouth.Origin = body.Origin.Lerp(mouth.Origin, share)
	return mouth.Grow(motion.Lerp(1, fitted, share))
}
