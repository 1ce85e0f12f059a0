package actors

import (
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

func (c *Cast) animateCatcher(dt float64) {
	w := c.world
	if w.Catcher == nil {
		return
	}
	gap := w.Players[0].Position.Distance(w.Catcher.Position)
	for _, player := range w.Players[1:] {
		gap = min(gap, player.Position.Distance(w.Catcher.Position))
	}
	const worryHeight = 8 // once the star is this far up, he sees where it will come down
	c.catcher.Animate(models.CatcherCue{
		Speed: perSecond(w.Catcher.Previous, w.Catcher.Position).Flat().Len(), Heading: w.Catcher.Heading, Gap: gap,
		Netting:   w.Caught(),
		Panicking: w.Mode == scene.ModeMeteor || w.Mode == scene.ModeBoss && w.Star.At.Y > w.Stage.Y+worryHeight,
	}, dt)
}

func (c *Cast) composeCatcher(p *Picture, alpha float64) {
	const radius, girth = 10, 2.3 // of a ball round him with his net; of his shadow
	if c.world.Catcher == nil {
		return
	}
	if feet := c.world.Catcher.Previous.Lerp(c.world.Catcher.Position, alpha); p.sees(feet, radius) {
		var bones models.CatcherBones
		c.catcher.Pose(feet, &bones)
		p.addFigure(catcher, 0, 0, bones[:]...)
		p.addShadow(c.groundUnder(feet), motion.Vec{Z: girth}, girth, 0.4)
	}
}
