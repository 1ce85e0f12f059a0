package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

const (
	thickestMat = 0.45 // how far over the solid ground its top may lie
	lowestKerb  = 0.25 // beside what is higher, a lifted shadow would lie over a dog's paws
	mostInACell = 512  // a level with more loses some shadows, and stays fast
)

// Mats are the paths, rugs and puddles of a level. They lie over the ground that a dog stands on, and would hide his paws and his shadow.
type Mats struct {
	plan
	mats  []mat
	cells [][]int32 // the mats that reach into each of the plan's texels
}

type mat struct {
	outline footprint
	top     float64
	wet     bool
}

// NewMats finds a level's mats.
func NewMats(l *level.Level) *Mats {
	const side, narrowest, thickest = 48, 0.4, 1 // texels; and halves of a width and a height
	m := &Mats{plan: newPlan(l, side), cells: make([][]int32, side*side)}
	for _, p := range piecesOf(l) {
		flat := p.Shape == level.Box || p.Shape == level.Cylinder || p.Shape == level.Tube
		if !flat || p.changes || p.role != prop || !p.upright() || p.half.Y() > thickest || min(p.half.X(), p.half.Z()) < narrowest {
			continue
		}
		outline, index := p.footprint(), int32(len(m.mats))
		m.mats = append(m.mats, mat{outline, p.Center.Y + p.Size.Y/2, p.Material.Pattern == level.Waves})
		m.around(outline, 2.2*m.texel, func(cell int, _ float32) {
			if len(m.cells[cell]) < mostInACell {
				m.cells[cell] = append(m.cells[cell], index)
			}
		})
	}
	return m
}

// Lift raises a point of the ground onto the highest mat that covers it, or is thin and comes within a radius of it.
func (m *Mats) Lift(ground motion.Vec, radius float64) motion.Vec {
	x, z, floor := float32(ground.X), float32(ground.Z), ground.Y
	for _, index := range m.cells[m.at(mgl32.Vec2{x, z})] {
		one, reach := &m.mats[index], float32(radius)
		if one.top > floor+lowestKerb {
			reach = 0
		}
		if one.top > ground.Y && one.top < floor+thickestMat && one.outline.outside(x, z) < reach {
			ground.Y = one.top
		}
	}
	return ground
}

// Stand raises a pair of feet out of any mat but water. They rise as they near its edge, and never jump.
func (m *Mats) Stand(feet motion.Vec) motion.Vec {
	const approach = 0.8
	x, z, rise := float32(feet.X), float32(feet.Z), 0.0
	for _, index := range m.cells[m.at(mgl32.Vec2{x, z})] {
		if one := &m.mats[index]; !one.wet && one.top > feet.Y+rise && one.top < feet.Y+thickestMat {
			rise = max(rise, (one.top-feet.Y)*motion.Progress(float64(one.outline.outside(x, z)), approach, 0))
		}
	}
	return feet.Raised(rise)
}
