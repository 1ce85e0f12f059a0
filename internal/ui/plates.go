package ui

import (
	"cmp"
	"math"
	"slices"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/text"
	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/scene"
)

// A name plate starts to fade at plateNear from the player's own dog, and is gone at plateFar.
const plateNear, plateFar = 30, 90

// plates is how plainly each seat's name shows over his dog, in one player's view.
type plates [input.Seats]struct{ showing, nearness float64 }

func plateSpot(player *scene.Player, alpha float64) motion.Vec {
	const hatRoom = 1.15
	return player.Previous.Lerp(player.Position, alpha).Raised(hatRoom * player.Height)
}

// animate shows the plates of the dogs that the viewer can see, but none that would hide his own dog or seem to be his.
func (p *plates) animate(world *scene.World, viewer *scene.Player, view viewCone, dt float64) {
	head, _ := view.project(viewer.Position.Raised(viewer.Height))
	feet, _ := view.project(viewer.Position)
	tall := feet.Y - head.Y
	for seat := range p {
		plate, player := &p[seat], world.Player(seat)
		if player == nil || player == viewer {
			plate.showing = 0
			continue
		}
		spot := plateSpot(player, 1)
		at, _ := view.project(spot)
		covers := math.Abs(at.X-head.X)*view.aspect < tall/2 && at.Y > head.Y-tall/2 && at.Y < feet.Y+tall/3
		plate.nearness = motion.Progress(player.Position.Distance(viewer.Position), plateFar, plateNear)
		plate.showing = fade(plate.showing, plate.nearness > 0 && !covers && !world.Quest.Showing() && view.shows(spot), dt)
	}
}

func nameOf(player *scene.Player) string {
	if player.Profile == 0 {
		return text.GetIn("player's tag", "P%d", player.Seat+1)
	}
	return text.GetIn("player's tag and profile", "P%d %s", player.Seat+1, game.ProfileName(player.Profile))
}

// drawPlates names the other dogs, each in the colour of his collar. A plate gives way to the rest
// of the HUD, and to a nearer plate.
func (h *hud) drawPlates(world *scene.World, eye lens, covered ...canvas.Rect) {
	const height, padding = 22, 8
	style := plain(smallText, ink, canvas.Centre, 0)
	players, taken := append(make([]*scene.Player, 0, input.Seats), world.Players...), append(make([]canvas.Rect, 0, 2*input.Seats), covered...)
	slices.SortFunc(players, func(a, b *scene.Player) int {
		return cmp.Compare(a.Position.Distance(eye.Eye), b.Position.Distance(eye.Eye))
	})
	for _, player := range players {
		plate := &h.plates[player.Seat]
		at, framed := eye.find(plateSpot(player, h.alpha))
		if !framed || plate.showing*plate.nearness == 0 {
			continue
		}
		name := nameOf(player)
		box := keptInside(at.Moved(0, -height/2).Around(h.Measure(name, style)+2*padding, height), eye.area)
		if overlapsAny(box, taken) {
			plate.showing = 0
			continue
		}
		taken = append(taken, box)
		h.Opacity = 0.9 * plate.showing * plate.nearness
		h.Pill(box, canvas.Paint{Color: ink, Grow: 2}) // or a green plate is lost on grass
		h.Pill(box, flat(seatColor(player.Seat)))
		h.Text(name, box.Middle(), style)
	}
	h.Opacity = 1
}
