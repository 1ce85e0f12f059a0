package models

import (
	"math"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// The catcher's bones. Legs and boots go left, then right.
const (
	boneBelly uint8 = iota
	boneFace
	boneCap
	boneNetArm
	boneBag
	boneFreeArm
	boneTrouser
	boneBoot     = boneTrouser + 2
	catcherBones = boneBoot + 2
)

// CatcherBones is a posed dog catcher.
type CatcherBones [catcherBones]Frame

// The catcher's colours.
const (
	Uniform  level.Color = 0x2f7f9e
	Ruddy    level.Color = 0xffbf9b
	trousers level.Color = 0x28405e
	whiskers level.Color = 0x7a3d1c
)

// The catcher's joints at rest; the hip's and the shoulder's are the left ones.
var (
	catcherWaist    = xyz(0, 2, 0)
	catcherHip      = xyz(0.6, 1.9, 0)
	catcherShoulder = xyz(1.05, 3.85, 0)
	catcherNeck     = xyz(0, 4.2, 0.1)
	netCentre       = xyz(-2.05, 7.6, 0.9)
)

const bootHeight = 0.4

// CatcherMesh returns the dog catcher: mostly belly and moustache, with a net held high.
func CatcherMesh() *Mesh {
	m := &Mesh{}
	m.addCatcherBody()
	m.addCatcherHead()
	m.addNet()
	return m
}

func (m *Mesh) addCatcherBody() {
	trunk := clay{0.6, []egg{{xyz(0, 2.65, 0.15), xyz(1.45, 1.2, 1.4)}, {xyz(0, 3.6, 0), xyz(1.05, 0.75, 0.85)}}}
	shirt := skin{color: Uniform, gloss: 0.1}
	m.add(trunk.wrap(At(xyz(0, 2.9, 0)).Pitch(math.Pi/2)), grid{18, 14}, shirt.marked(trousers, func(p vec) float64 { return 2.35 - p.Y }))
	m.add(hoop(1.38, 0.08, 0.17).in(At(xyz(0, 2.35, 0.15))), grid{18, 4}, skin{color: Black, gloss: 0.6})
	brass := skin{color: Gold, gloss: 1, glow: 0.2}
	for _, e := range [...]egg{
		{xyz(0, 2.35, 1.56), xyz(0.32, 0.24, 0.1)}, ball(xyz(0, 2.95, 1.5), 0.11), ball(xyz(0, 3.42, 1.27), 0.11),
		{xyz(0.62, 3.55, 1), xyz(0.22, 0.26, 0.12)},
	} {
		m.add(e.surface(), grid{8, 4}, brass)
	}

	sleeve := sausage(xyz(0, 0.3, 1), round(0.8, 3.85, 0, 0.36), round(1.6, 3.55, 0, 0.33), round(2.02, 3.4, 0.3, 0.27), round(2.05, 3.6, 0.75, 0.25))
	for i, side := range bothSides {
		arm := [...]uint8{boneFreeArm, boneNetArm}[i]
		m.add(sleeve.onSide(side), grid{8, 6}, shirt.on(arm))
		m.add(ball(xyz(2.05*side, 3.7, 0.9), 0.42).surface(), grid{10, 6}, skin{color: 0xffd23f, bone: arm})
		hip := catcherHip.Times(xyz(side, 1, 1))
		leg := sausage(xyz(1, 0, 0), knot{hip.Raised(0.2), 0.5, 0.5}, knot{hip.Raised(-0.7), 0.27, 0.27}, round(hip.X, bootHeight-0.1, 0, 0.24))
		m.add(leg, grid{8, 4}, skin{color: trousers, bone: boneTrouser + uint8(i)})
		boot := egg{xyz(hip.X, 0.3, 0.35), xyz(0.44, 0.34, 0.82)}
		m.add(boot.surface(), grid{10, 7}, skin{color: 0x33241f, gloss: 0.9, bone: boneBoot + uint8(i)})
	}
}

func (m *Mesh) addCatcherHead() {
	part := func(e egg, paint skin) { m.add(e.surface(), grid{12, 7}, paint) }
	hair := skin{color: whiskers, bone: boneFace}
	m.add(egg{xyz(0, 4.85, 0.15), xyz(0.95, 0.9, 0.88)}.surface(), grid{16, 10},
		skin{color: Ruddy, bone: boneFace}.marked(whiskers, func(p vec) float64 { return min(-0.05-p.Z, p.Y-4.55) }))
	part(egg{xyz(0, 4.82, 1.15), xyz(0.33, 0.29, 0.36)}, skin{color: 0xff8571, gloss: 0.7, bone: boneFace})
	part(egg{xyz(0, 4.25, 0.74), xyz(0.26, 0.17, 0.13)}, skin{color: 0x561824, bone: boneFace})
	moustache := sausage(xyz(0, 0.1, 1), round(0, 4.55, 1.02, 0.1), round(0.4, 4.45, 1, 0.24), round(0.85, 4.45, 0.88, 0.17),
		round(1.2, 4.65, 0.8, 0.09), round(1.15, 4.92, 0.8, 0))
	for _, side := range bothSides {
		flip := xyz(side, 1, 1)
		m.add(moustache.onSide(side), grid{6, 8}, hair)
		m.add(rod(xyz(0.14, 5.24, 1.06).Times(flip), xyz(0.62, 5.46, 0.9).Times(flip), 0.09), grid{5, 3}, hair)
		part(egg{xyz(0.33*side, 5.13, 0.86), xyz(0.21, 0.23, 0.16)}, skin{color: 0xffffff, glow: 0.3, bone: boneFace})
		m.add(ball(xyz(0.3*side, 5.12, 0.98), 0.08).surface(), grid{6, 3}, skin{color: Black, bone: boneFace})
		m.add(egg{xyz(0.95*side, 4.85, 0.1), xyz(0.17, 0.25, 0.14)}.surface(), grid{6, 4}, skin{color: Ruddy, bone: boneFace})
	}
	m.add(hoop(0.68, 0.13, 0.2).in(At(xyz(0, 5.58, 0.1))), grid{12, 4}, skin{color: 0xe63946, bone: boneCap})
	part(egg{xyz(0, 5.92, 0.15), xyz(1.02, 0.32, 0.98)}, skin{color: trousers, bone: boneCap})
	part(egg{xyz(0, 5.58, 0.85), xyz(0.7, 0.06, 0.6)}, skin{color: Black, gloss: 1, bone: boneCap})
	m.add(egg{xyz(0, 5.9, 1.1), xyz(0.2, 0.2, 0.07)}.surface(), grid{8, 3}, skin{color: Gold, gloss: 1, glow: 0.2, bone: boneCap})
}

func (m *Mesh) addNet() {
	const radius, depth, strings = 1.45, 2.6, 8
	m.add(rod(xyz(netCentre.X, 2.6, netCentre.Z), netCentre.Raised(-radius), 0.11), grid{6, 3}, skin{color: 0xc98f4e, bone: boneNetArm})
	mouth := At(netCentre).Pitch(math.Pi / 2)
	m.add(hoop(radius, 0.12, 0.12).in(mouth), grid{18, 4}, skin{color: 0xe63946, gloss: 0.7, bone: boneNetArm})
	twine := skin{color: 0xfff3d6, glow: 0.2}.flexing(boneNetArm, boneBag, func(p vec) float64 { return ramp(netCentre.Z-p.Z, 0, depth) })
	girths := [...]float64{1, 0.92, 0.62, 0}
	for i := range strings {
		var knots [len(girths)]knot
		for j, girth := range girths {
			along := motion.Heading(motion.FullTurn * float64(i) / strings).Scale(radius * girth).Raised(-depth * math.Sqrt(1-girth*girth))
			knots[j] = knot{mouth.Place(along), 0.045, 0.045}
		}
		m.add(sausage(xyz(0.4, 1, 0.1), knots[:]...), grid{3, 6}, twine)
	}
	for _, girth := range girths[1:3] {
		m.add(hoop(radius*girth, 0.045, 0.045).in(mouth.Move(xyz(0, -depth*math.Sqrt(1-girth*girth), 0))), grid{2 * strings, 3}, twine)
	}
}
