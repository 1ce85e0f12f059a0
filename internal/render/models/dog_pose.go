package models

// dogPose is a dog's joints at one moment. The zero value stands still.
type dogPose struct {
	shift  vec  // of the trunk
	trunk  turn // about the waist
	spine  turn // the chest turns by this and the hips against it
	head   turn
	mouth  float64 // from 0, shut, to 1
	tongue float64 // from 0, in, to 1
	blink  float64 // from 0, open, to 1
	ears   [2]earPose
	tail   turn
	curl   turn // the tail's tip
	paws   [4]pawPose
}

// earPose is how far an ear has swung, and how much farther its tip.
type earPose struct{ out, back, flop float64 }

// pawPose is where a paw is, from its place at rest.
type pawPose struct {
	shift vec
	pitch float64
}

const (
	widestJaw   = 0.5  // radians
	shutEye     = 0.08 // of an open eye's height
	tongueInner = 0.3  // of its length, when it is in
)

// place turns joints into bones.
func (p *dogPose) place(root Frame, bones *DogBones) {
	trunk := At(p.shift).bend(waistJoint, p.trunk)
	chest := trunk.bend(waistJoint, p.spine)
	hips := trunk.bend(waistJoint, turn{}.lerp(p.spine, -1))
	bones[boneChest], bones[boneHips] = root.carry(chest), root.carry(hips)
	neck := root.Move(chest.Place(neckJoint).Sub(neckJoint))
	bones[boneCollar] = neck.bend(neckJoint, turn{}.lerp(p.head, 0.3).lerp(p.trunk, 0.3))
	bones[boneTail] = bones[boneHips].bend(tailJoint, p.tail)
	bones[boneTailTip] = bones[boneTail].bend(tailTipJoint, p.curl)
	p.placeHead(neck, bones)

	for i, top := range legTops {
		from := chest.Place(top)
		if isHind(i) {
			from = hips.Place(top)
		}
		paw, ankle := p.paws[i], xyz(top.X, ankleHeight, top.Z)
		bones[boneLeg+uint8(i)] = root.carry(limb(top, top.Y-ankleHeight, from, ankle.Add(paw.shift)))
		bones[bonePaw+uint8(i)] = root.Move(paw.shift).bend(ankle, turn{pitch: paw.pitch})
	}
}

// placeHead takes the neck's position but not its tilt: a dog holds his head level whatever his body does.
func (p *dogPose) placeHead(neck Frame, bones *DogBones) {
	head := neck.bend(neckJoint, p.head)
	bones[boneHead] = head
	bones[boneEyes] = head.swell(eyeCentre, xyz(1, 1-(1-shutEye)*p.blink, 1))
	bones[boneJaw] = head.bend(jawJoint, turn{pitch: widestJaw * p.mouth})
	out := tongueInner + (1-tongueInner)*p.tongue
	bones[boneTongue] = bones[boneJaw].swell(tongueJoint, xyz(1, out, out))
	for i, side := range bothSides {
		ear, flip := p.ears[i], xyz(side, 1, 1)
		base := head.bend(earJoint.Times(flip), turn{pitch: ear.back, yaw: side * ear.back / 2, roll: side * ear.out})
		bones[boneEar+uint8(i)] = base
		bones[boneEarTip+uint8(i)] = base.bend(earTipJoint.Times(flip), turn{roll: side * ear.flop})
	}
}
