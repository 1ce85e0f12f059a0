// Package canvas turns text, round panels, icons and photos into one list of quads, for one draw call.
// Every shape but a photo is a distance field, so that it is crisp at any size and can be outlined or blurred.
package canvas

import (
	"cmp"

	"github.com/go-text/typesetting/segmenter"

	"rudi-foodi/internal/text/fonts"
)

// Quad is one shape, as the overlay's shader takes it. Lengths are in pixels.
type Quad struct {
	Place   [4]float32 // an origin on the screen, from its top left corner; the cosine and sine of a turn about it
	Box     [4]float32 // what is covered, from the origin: x, y, width, height
	Texture [4]float32 // the same in the atlas, from 0 to 1
	// Shape is a panel's half width, half height and corner radius, or else, last, the distance that the atlas's values span.
	// A photo has a panel's three, and last its opacity with a minus sign.
	Shape      [4]float32
	Edge       [3]float32 // a Paint's Grow, Blur and Stroke
	Top, Below [4]uint8
}

// Paint says how a shape is filled.
type Paint struct {
	Color Color
	Below Color   // if set, the colour runs from Color at the top to this at the bottom
	Grow  float64 // moves the edge outward
	Blur  float64 // the width of a soft edge
	// Stroke, if set, leaves only a band of this width inside the edge.
	Stroke float64
}

// Label is a piece of text as it was drawn, in pixels.
type Label struct {
	Text string
	Box  Rect // as high as a capital letter
	Cut  bool // the text had to be shortened
}

// Canvas collects one frame's shapes. What is drawn later lies on top.
type Canvas struct {
	Atlas         *Atlas
	Album         Album
	Quads         []Quad
	Labels        []Label
	Width, Height int // of the screen

	// These apply to whatever is drawn next.
	Scale   float64 // pixels for each unit
	Opacity float64

	// UsualScale is the Scale of a player who has not enlarged the text. Enlarged text that lacks room shrinks back
	// towards it before it is cut short.
	UsualScale float64

	crowd  int // quads in the frame that made the atlas coarse
	breaks segmenter.Segmenter
}

// New returns an empty canvas.
func New() *Canvas { return &Canvas{Atlas: newAtlas(), UsualScale: 1} }

// SetLanguage chooses the forms of the letters that languages write differently.
func (c *Canvas) SetLanguage(code string) { c.Atlas.forms = fonts.FormsOf(code) }

// Compose has draw fill the canvas for a screen of the given size. If the atlas runs out of room, it is emptied and the
// frame is drawn again. A frame whose own letters overfill it gets coarser ones, so that none is ever left out.
func (c *Canvas) Compose(width, height int, draw func()) {
	const coarsest = 4 // texels for each em, at which every letter of every font has room
	if len(c.Quads) < c.crowd/2 {
		c.Atlas.empty(texelsPerEm)
		c.crowd = 0
	}
	for density := float64(texelsPerEm); ; density /= 2 {
		c.Begin(width, height)
		if draw(); !c.Atlas.full || density < coarsest {
			break
		}
		c.Atlas.empty(density)
	}
	if c.Atlas.density < texelsPerEm {
		c.crowd = max(c.crowd, len(c.Quads))
	}
}

// Begin empties the canvas for a screen of the given size.
func (c *Canvas) Begin(width, height int) {
	c.Quads, c.Labels = c.Quads[:0], c.Labels[:0]
	c.Width, c.Height = width, height
	c.Scale, c.Opacity = 1, 1
}

// Panel draws a rectangle with round corners. A radius of half its height or more makes a pill.
func (c *Canvas) Panel(box Rect, radius float64, paint Paint) {
	if box.W <= 0 || box.H <= 0 {
		return
	}
	margin := max(0, paint.Grow) + paint.Blur/2 + 1/c.Scale
	local := Point{}.Around(box.W+2*margin, box.H+2*margin)
	shape := [4]float32{c.pixels(box.W / 2), c.pixels(box.H / 2), c.pixels(min(radius, box.W/2, box.H/2))}
	c.add(Quad{Shape: shape}, box.Middle(), 0, local, paint)
}

// Pill draws a panel whose short sides are half circles.
func (c *Canvas) Pill(box Rect, paint Paint) { c.Panel(box, box.H, paint) }

// Disc draws a circle.
func (c *Canvas) Disc(middle Point, diameter float64, paint Paint) {
	c.Pill(middle.Around(diameter, diameter), paint)
}

// Meter draws a pill-shaped track, filled from the left by share.
func (c *Canvas) Meter(box Rect, share float64, track Color, fill Paint) {
	c.Pill(box, Paint{Color: track})
	width := box.W * min(share, 1)
	// A fill narrower than the track is high shrinks as a dot, to stay inside the round end.
	height := min(box.H, width)
	c.Pill(Rect{X: box.X, Y: box.Y + (box.H-height)/2, W: width, H: height}, fill)
}

// stamp draws a sprite of the atlas whose em is size units, turned about its origin.
func (c *Canvas) stamp(s sprite, origin Point, size, angle float64, paint Paint) {
	if s.box.W == 0 {
		return
	}
	// The field reaches further than most paints do, and every pixel left out is one less to blend.
	spare := max(0, spread-(paint.Grow+paint.Blur/2+1/c.Scale)/size)
	box := s.box.Inset(spare, spare)
	local := Rect{X: box.X * size, Y: box.Y * size, W: box.W * size, H: box.H * size}
	texture := s.texture.Inset(spare*s.texture.W/s.box.W, spare*s.texture.H/s.box.H)
	c.add(Quad{Texture: scaled(texture, 1), Shape: [4]float32{3: c.pixels(2 * spread * size)}}, origin, angle, local, paint)
}

func (c *Canvas) add(quad Quad, origin Point, angle float64, local Rect, paint Paint) {
	top, below := paint.Color.Faded(c.Opacity), cmp.Or(paint.Below, paint.Color).Faded(c.Opacity)
	if (top|below)&0xff == 0 {
		return
	}
	turn := Point{X: 1}.Turned(angle)
	quad.Place = [4]float32{c.pixels(origin.X), c.pixels(origin.Y), float32(turn.X), float32(turn.Y)}
	quad.Box = scaled(local, c.Scale)
	quad.Edge = [3]float32{c.pixels(paint.Grow), max(1, c.pixels(paint.Blur)), c.pixels(paint.Stroke)}
	quad.Top, quad.Below = top.bytes(), below.bytes()
	c.Quads = append(c.Quads, quad)
}

func (c *Canvas) pixels(units float64) float32 { return float32(units * c.Scale) }
