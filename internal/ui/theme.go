package ui

import (
	"image/color"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// Everything is a sticker: a pale shape with a dark rim, which reads on the darkest level and on the whitest.
const (
	ink    canvas.Color = 0x33263aff
	pencil canvas.Color = 0x6f6076ff // quieter text
	dusk   canvas.Color = 0x1c2a6bff // over the picture, behind a sheet
	shade  canvas.Color = 0x1d143c55 // under a soft sticker
	paper  canvas.Color = 0xfffaefff
	sand   canvas.Color = 0xf3e9d6ff // an item at rest
	groove canvas.Color = 0xdbcdb6ff // an empty track
	white  canvas.Color = 0xffffffff
	butter canvas.Color = 0xffe08aff
	gold   canvas.Color = 0xf6c34fff
	orange canvas.Color = 0xff9a3cff
	red    canvas.Color = 0xe8404fff
	green  canvas.Color = 0x4fbf5aff
	blue   canvas.Color = 0x1e9bffff
	cyan   canvas.Color = 0x00ccffff
	violet canvas.Color = 0xb48cffff
)

// Text sizes. At smallText, a capital is over 12 pixels high at 1280×800.
const (
	smallText  = 18
	normalText = 22
	largeText  = 28
	titleText  = 36
)

const (
	rim = 3 // of a sticker
	lip = 3 // how much thicker the rim is below
)

var selectedFill = canvas.Paint{Color: butter, Below: gold}

// painter is a canvas with the game's own shapes.
type painter struct {
	*canvas.Canvas
	soft bool // stickers have a white rim and a soft shadow, as in Adventure's HUD
}

func colorOf(c color.RGBA) canvas.Color { return canvas.RGB(c.R, c.G, c.B) }

func flat(color canvas.Color) canvas.Paint { return canvas.Paint{Color: color} }

// glossy is lighter at the top.
func glossy(color canvas.Color) canvas.Paint {
	return canvas.Paint{Color: color.Mixed(white, 0.35), Below: color}
}

// plain is text on a sticker, no wider than room unless that is 0.
func plain(size float64, color canvas.Color, align canvas.Align, room float64) canvas.Style {
	return canvas.Style{Size: size, Color: color, Align: align, Room: room, Smallest: smallText}
}

// outlined is text straight on the picture.
func outlined(size float64, align canvas.Align) canvas.Style {
	style := plain(size, white, align, 0)
	style.Outline = ink
	return style
}

func tabular(style canvas.Style) canvas.Style {
	style.Tabular = true
	return style
}

func (p painter) sticker(box canvas.Rect, radius float64, fill canvas.Paint) {
	if p.soft {
		p.softSticker(box, radius, fill)
		return
	}
	backing := box.Inset(-rim, -rim)
	backing.H += lip
	p.Panel(backing, min(radius, box.H/2)+rim, flat(ink))
	p.Panel(box, radius, fill)
}

// softSticker has a faint dark line round its rim, which parts it from snow and cloud.
func (p painter) softSticker(box canvas.Rect, radius float64, fill canvas.Paint) {
	const drop, blur = 4, 14
	if fill == flat(paper) {
		fill.Below = sand
	}
	p.Panel(box.Moved(0, drop), radius, canvas.Paint{Color: shade, Grow: rim + 1, Blur: blur})
	p.Panel(box, radius, canvas.Paint{Color: shade, Grow: rim + 1})
	p.Panel(box, radius, canvas.Paint{Color: white, Grow: rim})
	p.Panel(box, radius, fill)
}

// widen draws smaller, if that is what it takes to make a screen so many units wide, until restore is called.
func (p painter) widen(screen *menu.Screen, width float64) (restore func()) {
	before, factor := p.Scale, max(1, width/screen.W)
	screen.W, screen.H, p.Scale = screen.W*factor, screen.H*factor, p.Scale/factor
	return func() { p.Scale = before }
}

// badge draws an icon as a sticker of its own. Rudi's head has its own colours.
func (p painter) badge(icon icons.Icon, at canvas.Point, size, angle float64, color canvas.Color) {
	if icon == icons.FaceHead {
		p.face(at, size*1.2, angle)
		return
	}
	backing := canvas.Paint{Color: ink, Grow: min(rim, size/10)}
	p.Icon(icon, at.Moved(0, backing.Grow*0.7), size, angle, backing)
	p.Icon(icon, at, size, angle, backing)
	p.Icon(icon, at, size, angle, glossy(color))
}

// face draws Rudi's.
func (p painter) face(at canvas.Point, size, angle float64) {
	p.Icon(icons.FaceHead, at, size, angle, canvas.Paint{Color: paper, Grow: size / 22})
	p.Icon(icons.FaceHead, at, size, angle, flat(ink))
	p.Icon(icons.FaceBlaze, at, size, angle, canvas.Paint{Color: ink, Grow: size / 50})
	p.Icon(icons.FaceBlaze, at, size, angle, flat(white))
	p.Icon(icons.FaceFeatures, at, size, angle, flat(ink))
	p.Icon(icons.FaceGlints, at, size, angle, flat(white))
}

// pop rises from 0, overshoots and settles at 1 as age passes a quarter of a second.
func pop(age float64) float64 { return motion.EaseOutBack(motion.Progress(age, 0, 0.25)) }
