package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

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
	face       face
	kerchief   turn
	tied       bool // he wears the kerchief
	young      bool // he has a puppy's build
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
	widestJaw   = 0.52 // radians
	shutFrom    = 0.7  // of a blink, beyond which an eye is drawn as an arch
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
	p.face = p.face.lerp(to.face, t)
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
	girth := whole
	if p.young {
		p.shorten()
		girth = puppyGirth
	}
	trunk := At(p.shift).bend(waistJoint, p.trunk).swell(waistJoint, girth)
	chest := trunk.bend(waistJoint, p.spine)
	hips := trunk.bend(waistJoint, turn{}.lerp(p.spine, -1))
	bones[boneChest], bones[boneHips] = root.carry(chest), root.carry(hips)
	neck := root.Move(chest.Place(neckJoint).Sub(neckJoint).Add(p.neck.Scale(0.6)))
	neck = Frame{unswollen.X, unswollen.Y, unswollen.Z, neck.Place(neckJoint)}.Move(neckJoint.Scale(-1)) // a stretched face is no longer his
	bones[boneCollar] = neck.bend(neckJoint, turn{}.lerp(p.head, 0.3).lerp(p.trunk, 0.3))
	bones[boneTail] = bones[boneHips].bend(tailJoint, p.tail)
	bones[boneTailTip] = bones[boneTail].bend(tailTipJoint, p.curl)
	bones[boneKerchief] = bones[boneChest].bend(kerchiefKnot, p.kerchief).grow(kerchiefKnot, oneIf(p.tied)-1)
	bones[boneKerchief].Origin = bones[boneKerchief].Origin.Add(bones[boneCollar].Place(kerchiefKnot).Sub(bones[boneChest].Place(kerchiefKnot)))
	bones[boneCollar] = bones[boneCollar].grow(neckJoint, (girth.X-1)/2)
	p.placeHead(neck, bones)

	for i, top := range legTops {
		from, slack, bends := chest.Place(top), 1.0, 1.0
		if isHind(i) { // a hock points backward, and is never quite straight
			from, slack, bends = hips.Place(top), 1.07, -1
		}
		paw, ankle := p.paws[i], xyz(top.X, ankleHeight, top.Z)
		to := ankle.Add(paw.shift)
		knee := kneeBetween(from, to, slack*(top.Y-ankleHeight-puppyDrop*oneIf(p.young)), bends)
		bones[boneLeg+uint8(i)] = root.carry(limb(top, top.Y-kneeHeight, from, knee))
		bones[boneShin+uint8(i)] = root.carry(limb(xyz(top.X, kneeHeight, top.Z), kneeHeight-ankleHeight, knee, to))
		bones[bonePaw+uint8(i)] = root.Move(paw.shift).bend(ankle, turn{pitch: paw.pitch})
	}
}

// kneeBetween returns the joint of a leg of a length, which bends forward (1) or backward (−1) as far as it must.
func kneeBetween(hip, ankle vec, length, bends float64) vec {
	const thighShare, deepest = 0.56, 0.3
	up := hip.Sub(ankle)
	out := min(math.Sqrt(max(length*length-up.Dot(up), 0))/2, deepest)
	return hip.Lerp(ankle, thighShare).AddScaled(cross(xyz(1, 0, 0), up).Unit(), bends*out)
}

// placeHead takes the neck's position but not its tilt: a dog holds his head level whatever his body does.
func (p *dogPose) placeHead(neck Frame, bones *DogBones) {
	head := neck.Move(p.neck.Scale(0.4)).bend(neckJoint, p.head).grow(neckJoint, p.headGrowth)
	bones[boneHead] = head
	p.placeEyes(head, bones)
	bones[boneJaw] = head.bend(jawJoint, turn{pitch: widestJaw * p.mouth})
	bones[boneThroat] = head.grow(palate, 0.5*min(p.mouth, 1)-0.35)
	out := tongueInner + (1-tongueInner)*p.tongue
	bones[boneTongue] = bones[boneJaw].swell(tongueJoint, xyz(1, out, out))
	bones[boneLips] = head.grow(palate, -0.3*ramp(p.mouth, 0.35, 0.1))
	if p.young {
		p.placePuppysMouth(head, bones)
	}
	for i, side := range bothSides {
		ear, flip := p.ears[i], xyz(side, 1, 1)
		root, fold := earJoint.Times(flip), earTipJoint.Times(flip)
		base := head.bend(root, turn{pitch: ear.back + ear.twist, yaw: side * ear.back / 2, roll: side * ear.out}).grow(root, 0.2*ear.growth)
		bones[boneEar+uint8(i)] = base
		bones[boneEarTip+uint8(i)] = base.bend(fold, turn{roll: side * ear.flop}).swell(fold, xyz(1-0.3*ear.growth, 1+0.6*ear.growth, 1+0.15*ear.growth))
	}
}

// placeEyes shows either the open eyes or the shut ones, and shrinks the others away inside the head.
func (p *dogPose) placeEyes(head Frame, bones *DogBones) {
	open, shut := head.swell(eyeCentre, xyz(1, (1-p.blink)*(1+p.face.wide), 1)), head.grow(eyePivot, -1)
	if p.blink > shutFrom {
		open, shut = shut, head
	}
	bones[boneEyes], bones[boneShutEyes] = open, shut
	bones[bonePupils] = open.bend(eyePivot, turn{yaw: p.face.glance})
	for i, side := range bothSides {
		raised := head.bend(eyePivot, turn{pitch: -0.35 * p.face.wide})
		bones[boneBrow+uint8(i)] = raised.bend(browJoint.Times(xyz(side, 1, 1)), turn{roll: side * p.face.frown})
	}
}
