package models

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// toolkit builds a small model, such as a hat, from simple shapes. It is a value: its methods that return one leave it as it was.
type toolkit struct {
	mesh        *Mesh
	place       Frame
	bone        uint8
	gloss, glow float64
	coarse      bool
	onTrunk     bool // what is not loose bends with his spine
}

// point is a corner of an outline, or a radius and a height.
type point = [2]float64

func (t toolkit) at(x, y, z float64) toolkit  { t.place = t.place.Move(xyz(x, y, z)); return t }
func (t toolkit) pitch(angle float64) toolkit { t.place = t.place.Pitch(angle); return t }
func (t toolkit) yaw(angle float64) toolkit   { t.place = t.place.Yaw(angle); return t }
func (t toolkit) roll(angle float64) toolkit  { t.place = t.place.Roll(angle); return t }
func (t toolkit) grown(by float64) toolkit    { t.place = t.place.Grow(by); return t }
func (t toolkit) loose() toolkit              { t.bone = boneLoose; return t }
func (t toolkit) shiny() toolkit              { t.gloss = 1; return t }
func (t toolkit) glowing() toolkit            { t.glow = 0.8; return t }

// around builds something so many times, turned evenly about the upright.
func (t toolkit) around(count int, build func(t toolkit, i int)) {
	for i := range count {
		build(t.yaw(motion.FullTurn*float64(i)/float64(count)), i)
	}
}

// detail builds what is too small to see on one of a crowd.
func (t toolkit) detail(build func()) {
	if !t.coarse {
		build()
	}
}

func (t toolkit) add(shape surface, fine, coarse grid, color level.Color) {
	paint := skin{color: color, gloss: max(t.gloss, 0.15), glow: max(t.glow, 0.08), bone: t.bone}
	if t.onTrunk && t.bone != boneLoose {
		paint = paint.flexing(boneRump, boneAnchor, chestShare)
	}
	if t.coarse {
		fine = coarse
	}
	t.mesh.add(shape.in(t.place), fine, paint)
}

func (t toolkit) egg(color level.Color, x, y, z float64) {
	cut := grid{14, 9}
	if max(x, y, z) < 0.2 {
		cut = grid{8, 5}
	}
	t.add(egg{radii: xyz(x, y, z)}.surface(), cut, grid{4, 3}, color)
}

func (t toolkit) ball(color level.Color, radius float64) { t.egg(color, radius, radius, radius) }

func (t toolkit) hoop(color level.Color, radius, thick, high float64) {
	t.add(hoop(radius, thick, high), grid{22, 8}, grid{6, 3}, color)
}

func (t toolkit) tube(color level.Color, knots ...knot) {
	t.add(sausage(xyz(1, 0.13, 0.21), knots...), grid{8, 3 * (len(knots) - 1)}, grid{3, len(knots) - 1}, color)
}

// band is a flat tube whose width lies along x.
func (t toolkit) band(color level.Color, knots ...knot) {
	t.add(sausage(xyz(1, 0, 0), knots...), grid{8, 3 * (len(knots) - 1)}, grid{4, len(knots) - 1}, color)
}

// cutout is a pillow, which faces along z.
func (t toolkit) cutout(color level.Color, thick float64, outline ...point) {
	t.add(pillow(thick, outline...), grid{len(outline), 6}, grid{len(outline), 2}, color)
}

// lathe spins a profile, given from the top down, about the upright.
func (t toolkit) lathe(color level.Color, profile ...point) {
	spans := len(profile) - 1
	t.add(func(around, along float64) vec {
		place := motion.Clamp(along, 0, 1) * float64(spans)
		i := min(int(place), spans-1)
		at := xyz(profile[i][0], profile[i][1], 0).Lerp(xyz(profile[i+1][0], profile[i+1][1], 0), place-float64(i))
		sin, cos := math.Sincos(around)
		return xyz(sin*at.X, at.Y, cos*at.X)
	}, grid{20, 3 * spans}, grid{6, spans}, color)
}

// starOutline has so many points, between two radii.
func starOutline(points int, outer, inner float64) []point {
	outline := make([]point, 2*points)
	for i := range outline {
		sin, cos := math.Sincos(motion.FullTurn * float64(i) / float64(len(outline)))
		radius := motion.Lerp(outer, inner, float64(i%2))
		outline[i] = point{-sin * radius, cos * radius}
	}
	return outline
}

// flower faces along z.
func (t toolkit) flower(petals level.Color, radius float64) {
	if t.coarse {
		t.egg(petals, radius, radius, radius/3)
		return
	}
	t.pitch(math.Pi/2).around(6, func(t toolkit, _ int) {
		t.add(egg{xyz(0, 0, 0.6*radius), xyz(0.3, 0.12, 0.45).Scale(radius)}.surface(), grid{6, 4}, grid{}, petals)
	})
	t.egg(yellow, 0.35*radius, 0.35*radius, 0.25*radius)
}

// The colours of things to wear and to pick up.
const (
	red    level.Color = 0xe8323c
	orange level.Color = 0xff7a1a
	yellow level.Color = 0xffd21f
	green  level.Color = 0x3fb950
	blue   level.Color = 0x2486ff
	purple level.Color = 0x5b3fc4
	pink   level.Color = 0xff6fae
	brown  level.Color = 0x9a6536
	steel  level.Color = 0xaab4c2
	brass  level.Color = 0xf5b625
)
