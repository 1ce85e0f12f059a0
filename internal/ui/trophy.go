package ui

import (
	"strconv"

	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
)

var medalColors = [...]canvas.Color{menu.Bronze: 0xd98c52ff, menu.Silver: 0xc9d2e0ff, menu.Gold: gold}

// medal draws a star for each rank of the medal, so that its colour is not all that tells it. The row ends at right.
func (p painter) medal(medal menu.Medal, right canvas.Point, size float64) {
	for i := range int(medal) {
		p.badge(icons.Star, right.Moved(-size/2-float64(i)*size*0.9, 0), size, 0, medalColors[medal])
	}
}

// tile draws a level's picture and name, with its prizes in Adventure, and its best time and medal in Classic.
func (p painter) tile(item *menu.Item, box canvas.Rect) {
	card := canvas.Rect{X: box.X + 6, Y: box.Y + 6, W: box.W - 12, H: 56}
	number := strconv.Itoa(item.Number)
	if !item.Selectable() {
		p.Panel(card, 10, flat(groove))
		p.Text(number, card.FromLeft(10), plain(largeText, paper, canvas.Left, 0))
		p.Icon(icons.Lock, card.Middle(), 28, 0, flat(paper))
		p.Text(text.Get("Not yet"), box.FromBottom(25), plain(smallText, pencil, canvas.Centre, 0))
		return
	}
	if item.Won != nil {
		card.H = box.H - 36
	}
	if !p.picture(item.Picture, card, 10) {
		p.postcard(item, card)
	}
	p.Text(number, card.FromLeft(11).Moved(0, 25-card.H/2), outlined(largeText, canvas.Left))
	if item.Won != nil {
		p.prizeStrip(item.Won, card)
		if item.Medal != menu.NoMedal {
			p.medal(item.Medal, card.FromRight(5).Moved(0, 16-card.H/2), 20)
		}
		p.Text(item.Label, box.FromBottom(13), plain(smallText+1, ink, canvas.Centre, box.W-8))
		return
	}
	p.medal(item.Medal, card.FromRight(5).Moved(0, 13), 24)
	p.Text(item.Label, box.FromBottom(35), plain(smallText+1, ink, canvas.Centre, box.W-8))
	p.Text(item.Value, box.FromBottom(14), plain(smallText, ink.Faded(0.72), canvas.Centre, box.W-8))
}

// prizeStrip draws a level's prizes along the foot of its picture.
func (p painter) prizeStrip(won *menu.Won, card canvas.Rect) {
	const side = 16
	strip := card.FromBottom(5).Around(shelfWidth(won, side)+12, side+7)
	p.Pill(strip, flat(paper.Faded(0.92)))
	p.shelf(won, strip.Middle(), side, p.prize)
}

// postcard stands in for the picture of a level that has none, with its sky and ground.
func (p painter) postcard(item *menu.Item, card canvas.Rect) {
	sky, horizon, scenery, ground := colorOf(item.Colors[0]), colorOf(item.Colors[1]), colorOf(item.Colors[2]), colorOf(item.Colors[3])
	p.Panel(card, 10, canvas.Paint{Color: sky, Below: horizon})
	for i := range 3 {
		// The hills differ from level to level, by remainders that have no pattern to the eye.
		width, height := card.W/6+float64((item.Number*7+i*13)%16), 34+float64((item.Number*11+i*17)%22)
		hill := canvas.Rect{X: card.X + card.W*(0.36+0.2*float64(i)) - width/2, Y: card.Bottom() - height + 4, W: width, H: height - 8}
		p.Panel(hill, float64(4+item.Number%3*8), glossy(scenery.Mixed(horizon, 0.25*float64((i+item.Number)%3))))
	}
	p.Panel(canvas.Rect{X: card.X, Y: card.Bottom() - 20, W: card.W, H: 20}, 10, flat(ground))
	p.Panel(canvas.Rect{X: card.X, Y: card.Bottom() - 20, W: card.W, H: 10}, 0, flat(ground))
	p.Panel(card, 10, canvas.Paint{Color: ink.Faded(0.18), Stroke: 1.5})
}

func (p painter) record(item *menu.Item, box canvas.Rect) {
	const nameIndent, timeWidth = 58, 190
	rank := box.FromLeft(28)
	if !item.Selectable() {
		p.Panel(box, itemRadius, canvas.Paint{Color: sand, Stroke: 2})
		p.Opacity = 0.4
		defer func() { p.Opacity = 1 }()
	}
	if item.Medal != menu.NoMedal {
		p.Disc(rank, 32, flat(ink))
		p.Disc(rank, 28, glossy(medalColors[item.Medal]))
	}
	p.Text(strconv.Itoa(item.Number), rank, plain(smallText+1, ink, canvas.Centre, 0))
	p.Text(item.Label, box.FromLeft(nameIndent), plain(normalText, ink, canvas.Left, box.W-nameIndent-timeWidth))
	p.Text(item.Value, box.FromRight(56), tabular(plain(normalText, ink, canvas.Right, 0)))
	p.Icon(item.Icon, box.FromRight(26), 18, 0, flat(ink))
}

var factColors = map[icons.Icon]canvas.Color{
	icons.Clock: cyan, icons.Bone: gold, icons.Sparkle: violet, icons.Flame: orange, icons.Net: red,
	icons.Check: green, icons.Cup: gold,
}

func (p painter) fact(item *menu.Item, box canvas.Rect) {
	p.badge(item.Icon, box.FromTop(30), 36, 0, factColors[item.Icon])
	p.Text(item.Value, box.FromTop(73), plain(largeText+4, ink, canvas.Centre, box.W-10))
	p.Text(item.Label, box.FromBottom(19), plain(smallText, pencil, canvas.Centre, box.W-6))
}

func (p painter) heading(item *menu.Item, box canvas.Rect) {
	const starSide = 30
	stars := float64(item.Medal) * starSide
	width := p.Text(item.Label, box.Middle().Moved(-stars/2, 2), plain(largeText-2, ink, canvas.Centre, box.W-stars))
	p.medal(item.Medal, box.Middle().Moved((width+stars)/2+6, 0), starSide)
}
