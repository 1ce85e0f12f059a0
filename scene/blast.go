package scene

import (
	"math"

	"rudi-foodi/debris"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

const (
	floorPieces  = 55 // along each side
	rubblePieces = 90
	rubbleRadius = 55
	wallPieces   = 24 // along each wall

	shellThickness = 2    // of the floor's and the walls' pieces
	chunkSide      = 22   // a prop larger than this breaks into several pieces
	mostChunks     = 4    // along each of its axes
	chunkLimit     = 9000 // pieces, after which a prop gives only one
)

const (
	rubbleColor level.Color = 0x555555
	treatColor  level.Color = 0xf6c34f
)

var (
	roomBurst = debris.Burst{
		Side: debris.Range{Low: 1, High: 4}, Spin: 15,
		Outward: debris.Range{Low: 300, High: 1140}, Upward: debris.Range{Low: 240, High: 900},
	}
	rubbleBurst = debris.Burst{
		Side: roomBurst.Side, Spin: roomBurst.Spin,
		Outward: debris.Range{Low: 300, High: 1020}, Upward: roomBurst.Upward,
	}
)

// explodeRoom turns every visible piece of the room into a box of its own colour, where it stood.
func (w *World) explodeRoom() {
	w.explodeDogs()
	w.explodeFloor()
	w.explodeWalls()
	for i := range w.Level.Parts {
		if part := &w.Level.Parts[i]; !w.Terrain.IsBurst(part.Crate) && (part.Group == 0 || w.Groups.Shown(part.Group-1)) {
			w.explodePart(part)
		}
	}
	w.explodeThings()
	w.explodeFixtures()
	for _, treat := range w.Treats.Items {
		if treat.Present {
			w.throw(debris.Piece{Position: treat.At, Color: treatColor}, roomBurst)
		}
	}
	for _, powerUp := range w.PowerUps.Items {
		if powerUp.Present {
			w.throw(debris.Piece{Position: powerUp.At, Color: powerUp.Tag.Color()}, roomBurst)
		}
	}
	for i := range w.Actors {
		actorKinds[w.Actors[i].Kind].explode(w, &w.Actors[i])
	}
	boulder := motion.Vec{X: 14, Y: 11, Z: 12} // what is left of the meteor
	for range rubblePieces {
		at := w.scenery.Heading().Scale(w.scenery.Between(0, rubbleRadius)).Raised(w.scenery.Between(2, 20))
		w.throw(debris.Piece{Position: at, Was: boulder.Scale(w.scenery.Between(0.5, 1.5)), Color: rubbleColor}, rubbleBurst)
	}
}

func (w *World) explodeFloor() {
	width := 2 * w.Level.Reach
	tile := motion.Vec{X: width / floorPieces, Y: shellThickness, Z: width / floorPieces}
	for i := range floorPieces * floorPieces {
		at := motion.Vec{X: cell(i%floorPieces, floorPieces), Z: cell(i/floorPieces, floorPieces)}.Scale(width)
		w.throw(debris.Piece{Position: at.Raised(-shellThickness / 2), Was: tile, Color: colorOf(&w.Level.Look.Floor, i)}, roomBurst)
	}
}

// explodeWalls breaks the walls into slabs. Of one that the camera looks in over, only the foot was ever drawn.
func (w *World) explodeWalls() {
	const mostRows = 12
	width, look := 2*w.Level.Reach, &w.Level.Look
	rows := min(1+int(look.WallHeight/chunkSide), mostRows)
	slab := motion.Vec{X: width / wallPieces, Y: look.WallHeight / float64(rows), Z: shellThickness}
	for _, side := range [...]motion.Vec{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}} {
		slabs := wallPieces * rows
		if side.Z > 0 && w.Level.Reach < rules.MeteorCameraZ {
			slabs = wallPieces
		}
		for i := range slabs {
			at := motion.Vec{X: cell(i%wallPieces, wallPieces), Y: cell(i/wallPieces, rows) + 0.5, Z: 0.5}.
				Times(motion.Vec{X: width, Y: look.WallHeight, Z: width}).Turn(side)
			w.throw(debris.Piece{Position: at, Angle: motion.Vec{Y: side.Yaw()}, Was: slab, Color: colorOf(&look.Wall, i)}, roomBurst)
		}
	}
}

// colorOf returns the colour of one of a surface's pieces. Some have the colour of its pattern.
func colorOf(surface *level.Material, piece int) level.Color {
	const accentEvery = 3
	if piece%accentEvery == 0 && surface.Pattern != level.Plain {
		return surface.Accent
	}
	return surface.Color
}

// cell returns the middle of one of n equal parts of the span from −½ to ½.
func cell(i, n int) float64 { return float64((float64(i)+0.5)/float64(n)) - 0.5 }

// explodePart cuts the box round a prop into chunks.
func (w *World) explodePart(part *level.Part) {
	chunks := func(side float64) int {
		if w.Debris.Count() > chunkLimit {
			return 1
		}
		return min(1+int(side/chunkSide), mostChunks)
	}
	nx, ny, nz := chunks(part.Size.X), chunks(part.Size.Y), chunks(part.Size.Z)
	x, y, z := part.Axes[0], part.Axes[1], part.Axes[2]
	piece := debris.Piece{
		Angle: motion.Vec{X: math.Asin(motion.Clamp(-z.Y, -1, 1)), Y: z.Yaw(), Z: math.Atan2(x.Y, y.Y)},
		Was:   part.Size.Times(motion.Vec{X: 1 / float64(nx), Y: 1 / float64(ny), Z: 1 / float64(nz)}),
		Color: part.Material.Color,
	}
	for i := range nx * ny * nz {
		off := motion.Vec{X: cell(i%nx, nx), Y: cell(i/nx%ny, ny), Z: cell(i/nx/ny, nz)}.Times(part.Size)
		piece.Position = w.centerOf(part).Add(x.Scale(off.X)).Add(y.Scale(off.Y)).Add(z.Scale(off.Z))
		w.throw(piece, roomBurst)
	}
}
