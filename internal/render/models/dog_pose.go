package models

import "rudi-foodi/internal/sim/motion"

// dogPose is a dog's joints at one moment. The zero value stands still.
type dogPose struct {
	hop        float64 // these three move all of him, paws too
	body       turn
	swell      vec // the share by which he grows along each axis
	neck       vec // how far the head is moved
	headGrowth float64
	shift      vec  // of the trunk
	trunk      turn // about the waist
	spine      turn // the chest turns by this and the hips against it
	head       turn
	mouth      float64 // from 0, shut, to 1
	tongue     float64 // from 0, in, to 1
	blink      float64 // from 0, open, to 1
	ears       [2]earPose
	tail       turn
	curl       turn // the tail's tip
	paws       [4]pawPose
}

// earPose is how far an ear has swung, how much farther its tip, how far it has turned its flat side to the rear, and
// the share by which it has grown.
type earPose struct{ out, back, flop, twist, growth float64 }

func (e earPose) lerp(to earPose, t float64) earPose {
	return earPose{
		motion.Lerp(e.out, to.out, t), motion.Lerp(e.back, to.back, t), motion.Lerp(e.flop, to.flop, t),
		motion.Lerp(e.twist, to.twist, t), motion.Lerp(e.growth, to.growth, t),
	}
}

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

// setPaws puts the left paws in two poses, and the right ones in their mirror images.
func (p *dogPose) setPaws(fore, hind pawPose) {
	for i, side := range bothSides {
		p.paws[i], p.paws[firstHind+i] = fore, hind
		p.paws[i].shift.X *= side
		p.paws[firstHind+i].shift.X *= side
	}
}

// splay moves the paws outward.
func (p *dogPose) splay(fore, hind float64) {
	for i, side := range bothSides {
		p.paws[i].shift.X += side * fore
		p.paws[firstHind+i].shift.X += side * hind
	}
}

// blend takes the pose a share of the way to another.
func (p *dogPose) blend(to *dogPose, t float64) {
	p.swell, p.neck, p.shift = p.swell.Lerp(to.swell, t), p.neck.Lerp(to.neck, t), p.shift.Lerp(to.shift, t)
	p.body, p.trunk, p.spine = p.body.lerp(to.body, t), p.trunk.lerp(to.trunk, t), p.spine.lerp(to.spine, t)
	p.head, p.tail, p.curl = p.head.lerp(to.head, t), p.tail.lerp(to.tail, t), p.curl.lerp(to.curl, t)
	p.hop, p.headGrowth = motion.Lerp(p.hop, to.hop, t), motion.Lerp(p.headGrowth, to.headGrowth, t)
	p.mouth, p.tongue, p.blink = motion.Lerp(p.mouth, to.mouth, t), motion.Lerp(p.tongue, to.tongue, t), motion.Lerp(p.blink, to.blink, t)
	for i := range p.ears {
		p.ears[i] = p.ears[i].lerp(to.ears[i], t)
	}
	for i := range p.paws {
		p.paws[i] = p.paws[i].lerp(to.paws[i], t)
	}
}

// place turns joints into bones.
func (p *dogPose) place(root Frame, bones *DogBones) {
	unswollen := root.bend(waistJoint, p.body)
	root = root.Move(xyz(0, p.hop, 0)).Stretch(p.swell.Add(xyz(1, 1, 1))).bend(waistJoint, p.body)
	trunk := At(p.shift).bend(waistJoint, p.trunk)
	chest := trunk.bend(waistJoint, p.spine)
	hips := trunk.bend(waistJoint, turn{}.lerp(p.spine, -1))
	bones[boneChest], bones[boneHips] = root.carry(chest), root.carry(hips)
	neck := root.Move(chest.Place(neckJoint).Sub(neckJoint).Add(p.neck.Scale(0.6)))
	neck = Frame{unswollen.X, unswollen.Y, unswollen.Z, neck.Place(neckJoint)}.Move(neckJoint.Scale(-1)) // a stretched face is no longer his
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
	head := neck.Move(p.neck.Scale(0.4)).bend(neckJoint, p.head).grow(neckJoint, p.headGrowth)
	bones[boneHead] = head
	bones[boneEyes] = head.swell(eyeCentre, xyz(1, 1-(1-shutEye)*p.blink, 1))
	bones[boneJaw] = head.bend(jawJoint, turn{pitch: widestJaw * p.mouth})
	out := tongueInner + (1-tongueInner)*p.tongue
	bones[boneTongue] = bones[boneJaw].swell(tongueJoint, xyz(1, out, out))
	for i, side := range bothSides {
		ear, flip := p.ears[i], xyz(side, 1, 1)
		base := head.bend(earJoint.Times(flip), turn{pitch: ear.back + ear.twist, yaw: side * ear.back / 2, roll: side * ear.out}).
			swell(earJoint.Times(flip), xyz(1+0.45*ear.growth, 1+ear.growth, 1+0.7*ear.growth))
		bones[boneEar+uint8(i)] = base
		bones[boneEarTip+uint8(i)] = base.bend(earTipJoint.Times(flip), turn{roll: side * ear.flop})
	}
}
