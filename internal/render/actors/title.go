package actors

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/motion"
)

const (
	titleTreats   = 9
	titleSparkles = 16
	wheelDepth    = 2    // times as far away as the dog: clear of his shadow
	titleDrift    = 0.12 // radians per second at which the rays and the treats go round
)

// composeTitle shows the dog in front of a wheel of treats and sparkles.
func (c *Cast) composeTitle(p *Picture, alpha float64) {
	player := c.world.Players[0]
	d, feet := &c.seats[player.Seat].dog, feetOf(player, alpha)
	p.addDog(dog+Model(models.Portrait), d, models.At(feet), Collars[player.Seat], models.Fur{}, player.Outfit)
	p.addDogShadow(d, feet.Flat().Raised(-0.25), motion.Vec{}, 1, 0.25)

	time := c.time
	if c.settings.ReduceMotion {
		time = 0
	}
	toMiddle := motion.Vec{Y: models.DogHeight / 2}.Sub(p.lens.Eye)
	depth := toMiddle.Dot(p.lens.Forward)
	p.Titled = true
	p.Backdrop = mgl32.Vec4{
		float32(toMiddle.Dot(p.right) / depth / p.halfWidth), float32(toMiddle.Dot(p.up) / depth / p.halfHeight), float32(titleDrift * time),
	}
	hub := p.lens.Eye.Add(toMiddle.Scale(wheelDepth))
	onWheel := func(turns, radius float64) motion.Vec {
		sin, cos := math.Sincos(motion.FullTurn*turns + titleDrift*time)
		return hub.Add(p.right.Scale(sin * radius * wheelDepth)).Add(p.up.Scale(cos * radius * wheelDepth))
	}
	for i := range titleTreats {
		n := float64(i)
		frame := models.At(onWheel(n/titleTreats, 2.55+0.1*math.Sin(time+2*n)))
		p.addFigure(nearTreat, 0, 0, frame.Roll(2.1*n+0.4*time).Yaw(0.6*math.Sin(time+n)).Grow(0.52))
	}
	for i := range titleSparkles {
		n := float64(i)
		p.addSprite(particles.Sprite{
			Shape: particles.Sparkle, At: onWheel(n*math.Phi, 2+0.1*n), Radius: 0.3 + 0.18*math.Sin(2*time+3*n),
			Color: colorOf(c.settings.TitleColour), Opacity: 1,
		})
	}
}
