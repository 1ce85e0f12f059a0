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

// prizeBar shows a level's five prizes, and under them the card of a toy that has just been found.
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

// drawPrizes draws in the top right corner of an area, and returns what it covers.
func (a *adventureHUD) drawPrizes(area canvas.Rect) canvas.Rect {
	const height, slot, padding = 46, 40, 8
	if a.level.Number == level.Home {
		return a.drawTotal(area, height)
	}
	b, won, style := &a.prizes, a.world.Prizes.In(a.level.Number), tabular(plain(smallText+1, ink, canvas.Left, 0))
	goal := strconv.Itoa(a.world.Goal)
	count := a.Measure(goal+"/"+goal, style) + 6
	opened := b.open * float64(1+len(a.level.Toys)) // slots, which come one after another
	width := 2*padding + slot*(1+opened) + count
	box := canvas.Rect{X: area.Right() - width, Y: area.Y, W: width, H: height}
	a.sticker(box, height, flat(paper))
	left := box.FromLeft(padding)
	for prize := range level.PrizeToy + level.Prize(len(a.level.Toys)) {
		size := 0.75 * slot * (1 + 0.9*a.bounce*math.Sin(math.Pi*b.fresh[prize]))
		if prize != level.PrizeDinner {
			open := min(opened, 1)
			if opened -= open; open > 0.4 {
				a.prizeHere(prize, won.Has(prize), left.Moved(open*slot/2, 0), open*size)
			}
			left.X += open * slot
			continue
		}
		a.prize(prize, won.Has(prize) || b.open == 0, left.Moved(slot/2, 0), min(size*(1+0.3*a.bounce*b.treats.jump), slot))
		style.Align = canvas.Centre
		a.Text(b.treats.text+"/"+goal, left.Moved(slot+count/2-2, 0), style)
		left.X += slot + count
	}
	box.H += a.drawToyCard(box)
	return box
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

func (a *adventureHUD) drawTotal(area canvas.Rect, height float64) canvas.Rect {
	const indent, padding = 54, 18
	total, style := strconv.Itoa(a.world.Prizes.Total()), tabular(plain(largeText, ink, canvas.Left, 0))
	width := indent + a.Measure(total, style) + padding
	box := canvas.Rect{X: area.Right() - width, Y: area.Y, W: width, H: height}
	a.sticker(box, height, flat(paper))
	a.badge(icons.Cup, box.FromLeft(28), 32, 0, gold)
	a.Text(total, box.FromLeft(indent), style)
	return box
}

// drawToyCard returns how much room it takes under the bar.
func (a *adventureHUD) drawToyCard(bar canvas.Rect) float64 {
	const side, padding, fadeSeconds, below = 76, 14, 0.3, 14
	b := &a.prizes
	if b.toyLeft == 0 {
		return 0
	}
	a.Opacity = min(1, b.toyLeft/fadeSeconds)
	name := a.paragraph(text.FromLevel(a.level.Toys[b.toy].Title), bar.W-side-padding)
	box := canvas.Rect{Y: bar.Bottom() + below, W: side + name.width + 2*padding, H: max(side, name.height+padding)}
	box.X = bar.Right() - box.W + 60*a.unsettled(toyCardSeconds-b.toyLeft)
	a.sticker(box, 24, selectedFill)
	a.picture(level.Ref{Sort: level.SortToy, Index: b.toy}, box.FromLeft(side/2+4), side, 0)
	a.write(name, box.FromLeft(side+padding-4))
	a.Opacity = 1
	return below + box.H
}
