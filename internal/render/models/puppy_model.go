package models

import (
	"math"
	"slices"
)

// puppyCuts spends its triangles on the outline of the head, which is half of a puppy.
var puppyCuts = [Details]dogCut{
	Portrait: {
		body: grid{16, 10}, head: grid{28, 20}, ear: grid{12, 10}, leg: grid{10, 3}, paw: grid{10, 6}, tail: grid{10, 7},
		collar: grid{16, 4}, eye: grid{16, 2}, nose: grid{10, 6}, trinket: grid{8, 4}, line: grid{3, 5},
	},
	Near: {
		body: grid{12, 8}, head: grid{20, 13}, ear: grid{8, 7}, leg: grid{8, 2}, paw: grid{8, 4}, tail: grid{7, 5},
		collar: grid{10, 2}, eye: grid{12, 2}, nose: grid{6, 4}, trinket: grid{6, 3}, line: grid{3, 3},
	},
	Puppy: {
		body: grid{9, 6}, head: grid{16, 10}, ear: grid{6, 5}, leg: grid{6, 1}, paw: grid{6, 3}, tail: grid{5, 4},
		collar: grid{8, 1}, eye: grid{9, 1}, nose: grid{5, 3}, trinket: grid{4, 2},
	},
	Middle: {
		body: grid{7, 4}, head: grid{11, 7}, ear: grid{5, 4}, leg: grid{5, 1}, paw: grid{5, 2}, tail: grid{4, 3},
		collar: grid{6, 1}, eye: grid{7, 1}, nose: grid{4, 2},
	},
	Far: {body: grid{5, 3}, head: grid{7, 4}, ear: grid{3, 2}, leg: grid{3, 1}, tail: grid{3, 2}, collar: grid{5, 1}},
}

// A puppy is modelled on Rudi's joints, with a crown and a back as high as his, so that the same clothes fit.
// His pose then shortens his legs and his back, and enlarges his head.
var (
	puppyTrunk = clay{0.3, []egg{
		{xyz(0, 1.29, -0.25), xyz(0.62, 0.57, 1.12)},
		ball(xyz(0, 1.6, 0.45), 0.46),
	}}
	puppyHead = clay{0.16, []egg{
		{xyz(0, 2.48, 0.85), xyz(0.83, 0.73, 0.74)},
		{xyz(0, 2.2, 0.93), xyz(0.88, 0.46, 0.64)},
		{xyz(0, 2.13, 1.4), xyz(0.42, 0.31, 0.36)},
	}}
	puppyLip = xyz(0, 2.1, 1.62)
)

// PuppyMesh returns one of Adventure's pack. His collar takes the instance's tint.
func PuppyMesh(detail Detail) *Mesh {
	m, cut := &Mesh{}, puppyCuts[detail]
	m.addPuppyHead(cut)
	m.addPuppyBody(cut)
	m.addCollarBand(cut)
	m.shadeBy(clay{0.1, slices.Concat(puppyTrunk.eggs, puppyHead.eggs)})
	return m
}

func (m *Mesh) addPuppyBody(cut dogCut) {
	patch := egg{xyz(0.3, 1.84, -0.42), xyz(0.8, 0.58, 0.5)}
	coat := bodyFur.marked(Black, patch.depth).flexing(boneHips, boneChest, chestShare)
	m.add(puppyTrunk.wrap(At(xyz(0, 1.3, -0.15)).Stretch(xyz(1, 1, 1.4))), cut.body, coat)

	fur := bodyFur.growingFrom(&puppyTrunk)
	tail := sausage(xyz(1, 0, 0), round(0, 1.35, -0.95, 0.2), round(0, 1.68, -1.45, 0.21), round(0, 2.25, -1.62, 0.2))
	m.add(tail.rounded(), cut.tail, fur.on(boneTail))

	const sock = 0.36
	for i, top := range legTops {
		leg, trunk := uint8(i), boneChest
		if isHind(i) {
			trunk = boneHips
		}
		at := func(y, ahead, wide, deep float64) knot { return knot{xyz(top.X, y, top.Z+ahead), wide, deep} }
		below := func(from, to float64) func(vec) float64 { return func(p vec) float64 { return ramp(p.Y, from, to) } }
		links := []link{{boneLeg + leg, below(1.5, 0.95)}, {bonePaw + leg, below(0.7, sock+0.05)}}
		hip := knot{xyz(0.55*top.X, 1.42, 0.8*top.Z), 0.3, 0.42}
		if cut.paw.sides == 0 {
			m.add(sausage(xyz(1, 0, 0), hip, at(0, 0, 0.27, 0.27)), cut.leg, fur.chained(trunk, links...))
			continue
		}
		m.add(sausage(xyz(1, 0, 0), hip, at(0.88, 0, 0.33, 0.38), at(0.26, 0.04, 0.27, 0.29)), cut.leg, fur.chained(trunk, links...))
		paw := surface(globe).in(At(xyz(top.X, 0.24, top.Z+0.07)).Stretch(xyz(0.32, 0.27, 0.37)).Pitch(math.Pi / 2))
		m.add(paw, cut.paw, whiteFur.on(bonePaw+leg).marked(0xf2a3ab, func(p vec) float64 { return 0.03 - p.Y }))
	}
}

func (m *Mesh) addPuppyHead(cut dogCut) {
	snout := egg{xyz(0, 1.92, 1.5), xyz(0.72, 0.46, 0.8)}
	blaze := func(p vec) float64 {
		width := 0.1 + 0.1*ramp(p.Y, 2.5, 3.1) - 0.5*ramp(p.Z, 0.9, 0.3)
		return smoothMax(width-mirrored(p).X, snout.depth(p), 0.22)
	}
	m.add(puppyHead.wrap(At(xyz(0, 2.25, 1.05))), cut.head, headFur.on(boneHead).marked(White, blaze))
	m.add(egg{xyz(0, 2.29, 1.73), xyz(0.135, 0.095, 0.09)}.surface(), cut.nose, skin{color: 0x241820, gloss: 1, bone: boneHead})

	ear := sausage(xyz(-0.45, 0, 1), knot{xyz(0.42, 3, 0.72), 0.24, 0.12}, knot{xyz(0.85, 2.94, 0.72), 0.3, 0.15},
		knot{xyz(1.04, 2.58, 0.74), 0.39, 0.17}, knot{xyz(1.05, 2.1, 0.76), 0.42, 0.18}).rounded()
	for i, side := range bothSides {
		fold := func(p vec) float64 { return ramp(p.Y, 3, 2.55) * ramp(math.Abs(p.X), 0.7, 0.9) }
		m.add(ear.onSide(side), cut.ear, earFur.flexing(boneEar+uint8(i), boneEarTip+uint8(i), fold))
		m.addPuppyEye(side, cut)
	}
	m.addPuppyMouth(cut)
}

// onPuppysFace returns the point that is straight ahead of another on his face, lifted off it.
func onPuppysFace(x, y, lift float64) vec {
	p := puppyHead.exit(xyz(x, y, 1), xyz(0, 0, 1))
	return p.AddScaled(puppyHead.normal(p), lift)
}

// addPuppyEye is nearly all pupil. The thin white rim is for a puppy whose fur is dark.
func (m *Mesh) addPuppyEye(side float64, cut dogCut) {
	const x, y = 0.41, 2.53
	spot := func(centre, radii vec, fineness grid, paint skin) {
		dome := egg{centre, radii}.surface().part(0, 0.5)
		m.add(surface(func(around, along float64) vec {
			p := dome(around, along)
			return onPuppysFace(x+p.X, y+p.Y, p.Z)
		}).onSide(side), fineness, paint)
	}
	dark := skin{color: 0x1c1014, bone: boneEyes}
	if cut.eye.sides == 0 {
		spot(xyz(0, 0, 0.03), xyz(0.2, 0.24, 0.05), grid{3, 1}, dark)
		return
	}
	spot(xyz(0.008, 0, 0.018), xyz(0.205, 0.235, 0.03), grid{cut.eye.sides, 1}, skin{color: White, glow: 0.1, bone: boneEyes})
	spot(xyz(-0.004, 0, 0.034), xyz(0.185, 0.222, 0.05), cut.eye, dark)
	shine := skin{color: 0xffffff, glow: 1, bone: boneEyes}
	spot(xyz(-0.055*side, 0.085, 0.088), xyz(0.06, 0.068, 0.01), grid{max(cut.trinket.sides, 4), 1}, shine)
	spot(xyz(0.06*side, -0.1, 0.085), xyz(0.028, 0.03, 0.01), grid{cut.trinket.sides * 2 / 3, 1}, shine)

	shut := func(height float64, paint skin) {
		on := func(dx, dy, width float64) knot { return knot{onPuppysFace(x+dx, height+dy, 0.025), width, width} }
		arch := sausage(xyz(0, 0, 1), on(-0.18, -0.08, 0.025), on(-0.1, 0.05, 0.05), on(0.09, 0.05, 0.05), on(0.18, -0.08, 0.025))
		m.add(arch.onSide(side), grid{3, max(2, cut.line.rings)}, paint.on(boneShutEyes))
	}
	shut(y, dark)
	if cut.trinket.sides > 0 {
		shut(y-0.06, skin{color: White, dye: headDye}) // shows only on Rudi's own black
	}
}

// addPuppyMouth lays a smile on his muzzle, and under it an open mouth that can be drawn in.
func (m *Mesh) addPuppyMouth(cut dogCut) {
	const lips = 0x561824
	on := func(x, y, width float64) knot { return knot{onPuppysFace(x, y, 0.012), width, width} }
	smile := sausage(xyz(0, 0, 1), on(0, 2.17, 0.018), on(0.11, 2.1, 0.022), on(0.25, 2.11, 0.022), on(0.35, 2.2, 0.014))
	for _, side := range bothSides {
		m.add(smile.onSide(side), cut.line, skin{color: lips, bone: boneHead})
	}
	open := func(around, along float64) vec {
		p := globe(around, along/2)
		return onPuppysFace(0.3*p.X, 2.07+0.045*p.Y+0.15*min(p.Y, 0)+0.05*p.X*p.X, 0.025)
	}
	m.add(open, cut.eye, skin{color: lips, bone: boneLips}.marked(0xff7490, func(p vec) float64 { return 2.01 - p.Y - 0.3*math.Abs(p.X) }))
	tongue := surface(globe).in(At(xyz(0, 1.95, 1.76)).Pitch(0.7).Stretch(xyz(0.14, 0.05, 0.19)))
	m.add(tongue, cut.trinket, skin{color: 0xff7490, gloss: 0.5, glow: 0.15, bone: boneTongue})
}
