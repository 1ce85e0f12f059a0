package ui

import (
	"math"
	"strconv"

	"rudi-foodi/camera"
	"rudi-foodi/entities"
	"rudi-foodi/internal/render/actors"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/powerups"
	"rudi-foodi/scene"
)

// meterRate is how fast a meter closes on its value: 20% of the gap per 60 Hz frame.
var meterRate = motion.RatePerSecond(0.2)

const figuresWidth = 284

// hud is what one player sees over his view.
type hud struct {
	painter
	*viewState

	treats, stacks, clones, powerUps counter
	fed                              float64 // the share of the goal that the meter shows
	aspect                           float64 // of the view, when it was last drawn
	hints                            hints
	plates                           plates
	treatMarker, catcherMarker       marker
	docks                            bool // markers keep to the very edge of the view
}

// counter is a number that jumps when it changes.
type counter struct {
	value int
	text  string
	jump  float64 // from 1, at the change, to 0
}

func (c *counter) update(value int, dt float64) {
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
	h.treats.update(min(world.Score, world.Goal), dt)
	h.stacks.update(player.Powers.Stacks, dt)
	h.clones.update(len(player.Pack.Ring()), dt)
	h.powerUps.update(world.PowerUps.Count(), dt)
	h.fed = meterRate.Approach(h.fed, float64(h.treats.value)/float64(world.Goal), dt)
	h.hints.animate(world, player, dt)
	cone := viewCone{view, h.aspect, world.Terrain.Field}
	h.plates.animate(world, player, cone, dt)
	h.aimMarkers(world, player, cone)
	h.treatMarker.animate(dt)
	h.catcherMarker.animate(dt)
}

// drawShared shows what all players have in common in the screen's top corners, and returns what it covers.
func (h *hud) drawShared(world *scene.World, screen canvas.Rect, toBeat int) [2]canvas.Rect {
	inside := screen.Inset(menu.Margin, menu.Margin)
	treats := canvas.Rect{X: inside.X, Y: inside.Y, W: figuresWidth, H: 56}
	h.drawTreats(world, canvas.Rect{X: treats.X + 22, Y: treats.Y + 2, W: treats.W - 22, H: 50})
	room := canvas.Rect{X: treats.Right() + menu.Margin, Y: inside.Y, W: inside.W - treats.W - menu.Margin}
	return [...]canvas.Rect{treats, h.drawLevel(world, room, toBeat)}
}

// drawOwn shows a player's own figures at the top left of an area, below the treats if those are there.
// It returns what it covers.
func (h *hud) drawOwn(player *scene.Player, area, treats canvas.Rect, tagged bool) canvas.Rect {
	box := canvas.Rect{X: area.X, Y: area.Y, W: figuresWidth - 40, H: 82}
	if box.Overlaps(treats) {
		box.Y = treats.Bottom() + 5
	}
	boost := canvas.Rect{X: box.X + 22, Y: box.Y + 12, W: 170, H: 16}
	if tagged {
		h.drawTag(player.Seat, boost.FromRight(-6))
		boost.W -= 38
	}
	h.drawBoost(player, boost)
	box.W = max(box.W, h.drawCounters(canvas.Point{X: box.X + 2, Y: box.Y + 62}))
	if player.Powers.Size != powerups.SizeNormal {
		h.drawSize(&player.Powers, canvas.Rect{X: box.X + 22, Y: box.Bottom() + 20, W: 120, H: 16})
		box.H += 44
	}
	return box
}

// drawTag names a player, in the colour of his collar.
func (p painter) drawTag(seat int, at canvas.Point) {
	tag := at.Around(50, 28)
	p.sticker(tag, tag.H, glossy(seatColor(seat)))
	p.Text(text.GetIn("player's tag", "P%d", seat+1), at, plain(smallText+2, ink, canvas.Centre, 0))
}

func seatColor(seat int) canvas.Color {
	return canvas.RGB(actors.Collars[seat].RGB()).Mixed(white, 0.25)
}

func (h *hud) drawTreats(world *scene.World, box canvas.Rect) {
	const indent, padding = 50, 20
	h.sticker(box, box.H, flat(paper))
	h.badge(icons.Bone, box.FromLeft(8), 64*h.swell(h.treats), -0.6-0.4*h.bounce*h.treats.jump, gold)
	h.Text(h.treats.text, box.FromLeft(indent+42), tabular(plain(titleText-2, ink, canvas.Right, 0)))
	h.Text("/"+strconv.Itoa(world.Goal), box.FromLeft(indent+45).Moved(0, 5), plain(smallText+1, pencil, canvas.Left, 0))
	const digits = 88
	meter := canvas.Rect{X: box.X + indent + digits, Y: box.Middle().Y - 8, W: box.W - indent - digits - padding, H: 16}
	h.Meter(meter, h.fed, groove, canvas.Paint{Color: gold, Below: orange})
}

// gauge is a meter that stands by itself, with an icon at its left end.
func (h *hud) gauge(box canvas.Rect, share float64, icon icons.Icon, size float64, color canvas.Color) {
	h.sticker(box, box.H, flat(pencil))
	h.Meter(box, share, 0, glossy(color))
	h.badge(icon, box.FromLeft(-5), size, 0, color)
}

func (h *hud) drawBoost(player *scene.Player, box canvas.Rect) {
	color, size := green, 34.0
	if player.Zooming {
		color, size = orange, 40+2*math.Sin(h.time*14)
	}
	h.gauge(box, player.Boost/entities.FullBoost, icons.Paw, size, color)
}

func powerColor(kind powerups.Kind) canvas.Color { return canvas.RGB(kind.Color().RGB()) }

func sizeLook(size powerups.Size) (icons.Icon, canvas.Color) {
	if size == powerups.SizeSmall {
		return icons.Shrink, powerColor(powerups.Small)
	}
	return icons.Swell, powerColor(powerups.Big)
}

func (h *hud) drawSize(powers *powerups.Powers, box canvas.Rect) {
	icon, color := sizeLook(powers.Size)
	name := text.Mark("Big %d")
	if powers.Size == powerups.SizeSmall {
		name = text.Mark("Small %d")
	}
	h.gauge(box, powers.SizeLeft/powerups.SizeSeconds, icon, 32, color)
	seconds := int(math.Ceil(max(0, powers.SizeLeft)))
	h.Text(name.Get(seconds), box.FromRight(-14), tabular(outlined(smallText+2, canvas.Left)))
}

// drawCounters starts at the point left, and returns the width of its pill.
func (h *hud) drawCounters(left canvas.Point) float64 {
	const iconSide, indent, spacing, height = 25, 38, 14, 34
	style := tabular(plain(normalText, ink, canvas.Left, 0))
	counters := [...]struct {
		counter
		icon  icons.Icon
		color canvas.Color
	}{{h.stacks, icons.Bolt, powerColor(powerups.Speed)}, {h.clones, icons.FaceHead, 0}, {h.powerUps, icons.Sparkle, violet}}
	box := canvas.Rect{X: left.X, Y: left.Y - height/2, W: spacing, H: height}
	for _, each := range counters {
		box.W += indent + h.Measure(each.text, style) + spacing
	}
	h.sticker(box, height, flat(paper))
	at := left.Moved(spacing/2, 0)
	for _, each := range counters {
		h.badge(each.icon, at.Moved(indent/2-2, -1), iconSide*h.swell(each.counter), 0, each.color)
		at.X += indent + h.Text(each.text, at.Moved(indent, 0), style) + spacing
	}
	return box.W
}

// drawLevel shows the level and its time at the right end of room, and returns what they cover.
func (h *hud) drawLevel(world *scene.World, room canvas.Rect, toBeat int) canvas.Rect {
	const height, indent, padding = 42, 50, 18
	style := plain(normalText, ink, canvas.Left, room.W-indent-padding)
	name := text.FromLevel(world.Level.Name)
	width := indent + min(style.Room, h.Measure(name, style)) + padding
	box := canvas.Rect{X: room.Right() - width, Y: room.Y + 2, W: width, H: height}
	h.sticker(box, height, flat(paper))
	h.Disc(box.FromLeft(height/2+1), height-8, flat(ink))
	h.Text(strconv.Itoa(world.Level.Number), box.FromLeft(height/2+1), plain(smallText+2, paper, canvas.Centre, 0))
	h.Text(name, box.FromLeft(indent), style)

	h.Text(clockOf(world), box.FromRight(padding-6).Moved(0, height+6), tabular(outlined(normalText, canvas.Right)))
	box.H += height
	if toBeat > 0 {
		best := outlined(smallText, canvas.Right)
		best.Color = butter
		h.Text(text.Get("Ghost %s", menu.Stopwatch(toBeat)), canvas.Point{X: box.Right() - padding + 6, Y: box.Bottom() + 14}, best)
		box.H += 28
	}
	return box
}

// clockOf returns the time of the run, or of a level that is played by itself.
func clockOf(world *scene.World) string {
	if world.Setup.Single {
		return menu.Clock(world.LevelTicks)
	}
	return menu.Clock(world.Totals.Ticks)
}
