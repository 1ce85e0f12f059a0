package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/observe"
	"rudi-foodi/internal/sim/level"
)

// Family is the patterns that one formula of shaders/include/pattern.glsl draws.
type Family uint8

// The families, cheapest first.
const (
	Plain Family = iota
	Celled
	Ruled
	Grained
	Liquid
	Families
)

// design is how a pattern is made from its family's formula.
type design struct {
	family Family
	scale  mgl32.Vec2 // the formula's repeats in one of the pattern's
	phase  float32
	drift  mgl32.Vec2 // the formula's repeats a second
	rows   [2]mgl32.Vec4
}

// ruled has lines of these widths along both axes. Each row of blocks is shifted by a share of one, and each block
// differs in shade by up to half the variety.
func ruled(scale, widths mgl32.Vec2, shift, variety float32) design {
	return design{family: Ruled, scale: scale, rows: [2]mgl32.Vec4{{shift, 0, widths[0], widths[1]}, {1, 1, -1, variety}}}
}

// cells are the shapes of a honeycomb. The accent shows between them, or in them if they are inverted.
type cells struct {
	roundness, gap, share float32 // of a cell, from 0 to 1; half of that between two; of the whole that the accent covers
	bend, variety, relief float32 // how far out of true they lie, in cells; how much they differ in shade, and stand proud
	inverted              float32
}

func celled(c cells) design {
	return design{family: Celled, scale: once, rows: [2]mgl32.Vec4{{c.roundness, c.gap, 0.5, c.share}, {c.bend, c.variety, c.relief, c.inverted}}}
}

// swell is the slow wave over a tile of grain.
type swell struct {
	bend, frequency, pace      float32 // in tiles, to a tile, and in turns a second
	accent, brightness, veined float32 // what it adds to those two, and how much it multiplies the tile's accent
}

func grained(layer int, scale float32, drift mgl32.Vec2, s swell) design {
	return design{family: Grained, scale: mgl32.Vec2{scale, scale}, drift: drift, rows: [2]mgl32.Vec4{
		{float32(layer), s.bend, s.frequency, s.pace}, {s.accent, s.brightness, s.veined},
	}}
}

var once = mgl32.Vec2{1, 1}

var designs = [...]design{
	level.Plain:   {},
	level.Checker: {family: Ruled, scale: once, phase: -0.25, rows: [2]mgl32.Vec4{{0, 0, 0.5, 0.5}, {1, 1, -2}}},
	level.Stripes: {family: Ruled, scale: once, phase: -0.25, rows: [2]mgl32.Vec4{{0, 0, 0.5, 0.5}, {0, 1, 0}}},
	level.Arrows:  {family: Ruled, scale: once, drift: mgl32.Vec2{0, -1.5}, rows: [2]mgl32.Vec4{{0, 1, 0.8, 0.32}, {0, 0, 1}}},
	level.Grid:    ruled(once, mgl32.Vec2{0.04, 0.04}, 0, 0),
	level.Tiles:   ruled(once, mgl32.Vec2{0.04, 0.04}, 0, 0.2),
	level.Planks:  ruled(mgl32.Vec2{0.5, 4}, mgl32.Vec2{0.008, 0.06}, 0.382, 0.3),
	level.Bricks:  ruled(mgl32.Vec2{1, 2}, mgl32.Vec2{0.045, 0.09}, 0.5, 0.34),
	level.Weave:   ruled(mgl32.Vec2{3, 6}, mgl32.Vec2{0.3, 0.2}, 0.5, 0.12),
	level.Windows: ruled(once, mgl32.Vec2{0.44, 0.5}, 0, 4.5),
	level.Dots:    celled(cells{roundness: 1, gap: 0.28, share: 0.18, inverted: 1}),
	level.Hexes:   celled(cells{roundness: 0.1, gap: 0.025, share: 0.13, variety: 0.3, relief: 0.6}),
	level.Stones:  celled(cells{roundness: 0.36, gap: 0.012, share: 0.16, bend: 0.24, variety: 0.55, relief: 0.85}),
	level.Speckle: grained(pebbleLayer, 0.5, mgl32.Vec2{}, swell{frequency: 0.31, accent: 0.25, brightness: 0.04}),
	level.Grass:   grained(tuftLayer, 0.5, mgl32.Vec2{}, swell{frequency: 0.37, accent: 0.35, brightness: 0.08}),
	level.Dunes:   grained(rippleLayer, 0.33, mgl32.Vec2{}, swell{bend: 0.07, frequency: 0.55, brightness: 0.06, veined: 0.4}),
	level.Waves: {
		family: Liquid, scale: mgl32.Vec2{0.36, 0.36}, drift: mgl32.Vec2{0.008, 0.014}, rows: [2]mgl32.Vec4{{waterLayer, 0, 0, 1}},
	},
	level.Cracks: grained(crackLayer, 0.33, mgl32.Vec2{0.002, 0.003},
		swell{bend: 0.008, frequency: 1.3, pace: 0.05, accent: 0.03, brightness: 0.2, veined: 0.6}),
	snow:  grained(driftLayer, 0.4, mgl32.Vec2{}, swell{bend: 0.03, frequency: 0.45, brightness: 0.03, veined: 0.4}),
	lava:  {family: Liquid, scale: mgl32.Vec2{0.33, 0.33}, drift: mgl32.Vec2{0.002, 0.003}, rows: [2]mgl32.Vec4{{crackLayer, 1, 0, 1}}},
	icing: grained(swirlLayer, 0.4, mgl32.Vec2{}, swell{bend: 0.05, frequency: 0.6, brightness: 0.03, veined: 0.3}),
}

// Dunes have a design of their own where their colour says that they are not sand, and cracks where they glow all over.
const (
	snow = level.Stones + 1 + iota
	icing
	lava
)

// designOf returns the number of the design that a material is drawn with.
func designOf(m *level.Material) level.Pattern {
	const molten = 0.4
	r, g, b := m.Color.RGB()
	switch {
	case m.Pattern == level.Cracks && m.Glow > molten:
		return lava
	case m.Pattern != level.Dunes:
		return m.Pattern
	case observe.StuffOf(m, true) == observe.Snow:
		return snow
	case r > g && b > g: // pink
		return icing
	}
	return level.Dunes
}

// repeatOf returns the length of the smallest feature of a material's pattern.
func repeatOf(m *level.Material) float32 {
	const grains = 8 // across a tile
	d := &designs[designOf(m)]
	switch d.family {
	case Plain:
		return 0
	case Grained, Liquid:
		return float32(m.PatternSize) / d.scale[1] / grains
	}
	return float32(m.PatternSize) / d.scale[1]
}

// accentShare returns how much of the accent shows from afar.
func (d *design) accentShare() float32 {
	const ofGrain = 0.25
	switch d.family {
	case Ruled:
		x, y := d.rows[0][2], d.rows[0][3]
		return d.rows[1].Vec3().Dot(mgl32.Vec3{x, y, x * y})
	case Celled:
		return d.rows[0][3]
	case Grained, Liquid:
		return ofGrain
	}
	return 0
}

// Designs returns the three rows that shaders/include/corner.glsl takes for each pattern.
func Designs() []mgl32.Vec4 {
	var rows []mgl32.Vec4
	for _, d := range designs {
		rows = append(rows, d.drift.Vec4(d.accentShare(), 0), d.rows[0], d.rows[1])
	}
	return rows
}
