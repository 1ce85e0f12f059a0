package canvas

import (
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"rudi-foodi/internal/text/fonts"
)

// outlineEm is the size at which outlines are read: large, as the font package rounds to 1/64.
const outlineEm fixed.Int26_6 = 1024 << 6

// glyph is a letter of one of the fonts.
type glyph struct {
	face    *fonts.Face
	index   sfnt.GlyphIndex
	advance float64 // ems

	sprite sprite
	traced bool // a letter that is only measured takes no room in the atlas
}

type glyphKey struct {
	letter rune
	forms  fonts.Forms
}

// edge is a straight piece of a letter's outline.
type edge struct{ from, to Point }

// glyph returns a letter, or a question mark for one that every font lacks.
func (a *Atlas) glyph(letter rune) *glyph {
	g, known := a.glyphs[glyphKey{letter, a.forms}]
	if known {
		return g
	}
	if face, index := fonts.Find(letter, a.forms, &a.scratch); face == nil {
		g = a.glyph('?')
	} else {
		advance, _ := face.Font().GlyphAdvance(&a.scratch, index, outlineEm, font.HintingNone) // the index is the font's own
		g = &glyph{face: face, index: index, advance: ems(advance) * face.Scale}
	}
	a.glyphs[glyphKey{letter, a.forms}] = g
	return g
}

// spriteOf returns a letter's shape.
func (a *Atlas) spriteOf(g *glyph) sprite {
	if g.traced || a.full {
		return g.sprite
	}
	g.traced = true
	outline, err := g.face.Font().LoadGlyph(&a.scratch, g.index, fixed.Int26_6(float64(outlineEm)*g.face.Scale), nil)
	if err != nil || len(outline) == 0 {
		return g.sprite
	}
	bounds, density := outline.Bounds(), a.density
	if g.face.Wide {
		density *= wideDetail
	}
	low, high := emPoint(bounds.Min), emPoint(bounds.Max)
	f := newField(Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}, density)
	edges := flatten(outline)
	f.measure(edges)
	f.fill(edges)
	g.sprite = a.store(f)
	return g.sprite
}

// kern returns the ems to add between two letters. The left one may be nil.
func (a *Atlas) kern(left, right *glyph) float64 {
	if left == nil || left.face != right.face || left.face.Wide {
		return 0
	}
	pair := [2]*glyph{left, right}
	gap, known := a.kerning[pair]
	if !known {
		if amount, err := left.face.Font().Kern(&a.scratch, left.index, right.index, outlineEm, font.HintingNone); err == nil {
			gap = ems(amount) * left.face.Scale
		}
		a.kerning[pair] = gap
	}
	return gap
}

func ems(length fixed.Int26_6) float64 { return float64(length) / float64(outlineEm) }

func emPoint(p fixed.Point26_6) Point { return Point{X: ems(p.X), Y: ems(p.Y)} }

// flatten cuts an outline's curves into straight edges.
func flatten(outline sfnt.Segments) []edge {
	const piecesPerCurve = 6
	var edges []edge
	var pen Point
	for _, segment := range outline {
		if segment.Op == sfnt.SegmentOpMoveTo {
			pen = emPoint(segment.Args[0])
			continue
		}
		degree, pieces := int(segment.Op), piecesPerCurve // the ops are line, quadratic and cubic, in that order
		if segment.Op == sfnt.SegmentOpLineTo {
			pieces = 1
		}
		controls := [4]Point{pen, emPoint(segment.Args[0]), emPoint(segment.Args[1]), emPoint(segment.Args[2])}
		for piece := 1; piece <= pieces; piece++ {
			next := bezier(controls, degree, float64(piece)/float64(pieces))
			edges = append(edges, edge{pen, next})
			pen = next
		}
	}
	return edges
}

func bezier(p [4]Point, degree int, t float64) Point {
	for ; degree > 0; degree-- {
		for i := range degree {
			p[i] = p[i].Moved((p[i+1].X-p[i].X)*t, (p[i+1].Y-p[i].Y)*t)
		}
	}
	return p[0]
}

func (e edge) distance(p Point) float64 {
	dx, dy := e.to.X-e.from.X, e.to.Y-e.from.Y
	x, y := p.X-e.from.X, p.Y-e.from.Y
	if along := x*dx + y*dy; along > 0 {
		share := min(1, along/(dx*dx+dy*dy))
		x, y = x-dx*share, y-dy*share
	}
	return math.Sqrt(x*x + y*y)
}

// winding returns 1 or −1 if a ray from p to the right crosses the edge, by the edge's direction, and otherwise 0.
func (e edge) winding(p Point) int {
	if (e.from.Y <= p.Y) == (e.to.Y <= p.Y) || e.from.X+(p.Y-e.from.Y)/(e.to.Y-e.from.Y)*(e.to.X-e.from.X) <= p.X {
		return 0
	}
	if e.from.Y < e.to.Y {
		return 1
	}
	return -1
}

// measure sets each texel to its distance from the nearest edge. An edge visits only the texels within its spread.
func (f field) measure(edges []edge) {
	span := func(a, b, corner float64, size int) (int, int) {
		return max(0, int((min(a, b)-spread-corner)*f.density)), min(size, int((max(a, b)+spread-corner)*f.density)+1)
	}
	for _, e := range edges {
		left, right := span(e.from.X, e.to.X, f.corner.X, f.width)
		top, bottom := span(e.from.Y, e.to.Y, f.corner.Y, f.height)
		for y := top; y < bottom; y++ {
			for x := left; x < right; x++ {
				if distance := e.distance(f.middleOf(x, y)); distance < f.distances[y*f.width+x] {
					f.distances[y*f.width+x] = distance
				}
			}
		}
	}
}

// fill makes the distances negative inside the outline.
func (f field) fill(edges []edge) {
	var crossing []edge
	for y := range f.height {
		crossing = crossing[:0]
		for _, e := range edges {
			if e.winding(f.middleOf(0, y)) != 0 {
				crossing = append(crossing, e)
			}
		}
		for x := range f.width {
			turns := 0
			for _, e := range crossing {
				turns += e.winding(f.middleOf(x, y))
			}
			if turns != 0 {
				f.distances[y*f.width+x] *= -1
			}
		}
	}
}
