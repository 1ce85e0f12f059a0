package ui

import (
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// menuPainter draws the open menu, and remembers enough of it to ease from one selection to the next.
type menuPainter struct {
	painter
	*viewState
	prizeHere drawPrize

	shown                 *menu.Menu
	selected              menu.Place
	pageAge, selectionAge float64 // seconds
}

func (p *menuPainter) update(m *menu.Menu, dt float64) {
	if m != p.shown {
		p.shown, p.pageAge = m, 0
	}
	if m != nil && m.Selected != p.selected {
		p.selected, p.selectionAge = m.Selected, 0
	}
	p.pageAge += dt
	p.selectionAge += dt
}

func (p *menuPainter) draw(m *menu.Menu, screen menu.Screen, overTitle bool) {
	const rise = 14 // from which a sheet settles as it opens
	layout := m.Arrange(screen, m.Anchor)
	lift := 0.0
	if m.Title == "" {
		p.logo(layout.Head.Inset(0, layout.Head.H/16).Moved(0, -layout.Head.H/32), p.viewState)
		p.Text(text.Get("After the game by Beckham Miller"), screen.FromBottom(28).Moved(menu.Margin-screen.W/2, 0),
			plain(smallText, ink, canvas.Left, 0))
	} else {
		lift = rise * p.unsettled(p.pageAge)
		if overTitle {
			p.wallpaper(screen.Rect)
		} else if !m.Card && !m.Aside {
			p.Panel(screen.Inset(-2, -2), 0, canvas.Paint{Color: dusk.Faded(0.2), Below: dusk.Faded(0.5)})
		}
		p.sheet(m, layout, lift)
	}
	for _, cell := range layout.Cells {
		cell.Rect = cell.Moved(0, lift)
		p.item(m.At(cell.Place), cell, cell.Place == m.Selected && m.Item().Selectable(), &m.Page)
	}
	p.scrollBar(m, layout)
	p.footer(m, screen)
}

func (p *menuPainter) sheet(m *menu.Menu, layout menu.Layout, lift float64) {
	const radius, iconSide = 28, 38
	p.peekOver(layout.Sheet.Moved(0, lift), radius, m.Card)
	head := layout.Head.Moved(0, lift)
	if m.Card {
		p.Text(m.Title, head.Middle().Moved(0, 10), plain(titleText+6, ink, canvas.Centre, head.W))
	} else {
		p.badge(m.Icon, head.FromLeft(iconSide/2+2), iconSide, -0.12, gold)
		p.Text(m.Title, head.FromLeft(iconSide+16), plain(titleText, ink, canvas.Left, head.W-iconSide-24-layout.Close.W))
	}
	if m.Prizes != "" {
		p.prizeCount(m.Prizes, head.FromRight(layout.Close.W+16), canvas.Right)
	}
	if layout.Close.W > 0 {
		button := layout.Close.Moved(0, lift)
		p.Pill(button, flat(sand))
		p.Icon(icons.Cross, button.Middle(), 20, 0, flat(pencil))
	}
	color := pencil
	if m.Item().Alarm {
		color = red
	}
	p.Text(m.Item().Note, layout.Note.Middle().Moved(0, lift+4), plain(smallText, color, canvas.Centre, layout.Note.W))
}

// wallpaper covers the title, where a sheet would cut Rudi in half, with drifting bones and paws.
func (p *menuPainter) wallpaper(screen canvas.Rect) {
	const pitch, drift = 128, 10 // drift is per second
	p.Panel(screen.Inset(-2, -2), 0, canvas.Paint{Color: 0x8fdcf5ff, Below: 0x79d86bff})
	shift := math.Mod(p.time*drift, 2*pitch) - 2*pitch
	for row := 0; float64(row-1)*pitch+shift < screen.H; row++ {
		for column := 0; float64(column-1)*pitch+shift < screen.W; column++ {
			icon, angle := icons.Bone, -0.6
			if (row+column)%2 == 0 {
				icon, angle = icons.Paw, 0.35
			}
			p.Icon(icon, canvas.Point{X: float64(column)*pitch + shift, Y: float64(row)*pitch + shift}, 56, angle, flat(white.Faded(0.25)))
		}
	}
}

// peekOver draws a sheet with Rudi looking over its top edge, where the screen has the room for him.
func (p *menuPainter) peekOver(sheet canvas.Rect, radius float64, centred bool) {
	const size, chin, reach = 128, 40, 66 // chin is from the middle of his face to the edge
	edge := sheet.FromTop(0)
	if !centred {
		edge.X = sheet.Right() - 150
	}
	p.sticker(sheet, radius, flat(paper))
	if edge.Y < size/2+chin {
		return
	}
	p.face(edge.Moved(0, 2*math.Sin(p.time*2)-chin+30*p.unsettled(p.pageAge)), size, 0.08*math.Sin(p.time*0.9))
	for _, side := range [...]float64{-1, 1} {
		paw := edge.Moved(side*reach, 0).Around(34, 24)
		p.sticker(paw, paw.H, flat(white))
		p.Pill(paw.FromBottom(4).Moved(-5, 0).Around(2.5, 10), flat(ink))
		p.Pill(paw.FromBottom(4).Moved(5, 0).Around(2.5, 10), flat(ink))
	}
}

func (p *menuPainter) scrollBar(m *menu.Menu, layout menu.Layout) {
	if layout.ScrollBar.H == 0 {
		return
	}
	bar := layout.ScrollBar.Middle().Around(8, layout.ScrollBar.H)
	perRow := bar.H / float64(len(m.Rows)-m.Pinned)
	p.Pill(bar, flat(sand))
	p.Pill(canvas.Rect{
		X: bar.X, Y: bar.Y + perRow*float64(layout.First-m.Pinned), W: bar.W, H: perRow * float64(layout.End-layout.First),
	}, flat(pencil))
}

// footer shows the buttons that work the menu, at the bottom right.
func (p *menuPainter) footer(m *menu.Menu, screen menu.Screen) {
	if m.Listen != nil || !m.Item().Selectable() {
		return
	}
	style := outlined(smallText+2, canvas.Left)
	if m.Title == "" || m.Aside {
		style = plain(smallText+2, ink, canvas.Left, 0)
	}
	at := canvas.Point{X: screen.W - menu.Margin, Y: screen.H - 28}
	show := func(key, button input.Control, label string) {
		pr := menuPrompt(p.device, key, button, label)
		at.X -= p.promptWidth(pr, style)
		p.prompt(pr, at, style)
		at.X -= menu.Margin
	}
	if m.Back != nil && !m.Card {
		show(input.KeyEscape, input.PadEast, text.GetIn("menu", "Back"))
	}
	show(input.KeyEnter, input.PadSouth, text.Get("Choose"))
}
