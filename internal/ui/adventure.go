package ui

import (
	"image"
	"strconv"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/internal/ui/portrait"
	"rudi-foodi/scene"
)

// adventureHUD is the HUD under rules with jobs. It tells everything in pictures, and keeps to the screen's edges.
// The players share the step, the prizes and the advice, and each has his own signs over his view.
type adventureHUD struct {
	painter
	*viewState

	world    *scene.World
	level    *level.Level
	visit    int // tells this level's portraits from those of earlier ones
	subjects map[level.Ref]*subject

	line      quest.Line // that is on show
	lineAge   float64    // seconds
	lineWaits bool       // for a press

	attention attention
	step      stepCard
	prizes    prizeBar
	advice    advice
	sounds    []heard
	signs     [input.Seats]signs
}

// subject is something in the level that has been asked for as a picture.
type subject struct {
	portrait.Subject
	key string
}

// enter forgets the last level.
func (a *adventureHUD) enter(world *scene.World) {
	*a = adventureHUD{
		painter: a.painter, viewState: a.viewState,
		world: world, level: world.Level, visit: a.visit + 1, subjects: map[level.Ref]*subject{},
	}
}

func (a *adventureHUD) follow(world *scene.World) {
	if a.world != world || a.level != world.Level {
		a.enter(world)
	}
}

func (a *adventureHUD) observe(event scene.Event, world *scene.World) {
	a.follow(world)
	a.hear(event)
	a.advice.observe(event)
	switch event.Kind {
	case scene.LevelBegan:
		a.enter(world)
	case scene.Scripted:
		a.step.observe(event.Signal)
		a.prizes.observe(event.Signal)
	}
}

func (u *UI) animateAdventure(dt float64) {
	a := &u.adventure
	a.follow(u.world)
	a.line, a.lineAge, a.lineWaits = u.game.Line()
	own := u.game.Own()
	for player := range u.game.Locals() {
		a.signs[player.Seat].onPad = player.Seat != own.Seat
		a.animateSigns(player, viewCone{u.game.Cameras[player.Seat].View, u.huds[player.Seat].aspect, u.world.Terrain.Field}, dt)
		a.animateGateSign(&a.signs[player.Seat], player, u.game, dt)
	}
	a.attention.animate(own, u.game.Frozen(), u.world.Quest.Showing(), dt)
	a.animateStep(&a.signs[own.Seat].task, dt)
	a.prizes.animate(u.world, a.attention.resting(), dt)
	a.animateAdvice(own, dt)
	a.animateSounds(dt)
}

// drawAdventure lays the HUD over some views. With several, the step stands between the upper two.
func (u *UI) drawAdventure(views []Viewport, advise bool) {
	a, whole := &u.adventure, u.inUnits(image.Rect(0, 0, u.Canvas.Width, u.Canvas.Height))
	inside := whole.Inset(menu.Margin, menu.Margin)
	a.drawInsetFrame(u.inUnits(views[0].Inset))
	var taken [6]canvas.Rect
	taken[0] = a.drawPrizes(inside)
	room := inside
	room.W = taken[0].X - inside.X - menu.Margin
	taken[1] = a.drawStep(room, len(views) > 1, whole.Middle().X)
	panel := berth{area: inside.Inset(dogWidth, 0), low: true}
	if len(views) == 1 {
		panel = topBerth(inside, taken[0], taken[1])
	}
	if advise {
		taken[2] = a.drawAdvice(panel)
	}
	if panel.low && u.card.showing() {
		panel.area.H = whole.H - cardRoom - panel.area.Y
	}
	for i, view := range views {
		h, area, player := &u.huds[view.Seat], u.inUnits(view.Area), u.world.Player(view.Seat)
		taken[3] = h.drawDog(player, area.Inset(menu.Margin, menu.Margin), area.X > 0, u.game.Players() > 1, a.signs[view.Seat].boost)
		eye := u.lensOf(view)
		if partner := u.game.Partner(); partner != nil {
			u.huds[partner.Seat].drawDog(partner, inside, true, true, a.signs[partner.Seat].boost)
		}
		if len(views) == 1 {
			taken[4] = eye.dogBox(player) // which the line must not cover either
			taken[4] = a.drawSpeech(eye, taken[:5])
		}
		if i == 0 && taken[4] == (canvas.Rect{}) {
			taken[4] = a.drawCaption(panel)
		}
		if partner := u.game.Partner(); partner != nil {
			a.drawOffer(&a.signs[partner.Seat], eye, eye.dogBox(partner), taken[:2], taken[4])
		}
		h.drawPlates(u.world, eye, taken[:5]...)
		if advise {
			a.drawSigns(h, player, eye, taken)
			a.drawSounds(h, player, eye, taken[:5])
		}
	}
}

// drawInsetFrame is wide enough to hide the square corners of the picture in it.
func (a *adventureHUD) drawInsetFrame(picture canvas.Rect) {
	const border, radius = 7, 20
	if picture.W > 2*radius {
		outer := picture.Inset(-border/2, -border/2)
		a.Panel(outer.Inset(-rim, -rim), radius+rim, canvas.Paint{Color: ink, Stroke: border})
		a.Panel(outer, radius, canvas.Paint{Color: paper, Stroke: border + 1})
	}
}

// berth is the place of the one panel that holds the hint or a caption.
type berth struct {
	area canvas.Rect
	low  bool // at the bottom middle, between split views, and not at the top right
}

// topBerth lies above the dogs: beside the prizes or, on a narrow screen, under them and the step.
func topBerth(area, prizes, step canvas.Rect) berth {
	const gap, least = 20, 520
	if left, right := area.X+widestStep+gap, area.Right()-prizesWidth-gap; right-left >= least {
		return berth{area: canvas.Rect{X: left, Y: area.Y - 4, W: right - left, H: area.H}}
	}
	area.Y = max(prizes.Bottom(), step.Bottom()) + gap/2
	return berth{area: area}
}

// place returns a panel's box, which has yet to come a distance from the screen's edge.
func (b berth) place(width, height, toCome float64) canvas.Rect {
	half := max(height, medallion) / 2
	if b.low {
		return b.area.FromBottom(half-toCome).Around(width, height)
	}
	return canvas.Point{X: b.area.Right() - width/2, Y: b.area.Y + half - toCome}.Around(width, height)
}

// medallion is the diameter of the picture on a panel.
const medallion = 54

// drawPanel leaves room for a medallion at the left end, if there is to be one, and returns its middle.
func (p painter) drawPanel(box canvas.Rect, pictured bool) canvas.Point {
	const radius = 20
	at := box.FromLeft(medallion / 2)
	if !pictured {
		p.sticker(box, radius, flat(paper))
		return at
	}
	p.sticker(canvas.Rect{X: box.X + medallion/4, Y: box.Y, W: box.W - medallion/4, H: box.H}, radius, flat(paper))
	p.sticker(at.Around(medallion, medallion), medallion, glossy(sky))
	return at
}

// hasPicture reports whether there is a picture of something.
func (a *adventureHUD) hasPicture(ref level.Ref) bool {
	return a.subject(ref).Parts != nil || ref.Sort.IsDog() || ref.Sort == level.SortTreat || ref.Sort == level.SortPowerUp
}

func (a *adventureHUD) subject(ref level.Ref) *subject {
	ref = portrait.Likeness(a.level, ref)
	if a.subjects[ref] == nil {
		a.subjects[ref] = &subject{portrait.Of(a.level, ref), strconv.Itoa(a.visit) + " " + strconv.Itoa(len(a.subjects))}
	}
	return a.subjects[ref]
}

// picture draws something of the level, or a flag if it is only a place. A wash makes a shadow of it.
func (a *adventureHUD) picture(ref level.Ref, at canvas.Point, size float64, wash canvas.Color) {
	if s := a.subject(ref); s.Parts != nil {
		a.Stick(a.Photo(s.key, func() *image.NRGBA { return portrait.Paint(s.Subject) }), at.Around(size, size), 0, wash)
		return
	}
	icon, color, angle := icons.Flag, orange, 0.0
	switch ref.Sort {
	case level.SortRudi, level.SortDogs:
		icon = icons.FaceHead
	case level.SortTreat:
		icon, color, angle = icons.Bone, gold, -0.6
	case level.SortPowerUp:
		icon, color = icons.Sparkle, violet
	}
	if wash != 0 {
		a.Icon(icon, at, 0.8*size, angle, flat(wash))
	} else {
		a.badge(icon, at, 0.72*size, angle, color)
	}
}

// fade moves a share toward 1 or 0, which takes a fifth of a second.
func fade(share float64, on bool, dt float64) float64 {
	const seconds = 0.2
	if !on {
		dt = -dt
	}
	return motion.Clamp(share+dt/seconds, 0, 1)
}

// slide returns what share of the way off the screen something is that shows by a share. With motion reduced it
// fades where it is.
func (a *adventureHUD) slide(showing float64) float64 {
	if a.bounce == 0 {
		a.Opacity = showing
		return 0
	}
	return (1 - showing) * (1 - showing)
}

// arrive makes what shows by a share solid almost at once, and returns how far it has yet to move.
func (a *adventureHUD) arrive(showing float64) float64 {
	const distance = 14
	a.Opacity = min(1, 3*showing)
	return distance * a.bounce * (1 - motion.EaseOutBack(showing))
}

// paragraph is text that has been broken into lines.
type paragraph struct {
	lines         []string
	style         canvas.Style
	width, height float64
}

// paragraph sets text in one line if it fits, and otherwise in several of much the same length.
func (p painter) paragraph(words string, room float64) paragraph {
	const spacing, slack = 1.2, 1.2
	para := paragraph{style: plain(smallText+2, ink, canvas.Left, room)}
	if p.Measure(words, para.style) > room {
		para.style.Size = smallText + 1
	}
	if para.lines = p.Wrap(words, para.style); len(para.lines) > 1 {
		even := para.style
		even.Room = min(room, slack*p.Measure(words, even)/float64(len(para.lines)))
		if lines := p.Wrap(words, even); len(lines) == len(para.lines) {
			para.lines = lines
		}
	}
	for _, line := range para.lines {
		para.width, para.height = max(para.width, min(room, p.Measure(line, para.style))), para.height+spacing*para.style.Size
	}
	return para
}

// write draws a paragraph from the middle of its left edge.
func (p painter) write(para paragraph, left canvas.Point) {
	for i, line := range para.lines {
		p.Text(line, left.Moved(0, para.height*((float64(i)+0.5)/float64(len(para.lines))-0.5)), para.style)
	}
}
