package models

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/level"
)

// Detail is how finely a model is cut.
type Detail uint8

// The levels of detail, finest first.
const (
	Portrait Detail = iota // fills the screen
	Near                   // the player's own dog
	Puppy                  // a clone who is close to him
	Middle
	Far // one of a crowd
	Details
)

// The dog's bones. Where there are two, the left comes first; legs and paws go fore left, fore right, hind left, hind right.
const (
	boneHips uint8 = iota
	boneChest
	boneCollar
	boneHead
	boneJaw
	boneThroat
	boneTongue
	boneLips
	boneEyes
	bonePupils
	boneShutEyes
	boneKerchief
	boneTail
	boneTailTip
	boneEar
	boneEarTip = boneEar + 2
	boneBrow   = boneEarTip + 2
	boneLeg    = boneBrow + 2
	boneShin   = boneLeg + 4
	bonePaw    = boneShin + 4
	dogBones   = bonePaw + 4
)

// DogBones is a posed dog.
type DogBones [dogBones]Frame

// The coat's colours.
const (
	White level.Color = 0xfffaf0
	Black level.Color = 0x2c2934
)

// DogHeight is how tall a dog in the normal form stands.
const DogHeight = 3.2

// The dog's joints, at rest.
var (
	waistJoint   = xyz(0, 1.25, -0.3)
	neckJoint    = xyz(0, 1.85, 0.62)
	tailJoint    = xyz(0, 1.48, -1.18)
	tailTipJoint = xyz(0, 2.05, -1.7)
	kerchiefKnot = xyz(0, 1.92, 0.02)
	legTops      = [4]vec{xyz(0.37, 1.25, 0.42), xyz(-0.37, 1.25, 0.42), xyz(0.39, 1.25, -0.9), xyz(-0.39, 1.25, -0.9)}
)

const kneeHeight, ankleHeight = 0.66, 0.2

// dogCut is how finely each part is cut at one level of detail. A part with no sides is left out.
type dogCut struct{ body, head, ear, leg, paw, tail, collar, eye, nose, trinket, line, tuft grid }

var dogCuts = [Details]dogCut{
	Portrait: {
		body: grid{32, 24}, head: grid{44, 40}, ear: grid{14, 20}, leg: grid{16, 16}, paw: grid{16, 12},
		tail: grid{12, 20}, collar: grid{32, 8}, eye: grid{24, 5}, nose: grid{16, 10}, trinket: grid{12, 6},
		line: grid{5, 12}, tuft: grid{8, 6},
	},
	Near: {
		body: grid{16, 14}, head: grid{24, 20}, ear: grid{8, 12}, leg: grid{8, 8}, paw: grid{8, 4},
		tail: grid{7, 8}, collar: grid{14, 4}, eye: grid{14, 2}, nose: grid{8, 6}, trinket: grid{6, 3},
		line: grid{3, 4}, tuft: grid{4, 3},
	},
	Puppy: {
		body: grid{10, 7}, head: grid{14, 11}, ear: grid{6, 7}, leg: grid{6, 4}, paw: grid{6, 4},
		tail: grid{5, 5}, collar: grid{8, 2}, eye: grid{10, 1}, nose: grid{6, 3}, trinket: grid{4, 2}, tuft: grid{3, 1},
	},
	Middle: {
		body: grid{7, 5}, head: grid{10, 7}, ear: grid{4, 4}, leg: grid{4, 2}, paw: grid{4, 3},
		tail: grid{4, 3}, collar: grid{7, 1}, eye: grid{6, 1}, nose: grid{4, 2},
	},
	Far: {body: grid{5, 4}, head: grid{6, 4}, ear: grid{3, 2}, leg: grid{3, 1}, tail: grid{3, 2}, collar: grid{5, 1}},
}

var (
	whiteFur = skin{color: White}
	bodyFur  = skin{color: White, dye: bodyDye}
	headFur  = skin{color: Black, gloss: 0.14, dye: headDye}
	earFur   = skin{color: Black, gloss: 0.14, dye: marksDye}
)

// DogMesh returns Rudi. His collar takes the instance's tint.
func DogMesh(detail Detail) *Mesh {
	m, cut := &Mesh{}, dogCuts[detail]
	m.addDogHead(cut)
	m.addDogBody(cut)
	m.addDogLegs(cut)
	m.addCollar(cut)
	m.shadeBy(clay{0.1, slices.Concat(dogTrunk.eggs, dogHead.eggs)})
	return m
}

var dogTrunk = clay{0.4, []egg{
	{xyz(0, 1.3, 0.3), xyz(0.6, 0.62, 0.66)},
	{xyz(0, 1.36, -0.8), xyz(0.53, 0.49, 0.56)},
	{xyz(0, 1.33, -0.25), xyz(0.46, 0.42, 0.8)},
	ball(xyz(0, 1.75, 0.55), 0.44),
}}

// chestShare returns how much a point of the trunk follows the chest, and not the hips.
func chestShare(p vec) float64 { return ramp(p.Z, -0.9, 0.3) }

func (m *Mesh) addDogBody(cut dogCut) {
	// The patch climbs onto his back, so that it shows from behind.
	patch := egg{xyz(0.3, 1.84, -0.42), xyz(0.8, 0.58, 0.5)}
	coat := bodyFur.marked(Black, patch.depth).flexing(boneHips, boneChest, chestShare)
	m.add(dogTrunk.wrap(At(xyz(0, 1.3, -0.15)).Stretch(xyz(1, 1, 1.6))), cut.body, coat)

	fur := bodyFur.growingFrom(&dogTrunk)
	for _, x := range [...]float64{-0.24, 0, 0.24} {
		drop := 0.2 - 0.6*math.Abs(x)
		m.add(tuft(xyz(1, 0, 0), xyz(0.8*x, 1.45, 0.78), xyz(x, 1.15-drop/2, 0.95), xyz(1.2*x, 0.86-drop, 0.95), 0.22), cut.tuft, fur.on(boneChest))
	}
	m.addDogTail(cut)
}

// addDogTail adds a plume, with a fringe along its back.
func (m *Mesh) addDogTail(cut dogCut) {
	fur := bodyFur.growingFrom(&dogTrunk).flexing(boneTail, boneTailTip, func(p vec) float64 { return ramp(p.Y, 1.75, 2.35) })
	m.add(sausage(xyz(1, 0, 0), round(0, 1.48, -1.1, 0.16), round(0, 1.7, -1.48, 0.15), knot{xyz(0, 2.06, -1.7), 0.22, 0.25},
		knot{xyz(0, 2.45, -1.68), 0.19, 0.22}, round(0, 2.8, -1.4, 0)), cut.tail, fur)
	m.add(tuft(xyz(1, 0, 0), xyz(0, 1.8, -1.58), xyz(0, 2, -1.86), xyz(0, 2.28, -2.08), 0.17), cut.tuft, fur)
	m.add(tuft(xyz(1, 0, 0), xyz(0, 2.15, -1.7), xyz(0, 2.45, -1.83), xyz(0, 2.76, -1.86), 0.17), cut.tuft, fur)
}

// addDogLegs makes each leg one skin from the trunk to the toes, which bends at the hip, the knee and the ankle.
func (m *Mesh) addDogLegs(cut dogCut) {
	const sock = 0.4 // the height up to which a paw is white, whatever his coat
	for i, top := range legTops {
		leg, trunk, thigh := uint8(i), boneChest, 0.3
		if isHind(i) {
			trunk, thigh = boneHips, 0.43
		}
		at := func(y, wide, deep float64) knot { return knot{xyz(top.X, y, top.Z), wide, deep} }
		below := func(from, to float64) func(vec) float64 { return func(p vec) float64 { return ramp(p.Y, from, to) } }
		links := []link{{boneLeg + leg, below(1.5, 0.95)}, {boneShin + leg, below(0.84, 0.48)}, {bonePaw + leg, below(sock, 0.2)}}
		fur := bodyFur.growingFrom(&dogTrunk).chained(trunk, links...)
		if cut.paw.sides == 0 {
			m.add(sausage(xyz(1, 0, 0), at(top.Y, 0.26, thigh), at(0, 0.2, 0.2)), cut.leg, fur)
			continue
		}
		m.add(sausage(xyz(1, 0, 0), knot{xyz(0.5*top.X, 1.58, top.Z), 0.15, 0.6 * thigh}, at(1.25, 0.25, thigh),
			at(0.92, 0.235, 0.84*thigh), at(kneeHeight, 0.19, 0.2), at(sock, 0.185, 0.19)), cut.leg, fur)

		upright := sausage(xyz(1, 0, 0), at(sock, 0.185, 0.19), at(0.25, 0.25, 0.29), at(0.08, 0.27, 0.33), at(0, 0.17, 0.22), at(-0.03, 0, 0))
		paw := func(around, along float64) vec {
			p := upright(around, along)
			return p.Add(xyz(0, 0, 0.11*ramp(p.Y, sock, 0.12)))
		}
		m.add(paw, cut.paw, whiteFur.chained(trunk, links...).marked(0xf2a3ab, func(p vec) float64 { return 0.012 - p.Y }))
		for _, side := range bothSides {
			x := top.X + 0.09*side
			toe := sausage(xyz(1, 0, 0), round(x, 0.25, top.Z+0.33, 0.004), round(x, 0.15, top.Z+0.415, 0.016), round(x, 0.04, top.Z+0.41, 0.008))
			m.add(toe, grid{cut.line.sides, cut.line.rings / 2}, skin{color: 0xb89a90, bone: bonePaw + leg})
		}
	}
}

const firstHind = 2

func isHind(leg int) bool { return leg >= firstHind }

var collarCloth = skin{color: 0xffffff, dye: tintDye, gloss: 0.2, glow: 0.15}

func (m *Mesh) addCollarBand(cut dogCut) {
	neck := At(xyz(0, 1.8, 0.56)).Pitch(0.5)
	band := hoop(0.58, 0.11, 0.13)
	if whole := band; cut.collar.rings < 4 { // too coarse to close: only the outer face
		band = func(around, along float64) vec { return whole(around, 0.05+0.4*along).Times(xyz(1.1, 1.3, 1.1)) }
	}
	m.add(band.in(neck), cut.collar, collarCloth.on(boneCollar))
}

// addCollar gives it a tag, and the ends of a kerchief, which lie low along his back to be clear of his ears.
func (m *Mesh) addCollar(cut dogCut) {
	m.addCollarBand(cut)
	tag := egg{xyz(0, 1.32, 1.17), xyz(0.16, 0.16, 0.045)}
	m.add(tag.surface(), cut.trinket, skin{color: Gold, gloss: 1, glow: 0.25, bone: boneCollar})

	m.add(ball(kerchiefKnot, 0.16).surface(), cut.trinket, collarCloth.on(boneKerchief))
	for _, side := range bothSides {
		end := sausage(xyz(0.6, 0.8, 0.3), round(0, 0, 0, 0.05), knot{xyz(0.22, 0, -0.26), 0.17, 0.08}, knot{xyz(0.38, -0.04, -0.52), 0.14, 0.06},
			knot{at: xyz(0.54, -0.02, -0.8)})
		m.add(end.in(At(kerchiefKnot)).onSide(side), grid{cut.trinket.sides, 3 * cut.trinket.rings / 2}, collarCloth.on(boneKerchief))
	}
}

// mirrored returns the point folded onto the left side, for markings that are alike on both.
func mirrored(p vec) vec { return xyz(math.Abs(p.X), p.Y, p.Z) }
