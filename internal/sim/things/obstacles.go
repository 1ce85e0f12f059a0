package things

import (
	"math"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// Obstacles appends, as upright solids, the things within reach of a body's feet that it must not walk into: those
// heavier than its strength, and the boxes that it is on top of. It leaves out what has got so far inside him that he
// could not step clear.
func (w *World) Obstacles(solids []collide.Solid, feet motion.Vec, body collide.Body, strength, reach float64) []collide.Solid {
	const ledge = 1 // a light box lower than this is kicked, not stood on
	for _, i := range w.index.search(sphere{feet, reach + body.Height}) {
		t := &w.List[i]
		solid := t.Upright()
		top := solid.Base.Y + solid.Size.Y
		velocity := w.bodies[i].velocity
		under := !t.Ball && !t.Portable && solid.Size.Y >= ledge && top <= feet.Y+body.Step && math.Abs(velocity.Y) < leastImpact
		if !under && t.Weight <= strength {
			continue
		}
		hull := solid.Hull(feet)
		waist := feet.Raised(motion.Mul(body.Height, 0.5))
		deep := hull.Nearest(waist).Sub(waist).Flat().Len() < motion.Mul(body.Radius, 0.5) &&
			solid.Base.Y < feet.Y+body.Height && t.Position.Y > feet.Y+body.Step && (t.Ball || top > feet.Y+body.Step)
		if !deep {
			// As a belt, it takes him along, and does not count as safe ground to come back to.
			solid.Surface = collide.Surface{Kind: collide.Flow, Flow: velocity.Flat().Snap()}
			solids = append(solids, solid)
		}
	}
	return solids
}

// Upright returns the column that is most like a thing. It is exact for a box that lies flat.
func (t *Thing) Upright() collide.Solid {
	heading := motion.Vec{Z: 1}
	if !t.Ball {
		flattest := 1.0
		for _, axis := range t.block.Axes {
			if math.Abs(axis.Y) < flattest {
				heading, flattest = axis.Flat().Unit(), math.Abs(axis.Y)
			}
		}
	}
	half := motion.Vec{X: t.Extent(motion.Up.Cross(heading)), Y: t.Extent(motion.Up), Z: t.Extent(heading)}
	solid := collide.Solid{Base: t.Position.Raised(-half.Y).Snap(), Size: half.Scale(2).Snap(), Heading: heading, Round: t.Ball}
	if t.Ball {
		solid.Top = collide.Ball
	}
	return solid
}
