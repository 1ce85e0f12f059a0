package ui

import (
	"math"
	"strconv"

	"rudi-foodi/camera"
	"rudi-foodi/entities"
	"rudi-foodi/internal/canvas"
	"rudi-foodi/internal/menu"
	"rudi-foodi/internal/motion"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// meterRate is how fast a meter closes on its value: 20% of the gap per 60 Hz frame.
var meterRate = motion.RatePerSecond(0.2)

// hud is what one player sees over his view.
type hud struct {
	painter
	*look

	treats, stacks, clones, powerUps counter
	fed                              float64 // the share of the goal that the meter shows
	aspect                           float64 // of the view, when it was last drawn
	hints                            hints
	treatMarker, catcherMarker       marker
}

// counter is a number that jumps when it changes.
type counter struct {
	value int
	text  string
	jump  float64 // from 1, at the change, to 0
}

func (c *counter) follow(value int, dt float64) {
	const seconds = 0.3
	c.jump = max(0, c.jump-dt/seconds)
	if c.text != "" && value != c.value {
		c.jump = 1
	}
	if c.text == "" || value != c.value {
		c.value, c.text = value, strconv.Itoa(value)
	}
}

// swell returns the scale of a counter's icon.
func (h *hud) swell(c counter) float64 { return 1 + h.bounce*0.3*c.jump*c.jump }

// animate eases the figures toward the player's for dt seconds.
func (h *hud) animate(world *scene.World, player *scene.Player, view camera.View, dt float64) {
	h.treats.follow(min(world.Score, world.Goal), dt)
	h.stacks.follow(player.Powers.Stacks, dt)
	h.clones.follow(len(player.Pack.Ring()), dt)
	h.powerUps.follow(world.PowerUps.Count(), dt)
	h.fed = meterRate.Approach(h.fed, float64(h.treats.value)/float64(world.Goal), dt)
	h.hints.animate(world, player, dt)
	h.aimMarkers(world, player, sight{view, h.aspect})
	h.treatMarker.animate(dt)
	h.catcherMarker.animate(dt)
}

// draw fills one view's area. Hints and markers are only for someone who can act on them.
func (h *hud) draw(world *scene.World, player *scene.Player, area canvas.Rect, advise bool) {
	const figuresWidth = 284
	h.aspect = area.W / area.H
	inside := area.Inset(menu.Margin, menu.Margin)
	figures := canvas.Rect{X: inside.X, Y: inside.Y, W: figuresWidth, H: 136}
	h.drawTreats(world, canvas.Rect{X: figures.X + 22, Y: figures.Y + 2, W: figures.W - 22, H: 50})
	h.drawBoost(player, canvas.Rect{X: figures.X + 22, Y: figures.Y + 70, W: 170, H: 16})
	h.drawCounters(canvas.Point{X: figures.X + 16, Y: figures.Y + 120})
	if player.Powers.Size != powerups.SizeNormal {
		h.drawSize(&player.Powers, canvas.Rect{X: figures.X + 22, Y: figures.Bottom() + 18, W: 130, H: 16})
		figures.H += 44
	}
	place := h.drawLevel(world, canvas.Rect{X: figures.Right() + menu.Margin, Y: inside.Y, W: inside.W - figures.W - menu.Margin})
	if advise {
		h.drawMarkers(area, figures, place, h.drawHint(inside))
	}
}

func (h *hud) drawTreats(world *scene.World, box canvas.Rect) {
	const indent, padding = 50, 20
	h.sticker(box, box.H, flat(paper))
	h.badge(canvas.Bone, box.FromLeft(8), 64*h.swell(h.treats), -0.6-0.4*h.bounce*h.treats.jump, gold)
	h.Text(h.treats.text, box.FromLeft(indent+42), tabular(plain(titleText-2, ink, canvas.Right, 0)))
	h.Text("/"+strconv.Itoa(world.Goal), box.FromLeft(indent+45).Moved(0, 5), plain(smallText+1, pencil, canvas.Left, 0))
	const figuresWidth = 88
	meter := canvas.Rect{X: box.X + indent + figuresWidth, Y: box.Middle().Y - 8, W: box.W - indent - figuresWidth - padding, H: 16}
	h.Meter(meter, h.fed, groove, canvas.Paint{Color: gold, Below: orange})
}

// gauge is a meter that stands by itself, with an icon at its left end.
func (h *hud) gauge(box canvas.Rect, share float64, icon canvas.Icon, size float64, color canvas.Color) {
	h.sticker(box, box.H, flat(pencil))
	h.Meter(box, share, 0, glossy(color))
	h.badge(icon, box.FromLeft(-5), size, 0, color)
}

func (h *hud) drawBoost(player *scene.Player, box canvas.Rect) {
	color, size := green, 36.0
	if player.Zooming {
		color, size = orange, 44+2*math.Sin(h.time*14)
	}
	h.gauge(box, player.Boost/entities.FullBoost, canvas.Bolt, size, color)
}

func (h *hud) drawSize(powers *powerups.Powers, box canvas.Rect) {
	icon, color, name := canvas.Swell, canvas.Color(0xffdd22ff), "Big "
	if powers.Size == powerups.SizeSmall {
		icon, color, name = canvas.Shrink, 0xff3333ff, "Small "
	}
	h.gauge(box, powers.SizeLeft/powerups.SizeSeconds, icon, 32, color)
	seconds := strconv.Itoa(int(math.Ceil(max(0, powers.SizeLeft))))
	h.Text(name+seconds, box.FromRight(-14), tabular(outlined(smallText+2, canvas.Left, 0)))
}

func (h *hud) drawCounters(at canvas.Point) {
	const iconSide, spacing = 30, 34
	for _, each := range [...]struct {
		counter
		icon  canvas.Icon
		color canvas.Color
	}{{h.stacks, canvas.Chevrons, blue}, {h.clones, canvas.Paw, pink}, {h.powerUps, canvas.Sparkle, violet}} {
		h.badge(each.icon, at, iconSide*h.swell(each.counter), 0, each.color)
		at.X += iconSide/2 + 9
		at.X += max(normalText, h.Text(each.text, at, tabular(outlined(normalText+2, canvas.Left, 0)))) + spacing
	}
}

// drawLevel shows the level and its time at the right end of room, and returns what they cover.
func (h *hud) drawLevel(world *scene.World, room canvas.Rect) canvas.Rect {
	const height, indent, padding = 42, 50, 18
	style := plain(normalText, ink, canvas.Left, room.W-indent-padding)
	width := indent + min(style.Room, h.Measure(world.Level.Name, style)) + padding
	box := canvas.Rect{X: room.Right() - width, Y: room.Y + 2, W: width, H: height}
	h.sticker(box, height, flat(paper))
	h.Disc(box.FromLeft(height/2+1), height-8, flat(ink))
	h.Text(strconv.Itoa(world.Level.Number), box.FromLeft(height/2+1), plain(smallText+2, paper, canvas.Centre, 0))
	h.Text(world.Level.Name, box.FromLeft(indent), style)

	ticks := world.Totals.Ticks
	if world.Setup.Single {
		ticks = world.LevelTicks
	}
	h.Text(menu.Clock(ticks), box.FromRight(padding-6).Moved(0, height+6), tabular(outlined(normalText, canvas.Right, 0)))
	box.H += height
	return box
}
