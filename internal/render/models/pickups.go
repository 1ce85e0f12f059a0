package models

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/powerups"
)

// Gold is the colour of treats.
const Gold level.Color = 0xf6c34f

// StarColor is the colour of the star and its beam.
const StarColor level.Color = 0xffe96b

// Rainbow is the colours of three clones at once, of confetti, and of the clones' collars.
var Rainbow = [...]level.Color{0xff4d6d, 0xff9f1c, 0xffe14d, 0x4ddf6b, 0x33c7ff, 0x8f6bff, 0xff6bd6}

// TreatMesh returns a bone biscuit that lies along x, about its middle.
func TreatMesh(detail Detail) *Mesh {
	knob, shaft := grid{10, 6}, grid{10, 3}
	if detail > Near {
		knob, shaft = grid{5, 3}, grid{4, 3}
	}
	// It is painted darker than Gold, since the light on the cast brings it up to that.
	m, biscuit := &Mesh{}, skin{color: 0xf0b238, gloss: 0.7, glow: 0.25}
	m.add(rod(xyz(-0.8, 0, 0), xyz(0.8, 0, 0), 0.3), shaft, biscuit)
	for _, end := range bothSides {
		for _, side := range bothSides {
			m.add(egg{xyz(0.88*end, 0.29*side, 0), xyz(0.4, 0.38, 0.34)}.surface(), knob, biscuit)
		}
	}
	return m
}

// PowerUpMesh returns a power-up, about its middle and facing both ways along z: a bolt for speed, a fat arrow up for
// big, two small arrowheads down for small, and a dog's head for each clone.
func PowerUpMesh(kind powerups.Kind) *Mesh {
	m, toy := &Mesh{}, skin{color: kind.Color(), gloss: 0.9, glow: 0.35}
	switch kind {
	case powerups.Speed:
		m.addBadge(At(vec{}), toy, [][2]float64{{-0.55, -2}, {1.25, 0.42}, {0.2, 0.42}, {0.55, 2}, {-1.25, -0.42}, {-0.2, -0.42}})
	case powerups.Big:
		m.addBadge(At(vec{}), toy, [][2]float64{{0, 1.9}, {-1.75, 0.1}, {-0.75, 0.1}, {-0.75, -1.6}, {0.75, -1.6}, {0.75, 0.1}, {1.75, 0.1}})
	case powerups.Small:
		head := [][2]float64{{0, -0.85}, {1.3, 0.35}, {0.85, 0.8}, {0, 0.2}, {-0.85, 0.8}, {-1.3, 0.35}}
		m.addBadge(At(xyz(0, 0.7, 0)), toy, head)
		m.addBadge(At(xyz(0, -0.8, 0)).Grow(0.7), toy, head)
	case powerups.Clone1:
		m.addPuppy(At(vec{}).Grow(1.15), toy)
	case powerups.Clone3:
		for i, place := range [...]vec{xyz(0, 0.85, 0), xyz(-1.05, -0.6, 0), xyz(1.05, -0.6, 0)} {
			toy.color = Rainbow[i*2+i%2]
			m.addPuppy(At(place).Grow(0.68), toy)
		}
	}
	return m
}

// addBadge adds an outline as a thick sign with a white rim, which sets it off from any level.
func (m *Mesh) addBadge(place Frame, paint skin, outline [][2]float64) {
	const rim = 0.24 // of depth, to either side
	badge := pillow(0.5, outline...).in(place)
	m.add(badge, grid{len(outline), 8}, paint.marked(0xffffff, func(p vec) float64 { return rim - math.Abs(p.Z)/place.Z.Z }))
}

// addPuppy adds a toy dog's head, with a face on either side.
func (m *Mesh) addPuppy(place Frame, paint skin) {
	part := func(e egg, cut grid, paint skin) { m.add(e.surface().in(place), cut, paint) }
	white, dark := skin{color: 0xffffff, glow: 0.35}, skin{color: Black, gloss: 0.6}
	part(egg{radii: xyz(1.05, 0.95, 0.8)}, grid{12, 6}, paint)
	for _, side := range bothSides {
		ear := place.Move(xyz(1.08*side, 0.1, 0)).Roll(0.38 * side)
		m.add(egg{radii: xyz(0.32, 0.72, 0.4)}.surface().in(ear), grid{8, 4}, dark)
		part(egg{xyz(0, -0.32, 0.66*side), xyz(0.48, 0.36, 0.32)}, grid{8, 3}, white)
		part(egg{xyz(0, -0.18, 0.95*side), xyz(0.19, 0.14, 0.1)}, grid{6, 2}, dark)
		for _, eye := range bothSides {
			part(egg{xyz(0.42*eye, 0.25, 0.7*side), xyz(0.14, 0.18, 0.1)}, grid{6, 2}, dark)
		}
	}
}

// StarMesh returns the star, about its middle.
func StarMesh() *Mesh {
	m, outline := &Mesh{}, starOutline(5, 2.2, 1.1)
	m.add(pillow(0.65, outline...), grid{len(outline), 8}, skin{color: 0xffd21f, gloss: 1, glow: 0.45})
	return m
}
