package actors

import (
	"math"

	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

const updraftRange = 90 // from the eye

// composeUpdrafts shows the air in each zone that would lift a dog, unless it is hidden with its group.
func (c *Cast) composeUpdrafts(p *Picture) {
	for _, number := range c.loaded.updrafts {
		if zone := c.world.Terrain.Solid(number); zone != nil && zone.Surface.Flow.Y > 0 {
			middle := zone.Base.Raised(zone.Size.Y / 2)
			if shown := motion.Progress(middle.Distance(p.lens.Eye), updraftRange, updraftRange/2); shown > 0 && p.sees(middle, zone.Size.Len()/2) {
				c.addWisps(p, zone, shown)
			}
		}
	}
}

// updraftsIn returns the numbers of the zones that blow upward.
func updraftsIn(solids []collide.Solid) (numbers []int32) {
	const most = 64
	for i := range solids {
		if solids[i].Zone && solids[i].Surface.Flow.Y > 0 && len(numbers) < most {
			numbers = append(numbers, int32(i))
		}
	}
	return numbers
}

// addWisps sends streaks up a zone in a widening spiral. Each is a chain of links, so that it can curve.
func (c *Cast) addWisps(p *Picture, zone *collide.Solid, opacity float64) {
	const wisps, links, length, turns, pace = 9, 6, 0.2, 1.3, 0.4 // the length is a share of the way; the pace, of the wind's
	radius := min(zone.Size.X, zone.Size.Z) / 2
	for i := range wisps {
		head := fraction(c.time*pace*zone.Surface.Flow.Y/zone.Size.Y + float64(i)*math.Phi)
		place := func(link float64) motion.Vec {
			along := head * (1 - length*link/links/max(head, length))
			way := motion.Heading(motion.FullTurn * (turns*along + float64(i)/wisps))
			return zone.Base.AddScaled(way, radius*motion.Lerp(0.35, 0.85, along)).Raised(along * zone.Size.Y)
		}
		for link := range links {
			from, to := place(float64(link)-0.3), place(float64(link)+1.3)
			p.addSprite(particles.Sprite{
				Shape: particles.Streak, At: from.Lerp(to, 0.5), Stretch: to.Sub(from).Scale(0.5), Color: models.White, Glow: 0.2,
				Radius: 0.13 * (1 - 0.7*float64(link)/links), Opacity: 0.4 * opacity * math.Sin(math.Pi*head) * motion.Progress(from.Distance(p.lens.Eye), 7, 14),
			})
		}
	}
}
