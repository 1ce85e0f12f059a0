package actors

import (
	"math"

	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Wildlife keeps no state: where each one is follows from its home and the time.

// composeWildlife adds birds to a sunny sky, and butterflies where things grow under it.
func (c *Cast) composeWildlife(p *Picture) {
	look := &c.world.Level.Look
	if !look.Sun {
		return
	}
	c.addBirds(p)
	if floor := observe.StuffOf(&look.Floor, true); floor == observe.Grass || floor != observe.Snow && look.Weather == level.Falling {
		c.addButterflies(p)
	}
}

// addButterflies gives one to each square of the ground before the eye.
func (c *Cast) addButterflies(p *Picture) {
	const square, squares, roam, overhead = 17, 2, 4, 40
	const inTheLens, whole, fadesFrom, gone = 8, 11, 32, 40 // distances
	colors := [...]level.Color{0xffb02e, 0x5cc8ff, 0xff7db8, 0xffe94d}
	middle := p.lens.Eye.AddScaled(p.lens.Forward.Flat(), gone/2)
	for i := range (2*squares + 1) * (2*squares + 1) {
		x, z := math.Round(middle.X/square)+float64(i%(2*squares+1)-squares), math.Round(middle.Z/square)+float64(i/(2*squares+1)-squares)
		random := motion.NewRandom(uint64(int64(x)), uint64(int64(z)))
		home := motion.Vec{X: x + random.Between(-0.3, 0.3), Z: z + random.Between(-0.3, 0.3)}.Scale(square)
		t := c.time + random.Between(0, 100)
		at := c.groundUnder(home.Raised(overhead)).Add(motion.Vec{
			X: roam * math.Sin(0.7*t), Y: 3 + math.Sin(1.1*t) + 0.2*math.Sin(7*t), Z: roam * math.Sin(0.5*t),
		})
		distance := at.Distance(p.lens.Eye)
		p.addSprite(particles.Sprite{
			Shape: particles.Butterfly, At: at, Color: colors[random.Below(len(colors))], Opacity: 1,
			Radius: 0.38 * motion.Progress(distance, inTheLens, whole) * motion.Progress(distance, gone, fadesFrom),
			Angle:  0.6 * math.Cos(0.7*t), Fold: 0.7 * math.Pow(math.Sin(9*t), 4),
		})
	}
}

// addBirds sends a few skeins round the sky. They keep their distance, as the clouds do.
func (c *Cast) addBirds(p *Picture) {
	const skeins, birds, away, pace = 4, 5, 150, 0.035 // the last in radians a second
	for i := range skeins * birds {
		skein, rank := float64(i/birds), float64(i%birds-birds/2)
		bearing := pace*c.time + motion.FullTurn*skein/skeins - 0.035*math.Abs(rank) + 0.012*rank
		at := p.lens.Eye.AddScaled(motion.Heading(bearing), away).Raised(27 + 4*math.Sin(2*skein) + 2*rank)
		if beat := math.Sin(5*c.time + rank); p.sees(at, 2) {
			p.addSprite(particles.Sprite{Shape: particles.Bird, At: at, Radius: 2.3, Angle: 0.2 * beat, Fold: 0.15 + 0.15*beat, Color: 0xffffff, Opacity: 1})
		}
	}
}
