package ui

import (
	"rudi-foodi/internal/canvas"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/menu"
)

// menuPainter draws the open menu, and remembers enough of it to ease from one selection to the next.
type menuPainter struct {
	painter
	*look

	shown                 *menu.Menu
	selected              menu.Place
	pageAge, selectionAge float64 // seconds
}

func (p *menuPainter) follow(m *menu.Menu, dt float64) {
	if m != p.shown {
		p.shown, p.pageAge = m, 0
	}
	if m != nil && m.Selected != p.selected {
		p.selected, p.selectionAge = m.Selected, 0
	}
	p.pageAge += dt
	p.selectionAge += dt
}

func (p *menuPainter) draw(m *menu.Menu, screen menu.Screen) {
	const rise = 14 // from which a sheet settles as it opens
	layout := m.Arrange(screen, m.Anchor)
	lift := 0.0
	if m.Title == "" {
		p.logo(layout.Head.Inset(0, layout.Head.H/20).Moved(0, -layout.Head.H/20), p.look)
		p.Text("After the game by Beckham Miller", screen.FromBottom(28).Moved(menu.Margin-screen.W/2, 0),
			plain(smallText, ink, canvas.Left, 0))
	} else {
		lift = rise * p.unsettled(p.pageAge)
		p.Panel(screen.Rect.Inset(-2, -2), 0, flat(ink.Faded(0.45)))
		p.sheet(m, layout, lift)
	}
	for _, cell := range layout.Cells {
		cell.Rect = cell.Moved(0, lift)
		p.item(m.At(cell.Place), cell, cell.Place == m.Selected, m.Title == "")
	}
	p.scrollBar(m, layout)
	p.footer(m, screen)
}

func (p *menuPainter) sheet(m *menu.Menu, layout menu.Layout, lift float64) {
	const radius, iconSide = 28, 38
	p.sticker(layout.Sheet.Moved(0, lift), radius, flat(paper))
	head := layout.Head.Moved(0, lift)
	p.badge(m.Icon, head.FromLeft(iconSide/2+2), iconSide, -0.12, gold)
	p.Text(m.Title, head.FromLeft(iconSide+16), plain(titleText, ink, canvas.Left, head.W-iconSide-24-layout.Close.W))
	if m.Back != nil {
		button := layout.Close.Moved(0, lift)
		p.Pill(button, flat(sand))
		p.Icon(canvas.Cross, button.Middle(), 20, 0, flat(pencil))
	}
	color := pencil
	if m.Item().Alarm {
		color = red
	}
	p.Text(m.Item().Note, layout.Note.Middle().Moved(0, lift+4), plain(smallText, color, canvas.Centre, layout.Note.W))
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
	if m.Listen != nil {
		return
	}
	style := plain(smallText+2, white, canvas.Left, 0)
	if m.Title == "" {
		style.Color = ink
	}
	at := canvas.Point{X: screen.W - menu.Margin, Y: screen.H - 28}
	show := func(key, button input.Control, text string) {
		pr := menuPrompt(p.device, key, button, text)
		at.X -= p.promptWidth(pr, style)
		p.prompt(pr, at, style)
		at.X -= menu.Margin
	}
	if m.Back != nil {
		show(input.KeyEscape, input.PadEast, "Back")
	}
	show(input.KeyEnter, input.PadSouth, "Choose")
}
