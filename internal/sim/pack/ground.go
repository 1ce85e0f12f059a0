package pack

import (
	"rudi-foodi/entities"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

// body is slighter than a dog's, so that a clone fits wherever its leader did, small or not.
var body = collide.Body{Radius: 0.8, Height: 1.4, Step: 1.2}

// Grounded reports whether a clone's feet are on something, within a small step.
func Grounded(feet motion.Vec, terrain entities.Terrain) bool {
	const clearance = 0.3
	below := terrain.Support(feet, entities.DogBody(entities.SmallHeight))
	return feet.Y-below.Height <= clearance
}

// stray moves a runner's offset by up to reach toward the wanted one, and returns where that puts its feet.
// Where there is no ground it stays, or else draws in toward the trail, which always has some.
func (run *runner) stray(on crumb, reach float64, terrain entities.Terrain) motion.Vec {
	const drawIn, settle = 0.7, 0.85 // shares that are kept in a tick
	if !on.grounded {
		run.offset.Y = motion.Mul(run.offset.Y, settle)
		if below := terrain.Ground(on.at.Add(run.offset).Raised(body.Step)); below.Surface.Kind == collide.Hazard {
			run.offset = run.offset.Lerp(run.offset.Limit(closest), 1-settle)
		}
		run.offset = run.offset.Snap()
		return on.at.Add(run.offset).Snap()
	}
	further := run.offset.Add(run.wanted.Sub(run.offset).Flat().Limit(reach))
	for _, offset := range [...]motion.Vec{further, run.offset, run.offset.Scale(settle), run.offset.Scale(drawIn)} {
		if feet, ok := foothold(on.at.Add(offset), terrain); ok {
			run.offset = feet.Sub(on.at).Snap()
			return feet.Snap()
		}
	}
	run.offset = run.offset.Scale(drawIn).Snap()
	return on.at.Add(run.offset).Snap()
}

// foothold returns the harmless ground within a step of a place, if a clone fits there.
func foothold(near motion.Vec, terrain entities.Terrain) (motion.Vec, bool) {
	below := terrain.Support(near, body)
	feet := near.Flat().Raised(below.Height)
	return feet, near.Y-below.Height <= body.Step && below.Surface.Kind != collide.Hazard &&
		max(feet.X, -feet.X, feet.Z, -feet.Z) <= terrain.Reach && terrain.Zone(feet).Kind != collide.Hazard && terrain.Fits(feet, body)
}
