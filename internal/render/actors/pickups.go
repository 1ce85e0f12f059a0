package actors

import (
	"math"

	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// Distances from the eye.
const (
	pickupRange = 420 // beyond it they would be specks
	jobRange    = 115 // the same during a job, whose picture they would crowd
	fadeLength  = 63
	detailRange = 45 // within it they have their finest mesh, in a view of the usual nearness
	shadowRange = 130
	swellFrom   = 35 // farther ones are drawn larger, up to twice, so that they can be told
	swellUntil  = 190
)

// Radians per second.
const (
	treatRoll, treatTumble = 2.5, 1.2
	bobRate                = 2.4
	swayRate               = 1.7
	pulseRate              = 6 // about once a second
)

const (
	pickupRadius = 6   // of a ball round the largest, with its halo
	glintEvery   = 2.3 // seconds
	beamHeight   = 170
)

// visiblePickup is a pickup in view, facing the eye.
type visiblePickup struct {
	models.Frame
	phase float64 // seconds, different for each
	rest  motion.Vec
	far   float64 // from the eye
	swell float64
}

// find returns how a pickup bobs at a place, and false if it is out of sight.
func (c *Cast) find(p *Picture, at motion.Vec, within float64) (visiblePickup, bool) {
	far := at.Distance(p.lens.Eye)
	if far > within || !p.sees(at, pickupRadius) {
		return visiblePickup{}, false
	}
	// Neighbours in a trail are a little out of step, so a wave runs along it.
	phase, swell := c.time+(at.X+at.Z)*0.07, 1+motion.Progress(far, swellFrom, swellUntil)
	rise := 0.7 + 0.22*math.Sin(bobRate*phase) + 1.4*(swell-1)
	shrink := motion.Progress(far, within, within-fadeLength) * motion.Progress(far, 6, 12)
	if c.closeCamera() { // which stands so close that they would upstage the dog
		shrink *= motion.Lerp(0.55, 0.75, motion.Progress(far, 10, swellFrom))
	}
	return visiblePickup{models.At(at.Raised(rise)).Yaw(p.lens.Eye.Sub(at).Yaw()).Grow(swell * shrink), phase, at, far, swell * shrink}, true
}

func (c *Cast) composePickups(p *Picture, alpha float64) {
	within := float64(pickupRange)
	if c.world.Quest.Job.Active {
		within = jobRange
	}
	for _, treat := range c.world.Treats.Items {
		if item, seen := c.find(p, treat.At, within); seen && treat.Present {
			c.addTreat(p, item)
			c.shadePickup(p, item, 1.2)
		}
	}
	for _, power := range c.world.PowerUps.Items {
		if item, seen := c.find(p, power.At, within); seen && power.Present {
			c.addPowerUp(p, item, power.Tag)
			c.shadePickup(p, item, 1.8)
		}
	}
	if c.world.Star.Present {
		c.addStar(p, c.star.between(c.world.Star.At, alpha))
	}
}

func (c *Cast) addTreat(p *Picture, item visiblePickup) {
	model := farTreat
	if item.far < detailRange*min(p.nearness, 1) {
		model = nearTreat
	}
	if c.closeCamera() {
		c.addCloseTreat(p, model, item)
		return
	}
	// One axis points at the eye and the other leans from it, so that it tumbles without ever looking like a stick.
	const lean = 0.6 // radians
	p.addFigure(model, 0, 0, item.Roll(treatRoll*item.phase).Pitch(lean).Roll(-treatTumble*item.phase).Grow(1.1))
	p.addHalo(item, 0xffc04d, 2.7, 0.4)
	c.addGlint(p, item)
}

// addCloseTreat always shows a bone's whole outline, and tilts every one alike, so that a row of them reads as a trail.
func (c *Cast) addCloseTreat(p *Picture, model Model, item visiblePickup) {
	const tilt, shine, orbit = 0.55, 0.14, 1.9
	sin, cos := math.Sincos(bobRate * item.phase)
	item.Frame = item.Move(motion.Vec{Y: 0.5})
	p.addFigure(model, 0, shine, item.Yaw(0.5*cos).Roll(tilt+0.18*sin).Stretch(motion.Vec{X: 1.15, Y: 1.3, Z: 1.45}))
	if item.far > shadowRange/3 || c.settings.ReduceFlashes {
		return
	}
	for _, side := range [...]float64{-1, 1} {
		p.addSprite(particles.Sprite{
			Shape: particles.Sparkle, At: item.Place(motion.Vec{X: -0.5 * orbit * side, Y: 0.6 * orbit * side, Z: 0.6}),
			Radius: item.swell * (0.5 + 0.35*side*sin), Color: 0xfff2b0, Opacity: 1, Glow: 0.3,
		})
	}
}

func (c *Cast) addPowerUp(p *Picture, item visiblePickup, kind powerups.Kind) {
	const reached, ahead, farAhead, tooFar = 3, 8, 35, 55 // distances from the dog
	color, glow := kind.Color(), 0.0
	if gap := item.Origin.Distance(p.lens.Dog); c.closeCamera() && item.far > p.lens.Dog.Distance(p.lens.Eye) { // or he would seem to wear it
		item.Origin.Y += p.overDog(item.Origin, 3*item.swell) * motion.Progress(gap, reached, ahead) * motion.Progress(gap, tooFar, farAhead)
	}
	// It swings far enough to show that it is solid, and never shows only its end or its back.
	frame := item.Pitch(-0.2).Yaw(0.85 * math.Sin(swayRate*item.phase)).Roll(0.1 * math.Sin(bobRate*item.phase))
	pulse := 0.5 + 0.5*math.Sin(pulseRate*item.phase)
	switch kind {
	case powerups.Clone1:
		frame, glow = frame.Grow(0.96+0.1*pulse), 0.15*pulse
	case powerups.Clone3:
		color = rainbow(item.phase)
	}
	p.addFigure(powerUp+Model(kind), 0, glow, frame)
	if c.closeCamera() {
		p.addSprite(particles.Sprite{Shape: particles.Bubble, At: p.behind(item), Radius: 2.9 * item.swell, Color: particles.Mix(color, models.White, 0.7), Opacity: 0.9})
	} else {
		p.addHalo(item, color, 4.2, 0.6)
	}
	c.addGlint(p, item)
	if item.far < shadowRange && !c.closeCamera() {
		p.addSprite(particles.Sprite{
			Shape: particles.Ring, At: c.groundUnder(item.rest).Raised(0.1), Flat: true, Radius: 2.6 + 0.2*pulse, Color: color,
			Opacity: 0.7 * motion.Progress(item.far, shadowRange, shadowRange/2), Glow: 0.2,
		})
	}
}

// rainbow goes through the colours, one a second.
func rainbow(seconds float64) level.Color {
	count := float64(len(models.Rainbow))
	whole, share := math.Modf(seconds - count*math.Floor(seconds/count))
	return particles.Mix(models.Rainbow[int(whole)%len(models.Rainbow)], models.Rainbow[(int(whole)+1)%len(models.Rainbow)], share)
}

func (c *Cast) addStar(p *Picture, at motion.Vec) {
	if c.world.Mode == scene.ModePlay {
		foot := c.groundUnder(at)
		width := 2.2 + at.Distance(p.lens.Eye)/110
		p.Sprites = append(p.Sprites, particles.Sprite{
			Shape: particles.Beam, At: foot.Raised(beamHeight / 2), Stretch: motion.Up.Scale(beamHeight / 2), Radius: width,
			Color: models.StarColor, Opacity: 0.6 * motion.Progress(at.Sub(p.lens.Eye).Flat().Len(), 6, 24), Glow: 0.3,
		}.Pack())
		_, spread := math.Modf(c.time / 2)
		p.addSprite(particles.Sprite{
			Shape: particles.Ring, At: foot.Raised(0.15), Flat: true, Radius: 7 * spread, Color: models.StarColor, Opacity: 1 - spread*spread,
		})
	}
	if item, seen := c.find(p, at, pickupRange); seen {
		p.addFigure(star, 0, 0, item.Yaw(0.8*math.Sin(swayRate*c.time)))
		p.addHalo(item, 0xff9f1c, 5, 0.8)
		c.addGlint(p, item)
	}
}

// behind returns a place just beyond a pickup, as the eye sees it.
func (p *Picture) behind(item visiblePickup) motion.Vec {
	return item.Origin.Add(item.Origin.Sub(p.lens.Eye).Unit().Scale(item.swell))
}

func (p *Picture) addHalo(item visiblePickup, color level.Color, radius, opacity float64) {
	p.addSprite(particles.Sprite{Shape: particles.Haze, At: p.behind(item), Radius: radius * item.swell, Color: color, Opacity: opacity, Glow: 0.4})
}

func (c *Cast) addGlint(p *Picture, item visiblePickup) {
	const lasts = 0.2 // of the time between two
	cycle := item.phase / glintEvery
	if along := (cycle - math.Floor(cycle)) / lasts; along < 1 && !c.settings.ReduceFlashes {
		corner := p.right.Scale(0.6).Add(p.up.Scale(0.5)).Sub(p.lens.Forward.Scale(1.3))
		p.addSprite(particles.Sprite{
			Shape: particles.Sparkle, At: item.Origin.Add(corner.Scale(item.swell)), Angle: along,
			Radius: 1.1 * item.swell * math.Sin(math.Pi*along), Color: 0xfff6d0, Opacity: 1, Glow: 0.4,
		})
	}
}

func (c *Cast) shadePickup(p *Picture, item visiblePickup, radius float64) {
	if item.far < shadowRange {
		p.addShadow(c.groundUnder(item.rest), motion.Vec{Z: radius}, radius, 0.28*motion.Progress(item.far, shadowRange, shadowRange/2))
	}
}
