package ui

import (
	"math"
	"strconv"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/scene"
)

// prizeBar shows the treat count. Under it come a level's five prizes, and the card of a toy that has just been found.
type prizeBar struct {
	fresh   [level.Prizes]float64 // from 1, as it is won, to 0
	treats  counter
	toy     int
	toyLeft float64 // seconds
	news    float64 // seconds since the level began, or a prize was won
	open    float64 // from 0, with only the treats, to 1
}

const toyCardSeconds = 4

func (b *prizeBar) observe(signal quest.Signal) {
	switch signal.Kind {
	case quest.PrizeWon:
		b.fresh[signal.Index], b.news = 1, 0
	case quest.ToyFound:
		b.toy, b.toyLeft = signal.Index, toyCardSeconds
	}
}

func (b *prizeBar) animate(world *scene.World, wanted bool, dt float64) {
	const swellSeconds = 0.9
	b.news += dt
	b.open = fade(b.open, wanted || b.news < readingSeconds, dt)
	b.treats.update(min(world.Score, world.Goal), dt)
	b.toyLeft = max(0, b.toyLeft-dt)
	for i := range b.fresh {
		b.fresh[i] = max(0, b.fresh[i]-dt/swellSeconds)
	}
}

// prizesWidth is the room that the row of prizes takes.
const prizesWidth = 164

// drawPrizes draws in the top right corner of an area, and returns what it covers.
func (a *adventureHUD) drawPrizes(area canvas.Rect) canvas.Rect {
	if a.level.Number == level.Home {
		return a.drawCount(area, icons.Cup, 0, strconv.Itoa(a.world.Prizes.Total()), "")
	}
	box := a.drawCount(area, icons.Bone, -0.6, a.prizes.treats.text, "/"+strconv.Itoa(a.world.Goal))
	if a.prizes.open > 0 || a.prizes.toyLeft > 0 {
		box.X, box.W = area.Right()-prizesWidth, prizesWidth
		box.H += a.drawPrizeRow(box)
	}
	box.H += a.drawToyCard(box)
	return box
}

// drawCount shows a number and its goal beside a medal, which is large enough for its icon to jump in.
func (a *adventureHUD) drawCount(area canvas.Rect, icon icons.Icon, angle float64, count, goal string) canvas.Rect {
	const side, height, gap, padding = 46, 34, 11, 12
	large, small := tabular(plain(normalText+2, ink, canvas.Right, 0)), tabular(plain(smallText, pencil, canvas.Right, 0))
	after := a.Measure(goal, small) + 1
	width := side + gap + a.Measure(count, large) + after + padding
	box := canvas.Rect{X: area.Right() - width, Y: area.Y, W: width, H: side}
	a.sticker(canvas.Rect{X: box.X + side/4, Y: box.Y + (side-height)/2, W: width - side/4, H: height}, height, flat(paper))
	medal := box.FromLeft(side / 2)
	a.sticker(medal.Around(side, side), side, glossy(sky))
	a.badge(icon, medal, 0.66*side*(1+0.25*a.bounce*a.prizes.treats.jump), angle, gold)
	a.Text(count, box.FromRight(padding+after), large)
	if goal != "" {
		a.Text(goal, box.FromRight(padding).Moved(0, 2), small)
	}
	return box
}

// drawPrizeRow returns how much room it takes under the count.
func (a *adventureHUD) drawPrizeRow(count canvas.Rect) float64 {
	const slot, height, padding, below = 30, 34, 7, 12
	b, won, prizes := &a.prizes, a.world.Prizes.In(a.level.Number), level.PrizeToy+level.Prize(len(a.level.Toys))
	width := 2*padding + slot*float64(prizes)
	box := canvas.Rect{X: count.Right() - width, Y: count.Bottom() + below - a.arrive(b.open), W: width, H: height}
	a.sticker(box, height, flat(paper))
	for prize := range prizes {
		size := 0.75 * slot * (1 + 0.9*a.bounce*math.Sin(math.Pi*b.fresh[prize]))
		a.prizeHere(prize, won.Has(prize), box.FromLeft(padding+slot*(float64(prize)+0.5)), size)
	}
	a.Opacity = 1
	return below + height
}

// prizeHere is prize for the level that is being played, whose toys have pictures.
func (a *adventureHUD) prizeHere(prize level.Prize, won bool, at canvas.Point, size float64) {
	switch toy := (level.Ref{Sort: level.SortToy, Index: int(prize) - int(level.PrizeToy)}); {
	case toy.Index < 0 || toy.Index >= len(a.level.Toys):
		a.prize(prize, won, at, size)
	case won:
		a.picture(toy, at, size/0.75, 0)
	default: // its shadow says what to look for
		a.picture(toy, at, 1.2*size, unwon)
	}
}

// unwon is the colour of the shadow of a prize.
const unwon canvas.Color = 0xc4b59eff

// prize draws the sign of a prize, or its shadow.
func (p painter) prize(prize level.Prize, won bool, at canvas.Point, size float64) {
	icon, angle := icons.Ball, 0.0
	switch prize {
	case level.PrizeJob:
		icon = icons.Cup
	case level.PrizeDinner:
		icon, angle = icons.Bone, -0.6
	}
	if won {
		p.badge(icon, at, size, angle, gold)
	} else {
		p.Icon(icon, at, size, angle, flat(unwon))
	}
}

// drawToyCard returns how much room it takes under the bar.
func (a *adventureHUD) drawToyCard(bar canvas.Rect) float64 {
	const side, padding, fadeSeconds, below = 76, 14, 0.3, 14
	b := &a.prizes
	if b.toyLeft == 0 {
		return 0
	}
	a.Opacity = min(1, b.toyLeft/fadeSeconds)
	name := a.paragraph(text.FromLevel(a.level.Toys[b.toy].Title), prizesWidth)
	box := canvas.Rect{Y: bar.Bottom() + below, W: side + name.width + 2*padding, H: max(side, name.height+padding)}
	box.X = bar.Right() - box.W + 60*a.unsettled(toyCardSeconds-b.toyLeft)
	a.sticker(box, 24, selectedFill)
	a.picture(level.Ref{Sort: level.SortToy, Index: b.toy}, box.FromLeft(side/2+4), side, 0)
	a.write(name, box.FromLeft(side+padding-4))
	a.Opacity = 1
	return below + box.H
}
