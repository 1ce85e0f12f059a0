package actors

import (
	"cmp"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/sim/things"
	"rudi-foodi/scene"
)

// Collars is the colour of each seat's collar.
var Collars = [input.Seats]level.Color{0xee2f3d, 0x2486ff, 0xffc21c, 0x2fc95a}

const (
	portraitShare   = 0.3  // of the view's height, above which a dog gets his finest mesh
	smallestPartner = 0.45 // of his size
	dustSpeed       = 4    // per second, above which paws raise dust
	shoveLingers    = 0.2  // seconds
	rushRate        = 5    // how fast speed lines come and go, per second
)

// seat is the animation of one player's dog and pack.
type seat struct {
	dog     models.Dog
	begun   bool
	rush    float64 // the strength of the speed lines
	pack    []clone
	ground  observe.Ground // that he last stood on
	prints  prints
	shoving float64 // seconds for which he still counts as pushing, since a thing moves in fits
}

func (c *Cast) animatePlayer(player *scene.Player, eye motion.Vec, dt float64) {
	s, state := &c.seats[player.Seat], c.dogStateOf(player, eye)
	if player.Grounded && (!s.begun || player.Position != player.Previous) {
		s.ground = observe.GroundOf(c.world.Level, &player.Dog)
	}
	if s.shoving = max(s.shoving-dt, 0); observe.Pushing(c.world, player) {
		s.shoving = shoveLingers
	}
	if c.world.Quest.Showing() && eye != c.views[player.Seat].Eye { // he is in an inset, where a twirl would show his back
		state.Roll -= player.Roll()
	}
	state.Pushing = s.shoving > 0 && player.Grounded
	if !s.begun {
		s.dog, s.begun = models.NewDog(player.Seat, state), true
	}
	if state.Moves.Active && state.Stance == models.Relaxed {
		state.Interest = c.interestOf(player)
	}
	s.dog.Animate(state, dt)
	c.animatePack(player, state, dt)

	running := player.Speed() > dustSpeed && !c.blasted()
	rush := 0.0
	if running && player.Zooming {
		rush = 1
		if player.Moves.Active {
			rush = player.Moves.Charge
		}
	}
	s.rush = motion.Snap(motion.Rate(rushRate).Approach(s.rush, rush, dt))
	c.emitTrails(player, &state, dt)
	c.leavePrints(player)
}

func (c *Cast) dogStateOf(player *scene.Player, eye motion.Vec) models.DogState {
	w := c.world
	state := models.DogState{
		Velocity: player.Velocity, Heading: player.Heading, Airborne: !player.Grounded,
		Scale: player.Powers.Scale, Roll: player.Roll() + player.Powers.Wobble(),
		Dancing: w.Dancing || c.celebrating(), Watch: eye.Sub(player.Position), Stance: models.Proud,
		Moves: player.Moves,
	}
	if state.Moves.Active && w.Mode == scene.ModePlay {
		held := w.Things.CarriedBy(player.Seat)
		state.Carrying = held != things.NoThing && w.Things.List[held].Weight <= 1
		state.Cheering = w.Quest.Celebration.Covers(w.LevelTime) && player.Grounded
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
		if c.sitter.posing && c.sitter.seat == player.Seat {
			d = &c.sitter.dog
		}
		detail := models.Near
		if p.share(feet, models.DogHeight*d.Bulk())*min(1, 2*p.nearness) > portraitShare {
			detail = models.Portrait
		}
		size := 1.0
		if player.Moves.Active && feet.Distance(p.lens.Dog) > p.lens.DogSize { // a partner, who must not block the view
			size = max(p.outOfTheWay(feet, d.Bulk()), smallestPartner)
		}
		p.addDog(dog+Model(detail), d, models.At(p.mats.Stand(feet)).Grow(size), Collars[player.Seat], models.Fur{}, player.Outfit)
		c.seats[player.Seat].prints.compose(p)
		drawn := p.Figures[dog+Model(detail)]
		if c.settings.Outlines && c.world.Mode == scene.ModePlay {
			p.Outlined = append(p.Outlined, drawn[len(drawn)-1])
		}
		if feet.Distance(p.lens.Dog) < p.lens.DogSize {
			p.own = drawn[len(drawn)-1]
		}
		ground := c.groundUnder(feet)
		p.addDogShadow(d, ground, c.uphill(ground), 1, motion.Lerp(0.48, 0.3, motion.Progress(feet.Y-ground.Y, 0.5, 3)))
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

// addDog gives him a fur, unless he wears a coat that has one.
func (p *Picture) addDog(model Model, d *models.Dog, feet models.Frame, collar level.Color, fur models.Fur, wearing outfit.Outfit) {
	var bones models.DogBones
	d.Pose(feet, &bones)
	if models.HasMesh(wearing[outfit.Collar]) || models.HasMesh(wearing[outfit.Coat]) {
		bones.Untie()
	}
	p.addFigure(model, collar, 0, bones[:]...)
	if model < powerUp && model.detail() <= models.Puppy {
		shadow := DogShadow
		if model >= puppy {
			shadow = PuppyShadow
		}
		p.Figures[shadow] = append(p.Figures[shadow], p.Figures[model][len(p.Figures[model])-1])
	}
	if fur = cmp.Or(models.FurOf(wearing[outfit.Coat]), fur); fur != (models.Fur{}) {
		added := &p.Figures[model][len(p.Figures[model])-1]
		added.Body, added.Marks, added.Head = models.Bytes(fur.Body, 0), models.Bytes(fur.Marks, fur.Gloss), models.Bytes(fur.Head, 0)
		added.Body[3] = uint8(fur.Pattern)
	}
	for _, item := range wearing {
		if models.HasMesh(item) {
			itsBones := d.Wear(item, &bones)
			p.addFigure(worn(item, model), collar, 0, itsBones[:]...)
		}
	}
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
		p.addDog(Ghost, &c.ghost.dog, models.At(c.ghost.pose.Position), models.White, models.Fur{}, outfit.Outfit{})
	}
}
