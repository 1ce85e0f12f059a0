package models

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/powerups"
)

// PowerUpMesh returns a power-up, about its middle: a winged shoe for speed, a huge tin of dinner for big, a little
// bottle for small, and a basket with a puppy for each clone.
func PowerUpMesh(kind powerups.Kind) *Mesh {
	t := toolkit{mesh: &Mesh{}, place: At(vec{}).Grow(1.15), gloss: 0.7, glow: 0.28}
	switch color := kind.Color(); kind {
	case powerups.Speed:
		wingedShoe(t.yaw(math.Pi/2).pitch(-0.25).at(0, -0.75, 0), color)
	case powerups.Big:
		tin(t.roll(0.12), color)
	case powerups.Small:
		bottle(t.roll(-0.2).at(0, -0.4, 0), color)
	case powerups.Clone1:
		basket(t.at(0, -0.4, 0), 1.25)
		puppy(t.at(0, 0.55, 0).grown(1.05), color)
	case powerups.Clone3:
		basket(t.at(0, -0.4, 0), 1.9)
		for i, place := range [...]vec{xyz(0, 1.15, -0.55), xyz(-1, 0.3, 0.45), xyz(1, 0.3, 0.45)} {
			puppy(t.at(place.X, place.Y, place.Z).roll(-0.25*place.X).grown(0.78), Rainbow[i*2+i%2])
		}
	}
	return t.mesh
}

func wingedShoe(t toolkit, color level.Color) {
	t.egg(White, 0.92, 0.3, 1.95)
	t.at(0, 0.3, 0.55).egg(color, 0.8, 0.6, 1.25)
	t.at(0, 0.22, 1.3).egg(White, 0.66, 0.44, 0.6)
	ankle := t.at(0, 0, -0.8)
	ankle.lathe(color, point{0.66, 1.6}, point{0.8, 0.7}, point{0.84, 0})
	ankle.at(0, 1.6, 0).hoop(White, 0.6, 0.16, 0.14)
	ankle.at(0, 1.55, 0).egg(0x10305c, 0.6, 0.06, 0.6)
	for i := range 3 {
		n := float64(i)
		t.at(0, 1.15-0.14*n, 0.02+0.3*n).egg(White, 0.45, 0.08, 0.09)
		for _, s := range bothSides {
			ankle.at(0.75*s, 0.95, 0.1).yaw(-0.35*s).pitch(0.95-0.38*n).at(0, 0, -0.85+0.12*n).egg(0xffffff, 0.09, 0.24, 1-0.14*n)
		}
	}
	for _, s := range bothSides {
		t.at(0.78*s, 0.42, 0.25).yaw(s*math.Pi/2).roll(-1.2).grown(0.3).cutout(yellow, 0.3,
			point{-0.55, -2}, point{1.25, 0.42}, point{0.2, 0.42}, point{0.55, 2}, point{-1.25, -0.42}, point{-0.2, -0.42})
	}
}

// arrow points up, and faces along z.
func (t toolkit) arrow(color level.Color) {
	t.cutout(color, 0.22, point{0, 1}, point{-0.9, 0.05}, point{-0.4, 0.05}, point{-0.4, -0.85}, point{0.4, -0.85}, point{0.4, 0.05}, point{0.9, 0.05})
}

func tin(t toolkit, color level.Color) {
	t.lathe(color, point{1.4, 1}, point{1.4, -1.3})
	t.lathe(steel, point{1.4, -1.3}, point{0, -1.35})
	t.at(0, 1.05, 0).hoop(steel, 1.38, 0.12, 0.14)
	t.at(0, -1.3, 0).hoop(steel, 1.38, 0.12, 0.14)
	t.at(0, 1, 0).egg(0x9a4a26, 1.3, 0.65, 1.3)
	t.at(0, 1.15, -1.35).pitch(-1.05).at(0, 0, 1.3).egg(steel, 1.3, 0.06, 1.3)
	t.around(3, func(t toolkit, _ int) { t.at(0, -0.2, 1.42).grown(0.85).arrow(red) })
}

func bottle(t toolkit, color level.Color) {
	t.shiny().ball(color, 1.15)
	t.shiny().lathe(0xd8f2ff, point{0.3, 1.85}, point{0.52, 1.8}, point{0.36, 1.6}, point{0.38, 1.2}, point{0.75, 0.85})
	t.lathe(0xc9975c, point{0, 2.35}, point{0.38, 2.33}, point{0.3, 1.8})
	t.around(3, func(t toolkit, _ int) { t.at(0, 0, 1.13).roll(math.Pi).grown(0.6).arrow(0xffffff) })
}

func basket(t toolkit, radius float64) {
	t.lathe(0xc9975c, point{0, -0.15}, point{radius, 0}, point{0.8 * radius, -1}, point{0, -1.05})
	t.hoop(0xe3b678, radius, 0.17, 0.17)
	t.at(0, -0.5, 0).hoop(brown, 0.9*radius, 0.06, 0.09)
}

// puppy is a head, and two paws over a rim.
func puppy(t toolkit, color level.Color) {
	t.egg(color, 1, 0.92, 0.85)
	t.at(0, -0.3, 0.7).egg(0xffffff, 0.48, 0.36, 0.38)
	t.at(0, -0.16, 1.05).egg(Black, 0.19, 0.14, 0.1)
	for _, s := range bothSides {
		t.at(1.02*s, 0.05, 0).roll(0.38*s).egg(Black, 0.3, 0.72, 0.42)
		t.at(0.4*s, 0.25, 0.72).egg(Black, 0.14, 0.18, 0.1)
		t.at(0.5*s, -0.72, 1.02).egg(0xffffff, 0.19, 0.16, 0.19)
	}
}
