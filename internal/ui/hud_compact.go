package ui

import (
	"image"

	"rudi-foodi/entities"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// drawCompact is Classic's HUD over three or four views. What they share stands between the upper two, and each
// player's own figures keep to a lower corner, where there is only floor.
func (u *UI) drawCompact(views []Viewport, advise bool) {
	whole := u.inUnits(image.Rect(0, 0, u.Canvas.Width, u.Canvas.Height)).Inset(menu.Margin, menu.Margin)
	first := &u.huds[views[0].Seat]
	shared, alike := first.drawRun(u.world, whole), true
	for _, view := range views {
		alike = alike && u.huds[view.Seat].hints.showing == first.hints.showing
	}
	var hint canvas.Rect
	if advise && alike {
		hint = first.drawHint(whole)
	}
	for _, view := range views {
		h, area := &u.huds[view.Seat], u.inUnits(view.Area)
		inside := area.Inset(menu.Margin, menu.Margin)
		if advise && !alike {
			if hint = h.drawHint(inside); hint.W > inside.W-2*dogWidth {
				inside.H -= hint.H + menu.Margin/2
			}
		}
		own := h.drawDog(u.world.Player(view.Seat), inside, area.X > 0, true, 1)
		h.drawPlates(u.world, u.lensOf(view), shared, own, hint)
		if advise {
			h.drawMarkers(area, [...]canvas.Rect{shared, {}, own, hint, {}})
		}
	}
}

// drawRun shows the power-ups that are left, the treats and the time in one row, and returns what they cover.
func (h *hud) drawRun(world *scene.World, area canvas.Rect) canvas.Rect {
	const height, beside = 50, 100
	treats := area.FromTop(height/2-8).Around(figuresWidth-22, height)
	h.drawTreats(world, treats)
	h.badge(icons.Sparkle, treats.FromLeft(-beside), 25*h.swell(h.powerUps), 0, violet)
	h.Text(h.powerUps.text, treats.FromLeft(18-beside), tabular(outlined(normalText, canvas.Left)))
	h.Text(clockOf(world), treats.FromRight(-14), tabular(outlined(normalText, canvas.Left)))
	return treats.Inset(-beside-16, 0)
}

// drawDog shows only what a dog has or is using up, in the lower corner of his view. It returns what that covers.
func (h *hud) drawDog(player *scene.Player, area canvas.Rect, atRight, tagged bool, boostShowing float64) canvas.Rect {
	const row, gauge = 38, 92
	box := canvas.Rect{X: area.X, Y: area.Bottom(), W: dogWidth}
	if atRight {
		box.X = area.Right() - box.W
	}
	nextRow := func() canvas.Point {
		box.Y, box.H = box.Y-row, box.H+row
		return canvas.Point{X: box.X, Y: box.Y + row/2}
	}
	if tagged {
		at := nextRow().Moved(26, 0)
		if atRight {
			at.X = box.Right() - 26
		}
		h.drawTag(player.Seat, at)
	}
	if h.stacks.value > 0 || h.clones.value > 0 {
		h.drawStacksAndClones(nextRow())
	}
	if powers := &player.Powers; powers.Size != powerups.SizeNormal {
		icon, color := sizeLook(powers.Size)
		h.gauge(nextRow().Moved(20+gauge/2, 0).Around(gauge, 12), powers.SizeLeft/powerups.SizeSeconds, icon, 28, color)
	}
	if boostShowing > 0 {
		h.Opacity = min(1, 8*boostShowing)
		h.gauge(nextRow().Moved(20+gauge/2, 0).Around(gauge, 12), player.Boost/entities.FullBoost, icons.Paw, 28, green)
		h.Opacity = 1
	}
	return box
}

// drawStacksAndClones shows those that a dog has on a pill, from the middle of its left edge.
func (h *hud) drawStacksAndClones(left canvas.Point) {
	const height, gap = 30, 9
	indent := 33.0
	if h.soft {
		indent += 4
	}
	style := tabular(plain(smallText+1, ink, canvas.Left, 0))
	counters := [...]struct {
		counter
		icon icons.Icon
	}{{h.stacks, icons.Bolt}, {h.clones, icons.FaceHead}}
	pill := canvas.Rect{X: left.X, Y: left.Y - height/2, W: 4, H: height}
	for _, each := range counters {
		if each.value > 0 {
			pill.W += indent + h.Measure(each.text, style) + gap
		}
	}
	h.sticker(pill, height, flat(paper))
	for _, each := range counters {
		if each.value > 0 {
			h.badge(each.icon, left.Moved(17, 0), 21*h.swell(each.counter), 0, powerColor(powerups.Speed))
			left.X += indent + h.Text(each.text, left.Moved(indent, 0), style) + gap
		}
	}
}

// dogWidth is the room that drawDog needs in a corner.
const dogWidth = 140
