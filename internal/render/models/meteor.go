package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// MeteorMesh returns a ball of radius 1: plates of dark rock adrift on a molten core, which takes the instance's tint.
func MeteorMesh() *Mesh {
	const plates, coreRadius = 52, 0.93
	random := motion.NewRandom(1, 0)
	var seeds [plates]vec
	for i := range seeds { // a sunflower spiral, shaken
		along := math.Acos(1-(2*float64(i)+1)/plates) / math.Pi
		shake := xyz(random.Between(-1, 1), random.Between(-1, 1), random.Between(-1, 1)).Scale(0.3)
		seeds[i] = globe(motion.FullTurn*math.Phi*float64(i), along).Add(shake).Unit()
	}
	m := &Mesh{}
	m.add(ball(vec{}, coreRadius).surface(), grid{28, 16}, skin{color: 0xffd75e, glow: 1})
	core := len(m.Vertices)
	for i := range core {
		m.Vertices[i].Bones[3] = toByte(0.35)
	}
	for _, seed := range seeds {
		m.addPlate(seed, seeds[:], coreRadius, random.Between(0.04, 0.19))
	}
	return m
}

// addPlate covers the part of the core that is nearer to seed than to any other, but for a crack. Its rim is red hot.
func (m *Mesh) addPlate(seed vec, seeds []vec, radius, thick float64) {
	const crack = 0.022
	across := cross(seed, xyz(0.3, 1, 0.1)).Unit()
	up := cross(across, seed)
	profile := [...]struct{ out, high, heat float64 }{{0, 0.75, 0}, {0.35, 0.95, 0}, {0.66, 1, 0.08}, {0.87, 0.7, 0.45}, {1, -0.05, 1}}
	cut := grid{14, len(profile) - 1}
	plate := func(around, along float64) vec {
		sin, cos := math.Sincos(-around)
		way, reach := across.Scale(cos).Add(up.Scale(sin)), 1.0
		for _, other := range seeds {
			if toward := way.Dot(other); toward > 0 && other != seed {
				reach = min(reach, (1-seed.Dot(other))/toward)
			}
		}
		place := along * float64(cut.rings)
		span := min(int(place), cut.rings-1)
		a, b, t := profile[span], profile[span+1], place-float64(span)
		return seed.Add(way.Scale((reach - crack) * motion.Lerp(a.out, b.out, t))).Unit().Scale(radius + thick*motion.Lerp(a.high, b.high, t))
	}
	first := len(m.Vertices)
	m.add(plate, cut, skin{color: 0x4f2c26, gloss: 0.15})
	for i := range m.Vertices[first:] {
		v, heat := &m.Vertices[first+i], profile[i/cut.sides].heat
		v.Accent[3], v.Bones[3] = toByte(heat), toByte(heat)
	}
}
