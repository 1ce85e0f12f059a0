package models

import "math"

// The head's joints at rest; the ears' are the left one's.
var (
	jawJoint    = xyz(0, 2, 1.1)
	tongueJoint = xyz(0, 1.93, 1.4)
	eyeCentre   = xyz(0, 2.52, 1.5)
	earJoint    = xyz(0.6, 2.95, 0.78)
	earTipJoint = xyz(1.06, 2.72, 0.78)
)

func (m *Mesh) addDogHead(cut dogCut) {
	head := clay{0.2, []egg{
		{xyz(0, 2.46, 0.85), xyz(0.82, 0.72, 0.74)},
		{xyz(0, 2.2, 0.98), xyz(0.84, 0.44, 0.58)},
		{xyz(0, 2.2, 1.55), xyz(0.34, 0.26, 0.48)},
		{xyz(0.17, 2.12, 1.68), xyz(0.25, 0.19, 0.28)},
		{xyz(-0.17, 2.12, 1.68), xyz(0.25, 0.19, 0.28)},
	}}
	snout := egg{xyz(0, 1.95, 1.65), xyz(0.6, 0.47, 0.75)}
	blaze := func(p vec) float64 {
		width := 0.075 + 0.075*ramp(p.Y, 2.5, 3.1) - 0.22*ramp(p.Z, 0.55, 0.05)*ramp(p.Y, 3, 2.3)
		return smoothMax(width-mirrored(p).X, snout.depth(p), 0.22)
	}
	m.add(head.wrap(At(xyz(0, 2.24, 1.05)).Stretch(xyz(1, 1, 1.25))), cut.head, headFur.on(boneHead).marked(White, blaze))

	nose := pillow(0.13, [2]float64{0, -0.13}, [2]float64{0.14, -0.04}, [2]float64{0.2, 0.06}, [2]float64{0.14, 0.125},
		[2]float64{0, 0.14}, [2]float64{-0.14, 0.125}, [2]float64{-0.2, 0.06}, [2]float64{-0.14, -0.04})
	m.add(nose.in(At(xyz(0, 2.32, 2)).Pitch(-0.4)), cut.nose, skin{color: 0x17141a, gloss: 1, bone: boneHead})

	ear := sausage(xyz(-0.55, 0, 1), knot{xyz(0.42, 2.85, 0.78), 0.16, 0.1}, knot{xyz(0.78, 3.04, 0.78), 0.25, 0.11},
		knot{xyz(1.08, 2.78, 0.78), 0.34, 0.14}, knot{xyz(1.17, 2.33, 0.8), 0.41, 0.17},
		knot{xyz(1.18, 2.02, 0.82), 0.3, 0.14}, knot{at: xyz(1.18, 1.91, 0.83)})
	for i, side := range bothSides {
		m.add(ear.onSide(side), cut.ear, earFur.flexing(boneEar+uint8(i), boneEarTip+uint8(i),
			func(p vec) float64 { return ramp(p.Y, 2.95, 2.35) }))
		m.addDogEye(head, side, cut)
	}
	m.addDogMouth(cut)
	m.addSmile(head, cut)
}

// addDogEye sets an eye into the head. Its white is what makes it read against black fur.
func (m *Mesh) addDogEye(head clay, side float64, cut dogCut) {
	socket := At(head.exit(xyz(0.4, eyeCentre.Y+0.06, 1), xyz(0, 0, 1))).Yaw(0.46).Pitch(-0.12)
	lens := func(centre, radii vec, fineness grid, paint skin) {
		m.add(egg{centre, radii}.surface().in(socket).onSide(side), fineness, paint)
	}
	sclera := skin{color: 0xffffff, glow: 0.35, bone: boneEyes}
	if cut.eye.sides == 0 { // from afar, a white speck
		m.add(sausage(xyz(0, 1, 0), knot{at: xyz(0, 0, 0.12)}, round(0, 0, 0, 0.2)).in(socket).onSide(side), grid{3, 1}, sclera)
		return
	}
	lens(xyz(0, 0, -0.02), xyz(0.215, 0.25, 0.09), cut.eye, sclera)
	pupil := socket.Place(xyz(-0.035, 0.015, 0.1))
	iris := skin{color: 0x7a4320, gloss: 0.3, glow: 0.3, bone: boneEyes}.
		marked(0x0c090c, func(p vec) float64 { return 0.15 - mirrored(p).Distance(pupil) })
	lens(xyz(-0.03, -0.01, 0.025), xyz(0.168, 0.198, 0.075), cut.eye, iris)
	// Both highlights sit on the same side, as from one window.
	shine := skin{color: 0xffffff, glow: 1, bone: boneEyes}
	lens(xyz(-0.03-0.055*side, 0.075, 0.088), xyz(0.058, 0.062, 0.02), cut.trinket, shine)
	lens(xyz(-0.03+0.06*side, -0.08, 0.085), xyz(0.026, 0.026, 0.012), cut.trinket, shine)

	brow := At(head.exit(xyz(0.39, 2.93, 0.9), xyz(0, 0, 1))).Yaw(0.45).Pitch(-0.75).Roll(-0.3)
	m.add(egg{radii: xyz(0.125, 0.055, 0.035)}.surface().in(brow).onSide(side), cut.trinket, skin{color: 0x6b6470, bone: boneHead})
}

// addSmile draws a line down from the nose, along each lip and up into the cheek.
func (m *Mesh) addSmile(head clay, cut dogCut) {
	on := func(x, y, z, width float64) knot {
		return knot{head.exit(xyz(0, 2.16, 1.45), xyz(x, y, z)), width, width}
	}
	line := sausage(xyz(0.3, 0.2, 1), on(0, 0.06, 0.6, 0.014), on(0.01, -0.08, 0.55, 0.016), on(0.16, -0.17, 0.45, 0.018),
		on(0.3, -0.15, 0.32, 0.018), on(0.39, -0.09, 0.2, 0.018), on(0.41, -0.03, 0.15, 0.008))
	for _, side := range bothSides {
		m.add(line.onSide(side), cut.smile, skin{color: 0x3a2a30, bone: boneHead})
	}
}

func (m *Mesh) addDogMouth(cut dogCut) {
	jaw := egg{xyz(0, 1.93, 1.42), xyz(0.32, 0.15, 0.44)}
	inside := egg{xyz(0, 2.09, 1.38), xyz(0.33, 0.15, 0.47)}
	m.add(jaw.surface(), cut.nose, whiteFur.on(boneJaw).marked(0x6e1f2e, inside.depth))
	throat := egg{xyz(0, 1.93, 1.3), xyz(0.3, 0.14, 0.33)}
	m.add(throat.surface(), cut.trinket, skin{color: 0x561824, bone: boneHead})

	tongue := sausage(xyz(1, 0, 0), knot{xyz(0, 2.04, 1.35), 0.12, 0.04}, knot{xyz(0, 2.07, 1.72), 0.16, 0.045},
		knot{xyz(0, 1.99, 1.96), 0.18, 0.05}, knot{xyz(0, 1.8, 2.08), 0.15, 0.045}, knot{at: xyz(0, 1.71, 2.1)})
	groove := func(p vec) float64 { return min(0.014-math.Abs(p.X), p.Y-1.85) }
	fineness := grid{cut.trinket.sides / 4 * 4, cut.trinket.rings * 2}
	m.add(tongue, fineness, skin{color: 0xff7490, gloss: 0.6, glow: 0.15, bone: boneTongue}.marked(0xe04f70, groove))
}
