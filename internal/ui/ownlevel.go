package ui

import (
	"strconv"

	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// ownLevel draws a player's level with its prizes and its time. A pack looks like a pile of them.
func (p painter) ownLevel(item *menu.Item, box canvas.Rect) {
	const edge, caption, radius, sheet = 6, 52, 10, 5
	card := canvas.Rect{X: box.X + edge, Y: box.Y + edge, W: box.W - 2*edge, H: box.H - edge - caption}
	if item.Stacked {
		for _, inset := range [...]float64{16, 8} {
			p.Panel(card.Inset(inset, 0), radius, flat(white))
			p.Panel(card.Inset(inset, 0), radius, canvas.Paint{Color: ink.Faded(0.45), Stroke: 1.5})
			card.Y, card.H = card.Y+sheet, card.H-sheet
		}
	}
	sign, side := card.Middle(), 48.0
	if p.picture(item.Picture, card, radius) {
		sign, side = card.FromRight(20).Moved(0, 20-card.H/2), 28
	}
	if item.Alarm {
		p.Disc(sign, side+4, flat(white))
		p.Disc(sign, side, glossy(red))
		p.Icon(icons.Alert, sign, side*0.62, 0, flat(white))
	} else {
		p.medal(item.Medal, sign.Moved(side/2, 0), 24)
	}
	if item.Number > 0 {
		p.Text(strconv.Itoa(item.Number), card.FromLeft(11).Moved(0, 22-card.H/2), outlined(largeText, canvas.Left))
	}
	if item.Won != nil {
		p.prizeStrip(item.Won, card)
	}
	p.Text(item.Label, box.FromBottom(34), plain(smallText+1, ink, canvas.Centre, box.W-8))
	p.Text(item.Value, box.FromBottom(14), plain(smallText, ink.Faded(0.72), canvas.Centre, box.W-8))
}

// smallPrint draws as many lines of a text as fit beside its icon.
func (p painter) smallPrint(item *menu.Item, box canvas.Rect) {
	const indent, lineHeight = 58, 22
	p.Panel(box, itemRadius, flat(white))
	p.Disc(box.FromLeft(indent/2), 32, glossy(red))
	p.Icon(item.Icon, box.FromLeft(indent/2), 20, 0, flat(white))
	style := plain(smallText, ink, canvas.Left, box.W-indent-itemPadding)
	lines := p.Wrap(item.Label, style)
	lines = lines[:min(len(lines), int(box.H/lineHeight))]
	p.write(paragraph{lines: lines, style: style, height: float64(len(lines) * lineHeight)}, box.FromLeft(indent))
}
