package actors

import (
	"cmp"

	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

const catcherBlastRadius = 9

// showEvent shows one event.
func (c *Cast) showEvent(event scene.Event) {
	player := c.world.Player(event.Seat)
	from := c.sourceAt(event.At, player)
	switch event.Kind {
	case scene.RunBegan, scene.LevelBegan:
		c.effects.Clear()
		c.forgetLevel()
		for i := range c.seats {
			c.seats[i].begun = false
		}
		if c.world.Mode == scene.ModeTitle {
			return
		}
	case scene.Sniffed:
		c.guidance[event.Seat].scent.left = sniffLasts
	case scene.Scripted:
		c.showSignal(event)
		return
	case scene.Ate:
		from.Color, from.Scale = models.Gold, 1
		if !event.ByClone {
			c.seats[event.Seat].dog.Chew()
		} else if player != nil && player.Moves.Active {
			c.seats[event.Seat].chewNearest(player, event.At)
			c.effects.EmitNibble(particles.Source{At: c.groundUnder(event.At), Scale: puppyShare(1)})
			return
		}
	case scene.Barked:
		c.seats[event.Seat].bark()
		c.effects.EmitBarkRing(event.At)
	case scene.Braked:
		c.seats[event.Seat].pileUp(from.Velocity.Len())
	case scene.PoweredUp:
		from.Color, from.Scale = event.Power.Color(), 1
	case scene.StarTaken, scene.StarThrown:
		from.Color = models.StarColor
	case scene.Cloned, scene.SentHome, scene.CloneFlew:
		from.Scale = 1
	case scene.Landed:
		const ordinaryLanding = 14 // per second, after a jump on level ground
		from.Scale *= motion.Clamp(event.Force/ordinaryLanding, 0.5, 1.4)
	case scene.Knocked, scene.Bounced:
		const ordinaryKnock = 15 // per second
		from.Velocity, from.Scale = motion.Vec{}, motion.Clamp(event.Force/ordinaryKnock, 0.6, 2)
	case scene.Returned:
		from.Velocity, from.Scale = motion.Vec{}, 1.5
	case scene.Rescued:
		if player != nil { // he is back in a puff
			c.effects.EmitEvent(scene.Joined, c.sourceAt(player.Position, player))
		}
		from.Color = c.splashColor(event.At)
	case scene.Struck:
		from = particles.Source{Scale: scene.MeteorRadius, Color: colorOf(c.settings.MeteorColour)}
	case scene.CatcherBlasted:
		from = particles.Source{At: c.groundUnder(event.At), Scale: catcherBlastRadius, Color: colorOf(c.settings.MeteorColour)}
	}
	if (event.Kind == scene.Ate || event.Kind == scene.PoweredUp) && player != nil && c.closeCamera() { // it fans out round his head
		from.At, from.Scale = player.Position, player.Powers.Scale.X
	}
	if (event.Kind == scene.Landed || event.Kind == scene.Jumped) && player != nil {
		if ground := observe.GroundOf(c.world.Level, &player.Dog); ground.Stuff == observe.Water {
			c.effects.EmitSplash(from)
			return
		}
	}
	c.effects.EmitEvent(event.Kind, from)
}

// sourceAt returns a source of the colour of dust that is as big and as fast as a player, if there is one.
func (c *Cast) sourceAt(at motion.Vec, player *scene.Player) particles.Source {
	paleness := 0.68
	if c.closeCamera() { // its dust is solid, and would look like stones
		paleness = 0.86
	}
	from := particles.Source{At: at, Scale: 1, Color: c.world.Level.Look.Floor.Color}
	if player != nil {
		from.Velocity, from.Scale = player.Velocity.Flat(), player.Powers.Scale.X
		from.Color = cmp.Or(c.seats[player.Seat].ground.Color, from.Color)
	}
	from.Color = particles.Mix(from.Color, models.White, paleness)
	return from
}

// splashColor returns a paler colour of the liquid prop at a place, or else of the floor.
func (c *Cast) splashColor(at motion.Vec) level.Color {
	const reach, paleness = 1.5, 0.35
	material := &c.world.Level.Look.Floor
	for i := range c.world.Level.Parts {
		part := &c.world.Level.Parts[i]
		to := at.Sub(part.Center)
		inside := func(axis int, size float64) bool {
			along := to.Dot(part.Axes[axis])
			return max(along, -along) < size/2+reach
		}
		if inside(0, part.Size.X) && inside(1, part.Size.Y) && inside(2, part.Size.Z) && part.Material.Pattern >= level.Waves {
			material = &part.Material
		}
	}
	if material.AccentGlow > material.Glow {
		return material.Accent
	}
	return particles.Mix(material.Color, models.White, paleness)
}
