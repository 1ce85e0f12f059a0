package actors

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// Collars is the colour of each seat's collar.
var Collars = [input.Seats]level.Color{0xee2f3d, 0x2486ff, 0xffc21c, 0x2fc95a}

const (
	portraitShare = 0.3 // of the view's height, above which a dog gets his finest mesh
	dustSpeed     = 4   // per second, above which paws raise dust
	rushRate      = 5   // how fast speed lines come and go, per second
)

// seat is the animation of one player's dog and pack.
type seat struct {
	dog   models.Dog
	begun bool
	rush  float64 // the strength of the speed lines
	pack  []clone
}

func (c *Cast) animatePlayer(player *scene.Player, eye motion.Vec, dt float64) {
	s, state := &c.seats[player.Seat], c.dogStateOf(player, eye)
	if !s.begun {
		s.dog, s.begun = models.NewDog(player.Seat, state), true
	}
	s.dog.Animate(state, dt)
	c.animatePack(player, state, dt)

	running := player.Speed() > dustSpeed && !c.blasted()
	rush := 0.0
	if running && player.Zooming {
		rush = 1
	}
	s.rush = motion.Snap(motion.Rate(rushRate).Approach(s.rush, rush, dt))

	from := c.sourceAt(player.Position, player)
	switch {
	case state.Stance == models.Flying:
		from.At = from.At.Raised(from.Scale)
		c.effects.EmitTrail(particles.Stardust, from, dt)
	case running && player.Grounded && player.Zooming:
		c.effects.EmitTrail(particles.ZoomDust, from, dt)
	case running && player.Grounded:
		c.effects.EmitTrail(particles.PawDust, from, dt)
	case state.Dancing && c.world.Mode == scene.ModePlay:
		c.effects.EmitTrail(particles.Music, from, dt)
	}
}

func (c *Cast) dogStateOf(player *scene.Player, eye motion.Vec) models.DogState {
	w := c.world
	state := models.DogState{
		Velocity: player.Velocity, Heading: player.Heading, Airborne: !player.Grounded,
		Scale: player.Powers.Scale, Roll: player.Roll() + player.Powers.Wobble(),
		Dancing: w.Dancing || c.celebrating(), Watch: eye.Sub(player.Position), Stance: models.Proud,
	}
	switch {
	case w.Mode == scene.ModeMeteor:
		state.Stance, state.Heading = models.Alarmed, player.FacingMeteor()
		state.Watch = motion.Heading(state.Heading).Raised(w.Meteor.Height)
	case w.Caught():
		state.Stance = models.Alarmed
	case w.Mode == scene.ModePlay || w.Ending == scene.Cleared:
		state.Stance = models.Relaxed
	case w.Mode == scene.ModeBoss && w.Star.Present:
		state.Watch = w.Star.At.Sub(player.Position)
	case w.Mode == scene.ModeBoss || w.Ending == scene.Victorious:
		state.Heading = state.Watch.Yaw() // he does not look at the explosion
	case w.Mode != scene.ModeTitle && state.Airborne && state.Velocity.Y > 0:
		state.Stance, state.Heading = models.Flying, state.Velocity.Yaw()
	}
	return state
}

func feetOf(player *scene.Player, alpha float64) motion.Vec {
	return player.Previous.Lerp(player.Position, alpha).Raised(player.Powers.Hop())
}

func (c *Cast) composePlayers(p *Picture, alpha float64) {
	for _, player := range c.world.Players {
		d, feet := &c.seats[player.Seat].dog, feetOf(player, alpha)
		detail := models.Near
		if p.share(feet, models.DogHeight*d.Bulk()) > portraitShare {
			detail = models.Portrait
		}
		p.addDog(dog+Model(detail), d, models.At(feet), Collars[player.Seat])
		ground := c.groundUnder(feet)
		p.addDogShadow(d, ground, 0.45)
		if c.world.Mode == scene.ModePlay {
			p.addRing(ground, feet.Y-ground.Y, d.Bulk())
		}
	}
}

// addRing marks the ground under a dog who is in the air, where a floor may be too dark for his shadow, or who is
// small enough to lose sight of.
func (p *Picture) addRing(ground motion.Vec, height, bulk float64) {
	const radius, plainly = 1.9, 0.8 // the bulk from which he needs none
	aloft, tiny := 0.55*motion.Progress(height, 0.5, 2), 0.9*motion.Progress(plainly-bulk, 0, 0.3)
	p.addSprite(particles.Sprite{
		Shape: particles.Ring, At: ground.Raised(0.08), Flat: true, Radius: radius * max(1, bulk),
		Color: models.White, Opacity: max(aloft, tiny),
	})
}

func (p *Picture) addDog(model Model, d *models.Dog, feet models.Frame, collar level.Color) {
	var bones models.DogBones
	d.Pose(feet, &bones)
	p.addFigure(model, collar, 0, bones[:]...)
}

func (p *Picture) addDogShadow(d *models.Dog, ground motion.Vec, darkness float64) {
	const halfLength, halfWidth = 2.2, 1.4
	p.addShadow(ground, motion.Heading(d.Heading()).Scale(halfLength*d.Bulk()), halfWidth*d.Bulk(), darkness)
}

// groundUnder returns the point straight below on which something would land.
func (c *Cast) groundUnder(at motion.Vec) motion.Vec {
	const stepUp = rules.DogStep // feet on a slope are a little under its top
	return at.Flat().Raised(c.world.Terrain.Ground(at.Raised(stepUp)).Height)
}

// ghost is the dog of a best run, who is known only by his poses.
type ghost struct {
	dog     models.Dog
	pose    save.Pose
	present bool
}

func (g *ghost) animate(now *Inputs, dt float64) {
	const leaping = 2 // per second, up or down
	state := models.DogState{Heading: now.Ghost.Heading, Scale: now.Ghost.Scale, Stance: models.Proud}
	switch {
	case now.HasGhost && !g.present:
		g.dog = models.NewDog(input.Seats, state)
	case now.HasGhost:
		state.Velocity = perSecond(now.GhostBefore.Position, now.Ghost.Position)
		state.Airborne = max(state.Velocity.Y, -state.Velocity.Y) > leaping
		g.dog.Animate(state, dt)
	}
	g.pose, g.present = now.Ghost, now.HasGhost
}

func (c *Cast) composeGhost(p *Picture) {
	if c.ghost.present {
		p.addDog(Ghost, &c.ghost.dog, models.At(c.ghost.pose.Position), models.White)
	}
}
