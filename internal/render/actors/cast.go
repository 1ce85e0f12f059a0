// Package actors decides what is drawn of everything that moves: dogs, pickups, the catcher, the meteor, debris and
// effects. It reads a scene.World and fills a Picture with instances, and knows nothing of OpenGL.
package actors

import (
	"rudi-foodi/camera"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game/photo"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/settings"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// Cast is the state of every animation. It runs only on the time that it is given, and never writes to the World.
// Its zero value is ready for SetWorld.
type Cast struct {
	world    *scene.World
	settings settings.Settings
	time     float64

	seats   [input.Seats]seat
	ghost   ghost
	sitter  sitter
	catcher models.Catcher
	effects *particles.System

	star, meteor lastPositions

	loaded    LevelModels
	creatures []creature // as in Level.Creatures
	fixtures  fixtureStates
	thicket   thicket // made when a pack first needs it
	local     [input.Seats]bool
	eyes      [input.Seats]motion.Vec
	views     [input.Seats]camera.View
	speaker   level.Ref
	guidance  [input.Seats]guidance

	// These are reused by each Compose.
	crowd    []visibleClone
	outlines []outline // scratch, for jostle
	bones    []models.Frame
}

// Inputs are what a Cast needs to know besides the World.
type Inputs struct {
	Settings    settings.Settings
	Eyes        [input.Seats]motion.Vec  // where each seat's dog is seen from
	Views       [input.Seats]camera.View // each seat's main picture
	Local       [input.Seats]bool        // whose views are drawn here
	Ghost       save.Pose
	GhostBefore save.Pose    // a tick before
	HasGhost    bool         // whether there is a Ghost
	Shoot       *photo.Shoot // nil outside photo mode
	NoHUD       bool         // and so no markers either
	Speaker     level.Ref    // whose line is on show, if anyone's
}

// SetWorld turns the cast to a World. If that is another than before, every animation starts afresh.
func (c *Cast) SetWorld(world *scene.World) {
	if c.world != world {
		*c = Cast{world: world, settings: settings.Default(), effects: particles.New(uint64(world.Setup.Seed))}
	}
}

// Observe shows the events of a tick.
func (c *Cast) Observe(events []scene.Event) {
	c.effects.Close = c.closeCamera()
	c.star.add(c.world.Star.At)
	c.meteor.add(motion.Vec{Y: c.world.Meteor.Height})
	for _, event := range events {
		c.showEvent(event)
	}
	c.findScents()
}

// Animate moves every animation on by dt seconds.
func (c *Cast) Animate(now *Inputs, dt float64) {
	c.settings, c.effects.ReduceFlashes = now.Settings, now.Settings.ReduceFlashes
	c.time, c.local, c.eyes, c.views = c.time+dt, now.Local, now.Eyes, now.Views
	c.speaker, c.effects.Close = now.Speaker, c.closeCamera()
	c.loadModels()
	for _, player := range c.world.Players {
		c.animatePlayer(player, now.Eyes[player.Seat], dt)
		c.animateGuidance(player, now.Local[player.Seat] && !now.NoHUD, dt)
	}
	c.ghost.animate(now, dt)
	c.sitter.pose(c.world, now.Shoot)
	c.animateActors(dt)
	c.animateFixtures(dt)
	c.celebrate(dt)
	c.emitSkyTrails(dt)
	c.effects.Animate(dt)
}

// Compose fills a picture with what a shot sees, the share alpha of the way from the last tick but one to the last.
func (c *Cast) Compose(p *Picture, shot Shot, alpha float64) {
	c.loadModels()
	p.begin(shot)
	defer p.sortSprites()
	defer p.Meshlets.Choose(c.loaded.library, meshletBudget)
	if subject := shot.Subject; subject != nil {
		size := c.seats[subject.Seat].dog.Bulk() * models.DogHeight / 2
		p.lens.Dog, p.lens.DogSize = feetOf(subject, alpha).Raised(size), size*1.25
		if target := &c.guidance[subject.Seat].target; c.settings.Outlines && target.showing > 0 {
			p.target = target.Ref
		}
		p.staged = c.world.Quest.Showing()
		if c.blasted() {
			p.lens.Dog = shot.Target // his pieces
		}
	}
	if c.world.Mode == scene.ModeTitle {
		c.composeTitle(p, alpha)
		return
	}
	p.mats = c.loaded.mats
	if !c.blasted() {
		c.composePlayers(p, alpha)
		c.composePacks(p, alpha)
		c.composeGhost(p)
		c.composeActors(p, alpha)
		c.composeThings(p, alpha)
		c.composeFixtures(p, alpha)
		c.composePickups(p, alpha)
		c.composeMeteor(p, alpha)
		if shot.Subject != nil {
			c.composeGuidance(p, shot.Subject)
		}
	}
	if c.world.Meteor == (scene.Meteor{}) {
		p.Sprites = c.effects.AppendWeather(p.Sprites, p.lens, &c.world.Level.Look)
		if c.closeCamera() {
			c.composeWildlife(p)
			c.composeUpdrafts(p)
		}
	}
	c.composeDebris(p, alpha)
	p.Sprites = c.effects.Append(p.Sprites, p.lens)
	if shot.Subject != nil && !c.settings.ReduceMotion {
		p.Sprites = c.effects.AppendSpeedLines(p.Sprites, p.lens, c.seats[shot.Subject.Seat].rush, c.sourceAt(motion.Vec{}, shot.Subject).Color)
	}
	p.Flash = c.effects.Flash()
}

// closeCamera reports whether the rules are those whose camera stands close to the dog.
func (c *Cast) closeCamera() bool { return c.world.Setup.Rules.Table().LeadingCamera }

// blasted reports whether the meteor has turned everyone into debris.
func (c *Cast) blasted() bool { return c.world.Meteor.Struck }

func colorOf(c settings.Colour) level.Color {
	return level.Color(c.R)<<16 | level.Color(c.G)<<8 | level.Color(c.B)
}

// perSecond returns the velocity of something that went from previous to position in the last tick.
func perSecond(previous, position motion.Vec) motion.Vec {
	return position.Sub(previous).Scale(clock.StepsPerSecond)
}

// lastPositions is the last two places of something whose previous one the World does not keep.
type lastPositions struct{ previous, position motion.Vec }

func (t *lastPositions) add(position motion.Vec) { t.previous, t.position = t.position, position }

// between returns a place on the way to where it is now, or that place itself if it was put there.
func (t *lastPositions) between(now motion.Vec, alpha float64) motion.Vec {
	const longestStep = 4
	if t.previous.Distance(now) > longestStep {
		return now
	}
	return t.previous.Lerp(now, alpha)
}
