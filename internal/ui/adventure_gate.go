package ui

import (
	"strconv"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/render/fixtures"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

func (a *adventureHUD) animateGateSign(s *signs, player *scene.Player, g *game.Game, dt float64) {
	gate, nearest := -1, 24.0
	for i := range a.level.Gates {
		if distance := a.level.Gates[i].At.Distance(player.Position); distance < nearest && a.world.Quest.Gates[i] != quest.Absent {
			gate, nearest = i, distance
		}
	}
	if s.gateShowing == 0 {
		if s.gate = gate; gate >= 0 {
			s.gatePicture = g.LevelPicture(a.level.Gates[gate].To)
		}
	}
	s.gateShowing = fade(s.gateShowing, gate == s.gate && gate >= 0, dt)
}

// drawGateSign names the level behind the gate that he is near, with its prizes.
func (a *adventureHUD) drawGateSign(s *signs, eye lens, taken []canvas.Rect) {
	const padding, row, prizeSide, photoHeight = 24, 30, 23, 104
	if s.gateShowing == 0 {
		return
	}
	gate, book := &a.level.Gates[s.gate], a.world.Book()
	if _, framed := eye.find(gate.At.Raised(2)); !framed || !book.Has(gate.To) {
		return
	}
	name := a.paragraph(text.FromLevel(book.Name(gate.To)), 260)
	width, height := max(name.width, row*float64(level.Prizes))+2*padding, name.height+16
	if gate.To != level.Home {
		height += row
	}
	photo := 0.0
	if s.gatePicture != (menu.Picture{}) && a.world.Quest.Gates[s.gate] == quest.Open {
		photo = photoHeight
	}
	height += photo
	top, _ := eye.find(gate.At.Raised(fixtures.GateTop))
	box := keptInside(top.Moved(0, -height/2-12).Around(width, height), eye.area.Inset(menu.Margin, menu.Margin))
	for _, other := range taken[:2] {
		if box.Overlaps(other) {
			box.Y = other.Bottom() + 12
		}
	}
	a.Opacity = s.gateShowing
	a.sticker(box, 20, flat(paper))
	if photo > 0 {
		a.painter.picture(s.gatePicture, box.FromTop(photo/2+5).Around(box.W-16, photo-6), 14)
		box.Y, box.H = box.Y+photo, box.H-photo
	}
	if at := (canvas.Point{X: box.X, Y: box.Middle().Y}); gate.To != level.Home {
		a.Disc(at, 36, flat(ink))
		a.Text(strconv.Itoa(gate.To), at, plain(smallText+2, paper, canvas.Centre, 0))
	}
	a.write(name, box.FromTop(name.height/2+8).Moved(-name.width/2, 0))
	switch foot := box.FromBottom(row/2 + 6); {
	case gate.To == level.Home:
	case a.world.Quest.Gates[s.gate] != quest.Open:
		a.Icon(icons.Lock, foot, prizeSide+3, 0, flat(pencil))
	default:
		for prize := range level.Prizes {
			a.prize(prize, a.world.Prizes.In(gate.To).Has(prize), foot.Moved(row*(float64(prize)-float64(level.Prizes-1)/2), 0), prizeSide)
		}
	}
	a.Opacity = 1
}
