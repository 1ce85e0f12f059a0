package canvas

import (
	"fmt"
	"math"

	"golang.org/x/image/font/sfnt"

	"rudi-foodi/internal/sim/motion"
)

// AtlasSide is the atlas's width and height in texels: room for every letter of the font and every icon.
const AtlasSide = 2048

const (
	texelsPerEm = 64
	spread      = 3.0 / 16 // ems that a field reaches to each side of its edge, which limits outlines and blurs
)

// Atlas is the texture that holds the distance fields of letters and icons. Each is computed when it is first drawn.
type Atlas struct {
	Texels []uint8 // row by row; half way is a shape's edge, and more is inside
	// Fresh is the band of rows that has changed. Whoever uploads them sets it to zero.
	Fresh Rows

	font    *sfnt.Font
	scratch sfnt.Buffer
	glyphs  map[rune]glyph
	kerning map[[2]sfnt.GlyphIndex]float64
	icons   [len(iconShapes)]sprite

	shelf Rows // the row of sprites that is being filled
	used  int  // texels of its width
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
	corner        Point // in ems
	width, height int
	distances     []float64
}

func newAtlas(font []byte) (*Atlas, error) {
	parsed, err := sfnt.Parse(font)
	if err != nil {
		return nil, fmt.Errorf("reading the font: %w", err)
	}
	return &Atlas{
		Texels: make([]uint8, AtlasSide*AtlasSide), font: parsed,
		glyphs: map[rune]glyph{}, kerning: map[[2]sfnt.GlyphIndex]float64{},
	}, nil
}

// newField returns a field that covers bounds and the spread around them, and is far outside everywhere.
func newField(bounds Rect) field {
	box := bounds.Inset(-spread, -spread)
	f := field{
		corner: Point{X: box.X, Y: box.Y},
		width:  int(math.Ceil(box.W * texelsPerEm)), height: int(math.Ceil(box.H * texelsPerEm)),
	}
	f.distances = make([]float64, f.width*f.height)
	for i := range f.distances {
		f.distances[i] = spread
	}
	return f
}

func (f field) middleOf(x, y int) Point {
	return f.corner.Moved((float64(x)+0.5)/texelsPerEm, (float64(y)+0.5)/texelsPerEm)
}

// store packs a field into the atlas. With no room left it returns a sprite that draws nothing.
func (a *Atlas) store(f field) sprite {
	if a.used+f.width > AtlasSide {
		a.shelf, a.used = Rows{a.shelf.Bottom, a.shelf.Bottom}, 0
	}
	left, top := a.used, a.shelf.Top
	if top+f.height > AtlasSide {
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
	a.Fresh.Bottom = a.shelf.Bottom

	width, height := float64(f.width), float64(f.height)
	return sprite{
		box:     Rect{X: f.corner.X, Y: f.corner.Y, W: width / texelsPerEm, H: height / texelsPerEm},
		texture: Rect{X: float64(left) / AtlasSide, Y: float64(top) / AtlasSide, W: width / AtlasSide, H: height / AtlasSide},
	}
}
