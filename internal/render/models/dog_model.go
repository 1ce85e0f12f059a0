package models

import (
	"math"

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
	boneTongue
	boneEyes
	boneTail
	boneTailTip
	boneEar
	boneEarTip = boneEar + 2
	boneLeg    = boneEarTip + 2
	bonePaw    = boneLeg + 4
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
	legTops      = [4]vec{xyz(0.4, 1.15, 0.45), xyz(-0.4, 1.15, 0.45), xyz(0.43, 1.15, -0.92), xyz(-0.43, 1.15, -0.92)}
)

const ankleHeight = 0.2

// dogCut is how finely each part is cut at one level of detail. A part with no sides is left out.
type dogCut struct{ body, head, ear, leg, paw, tail, collar, eye, nose, trinket, smile grid }

var dogCuts = [Details]dogCut{
	Portrait: {
		body: grid{36, 30}, head: grid{48, 44}, ear: grid{14, 24}, leg: grid{16, 14}, paw: grid{16, 12},
		tail: grid{12, 20}, collar: grid{32, 8}, eye: grid{24, 8}, nose: grid{16, 10}, trinket: grid{14, 8},
		smile: grid{6, 20},
	},
	Near: {
		body: grid{20, 16}, head: grid{26, 22}, ear: grid{10, 14}, leg: grid{10, 6}, paw: grid{10, 7},
		tail: grid{8, 12}, collar: grid{20, 5}, eye: grid{10, 3}, nose: grid{8, 5}, trinket: grid{6, 3},
		smile: grid{3, 5},
	},
	Puppy: {
		body: grid{12, 9}, head: grid{16, 12}, ear: grid{6, 7}, leg: grid{6, 3}, paw: grid{6, 3},
		tail: grid{5, 6}, collar: grid{10, 2}, eye: grid{8, 2}, nose: grid{6, 3}, trinket: grid{4, 2},
	},
	Middle: {
		body: grid{8, 6}, head: grid{10, 8}, ear: grid{4, 5}, leg: grid{5, 2}, paw: grid{4, 3},
		tail: grid{4, 4}, collar: grid{8, 2}, eye: grid{6, 2}, nose: grid{4, 2},
	},
	Far: {body: grid{5, 4}, head: grid{6, 4}, ear: grid{3, 2}, leg: grid{3, 1}, tail: grid{3, 2}, collar: grid{5, 1}},
}

var (
	whiteFur = skin{color: White}
	bodyFur  = skin{color: White, dye: bodyDye}
	headFur  = skin{color: Black, gloss: 0.25, dye: headDye}
	earFur   = skin{color: Black, gloss: 0.25, dye: marksDye}
)

// DogMesh returns Rudi. His collar takes the instance's tint.
func DogMesh(detail Detail) *Mesh {
	m, cut := &Mesh{}, dogCuts[detail]
	m.addDogHead(cut)
	m.addDogBody(cut)
	m.addDogLegs(cut)
	m.addCollar(cut)
	return m
}

var dogTrunk = clay{0.4, []egg{
	{xyz(0, 1.25, 0.28), xyz(0.68, 0.68, 0.72)},
	{xyz(0, 1.24, -0.78), xyz(0.66, 0.6, 0.66)},
	{xyz(0, 1.22, -0.25), xyz(0.58, 0.52, 0.8)},
	ball(xyz(0, 1.75, 0.55), 0.44),
}}

// chestShare returns how much a point of the trunk follows the chest, and not the hips.
func chestShare(p vec) float64 { return ramp(p.Z, -0.9, 0.3) }

func (m *Mesh) addDogBody(cut dogCut) {
	// The patch climbs onto his back, so that it shows from behind.
	patch := egg{xyz(0.4, 1.72, -0.55), xyz(0.84, 0.66, 0.58)}
	coat := bodyFur.marked(Black, patch.depth).
		flexing(boneHips, boneChest, chestShare)
	m.add(dogTrunk.wrap(At(xyz(0, 1.3, -0.15)).Stretch(xyz(1, 1, 1.6))), cut.body, coat)

	tail := sausage(xyz(1, 0, 0), round(0, 1.45, -1.12, 0.2), round(0, 1.68, -1.5, 0.17), round(0, 2.05, -1.72, 0.2),
		round(0, 2.4, -1.72, 0.16), round(0, 2.68, -1.55, 0))
	m.add(tail, cut.tail, bodyFur.growingFrom(&dogTrunk).
		flexing(boneTail, boneTailTip, func(p vec) float64 { return ramp(p.Y, 1.75, 2.35) }))
}

func (m *Mesh) addDogLegs(cut dogCut) {
	for i, top := range legTops {
		leg, thigh := uint8(i), 0.28
		if isHind(i) {
			thigh = 0.36
		}
		shape := sausage(xyz(1, 0, 0), knot{top.Raised(0.15), 0.17, thigh * 0.8}, knot{top.Raised(-0.2), 0.27, thigh},
			knot{top.Raised(-0.6), 0.215, 0.225}, round(top.X, ankleHeight-0.04, top.Z, 0.2))
		if cut.paw.sides == 0 {
			shape = sausage(xyz(1, 0, 0), knot{top, 0.26, thigh}, round(top.X, 0, top.Z, 0.2))
		}
		m.add(shape, cut.leg, bodyFur.growingFrom(&dogTrunk).on(boneLeg+leg))

		paw := egg{xyz(top.X, 0.18, top.Z+0.08), xyz(0.255, 0.19, 0.33)}
		pad := egg{xyz(top.X, -0.04, top.Z+0.08), xyz(0.18, 0.12, 0.22)}
		m.add(paw.surface(), cut.paw, whiteFur.on(bonePaw+leg).marked(0xf2a3ab, pad.depth))
	}
}

const firstHind = 2

func isHind(leg int) bool { return leg >= firstHind }

func (m *Mesh) addCollar(cut dogCut) {
	neck := At(xyz(0, 1.8, 0.56)).Pitch(0.5)
	band := hoop(0.62, 0.1, 0.13)
	if whole := band; cut.collar.rings < 4 { // too coarse to close: only the outer face
		band = func(around, along float64) vec { return whole(around, 0.05+0.4*along).Times(xyz(1.1, 1.3, 1.1)) }
	}
	m.add(band.in(neck), cut.collar, skin{color: 0xffffff, dye: tintDye, gloss: 0.4, glow: 0.15, bone: boneCollar})
	tag := egg{xyz(0, 1.3, 1.2), xyz(0.16, 0.16, 0.045)}
	m.add(tag.surface(), cut.trinket, skin{color: Gold, gloss: 1, glow: 0.25, bone: boneCollar})
}

// mirrored returns the point folded onto the left side, for markings that are alike on both.
func mirrored(p vec) vec { return xyz(math.Abs(p.X), p.Y, p.Z) }
