package scenery

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// walls returns the room's edge: on each side a wall with a rail along its top, between posts.
func walls(l *level.Level) []piece {
	const (
		clearance = 3 // beyond the reach of the dog's middle, for his nose
		thickness = 3
		bay       = 60 // from post to post
	)
	height, inner := l.Look.WallHeight, l.Reach+clearance
	if height <= 0 {
		return nil
	}
	trim := l.Look.Wall
	trim.Pattern, trim.Color, trim.Glow = level.Plain, trim.Accent, trim.AccentGlow
	rail := min(2, height/4)
	var pieces []piece
	for _, out := range []motion.Vec{{Z: 1}, {X: 1}, {Z: -1}, {X: -1}} {
		add := func(material level.Material, along, y float64, size motion.Vec) {
			p := newPiece(&level.Part{
				Center: motion.Vec{X: along, Y: y, Z: inner + thickness/2}.Turn(out), Size: size,
				Axes:  [3]motion.Vec{motion.Vec{X: 1}.Turn(out), motion.Up, out},
				Round: rail / 4, Material: material,
			})
			p.role = wall
			pieces = append(pieces, p)
		}
		length := 2 * (inner + thickness/2)
		add(l.Look.Wall, 0, height/2-rail/4, motion.Vec{X: length, Y: height + rail/2, Z: thickness})
		add(trim, 0, height, motion.Vec{X: length, Y: rail, Z: thickness + 1})
		add(trim, 0, 0, motion.Vec{X: length, Y: 2 * rail, Z: thickness + 1})
		bays := math.Ceil(length / bay)
		for post := range int(bays) {
			size := motion.Vec{X: thickness + 2, Y: height + 2*rail, Z: thickness + 2}
			add(trim, length*(float64(post)/bays-0.5), size.Y/2-rail/2, size)
		}
	}
	return pieces
}

// floorOf returns a floor that runs on to the horizon. It lies a hair low, so that whatever is laid at height 0 shows.
func floorOf(l *level.Level) piece {
	const side, thickness, below = 9000, 1, 0.02
	p := newPiece(&level.Part{
		Center: motion.Vec{Y: -thickness/2.0 - below}, Size: motion.Vec{X: side, Y: thickness, Z: side},
		Axes: [3]motion.Vec{{X: 1}, motion.Up, {Z: 1}}, Material: l.Look.Floor,
	})
	p.role = floor
	return p
}
