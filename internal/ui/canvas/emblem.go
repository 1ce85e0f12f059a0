package canvas

import (
	"image"
	"image/color"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/ui/icons"
)

// coat is one layer of a picture: a shape, shaded from its colour at the picture's top to that at the bottom.
type coat struct {
	shape       shape
	top, bottom Color
}

// Emblem returns the game's icon, side pixels square: Rudi's face on the title's sky and grass.
func Emblem(side int) *image.NRGBA {
	coats, picture := emblemCoats(), image.NewNRGBA(image.Rect(0, 0, side, side))
	pixel := 1 / float64(side)
	for i := range side * side {
		x, y := i%side, i/side
		p := Point{X: (float64(x)+0.5)*pixel - 0.5, Y: (float64(y)+0.5)*pixel - 0.5}
		cover := func(s shape) float64 { return motion.Clamp(0.5-s(p)/pixel, 0, 1) }
		paint := coats[0].top.Mixed(coats[0].bottom, p.Y+0.5)
		for _, c := range coats[1:] {
			paint = paint.Mixed(c.top.Mixed(c.bottom, p.Y+0.5), cover(c.shape))
		}
		rgba := paint.Faded(cover(coats[0].shape)).bytes()
		picture.SetNRGBA(x, y, color.NRGBA{R: rgba[0], G: rgba[1], B: rgba[2], A: rgba[3]})
	}
	return picture
}

// emblemCoats lists the layers from the back. The first is the tile, which trims the others.
func emblemCoats() []coat {
	const ink, white, cream, gold = 0x1d1b26ff, 0xffffffff, 0xe9e2d8ff, 0xffc933ff
	// He tilts his head, as a dog does who has heard the word "treat".
	tilted := func(s shape, grow float64) shape {
		const scale, tilt = 0.84, 0.14
		return func(p Point) float64 {
			return s(Point{X: p.X / scale, Y: (p.Y + 0.035) / scale}.Turned(tilt))*scale - grow
		}
	}
	head, blaze := iconShapes[icons.FaceHead], iconShapes[icons.FaceBlaze]
	chest, tag := line(0.235, 0, 0.4, 0, 0.8), disc(0, 0.495, 0.052)
	return []coat{
		{polygon(0.21, -0.26, -0.26, 0.26, -0.26, 0.26, 0.26, -0.26, 0.26), 0x55c3ffff, 0xd8f6ffff},
		{disc(0, 1.3, 1.12), 0xb4f58aff, 0x62c957ff},
		{tilted(union(head, chest), 0.022), white, white},
		{tilted(chest, 0), ink, ink},
		{tilted(line(0.11, 0, 0.4, 0, 0.8), 0), white, cream},
		{tilted(line(0.042, 0, 0.41, 0.055, 0.406, 0.11, 0.393, 0.16, 0.368, 0.21, 0.33).mirrored(), 0), 0xff5a4dff, 0xe8362fff},
		{tilted(tag, 0.008), ink, ink},
		{tilted(tag, 0), gold, gold},
		{tilted(head, 0), 0x454256ff, 0x111018ff},
		{tilted(blaze, 0), white, cream},
		{tilted(line(0.055, 0, 0.275, 0, 0.315).without(disc(0.055, 0.185, 0.062).mirrored()), 0), 0xff7f9cff, 0xff7f9cff},
		{tilted(iconShapes[icons.FaceFeatures], 0), ink, ink},
		{tilted(iconShapes[icons.FaceGlints], 0), white, white},
	}
}
