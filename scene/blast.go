package scene

import (
	"rudi-foodi/debris"
	"rudi-foodi/internal/level"
	"rudi-foodi/internal/motion"
)

const (
	floorPieces  = 55 // along each side
	rubblePieces = 90
	rubbleRadius = 55
	wallPieces   = 24 // along each wall
	cratePieces  = 14 // for each part
	catcherBits  = 240
)

// What each thing's pieces are coloured.
const (
	rubbleColor  = 0x888888
	treatColor   = 0xf6c34f
	coatColor    = 0xffffff
	headColor    = 0x16161a
	uniformColor = 0x2f4f9e
)

var powerUpColors = [...]level.Color{0x1e9bff, 0xffdd22, 0xff3333, 0xcc55ff, 0x00ccff}

var (
	roomBurst = debris.Burst{
		Side: debris.Range{Low: 1, High: 4}, Spin: 15,
		Outward: debris.Range{Low: 300, High: 1140}, Upward: debris.Range{Low: 240, High: 900},
	}
	rubbleBurst = debris.Burst{
		Side: roomBurst.Side, Spin: roomBurst.Spin,
		Outward: debris.Range{Low: 300, High: 1020}, Upward: roomBurst.Upward,
	}
	crateBurst = debris.Burst{
		Side: debris.Range{Low: 0.5, High: 1.6}, Spin: 15,
		Outward: debris.Range{Low: 8, High: 45}, Upward: debris.Range{Low: 30, High: 85},
	}
	catcherBurst = debris.Burst{
		Side: debris.Range{Low: 0.3, High: 1.2}, Spin: 15,
		Outward: debris.Range{Low: 20, High: 90}, Upward: debris.Range{Low: 20, High: 130},
	}
)

// DebrisPace returns how many seconds pass for the debris in one second: an ending's blast is in slow motion at first.
func (w *World) DebrisPace() float64 {
	const slowest, bossPace = 0.03, 0.3
	switch {
	case w.Meteor.Struck && w.Mode == ModeMeteor:
		t := motion.Progress(w.Meteor.BlastTime, 0, blastSeconds)
		return motion.Lerp(slowest, 1, t*t*t*t*t*t)
	case w.Mode == ModeBoss:
		return bossPace
	}
	return 1
}

// explodeRoom turns every visible piece of the room into a box of its own colour, where it stood.
func (w *World) explodeRoom() {
	w.explodeShell()
	for i := range w.Level.Parts {
		if part := &w.Level.Parts[i]; !w.Terrain.IsBurst(part.Crate) {
			w.throw(w.centerOf(part), part.Material.Color, roomBurst)
		}
	}
	for _, treat := range w.Treats.Items {
		if treat.Present {
			w.throw(treat.At, treatColor, roomBurst)
		}
	}
	for _, powerUp := range w.PowerUps.Items {
		if powerUp.Present {
			w.throw(powerUp.At, powerUpColors[powerUp.Tag], roomBurst)
		}
	}
	for _, player := range w.Players {
		w.explodeDog(player.Position)
		for _, clone := range player.Pack.Clones {
			w.explodeDog(clone.Position)
		}
	}
	if w.Catcher != nil {
		w.throw(w.Catcher.Position, uniformColor, roomBurst)
	}
	for range rubblePieces {
		at := w.scenery.Heading().Scale(w.scenery.Between(0, rubbleRadius)).Raised(w.scenery.Between(2, 20))
		w.throw(at, rubbleColor, rubbleBurst)
	}
}

// explodeShell breaks up the floor and the walls.
func (w *World) explodeShell() {
	reach, look := w.Level.Reach, &w.Level.Look
	along := func(i, pieces int) float64 { return motion.Lerp(-reach, reach, (float64(i)+0.5)/float64(pieces)) }
	for i := range floorPieces * floorPieces {
		w.throw(motion.Vec{X: along(i%floorPieces, floorPieces), Z: along(i/floorPieces, floorPieces)}, look.Floor.Color, roomBurst)
	}
	for _, side := range [...]motion.Vec{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}} {
		for i := range wallPieces {
			at := motion.Vec{X: along(i, wallPieces), Y: look.WallHeight / 2, Z: reach}
			w.throw(at.Turn(side), look.Wall.Color, roomBurst)
		}
	}
}

func (w *World) explodeDog(feet motion.Vec) {
	w.throw(feet.Raised(1.5), coatColor, roomBurst)
	w.throw(feet.Raised(2.5), headColor, roomBurst)
}

func (w *World) explodeCatcher() {
	colors := [...]level.Color{uniformColor, uniformColor, treatColor, coatColor}
	for i := range catcherBits {
		w.throw(w.Catcher.Position.Raised(w.scenery.Between(0, 6)), colors[i%len(colors)], catcherBurst)
	}
}

func (w *World) burstCrate(crate int, player *Player) {
	at := player.Position
	for i := range w.Level.Parts {
		part := &w.Level.Parts[i]
		if part.Crate != crate {
			continue
		}
		at = w.centerOf(part)
		for range cratePieces {
			inside := w.scenery.Heading().Raised(w.scenery.Between(-1, 1)).Times(part.Size).Scale(0.4)
			w.throw(at.Add(inside), part.Material.Color, crateBurst)
		}
	}
	w.report(Event{Kind: Burst, Seat: player.Seat, At: at})
}

func (w *World) centerOf(part *level.Part) motion.Vec {
	if part.Mover == 0 {
		return part.Center
	}
	return w.Level.Movers[part.Mover-1].At(w.LevelTime).Place(part.Center)
}

func (w *World) throw(at motion.Vec, color level.Color, burst debris.Burst) {
	w.Debris.Throw(at, uint32(color), burst, &w.scenery)
}
