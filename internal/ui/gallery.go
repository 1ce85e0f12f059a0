package ui

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

// These are the menu items that are made of pictures, for those who cannot read.

// picture draws a photo, or an empty frame, and reports whether there was one.
func (p painter) picture(picture menu.Picture, box canvas.Rect, radius float64) bool {
	photo := p.Photo(picture.Name, func() *image.NRGBA { return readPicture(picture) })
	if photo == (canvas.Photo{}) {
		p.Panel(box, radius, flat(groove))
		return false
	}
	p.Stick(photo.Cropped(box), box, radius, 0)
	p.Panel(box, radius, canvas.Paint{Color: ink.Faded(0.18), Stroke: 1.5})
	return true
}

// readPicture returns a picture at a size that the album takes, or nil if it cannot be read.
func readPicture(picture menu.Picture) *image.NRGBA {
	whole, err := picture.Image()
	if err != nil {
		return nil
	}
	size := whole.Bounds().Size()
	fitted := image.NewNRGBA(image.Rectangle{Max: size.Mul(canvas.PhotoSide).Div(max(size.X, size.Y, canvas.PhotoSide))})
	draw.ApproxBiLinear.Scale(fitted, fitted.Rect, whole, whole.Bounds(), draw.Src, nil)
	return fitted
}

var wayColors = map[icons.Icon]canvas.Color{
	icons.Paw: cyan, icons.Arrow: green, icons.Home: orange, icons.Play: green, icons.Gamepad: cyan,
	icons.Hat: violet, icons.Grid: gold,
}

// photoButton shows where a choice leads, under a sign that says how.
func (p *menuPainter) photoButton(item *menu.Item, box canvas.Rect, selected bool) {
	const edge, caption, sign = 8, 58, 62
	photo := canvas.Rect{X: box.X + edge, Y: box.Y + edge, W: box.W - 2*edge, H: box.H - edge - caption}
	at, size := photo.FromBottom(sign/2-16), float64(sign)
	if !p.picture(item.Picture, photo, 10) {
		at, size = photo.Middle(), 1.5*sign
	}
	if selected {
		size *= 1.1 + 0.05*math.Sin(5*p.time)
	}
	p.sticker(at.Around(size, size), size, glossy(wayColors[item.Icon]))
	p.Icon(item.Icon, at, size*0.62, 0, flat(ink))
	p.Text(item.Label, box.FromBottom(19), plain(normalText, ink, canvas.Centre, box.W-2*edge))
}

const shelfPitch = 1.15 // of a sign's side

func shelfWidth(won *menu.Won, side float64) float64 {
	signs := int(level.Prizes) - won.Lacks.Count()
	if won.Badge {
		signs++
	}
	return float64(signs) * side * shelfPitch
}

// drawPrize draws a prize or, if it is yet to be won, its shadow.
type drawPrize func(prize level.Prize, won bool, at canvas.Point, size float64)

// shelf draws a level's prizes in a row, and then the meteor's badge, which is a secret until it is won.
func (p painter) shelf(won *menu.Won, middle canvas.Point, side float64, draw drawPrize) {
	at := middle.Moved((side*shelfPitch-shelfWidth(won, side))/2, 0)
	for prize := range level.Prizes {
		if !won.Lacks.Has(prize) {
			draw(prize, won.Prizes.Has(prize), at, side)
			at.X += side * shelfPitch
		}
	}
	if won.Badge {
		p.badge(icons.Flame, at, side, 0, orange)
	}
}

// prizeCount draws a cup and a number, centred on a place or ending there.
func (p painter) prizeCount(count string, at canvas.Point, align canvas.Align) {
	const side, space = 30, 8
	style := plain(largeText, ink, canvas.Left, 0)
	width := side + space + p.Measure(count, style)
	if align == canvas.Centre {
		width /= 2
	}
	p.badge(icons.Cup, at.Moved(side/2-width, 0), side, 0, gold)
	p.Text(count, at.Moved(side+space-width, 0), style)
}

var profileColors = [save.ProfileCount]canvas.Color{white, red, cyan}

func (p painter) profile(item *menu.Item, box canvas.Rect) {
	p.badge(item.Icon, box.FromTop(72), 100, -0.15, profileColors[item.Number])
	p.Text(item.Label, box.FromTop(146), plain(normalText, ink, canvas.Centre, box.W-16))
	p.prizeCount(item.Value, box.FromBottom(34), canvas.Centre)
	if item.On {
		p.tick(box, 34)
	}
}

func (p painter) wearable(item *menu.Item, box canvas.Rect) {
	const edge = 4
	inner := box.Inset(edge, edge)
	switch {
	case item.Locked:
		p.picture(item.Picture, inner, itemRadius-edge)
		p.Panel(inner, itemRadius-edge, flat(paper.Faded(0.2)))
		price := inner.FromBottom(9).Around(inner.W, 20)
		p.Pill(price, flat(ink))
		p.Icon(icons.Lock, price.FromLeft(12), 13, 0, flat(paper))
		p.Text(item.Value, price.Middle().Moved(8, 0), plain(smallText, paper, canvas.Centre, 0))
	case item.Picture == menu.Picture{}:
		p.Icon(item.Icon, box.Middle(), 36, 0, flat(pencil.Faded(0.5)))
		p.Icon(icons.Cross, box.Middle(), 34, 0, flat(ink))
	case !p.picture(item.Picture, inner, itemRadius-edge):
		p.badge(item.Icon, box.Middle(), 36, 0, violet)
	}
	if item.On {
		p.tick(box, 22)
	}
}

// tick marks a box's corner as the chosen one's.
func (p painter) tick(box canvas.Rect, side float64) {
	at := canvas.Point{X: box.Right() - side/3, Y: box.Y + side/3}
	p.Disc(at, side+4, flat(ink))
	p.Disc(at, side, glossy(green))
	p.Icon(icons.Check, at, side*0.62, 0, flat(white))
}
