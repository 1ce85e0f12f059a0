package actors

import (
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

func (c *Cast) animateCatcher(a *actor.Actor, dt float64) {
	w := c.world
	gap := w.Players[0].Position.Distance(a.Position)
	for _, player := range w.Players[1:] {
		gap = min(gap, player.Position.Distance(a.Position))
	}
	const worryHeight = 8 // once the star is this far up, he sees where it will come down
	c.catcher.Animate(models.CatcherState{
		Speed: perSecond(a.Previous, a.Position).Flat().Len(), Heading: a.Heading, Gap: gap,
		Netting:   w.Caught(),
		Panicking: w.Mode == scene.ModeMeteor || w.Mode == scene.ModeBoss && w.Star.At.Y > w.Stage.Y+worryHeight,
	}, dt)
}

func (c *Cast) composeCatcher(p *Picture, a *actor.Actor, alpha float64) {
	const radius, girth = 10, 2.3 // of a ball round him with his net; of his shadow
	if feet := a.Previous.Lerp(a.Position, alpha); p.sees(feet, radius) {
		var bones models.CatcherBones
		c.catcher.Pose(feet, &bones)
		p.addFigure(catcher, 0, 0, bones[:]...)
		p.addShadow(c.groundUnder(feet), motion.Vec{Z: girth}, girth, 0.4)
	}
}
