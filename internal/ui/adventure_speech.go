package ui

import (
	"rudi-foodi/internal/render/actors"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/menu"
)

// speaking reports whether a line is on show.
func (a *adventureHUD) speaking() bool { return a.lineWaits || a.line.Covers(a.line.From+a.lineAge) }

// speech returns what is being said, how plainly it shows, and how far it has yet to settle.
func (a *adventureHUD) speech(room float64) (words paragraph, opacity, unsettled float64) {
	const fadeSeconds = 0.08
	line, now := a.line, a.line.From+a.lineAge
	if !a.speaking() {
		return words, 0, 0
	}
	words = a.paragraph(text.FromLevel(a.level.Lines[line.Text]), room)
	if a.lineWaits {
		return words, 1, a.unsettled(a.lineAge)
	}
	return words, motion.Progress(now, line.To, line.To-fadeSeconds), a.unsettled(a.lineAge)
}

// drawGoOn puts the control that dismisses a waiting line on the upper right corner of its box.
func (a *adventureHUD) drawGoOn(box canvas.Rect) {
	if a.lineWaits {
		key := a.controls(level.ActionNose, a.device).caps[0]
		a.keycap(key, canvas.Point{X: box.Right() - a.capWidth(key), Y: box.Y - 9})
	}
}

// drawSpeech puts the line over its speaker, and returns what it covers: nothing, if he is out of sight or there is no
// room there.
func (a *adventureHUD) drawSpeech(eye lens, taken []canvas.Rect) canvas.Rect {
	const widest, padding, tail = 300, 16, 20
	who := a.line.Who
	words, opacity, unsettled := a.speech(widest)
	if opacity == 0 || who.Sort == level.SortNone {
		return canvas.Rect{}
	}
	body := a.world.Quest.Locate(who)
	head, framed := eye.find(body.Base.Sub(body.Step.Scale(1 - a.alpha)).Raised(actors.DrawnHeight(a.world, who, body.Height) + 0.5))
	height := words.height + 12
	box := head.Moved(0, -tail-height/2+10*unsettled).Around(words.width+2*padding, height)
	box = keptInside(box, eye.area.Inset(menu.Margin, menu.Margin))
	if !framed || box.Bottom() > head.Y || overlapsAny(box, taken) {
		return canvas.Rect{}
	}
	a.Opacity = opacity
	a.balloon(box, 20, head.X)
	a.write(words, box.FromLeft(padding))
	a.drawGoOn(box)
	a.Opacity = 1
	return box
}

// drawCaption puts the line in its berth, beside a picture of its speaker, and returns what it covers.
func (a *adventureHUD) drawCaption(at berth) canvas.Rect {
	const widest, padding = 300, 14
	who, indent := a.line.Who, float64(padding)
	words, opacity, unsettled := a.speech(min(widest, at.area.W-medallion-2*padding))
	if opacity == 0 {
		return canvas.Rect{}
	}
	if a.hasPicture(who) {
		indent = medallion + 12
	}
	box := at.place(indent+words.width+padding, max(38, words.height+10), 12*unsettled)
	a.Opacity = opacity
	if middle := a.drawPanel(box, a.hasPicture(who)); a.hasPicture(who) {
		a.picture(who, middle, medallion-2, 0)
	}
	a.write(words, box.FromLeft(indent))
	a.drawGoOn(box)
	a.Opacity = 1
	return box
}
