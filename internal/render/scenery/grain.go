package scenery

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// GrainSide is the width of a tile of grain, in texels.
const GrainSide = 512

const (
	pebbleLayer = iota
	tuftLayer
	rippleLayer
	waterLayer
	crackLayer
	driftLayer
	swirlLayer
)

// Grain returns the tiles that natural patterns are made from, one after another. Each texel is two bytes: how much of
// the accent shows, and the brightness about a half.
func Grain() []uint8 {
	random := motion.NewRandom(1, 0)
	net := newNet(&random)
	var texels []uint8
	for _, t := range [...]tile{
		pebbleLayer: pebbles(&random), tuftLayer: tufts(&random), rippleLayer: ripples(&random),
		waterLayer: water(&random), crackLayer: cracks(net), driftLayer: drifts(&random), swirlLayer: swirls(&random),
	} {
		for _, g := range t {
			texels = append(texels, channel(float64(g.accent)), channel(0.5+float64(g.brightness)))
		}
	}
	return texels
}

type grain struct{ accent, brightness float32 }

func (g *grain) cover(with grain, share float64) {
	s := float32(motion.Clamp(share, 0, 1))
	g.accent, g.brightness = g.accent+(with.accent-g.accent)*s, g.brightness+(with.brightness-g.brightness)*s
}

type tile []grain

func newTile(at func(texel int) grain) tile {
	t := make(tile, GrainSide*GrainSide)
	for i := range t {
		t[i] = at(i)
	}
	return t
}

// stamp visits the texels around a point, wrapping at the edges, with each one's offset from the point.
func stamp(x, y, radius float64, visit func(texel int, dx, dy float64)) {
	for row := int(math.Floor(y - radius)); float64(row) <= y+radius; row++ {
		for column := int(math.Floor(x - radius)); float64(column) <= x+radius; column++ {
			visit(row&(GrainSide-1)*GrainSide+column&(GrainSide-1), float64(column)-x, float64(row)-y)
		}
	}
}

// strew calls place once in each square of a grid, somewhere by chance, which spreads things evenly but not in rows.
func strew(random *motion.Random, squares int, place func(x, y float64)) {
	side := GrainSide / float64(squares)
	for i := range squares * squares {
		place((float64(i%squares)+random.Between(0.1, 0.9))*side, (float64(i/squares)+random.Between(0.1, 0.9))*side)
	}
}

// spots lays discs of up to a radius, one in each square of a grid.
func (t tile) spots(random *motion.Random, squares int, widest float64, kinds ...grain) {
	strew(random, squares, func(x, y float64) {
		radius, kind := widest*random.Between(0.4, 1), kinds[random.Below(len(kinds))]
		stamp(x, y, radius+1, func(texel int, dx, dy float64) { t[texel].cover(kind, radius+0.5-math.Sqrt(dx*dx+dy*dy)) })
	})
}

func pebbles(random *motion.Random) tile {
	t := newTile(func(int) grain { return grain{accent: 0.25} })
	t.spots(random, 7, 24, grain{0.42, 0}, grain{0.1, 0.015})
	t.spots(random, 30, 2.6, grain{1, -0.06}, grain{0.9, 0}, grain{0, 0.1})
	t.spots(random, 10, 6.5, grain{1, -0.04}, grain{0, 0.09})
	return t
}

func tufts(random *motion.Random) tile {
	const squares, blades, width = 17, 3, 2
	t := newTile(func(int) grain { return grain{accent: 0.35} })
	t.spots(random, 8, 26, grain{0.55, 0}, grain{0.2, 0.02})
	t.spots(random, 26, 1.8, grain{0, 0.16}, grain{1, -0.05})
	strew(random, squares, func(x, y float64) {
		lean, kind := random.Between(0, motion.FullTurn), []grain{{1, -0.1}, {1, -0.04}, {0, 0.2}}[random.Below(3)]
		for blade := range blades {
			along, length := motion.Heading(lean+0.6*float64(blade-1)), random.Between(8, 14)
			stamp(x, y, length, func(texel int, dx, dy float64) {
				up, aside := dx*along.X+dy*along.Z, math.Abs(dx*along.Z-dy*along.X)
				t[texel].cover(kind, min(up-1, width*(1-up/length)+0.4-aside))
			})
		}
	})
	return t
}

// ripples rise slowly and fall steeply, as the wind leaves sand.
func ripples(random *motion.Random) tile {
	const count, crest = 14, 0.72
	var bends [GrainSide]float64
	for x := range bends {
		angle := motion.FullTurn * float64(x) / GrainSide
		bends[x] = 3*float64(x)/GrainSide + 0.22*math.Sin(3*angle) + 0.07*math.Sin(8*angle)
	}
	wander, depth := newBillows(random, 1, 5), newBillows(random, 1, 4)
	t := newTile(func(texel int) grain {
		_, phase := math.Modf(3 + count*float64(texel/GrainSide)/GrainSide + bends[texel%GrainSide] + float64(wander.at(texel)))
		deep := max(0, min(1, 0.7+1.6*depth.at(texel))) // they die away in places
		if phase > crest {
			lee := deep * float32(min(1, (phase-crest)/0.05, (1-phase)/0.22))
			return grain{lee, -0.07 * lee}
		}
		return grain{0, deep * float32(0.16*phase*phase)}
	})
	t.spots(random, 44, 1.1, grain{1, -0.14}, grain{0, 0.16})
	return t
}

// drifts are snow: soft hollows, and crystals that glitter.
func drifts(random *motion.Random) tile {
	broad, fine := newBillows(random, 2, 7), newBillows(random, 14, 40)
	t := newTile(func(texel int) grain {
		height := broad.at(texel) + 0.22*fine.at(texel)
		return grain{0.45 + 1.3*height, 0.16 * height}
	})
	t.spots(random, 40, 1.3, grain{1, 0.5}, grain{1, 0.2}, grain{0, -0.1})
	return t
}

// swirls are icing, spread with a knife: each stroke has a bright lip.
func swirls(random *motion.Random) tile {
	const strokes = 4
	flow := newBillows(random, 1, 4)
	return newTile(func(texel int) grain {
		_, phase := math.Modf(2*strokes + strokes*float64(flow.at(texel)))
		lip := min(motion.Progress(phase, 0.7, 0.93), motion.Progress(phase, 1, 0.95))
		return grain{float32(motion.Progress(phase, 0.7, 0.05) * motion.Progress(phase, 0, 0.05)), float32(0.3 * lip * lip)}
	})
}

// water holds two heights, from which the shader makes its ripples.
func water(random *motion.Random) tile {
	patches, waves := newBillows(random, 2, 7), newBillows(random, 5, 17)
	return newTile(func(texel int) grain { return grain{0.5 + 0.6*patches.at(texel), 0.5 * waves.at(texel)} })
}

// net is each texel's distance from the lines on which the two nearest of some points are equally near, in cells.
type net []float32

func newNet(random *motion.Random) net {
	const squares = 7
	const side = float64(GrainSide) / squares
	nearest, second := make(net, GrainSide*GrainSide), make(net, GrainSide*GrainSide)
	for i := range nearest {
		nearest[i], second[i] = math.MaxFloat32, math.MaxFloat32
	}
	strew(random, squares, func(x, y float64) {
		stamp(x, y, 1.3*side, func(texel int, dx, dy float64) {
			if squared := float32(dx*dx + dy*dy); squared < nearest[texel] {
				nearest[texel], second[texel] = squared, nearest[texel]
			} else if squared < second[texel] {
				second[texel] = squared
			}
		})
	})
	for i := range nearest {
		// Adding a little of the nearest distance rounds the cells' corners.
		first := math.Sqrt(float64(nearest[i])) / side
		nearest[i] = float32(math.Sqrt(float64(second[i]))/side - first - 0.13*first*first)
	}
	return nearest
}

// cracks are a crust: plates that are dark and mottled where they have cooled, and seams that widen and close.
func cracks(n net) tile {
	random := motion.NewRandom(2, 0)
	cooled, mottle := newBillows(&random, 2, 5), newBillows(&random, 16, 44)
	return newTile(func(texel int) grain {
		rough := float64(mottle.at(texel))
		d := float64(n[texel]) + 0.05*rough + 0.07*float64(cooled.at(texel))
		heat := motion.Progress(d, 0.3, 0)
		return grain{float32(0.75*motion.Progress(d, 0.026, 0.008) + 0.2*heat*heat*heat), float32(0.5*heat - 0.26 + 0.07*rough*(1-heat))}
	})
}
