package ui

import (
	"math"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

const itemPadding, itemRadius = 18, 14

// item draws one item. The selected one has a rim and stands proud, so that colour alone does not tell it.
func (p *menuPainter) item(item *menu.Item, cell menu.Cell, selected bool, page *menu.Page) {
	if item.Kind == menu.Token {
		p.token(item, cell.Rect, selected)
		return
	}
	onPicture := page.Title == ""
	box, radius := cell.Rect, float64(itemRadius)
	if item.Kind == menu.Button || item.Kind == menu.Tabs {
		radius = box.H
	}
	switch {
	case selected && onPicture:
		p.sticker(box.Inset(-14*(1-p.unsettled(p.selectionAge)), 0), radius, selectedFill)
	case selected && item.Kind != menu.Tabs:
		p.sticker(box.Inset(4*p.unsettled(p.selectionAge)-1, 1), radius, selectedFill)
	case onPicture && !item.Selectable():
		p.Opacity = 0.45
		defer func() { p.Opacity = 1 }()
		fallthrough
	case onPicture:
		p.Pill(box, flat(paper.Faded(0.82)))
	case item.Selectable() || item.Kind == menu.Fact || item.Kind == menu.Tile:
		p.Panel(box, radius, flat(sand))
	case item.Kind == menu.Button:
		p.Opacity = 0.35
		defer func() { p.Opacity = 1 }()
	}

	switch item.Kind {
	case menu.Button:
		p.button(item, box, page.Card)
	case menu.Link, menu.Switch, menu.Slider, menu.Choice:
		p.setting(item, cell)
	case menu.Tabs:
		p.tabs(item, box, selected)
	case menu.Tile:
		p.tile(item, box)
	case menu.OwnLevel:
		p.ownLevel(item, box)
	case menu.Paragraph:
		p.smallPrint(item, box)
	case menu.Photo:
		p.photoButton(item, box, selected)
	case menu.Snapshot:
		p.picture(item.Picture, box, 8)
	case menu.Shelf:
		draw := p.prize
		if item.Won.Here {
			draw = p.prizeHere
		}
		p.shelf(item.Won, box.Middle(), 56, draw)
	case menu.Profile:
		p.profile(item, box)
	case menu.Wearable:
		p.wearable(item, box)
	case menu.Record:
		p.record(item, box)
	case menu.Caption:
		p.Text(item.Label, box.FromLeft(4), plain(normalText, ink, canvas.Left, box.W-4))
	case menu.Binding:
		p.binding(item, box)
	case menu.Key:
		p.key(item, box)
	case menu.Entry:
		p.entry(item, box)
	case menu.Fact:
		p.fact(item, box)
	case menu.Heading:
		p.heading(item, box)
	case menu.PadPicture:
		p.padPicture(item, box)
	case menu.Section:
		p.section(item, box)
	case menu.Line:
		p.Text(item.Label, box.Middle().Moved(0, -2), plain(smallText+1, pencil, canvas.Centre, box.W))
	}
}

func (p *menuPainter) button(item *menu.Item, box canvas.Rect, centred bool) {
	const indent = 58
	if centred {
		p.centred(item, box)
		return
	}
	p.Icon(item.Icon, box.FromLeft(32), 25, 0, flat(ink))
	value := p.Text(item.Value, box.FromRight(itemPadding+2), plain(smallText, ink.Faded(0.75), canvas.Right, box.W/2))
	p.Text(item.Label, box.FromLeft(indent), plain(normalText+2, ink, canvas.Left, box.W-indent-value-itemPadding-8))
}

// token shows its label only while it is selected, under it.
func (p *menuPainter) token(item *menu.Item, box canvas.Rect, selected bool) {
	const side, labelRoom = 48, 260
	disc := box.FromTop(side/2+4).Around(side, side)
	if selected {
		inset := 4*p.unsettled(p.selectionAge) - 2
		p.sticker(disc.Inset(inset, inset), 2*side, selectedFill)
		p.Text(item.Label, box.FromBottom(8), plain(normalText, ink, canvas.Centre, labelRoom))
	} else {
		p.Pill(disc, flat(paper.Faded(0.6)))
	}
	p.Icon(item.Icon, disc.Middle(), 25, 0, flat(ink))
}

func (p *menuPainter) setting(item *menu.Item, cell menu.Cell) {
	track := cell.Track(item.Kind)
	indent := float64(itemPadding)
	if item.Icon != icons.None && item.Kind == menu.Choice {
		p.Icon(item.Icon, cell.FromLeft(itemPadding+14), 28, 0, flat(ink))
		indent += 38
	}
	p.Text(item.Label, cell.FromLeft(indent), plain(normalText, ink, canvas.Left, track.X-cell.X-indent-itemPadding))
	value := plain(normalText-2, ink, canvas.Right, 0)
	switch item.Kind {
	case menu.Link:
		p.Icon(icons.Arrow, track.FromRight(12), 24, east, flat(ink))
	case menu.Switch:
		slot := cell.FromRight(itemPadding+28).Around(56, 28)
		color, knob := groove, slot.FromLeft(14)
		if item.On {
			color, knob = green, slot.FromRight(14)
		}
		p.Pill(slot, flat(color))
		p.knob(knob)
		p.Text(item.Value, slot.FromLeft(-12), value)
	case menu.Slider:
		p.Meter(track.Middle().Around(track.W, 12), item.Share, ink.Faded(0.16), flat(blue))
		p.knob(track.FromLeft(track.W * item.Share))
		p.Text(item.Value, cell.FromRight(itemPadding), value)
	default:
		p.Icon(icons.Chevron, track.FromLeft(4), 20, west, flat(ink))
		p.Icon(icons.Chevron, track.FromRight(8), 20, east, flat(ink))
		value.Align, value.Room = canvas.Centre, track.W-56
		width := p.Text(item.Value, track.Middle(), value)
		if item.Colors[0].A != 0 {
			swatch := track.Middle().Moved(-width/2-22, 0)
			p.Disc(swatch, 24, flat(ink))
			p.Disc(swatch, 19, flat(colorOf(item.Colors[0])))
		}
	}
}

func (p *menuPainter) section(item *menu.Item, box canvas.Rect) {
	const space = 12
	width := space + p.Text(item.Label, box.FromLeft(4).Moved(0, 2), plain(smallText, pencil, canvas.Left, box.W))
	p.Pill(canvas.Rect{X: box.X + width, Y: box.Middle().Y + 1, W: box.W - width, H: 3}, flat(groove))
}

func (p *menuPainter) knob(at canvas.Point) {
	p.Disc(at, 24, flat(ink))
	p.Disc(at, 19, flat(white))
}

func (p *menuPainter) tabs(item *menu.Item, box canvas.Rect, selected bool) {
	tab := box
	tab.W /= float64(len(item.Tabs))
	for i, name := range item.Tabs {
		color := pencil
		switch {
		case i == item.Number && selected:
			color = ink
			p.sticker(tab.Inset(1, 1), tab.H, selectedFill)
		case i == item.Number:
			color = paper
			p.Pill(tab.Inset(3, 3), flat(ink))
		}
		p.Text(name, tab.Middle(), plain(normalText-1, color, canvas.Centre, tab.W-16))
		tab.X += tab.W
	}
}

func (p *menuPainter) binding(item *menu.Item, box canvas.Rect) {
	switch {
	case item.On:
		p.Text(item.Value, box.Middle(), plain(smallText, ink, canvas.Centre, box.W))
	case item.Control == input.NoControl:
		p.Pill(box.Middle().Around(16, 3), flat(pencil))
	default:
		k := capOf(item.Control, p.device)
		p.keycap(k, box.Middle().Moved(-p.capWidth(k)/2, 0))
	}
	if item.Alarm {
		corner := canvas.Point{X: box.Right() - 8, Y: box.Y + 8}
		p.Panel(box, itemRadius, canvas.Paint{Color: red, Stroke: rim})
		p.Disc(corner, 24, flat(red))
		p.Icon(icons.Alert, corner, 15, 0, flat(white))
	}
}

func (p *menuPainter) key(item *menu.Item, box canvas.Rect) {
	if item.On {
		p.Disc(box.FromLeft(16), 9, flat(ink))
	}
	p.centred(item, box)
}

func (p *menuPainter) centred(item *menu.Item, box canvas.Rect) {
	pr, style := prompt{icon: item.Icon, text: item.Label}, plain(normalText, ink, canvas.Left, box.W-2*rim)
	p.prompt(pr, box.Middle().Moved(-min(style.Room, p.promptWidth(pr, style))/2, 0), style)
}

func (p *menuPainter) entry(item *menu.Item, box canvas.Rect) {
	const counter = 90
	p.Panel(box, itemRadius, flat(white))
	p.Panel(box, itemRadius, canvas.Paint{Color: ink, Stroke: 2})
	style := plain(largeText, ink, canvas.Left, box.W-counter-2*itemPadding)
	width := min(style.Room, p.Measure(item.Value, style))
	if item.On {
		p.Panel(box.FromLeft(itemPadding+width/2).Around(width+8, 38), 6, flat(blue.Faded(0.3)))
	}
	p.Text(item.Value, box.FromLeft(itemPadding), style)
	p.Pill(box.FromLeft(itemPadding+width+6).Around(3, 32), flat(ink.Faded(0.6+0.4*math.Cos(5*p.time))))
	p.Text(text.GetN("%d left", "%d left", item.Number, item.Number), box.FromRight(itemPadding), plain(smallText, pencil, canvas.Right, 0))
}
