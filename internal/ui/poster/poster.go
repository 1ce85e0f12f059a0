// Package poster draws on pictures that go to files, with no window: discs, and text in the game's font.
package poster

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"rudi-foodi/assets"
)

// The colours of the game's stickers.
var (
	Ink    = color.RGBA{0x33, 0x26, 0x3a, 0xff}
	Pencil = color.RGBA{0x6f, 0x60, 0x76, 0xff}
	Paper  = color.RGBA{0xff, 0xfa, 0xef, 0xff}
)

// Poster is a picture in the making.
type Poster struct {
	*image.RGBA
	face font.Face
}

// New returns a sheet of paper, on which text is so many pixels high.
func New(width, height int, textSize float64) (*Poster, error) {
	parsed, err := opentype.Parse(assets.Font)
	if err != nil {
		return nil, err
	}
	p := &Poster{RGBA: image.NewRGBA(image.Rect(0, 0, width, height))}
	p.Fill(p.Rect, Paper)
	p.face, err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: textSize, DPI: 72})
	return p, err
}

// Fill paints a rectangle.
func (p *Poster) Fill(area image.Rectangle, paint color.Color) {
	draw.Draw(p, area, image.NewUniform(paint), image.Point{}, draw.Over)
}

// Width returns how wide a text is.
func (p *Poster) Width(text string) int { return font.MeasureString(p.face, text).Ceil() }

// Write draws a line of text from a point, and centres its capitals on that height.
func (p *Poster) Write(text string, at image.Point, paint color.Color) {
	dot := fixed.P(at.X, at.Y+p.face.Metrics().CapHeight.Round()/2)
	(&font.Drawer{Dst: p, Src: image.NewUniform(paint), Face: p.face, Dot: dot}).DrawString(text)
}

// Disc paints a circle with a smooth edge.
func (p *Poster) Disc(at image.Point, radius float64, paint color.RGBA) {
	reach := int(radius) + 1
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if cover := min(radius+0.5-math.Hypot(float64(x), float64(y)), 1); cover > 0 {
				p.SetRGBA(at.X+x, at.Y+y, Mix(p.RGBAAt(at.X+x, at.Y+y), paint, cover))
			}
		}
	}
}

// Mix returns the colour that lies a share of the way from one to another.
func Mix(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), math.MaxUint8}
}
