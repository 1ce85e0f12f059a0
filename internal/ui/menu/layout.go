package menu

import "rudi-foodi/internal/ui/geom"

// Screen is a picture measured in the units of the overlay, which are pixels at 1280×800 with normal text.
type Screen struct {
	geom.Rect
	Scale float64 // pixels for each unit
}

// Margin is the distance that things keep from a screen's edge.
const Margin = 24

// NewScreen measures a picture. Larger text makes everything larger, as far as the smallest layouts allow.
func NewScreen(width, height int, textSize float64) Screen {
	const usualWidth, usualHeight, leastWidth, leastHeight = 1066, 800, 666, 500
	w, h := float64(width), float64(height)
	scale := min(textSize*min(w/usualWidth, h/usualHeight), w/leastWidth, h/leastHeight)
	return Screen{geom.Rect{W: w / scale, H: h / scale}, scale}
}

// CornerButton returns where a click pauses play or leaves a replay.
func (s Screen) CornerButton() geom.Rect {
	const side = 48
	return geom.Rect{X: s.W - Margin - side, Y: s.H - Margin - side, W: side, H: side}
}

// Layout is where the parts of a page lie. A part that the page lacks is empty.
type Layout struct {
	Sheet     geom.Rect
	Head      geom.Rect // the title, or the logo
	Close     geom.Rect
	Note      geom.Rect
	ScrollBar geom.Rect
	Cells     []Cell // the items that show
	// First and End are the rows that show below the pinned ones: from First up to, but not including, End.
	First, End int
}

// Cell is an item's box.
type Cell struct {
	Place
	geom.Rect
}

const (
	gap        = 8  // between items
	footHeight = 52 // kept free under a page, for the prompts
)

var rowHeights = [...]float64{
	Button: 48, Link: 44, Switch: 44, Slider: 44, Choice: 44, Tabs: 44, Tile: 112, Record: 40, Caption: 40, Binding: 40,
	Key: 44, Entry: 56, Fact: 124, Heading: 36, Line: 26, PadPicture: 270, Section: 24,
	Photo: 196, Snapshot: 52, Shelf: 72, Profile: 220, Wearable: 65, OwnLevel: 164, Paragraph: 76, Token: 84,
}

// Track returns the part of a cell that holds a Slider's track or a Choice's value and arrows.
func (c Cell) Track(kind Kind) geom.Rect {
	const width, value, padding = 280, 76, 18
	track := geom.Rect{X: c.Right() - padding - width, Y: c.Y, W: width, H: c.H}
	switch kind {
	case Tabs:
		return c.Rect
	case Slider:
		track.W -= value
	}
	return track
}

// Arrange lays the page out. If its rows do not all fit, those around the row anchor show.
func (p *Page) Arrange(screen Screen, anchor int) Layout {
	if p.Title == "" {
		return p.arrangeColumn(screen, anchor)
	}
	const top, headHeight, padding, noteHeight, closeSide = 16, 76, 28, 44, 40
	foot := float64(padding - gap)
	if p.hasNotes() {
		foot = noteHeight
	}
	room := screen.H - top - footHeight - headHeight - foot
	var l Layout
	l.First, l.End = p.window(anchor, room)
	bodyHeight := min(room, max(p.Height, p.height(0, len(p.Rows))))
	l.Sheet = geom.Point{X: screen.W / 2, Y: (top + screen.H - footHeight) / 2}.
		Around(min(p.Width, screen.W-2*Margin), headHeight+bodyHeight+foot)
	if p.Aside {
		l.Sheet.X = max(Margin, screen.W*0.42-l.Sheet.W)
	}
	l.Head = geom.Rect{X: l.Sheet.X + padding, Y: l.Sheet.Y, W: l.Sheet.W - 2*padding, H: headHeight}
	if p.Back != nil && !p.Card {
		l.Close = l.Head.FromRight(closeSide/2).Around(closeSide, closeSide)
	}
	body := geom.Rect{X: l.Head.X, Y: l.Head.Bottom(), W: l.Head.W, H: bodyHeight}
	l.Note = geom.Rect{X: body.X, Y: body.Bottom() - gap, W: body.W, H: foot}
	p.place(&l, body)
	return l
}

// arrangeColumn puts the rows at the left, and the logo in what room they leave above.
func (p *Page) arrangeColumn(screen Screen, anchor int) Layout {
	const logoWidth, leastLogo, mostLogo, leftShare = 440, 100, 310, 0.25
	var l Layout
	room := screen.H - Margin - footHeight
	l.First, l.End = p.window(anchor, room-leastLogo)
	bodyHeight := min(room-leastLogo, p.height(0, len(p.Rows)))
	logoHeight := min(mostLogo, room-bodyHeight)
	middle := max(screen.W*leftShare, Margin+logoWidth/2)
	l.Head = geom.Rect{X: middle - logoWidth/2, Y: Margin + (room-bodyHeight-logoHeight)/2, W: logoWidth, H: logoHeight}
	p.place(&l, geom.Rect{X: middle - p.Width/2, Y: l.Head.Bottom(), W: p.Width, H: bodyHeight})
	return l
}

func (p *Page) place(l *Layout, body geom.Rect) {
	const barWidth = 22
	y := body.Y
	for r, row := range p.Rows {
		if r >= p.Pinned && (r < l.First || r >= l.End) {
			continue
		}
		if r == l.First && l.End-l.First < len(p.Rows)-p.Pinned {
			l.ScrollBar = geom.Rect{X: body.Right() + 2, Y: y, W: barWidth, H: body.Bottom() - gap - y}
			if p.Title == "" { // the selected item of the column is wider than the rest
				l.ScrollBar.X += barWidth
			}
		}
		height := p.height(r, r+1)
		for column := range row {
			start, end := row.span(column)
			box := geom.Rect{X: body.X + start*(body.W+gap), Y: y, W: (end-start)*(body.W+gap) - gap, H: height - gap}
			l.Cells = append(l.Cells, Cell{Place{r, column}, box})
		}
		y += height
	}
}

// window returns as many rows around anchor as fit below the pinned ones.
func (p *Page) window(anchor int, room float64) (first, end int) {
	room -= p.height(0, p.Pinned)
	first = max(p.Pinned, min(anchor, len(p.Rows)-1))
	end = min(first+1, len(p.Rows))
	for grown := true; grown; {
		grown = false
		if end < len(p.Rows) && p.height(first, end+1) <= room {
			end, grown = end+1, true
		}
		if first > p.Pinned && p.height(first-1, end) <= room {
			first, grown = first-1, true
		}
	}
	return first, end
}

// height returns the height of some rows, with a gap below each.
func (p *Page) height(first, end int) float64 {
	height := 0.0
	for _, row := range p.Rows[first:end] {
		height += rowHeights[row[0].Kind] + gap
	}
	return height
}

func (p *Page) hasNotes() bool {
	for _, row := range p.Rows {
		for _, item := range row {
			if item.Note != "" {
				return true
			}
		}
	}
	return false
}
