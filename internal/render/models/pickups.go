package models

import "rudi-foodi/internal/sim/level"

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
	m, biscuit := &Mesh{}, skin{color: 0xf0ae38, gloss: 0.8, glow: 0.14}
	m.add(rod(xyz(-0.8, 0, 0), xyz(0.8, 0, 0), 0.3), shaft, biscuit)
	for _, end := range bothSides {
		for _, side := range bothSides {
			m.add(egg{xyz(0.88*end, 0.29*side, 0), xyz(0.4, 0.38, 0.34)}.surface(), knob, biscuit)
		}
	}
	return m
}

// StarMesh returns the star, about its middle.
func StarMesh() *Mesh {
	m, outline := &Mesh{}, starOutline(5, 2.2, 1.1)
	m.add(pillow(0.65, outline...), grid{len(outline), 8}, skin{color: 0xffd21f, gloss: 1, glow: 0.45})
	return m
}
