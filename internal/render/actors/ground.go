package actors

import (
	"rudi-foodi/internal/render/models"
	"rudi-foodi/internal/render/particles"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

// groundUnder returns the point straight below on which something would land.
func (c *Cast) groundUnder(at motion.Vec) motion.Vec {
	const stepUp = rules.DogStep // feet on a slope are a little under its top
	return at.Flat().Raised(c.world.Terrain.Ground(at.Raised(stepUp)).Height)
}

// uphill returns the direction in which the ground rises at a point, or zero if it is level or has an edge there.
func (c *Cast) uphill(ground motion.Vec) motion.Vec {
	const step, gentlest, steepest = 0.25, 0.08, 1.3
	rise := func(by motion.Vec) float64 { // the lesser of the two sides', as a step is level on one of them
		ahead, behind := c.groundUnder(ground.Add(by)).Y-ground.Y, ground.Y-c.groundUnder(ground.Sub(by)).Y
		return (max(min(ahead, behind), 0) + min(max(ahead, behind), 0)) / step
	}
	gradient := motion.Vec{X: rise(motion.Vec{X: step}), Z: rise(motion.Vec{Z: step})}
	slope := gradient.Len()
	if slope < gentlest || slope > steepest {
		return motion.Vec{}
	}
	return gradient.Raised(slope * slope).Unit()
}

// markLift is how far a flat mark lies over the ground.
const markLift = 0.04

// overMats returns where a mark on the ground has to lie, if no path or rug is to hide it.
func (p *Picture) overMats(ground motion.Vec, radius float64) motion.Vec {
	if p.mats != nil {
		ground = p.mats.Lift(ground, radius)
	}
	return ground.Raised(markLift)
}

// addShadow lays a blot on the ground, whose long axis is half as long as length.
func (p *Picture) addShadow(ground motion.Vec, length motion.Vec, radius, darkness float64) {
	const shade = 0x241c40
	p.Shadows = append(p.Shadows, particles.Sprite{
		At: p.overMats(ground, radius), Radius: radius, Stretch: length, Flat: true, Color: shade, Opacity: darkness,
	}.Pack())
}

// addDogShadow lays a soft blot and a dark core. Both lie on the ground, since any higher they would darken his paws.
func (p *Picture) addDogShadow(d *models.Dog, ground, uphill motion.Vec, size, darkness float64) {
	const halfLength, halfWidth, radius = 2.1, 1.4, 1.7
	length, width := motion.Heading(d.BodyHeading()).Scale(halfLength), halfWidth
	if uphill != (motion.Vec{}) { // a blot can tilt only along its length, so there it is round
		length, width = uphill.Scale(radius), radius
	}
	for _, share := range [...]float64{0.7, 1.1} {
		p.addShadow(ground, length.Scale(share*size*d.Bulk()), share*width*size*d.Bulk(), darkness)
	}
}
