package canvas

import (
	"iter"
	"math"
	"unicode/utf8"
)

// capHeight is the height of a capital letter, in ems.
const capHeight = 0.7

const ellipsis = "…"

// Align says which part of a text lies at the point given.
type Align float64

// The alignments, as shares of the text's width.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text is set.
type Style struct {
	Size    float64 // of an em
	Color   Color
	Align   Align
	Outline Color // if set, the letters have a rim and a drop shadow of this colour, to be legible on anything
	// Room, if set, is the greatest width: longer text is set smaller, down to Smallest, and then cut short.
	Room, Smallest float64
	Tabular        bool // all digits are equally wide, so that a running clock stands still
}

// Text draws one line whose capitals are centred on at.Y, and returns its width.
func (c *Canvas) Text(text string, at Point, style Style) float64 {
	const weight = 0.008 // ems
	fitted, style := c.fit(text, style)
	rim := 1.2 + style.Size/16 // thinner for its size on large text
	width := c.Measure(fitted, style)
	pen := Point{X: at.X - width*float64(style.Align), Y: at.Y + style.Size*capHeight/2}
	pen.Y = math.Round(pen.Y*c.Scale) / c.Scale // a baseline between two rows of pixels blurs small text
	write := func(from Point, paint Paint) {
		for at, g := range c.layOut(fitted, style.Tabular) {
			bold := paint
			bold.Grow += g.face.Weight * style.Size
			c.stamp(c.Atlas.spriteOf(g), from.Moved(at.start*style.Size, 0), style.Size, 0, bold)
		}
	}
	if style.Outline != 0 {
		write(pen.Moved(0, rim*0.7), Paint{Color: style.Outline, Grow: rim})
		write(pen, Paint{Color: style.Outline, Grow: rim})
	}
	write(pen, Paint{Color: style.Color, Grow: weight * style.Size})
	if text != "" && c.Opacity > 0 {
		height := style.Size * capHeight
		box := Rect{X: pen.X * c.Scale, Y: (pen.Y - height) * c.Scale, W: width * c.Scale, H: height * c.Scale}
		c.Labels = append(c.Labels, Label{fitted, box, fitted != text})
	}
	return width
}

// Letter draws one letter, turned about the middle of its capital's box.
func (c *Canvas) Letter(letter rune, middle Point, size, angle float64, paint Paint) {
	g := c.Atlas.glyph(letter)
	offset := Point{X: -g.advance * size / 2, Y: capHeight * size / 2}.Turned(angle)
	c.stamp(c.Atlas.spriteOf(g), middle.Moved(offset.X, offset.Y), size, angle, paint)
}

// Measure returns the width of text at the style's full size.
func (c *Canvas) Measure(text string, style Style) float64 {
	width := 0.0
	for at := range c.layOut(text, style.Tabular) {
		width = at.end
	}
	return width * style.Size
}

func (c *Canvas) fit(text string, style Style) (string, Style) {
	if style.Room == 0 {
		return text, style
	}
	snug := style.Size * style.Room / c.Measure(text, style)
	if snug >= style.Size {
		return text, style
	}
	smallest := style.Smallest * min(1, c.UsualScale/c.Scale)
	if snug >= smallest {
		style.Size = snug
		return text, style
	}
	style.Size = min(style.Size, smallest)
	room := style.Room - c.Measure(ellipsis, style)
	for text != "" && c.Measure(text, style) > room {
		_, last := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-last]
	}
	return text + ellipsis, style
}

// place is where a letter is drawn and where its room ends, in ems from the start of the line.
type place struct{ start, end float64 }

// layOut yields each letter with its place.
func (c *Canvas) layOut(text string, tabular bool) iter.Seq2[place, *glyph] {
	return func(yield func(place, *glyph) bool) {
		pen := 0.0
		var previous *glyph
		for _, letter := range text {
			g, padding := c.Atlas.glyph(letter), 0.0
			switch {
			case !tabular:
				pen += c.Atlas.kern(previous, g)
			case letter >= '0' && letter <= '9':
				padding = (c.Atlas.glyph('0').advance - g.advance) / 2
			}
			at := place{pen + padding, pen + 2*padding + g.advance}
			if !yield(at, g) {
				return
			}
			pen, previous = at.end, g
		}
	}
}
