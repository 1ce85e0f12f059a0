package scenery

import (
	"image"
	"math"

	"rudi-foodi/internal/motion"
)

const grainSide = 256 // texels

// Grain returns the picture that natural patterns are made from. It tiles. Red is soft blotches, green pebbles about
// a grey middle, blue tufts of grass likewise, and alpha the distance from a net of cracks.
func Grain() *image.NRGBA {
	random := motion.NewRandom(1, 0)
	picture := image.NewNRGBA(image.Rect(0, 0, grainSide, grainSide))
	for i, layer := range []tile{blotches(&random), pebbles(&random), tufts(&random), cracks(&random)} {
		for texel, value := range layer {
			picture.Pix[4*texel+i] = channel(value)
		}
	}
	return picture
}

// tile is one channel of the grain.
type tile []float64

func newTile(value float64) tile {
	t := make(tile, grainSide*grainSide)
	for i := range t {
		t[i] = value
	}
	return t
}

// stamp visits the texels around a point, wrapping at the edges, with each one's offset from the point.
func (t tile) stamp(x, y, radius float64, visit func(value *float64, dx, dy float64)) {
	for row := int(math.Floor(y - radius)); float64(row) <= y+radius; row++ {
		for column := int(math.Floor(x - radius)); float64(column) <= x+radius; column++ {
			visit(&t[row&(grainSide-1)*grainSide+column&(grainSide-1)], float64(column)-x, float64(row)-y)
		}
	}
}

// strew calls place once in each square of a grid, somewhere by chance, which spreads things evenly but not in rows.
func strew(random *motion.Random, squares int, place func(x, y float64)) {
	side := grainSide / float64(squares)
	for i := range squares * squares {
		place((float64(i%squares)+random.Between(0.1, 0.9))*side, (float64(i/squares)+random.Between(0.1, 0.9))*side)
	}
}

func blotches(random *motion.Random) tile {
	t := newTile(0.5)
	for _, octave := range []struct{ squares, strength float64 }{{5, 0.3}, {11, 0.17}, {23, 0.08}} {
		radius := 1.2 * grainSide / octave.squares
		strew(random, int(octave.squares), func(x, y float64) {
			height := random.Between(-1, 1) * octave.strength
			t.stamp(x, y, radius, func(value *float64, dx, dy float64) {
				bell := max(0, 1-(dx*dx+dy*dy)/(radius*radius))
				*value += height * bell * bell
			})
		})
	}
	return t
}

func pebbles(random *motion.Random) tile {
	t := newTile(0.5)
	for _, size := range []struct{ squares, radius float64 }{{22, 1.7}, {8, 4}} {
		strew(random, int(size.squares), func(x, y float64) {
			radius, tone := size.radius*random.Between(0.5, 1.2), []float64{0.1, 0.8, 1}[random.Below(3)]
			t.stamp(x, y, radius+1, func(value *float64, dx, dy float64) {
				*value = motion.Lerp(*value, tone, motion.Clamp(radius+0.5-math.Sqrt(dx*dx+dy*dy), 0, 1))
			})
		})
	}
	return t
}

func tufts(random *motion.Random) tile {
	const squares, blades, width = 13, 3, 1.5
	t := newTile(0.5)
	strew(random, squares, func(x, y float64) {
		lean, tone := random.Between(-0.5, 0.5), []float64{0.05, 0.85, 1}[random.Below(3)]
		for blade := range blades {
			along, length := motion.Heading(lean+0.6*float64(blade-1)), random.Between(7, 12)
			t.stamp(x+1.5*float64(blade), y, length, func(value *float64, dx, dy float64) {
				up, aside := dx*along.X+dy*along.Z, math.Abs(dx*along.Z-dy*along.X)
				*value = motion.Lerp(*value, tone, motion.Clamp(min(up, width*(1-up/length)+0.3-aside), 0, 1))
			})
		}
	})
	return t
}

// cracks run where the two nearest of some points are equally near.
func cracks(random *motion.Random) tile {
	const squares = 6
	const side = float64(grainSide) / squares
	nearest, second := newTile(side*2), newTile(side*2)
	var points [][2]float64
	strew(random, squares, func(x, y float64) { points = append(points, [2]float64{x, y}) })
	for _, p := range points {
		nearest.stamp(p[0], p[1], 1.4*side, func(first *float64, dx, dy float64) {
			distance := math.Sqrt(dx*dx + dy*dy)
			other := &second[int(math.Round(p[1]+dy))&(grainSide-1)*grainSide+int(math.Round(p[0]+dx))&(grainSide-1)]
			*first, *other = min(*first, distance), min(*other, max(*first, distance))
		})
	}
	for i := range nearest {
		nearest[i] = (second[i] - nearest[i]) / side * 2
	}
	return nearest
}
