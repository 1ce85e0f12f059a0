package models

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// The head's joints at rest; the ears' are the left one's.
var (
	jawJoint    = xyz(0, 2, 0.95)
	tongueJoint = xyz(0, 2.09, 1.45)
	palate      = xyz(0, 2.1, 1.2)
	eyeCentre   = xyz(0, 2.58, 1.5)
	eyePivot    = xyz(0, 2.58, 0.65) // where the eyes' axes meet
	browJoint   = xyz(0.38, 3, 1.25)
	earJoint    = xyz(0.62, 2.98, 0.66)
	earTipJoint = xyz(1.04, 2.78, 0.66)
	earEnd      = xyz(1.14, 1.88, 0.72)
)

var dogHead = clay{0.2, []egg{
	{xyz(0, 2.5, 0.85), xyz(0.82, 0.7, 0.73)},
	{xyz(0, 2.18, 0.95), xyz(0.88, 0.4, 0.58)},
	{xyz(0, 2.2, 1.48), xyz(0.3, 0.21, 0.42)},
	{xyz(0.18, 2.12, 1.6), xyz(0.26, 0.17, 0.26)},
	{xyz(-0.18, 2.12, 1.6), xyz(0.26, 0.17, 0.26)},
}}

func (m *Mesh) addDogHead(cut dogCut) {
	snout := egg{xyz(0, 1.88, 1.45), xyz(0.95, 0.46, 0.8)}
	blaze := func(p vec) float64 {
		width := 0.075 + 0.075*ramp(p.Y, 2.5, 3.1) - 0.22*ramp(p.Z, 0.55, 0.05)*ramp(p.Y, 3, 2.3)
		return smoothMax(width-mirrored(p).X, snout.depth(p), 0.22)
	}
	m.add(dogHead.wrap(At(xyz(0, 2.24, 1.05)).Stretch(xyz(1, 1, 1.15))), cut.head, headFur.on(boneHead).marked(White, blaze))

	nose := pillow(0.12, point{0, -0.12}, point{0.13, -0.04}, point{0.185, 0.05}, point{0.13, 0.11},
		point{0, 0.125}, point{-0.13, 0.11}, point{-0.185, 0.05}, point{-0.13, -0.04})
	m.add(nose.in(At(xyz(0, 2.3, 1.88)).Pitch(-0.4)), cut.nose, skin{color: 0x17141a, gloss: 1, bone: boneHead})

	ear := sausage(xyz(-0.4, 0, 1), knot{xyz(0.45, 2.88, 0.66), 0.15, 0.08}, knot{xyz(0.78, 3.04, 0.66), 0.22, 0.08},
		knot{earTipJoint, 0.32, 0.08}, knot{xyz(1.13, 2.38, 0.68), 0.38, 0.085},
		knot{xyz(1.14, 2.05, 0.7), 0.26, 0.07}, knot{at: earEnd})
	for i, side := range bothSides {
		m.add(ear.onSide(side), cut.ear, earFur.lined(0xffbfae, xyz(0, 2.2, 1)).
			flexing(boneEar+uint8(i), boneEarTip+uint8(i), func(p vec) float64 { return ramp(p.Y, 3, 2.55) * ramp(math.Abs(p.X), 0.7, 0.9) }))
		m.addDogEye(side, cut)
		m.addBrow(i, cut)
	}
	m.addHeadTufts(cut)
	m.addDogMouth(cut)
}

// addHeadTufts ruffles his cheeks, and gives the blaze a forelock.
func (m *Mesh) addHeadTufts(cut dogCut) {
	cheek, white := headFur.growingFrom(&dogHead).on(boneHead), whiteFur.growingFrom(&dogHead).on(boneHead)
	for _, side := range bothSides {
		m.add(tuft(xyz(0, 1, 0), xyz(0.7, 2.22, 1.05), xyz(0.92, 2.2, 0.98), xyz(1.13, 2.28, 0.88), 0.18).onSide(side), cut.tuft, cheek)
		m.add(tuft(xyz(0, 1, 0), xyz(0.62, 2.06, 1.05), xyz(0.84, 1.99, 1), xyz(1.04, 1.95, 0.9), 0.16).onSide(side), cut.tuft, white)
	}
	m.add(tuft(xyz(1, 0, 0), xyz(0, 3.08, 1), xyz(0.01, 3.3, 1), xyz(0.05, 3.44, 1.2), 0.14), cut.tuft, white)
	m.add(tuft(xyz(1, 0, 0), xyz(0, 3.1, 0.86), xyz(-0.02, 3.29, 0.78), xyz(-0.08, 3.42, 0.62), 0.12), cut.tuft, white)
}

// addDogEye sets an eye into the head. Its white is what makes it read against black fur.
func (m *Mesh) addDogEye(side float64, cut dogCut) {
	const skull = 0.8 // the radius of the curve that it lies on
	socket := At(dogHead.exit(xyz(0.4, eyeCentre.Y+0.04, 1), xyz(0, 0, 1))).Yaw(0.5).Pitch(-0.14).Move(xyz(0, 0, 0.014))
	curved := func(p vec) vec { return p.Sub(xyz(0, 0, (p.X*p.X+p.Y*p.Y)/(2*skull))) }
	lens := func(centre, radii vec, fineness grid, paint skin) {
		dome := egg{centre, radii}.surface().part(0, 0.5)
		m.add(surface(func(around, along float64) vec { return curved(dome(around, along)) }).in(socket).onSide(side), fineness, paint)
	}
	sclera := skin{color: 0xffffff, glow: 0.25, bone: boneEyes}
	if cut.eye.sides == 0 { // from afar, a white speck
		m.add(sausage(xyz(0, 1, 0), knot{at: xyz(0, 0, 0.12)}, round(0, 0, 0, 0.2)).in(socket).onSide(side), grid{3, 1}, sclera)
		return
	}
	lens(xyz(0, 0, 0.012), xyz(0.245, 0.285, 0.05), cut.eye, sclera)
	lens(xyz(-0.032, 0.005, 0.05), xyz(0.2, 0.25, 0.035), cut.eye, skin{color: 0x70381a, glow: 0.3, bone: bonePupils})
	lens(xyz(-0.036, 0.04, 0.078), xyz(0.165, 0.195, 0.025), grid{cut.eye.sides, (cut.eye.rings + 1) / 2}, skin{color: 0x0c090c, bone: bonePupils})
	// Both highlights sit on the same side, as from one window.
	shine, spot := skin{color: 0xffffff, glow: 1, bone: bonePupils}, grid{max(cut.trinket.sides, 4), 1}
	lens(xyz(-0.03-0.06*side, 0.095, 0.105), xyz(0.07, 0.075, 0.01), spot, shine)
	lens(xyz(-0.03+0.07*side, -0.09, 0.1), xyz(0.03, 0.03, 0.01), grid{cut.trinket.sides, 1}, shine)

	on := func(x, y, width float64) knot { return knot{curved(xyz(x, y, 0.03)), width, width} }
	arch := sausage(xyz(0, 0, 1), on(-0.22, -0.1, 0.02), on(-0.12, 0.05, 0.045), on(0, 0.1, 0.05), on(0.12, 0.05, 0.045), on(0.22, -0.1, 0.02))
	m.add(arch.in(socket).onSide(side), grid{max(3, cut.line.sides), max(2*cut.eye.rings, cut.line.rings)}, skin{color: White, glow: 0.2, dye: marksDye, bone: boneShutEyes})
}

func (m *Mesh) addBrow(i int, cut dogCut) {
	brow := At(dogHead.exit(xyz(browJoint.X, browJoint.Y, 0.9), xyz(0, 0, 1))).Yaw(0.45).Pitch(-0.8).Roll(-0.3)
	m.add(egg{radii: xyz(0.14, 0.065, 0.05)}.surface().in(brow).onSide(bothSides[i]), cut.trinket, skin{color: 0xe8c8a0, bone: boneBrow + uint8(i)})
}

func (m *Mesh) addDogMouth(cut dogCut) {
	jaw := egg{xyz(0, 1.94, 1.34), xyz(0.42, 0.15, 0.46)}
	inside := egg{xyz(0, 2.07, 1.3), xyz(0.47, 0.16, 0.52)}
	m.add(jaw.surface(), cut.nose, whiteFur.on(boneJaw).marked(0x7a1f30, inside.depth))
	throat := egg{xyz(0, 1.92, 1.28), xyz(0.47, 0.2, 0.36)}
	m.add(throat.surface(), cut.trinket, skin{color: 0x561824, bone: boneThroat})

	tongue := sausage(xyz(1, 0, 0), knot{xyz(0, 2.05, 1.3), 0.14, 0.04}, knot{xyz(0, 2.08, 1.62), 0.2, 0.055},
		knot{xyz(0, 2.02, 1.84), 0.21, 0.055}, knot{xyz(0, 1.88, 1.95), 0.16, 0.05}, knot{at: xyz(0, 1.81, 1.97)})
	groove := func(p vec) float64 { return min(0.014-math.Abs(p.X), p.Y-1.92) }
	fineness := grid{cut.trinket.sides / 4 * 4, cut.trinket.rings * 2}
	m.add(tongue, fineness, skin{color: 0xff7490, gloss: 0.6, glow: 0.15, bone: boneTongue}.marked(0xe04f70, groove))

	// The smile runs down from the nose, along each lip and up into the cheek.
	on := func(x, y, z, width float64) knot {
		return knot{dogHead.exit(xyz(0, 2.14, 1.3), xyz(x, y, z)), width, width}
	}
	smile := []knot{on(0.01, -0.13, 0.55, 0.014), on(0.22, -0.2, 0.42, 0.02), on(0.4, -0.22, 0.24, 0.026), on(0.52, -0.16, 0.18, 0.028), on(0.58, -0.05, 0.15, 0.012)}
	for _, side := range bothSides {
		m.add(sausage(xyz(0.3, 0.2, 1), smile...).onSide(side), cut.line, skin{color: 0x561824, bone: boneHead})
	}
	if cut.line.sides > 0 {
		m.add(underLip(slices.Concat(smile[:4], []knot{on(0.44, -0.36, 0.04, 0), on(0, -0.4, 0, 0)})), cut.eye, skin{color: 0x561824, bone: boneLips})
	}
}

// underLip lines his muzzle within an outline, of which the left half is given. His open mouth then reaches right up to
// the smile, with no strip of fur between them.
func underLip(outline []knot) surface {
	inside, middle := xyz(0, 2.14, 1.3), xyz(0, 1.93, 1.5)
	return func(around, along float64) vec {
		half := motion.WrapAngle(-around) / math.Pi
		rim := knotAt(outline, math.Abs(half)).at.Times(xyz(math.Copysign(1, half), 1, 1))
		way := middle.Lerp(rim, along).Sub(inside).Unit()
		return dogHead.exit(inside, way).AddScaled(way, 0.018)
	}
}
