package ui

import (
	"path/filepath"
	"slices"

	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/internal/userfile"
)

// mistake shows the first of a level file's mistakes along the bottom: where it is, its line, and what to do.
func (p painter) mistake(all []userfile.Mistake, screen menu.Screen) {
	const widest, padding, lineHeight, stripHeight, mostLines = 900, 16, 26, 42, 4
	m := all[0]
	width := min(widest, screen.W-2*menu.Margin)
	style := plain(smallText+2, ink, canvas.Left, width-2*padding)
	lines := p.Wrap(m.Message, style)
	lines = lines[:min(len(lines), mostLines)]
	strip := 0.0
	if m.Before+m.Marked+m.After != "" {
		strip = stripHeight + padding/2
	}
	height := float64(1+len(lines))*lineHeight + strip + 2.5*padding
	box := canvas.Rect{X: (screen.W - width) / 2, Y: screen.H - menu.Margin - height, W: width, H: height}
	p.sticker(box, 18, flat(paper))

	pen := canvas.Point{X: box.X + padding, Y: box.Y + padding + lineHeight/2}
	p.Disc(pen.Moved(16, 0), 32, glossy(orange))
	p.Icon(icons.Alert, pen.Moved(16, 0), 21, 0, flat(ink))
	heading := text.Get("The level's file has a mistake")
	if m.Line > 0 {
		heading = text.Get("Line %d of %s", m.Line, userfile.Printable(filepath.Base(m.Name)))
	}
	p.Text(heading, pen.Moved(42, 0), plain(normalText, ink, canvas.Left, width*0.6))
	if len(all) > 1 {
		p.Text(text.Get("Mistake 1 of %d", len(all)), pen.Moved(style.Room, 0), plain(smallText, pencil, canvas.Right, width*0.3))
	}
	pen = pen.Moved(0, lineHeight/2+padding/2)
	if strip > 0 {
		p.excerpt(m, canvas.Rect{X: pen.X, Y: pen.Y + 2, W: style.Room, H: stripHeight})
	}
	for i, line := range lines {
		p.Text(line, pen.Moved(0, strip+(float64(i)+0.5)*lineHeight), style)
	}
}

// excerpt writes a mistake's line with its place marked. What does not fit is cut from the ends.
func (p painter) excerpt(m userfile.Mistake, box canvas.Rect) {
	const padding, gap, narrowest = 12, 3, 10
	p.Panel(box, 10, flat(sand))
	room := box.W - 2*padding
	style := plain(smallText+2, ink, canvas.Left, 0)
	marked := min(max(p.Measure(m.Marked, style), narrowest), room/2)
	for before := []rune(m.Before); len(before) > 2 && p.Measure(m.Before, style) > room*0.8-marked; {
		before = slices.Replace(before, 0, 2, '…')
		m.Before = string(before)
	}
	pen := box.FromLeft(padding)
	pen.X += p.Text(m.Before, pen, style) + gap
	p.Panel(canvas.Rect{X: pen.X - gap, Y: box.Y + 5, W: marked + 2*gap, H: box.H - 10}, 6, flat(red))
	p.Text(m.Marked, pen, plain(style.Size, white, canvas.Left, marked+1))
	pen.X += marked + gap
	p.Text(m.After, pen, plain(style.Size, ink, canvas.Left, max(box.Right()-padding-pen.X, 1)))
}
