package canvas

import (
	"math"

	"golang.org/x/image/font/sfnt"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/text/fonts"
)

// AtlasSide is the atlas's width and height in texels: room for about a thousand letters.
const AtlasSide = 2048

const (
	texelsPerEm = 64
	wideDetail  = 0.75     // of that, for Chinese, Japanese and Korean, which have many letters
	spread      = 3.0 / 16 // ems that a field reaches to each side of its edge, which limits outlines and blurs
)

// Atlas is the texture that holds the distance fields of letters and icons. Each is computed when it is first drawn.
type Atlas struct {
	Texels []uint8 // row by row; half way is a shape's edge, and more is inside
	// Fresh is the band of rows that has changed. Whoever uploads them sets it to zero.
	Fresh Rows

	forms   fonts.Forms
	scratch sfnt.Buffer
	glyphs  map[glyphKey]*glyph
	kerning map[[2]*glyph]float64
	icons   [len(iconShapes)]sprite

	density float64 // texels for each em
	shelf   Rows    // the row of sprites that is being filled
	used    int     // texels of its width
	full    bool    // a sprite has found no room
}

// Rows is the rows from Top up to, but not including, Bottom.
type Rows struct{ Top, Bottom int }

// sprite is a shape in the atlas.
type sprite struct {
	box     Rect // in ems from the shape's origin, with the spread
	texture Rect // the same in the atlas, from 0 to 1
}

// field is the signed distances in ems, negative inside, at the middles of a grid of texels.
type field struct {
	corner        Point   // in ems
	density       float64 // texels for each em
	width, height int
	distances     []float64
}

func newAtlas() *Atlas {
	return &Atlas{
		Texels: make([]uint8, AtlasSide*AtlasSide), glyphs: map[glyphKey]*glyph{}, kerning: map[[2]*glyph]float64{}, density: texelsPerEm,
	}
}

// empty forgets every sprite. Those that follow get the given density.
func (a *Atlas) empty(density float64) {
	clear(a.Texels)
	clear(a.glyphs)
	clear(a.kerning)
	clear(a.icons[:])
	a.density, a.shelf, a.used, a.full, a.Fresh = density, Rows{}, 0, false, Rows{0, AtlasSide}
}

// newField returns a field that covers bounds and the spread around them, and is far outside everywhere.
func newField(bounds Rect, density float64) field {
	box := bounds.Inset(-spread, -spread)
	f := field{
		corner: Point{X: box.X, Y: box.Y}, density: density,
		width: int(math.Ceil(box.W * density)), height: int(math.Ceil(box.H * density)),
	}
	f.distances = make([]float64, f.width*f.height)
	for i := range f.distances {
		f.distances[i] = spread
	}
	return f
}

func (f field) middleOf(x, y int) Point {
	return f.corner.Moved((float64(x)+0.5)/f.density, (float64(y)+0.5)/f.density)
}

// store packs a field into the atlas. With no room left it returns a sprite that draws nothing: see Compose.
func (a *Atlas) store(f field) sprite {
	if a.used+f.width > AtlasSide {
		a.shelf, a.used = Rows{a.shelf.Bottom, a.shelf.Bottom}, 0
	}
	left, top := a.used, a.shelf.Top
	if top+f.height > AtlasSide {
		a.full = true
		return sprite{}
	}
	for i, distance := range f.distances {
		value := motion.Clamp(0.5-distance/(2*spread), 0, 1)
		a.Texels[(top+i/f.width)*AtlasSide+left+i%f.width] = uint8(math.Round(value * math.MaxUint8))
	}
	a.used += f.width
	a.shelf.Bottom = max(a.shelf.Bottom, top+f.height)
	if a.Fresh == (Rows{}) {
		a.Fresh.Top = top
	}
	a.Fresh.Bottom = max(a.Fresh.Bottom, a.shelf.Bottom)

	width, height := float64(f.width), float64(f.height)
	return sprite{
		box:     Rect{X: f.corner.X, Y: f.corner.Y, W: width / f.density, H: height / f.density},
		texture: Rect{X: float64(left) / AtlasSide, Y: float64(top) / AtlasSide, W: width / AtlasSide, H: height / AtlasSide},
	}
}
