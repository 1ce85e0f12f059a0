package ui

import (
	"math"

	"rudi-foodi/internal/ui/canvas"
	"rudi-foodi/internal/ui/icons"
)

// logoLetter is a letter of the logo, which is 440 by 290. Foodi's o's are Rudi's face and a biscuit.
type logoLetter struct {
	letter            rune
	x, y, size, angle float64
}

var logoLetters = [...]logoLetter{
	{'R', -122, -70, 150, -0.1}, {'u', -26, -72, 138, 0.03}, {'d', 62, -72, 138, -0.03}, {'ı', 130, -69, 138, 0.08},
	{'F', -162, 56, 140, -0.06}, {'d', 106, 56, 132, 0.04}, {'ı', 172, 56, 132, 0.09},
}

// logoPatches close the slivers between the letters' rims. X and Y are their middles.
var logoPatches = [...]canvas.Rect{
	{X: -8, Y: -50, W: 260, H: 74}, {X: -122, Y: -90, W: 60, H: 50}, {X: 112, Y: -90, W: 40, H: 80},
	{X: -10, W: 290, H: 80}, {X: 130, Y: 45, W: 100, H: 96},
}

// logo draws the game's name, as large as fits box. Its letters bob in a wave.
func (p painter) logo(box canvas.Rect, l *viewState) {
	const width, height = 440, 290
	const soft = 1.1 // letters this large would show the steps of the atlas's 8 bits on a sharper edge
	chosen, time := l.settings.TitleColour, l.time
	color := canvas.RGB(chosen.R, chosen.G, chosen.B)
	zoom := min(box.W/width, box.H/height)
	place := func(x, y float64) canvas.Point {
		return box.Middle().Moved(x*zoom, (y+3*math.Sin(time*2.2-x/70))*zoom)
	}
	face, biscuit, bone, heart := place(-76, 70), place(16, 70), place(138, -122), place(182, 3)
	for _, layer := range [...]struct {
		drop, grow float64
		color      canvas.Color
	}{{8, 20, paper}, {0, 20, paper}, {8, 13, ink}, {0, 13, ink}} {
		paint := canvas.Paint{Color: layer.color, Grow: layer.grow * zoom, Blur: soft}
		drop := layer.drop * zoom
		for _, patch := range logoPatches {
			p.Panel(place(patch.X, patch.Y).Moved(0, drop).Around(patch.W*zoom, patch.H*zoom), 20*zoom, flat(layer.color))
		}
		for _, l := range logoLetters {
			p.Letter(l.letter, place(l.x, l.y).Moved(0, drop), l.size*zoom, l.angle, paint)
		}
		p.Disc(face.Moved(0, drop), 84*zoom, paint)
		p.Disc(biscuit.Moved(0, drop), 74*zoom, paint)
		p.Pill(bone.Moved(0, drop).Around(40*zoom, 22*zoom), paint)
		p.Disc(heart.Moved(0, drop), 30*zoom, paint)
	}
	for _, l := range logoLetters {
		fill := canvas.Paint{Color: white, Below: sand}
		if l.y > 0 {
			fill = canvas.Paint{Color: color.Mixed(white, 0.5), Below: color.Mixed(orange, 0.2)}
		}
		fill.Grow, fill.Blur = 2.8*zoom, soft
		p.Letter(l.letter, place(l.x, l.y), l.size*zoom, l.angle, fill)
	}
	p.Disc(biscuit, 82*zoom, glossy(color))
	p.Icon(icons.Paw, biscuit.Moved(0, -2*zoom), 48*zoom, 0.2, flat(ink))
	p.Disc(face, 92*zoom, glossy(color))
	p.face(face.Moved(0, 2*zoom), 84*zoom, -0.12+0.06*math.Sin(time*1.3))
	p.Icon(icons.Bone, bone, 50*zoom, -0.3, glossy(color))
	p.Icon(icons.Heart, heart, 36*zoom, 0.2, glossy(red))
}
