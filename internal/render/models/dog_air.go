package models

import "rudi-foodi/internal/sim/motion"

// soar is a held jump: a star, with every leg flung out.
func (d *Dog) soar(p *dogPose) {
	p.trunk.pitch = -0.5
	p.head.pitch, p.mouth, p.tongue = -0.4, 1, 1
	p.tail.pitch = -0.2
	p.setPaws(pawPose{xyz(0.95, 1.55, 0.55), -1.1}, pawPose{xyz(0.85, 0.15, -0.7), 1.3})
	for i := range p.ears {
		p.ears[i] = earPose{out: 0.1, back: 0.55}
	}
}

// glide spreads his ears as wings and his legs like a skydiver's, and banks him into a turn.
func (d *Dog) glide(p *dogPose) {
	bank := motion.Clamp(-d.turning*0.16, -0.15, 0.15) + 0.09*d.wave(0.8)
	p.hop = 0.12 * d.wave(1.6)
	p.body.roll = 0.5 * bank
	p.trunk, p.spine, p.shift = turn{pitch: -0.15, roll: -0.15 * d.wave(0.8)}, turn{}, xyz(0, -0.1, 0)
	p.head, p.neck = turn{pitch: -0.08, yaw: 0.5 * p.head.yaw, roll: 0.6 * bank}, xyz(0, 0.25, 0.1)
	p.mouth, p.tongue = 0.8, 1.15
	p.tail = turn{pitch: -0.4}
	d.wag(p, 1.6, 0.4)
	p.setPaws(pawPose{xyz(0.85, 0.8, 0.6), -0.6}, pawPose{xyz(0.6, 0.35, -0.75), 1.4})
	for i := range p.paws {
		p.paws[i].shift = p.paws[i].shift.Add(d.circle(i, 1.6).Scale(0.16))
	}
	for i, side := range bothSides {
		p.ears[i] = earPose{out: 0.85 + 0.07*d.wave(1.6), twist: -1, flop: 0.75 + 0.09*d.wave(6+side/2)}
	}
}

// scramble hooks his forepaws over the ledge while his hind legs scrabble at the wall.
func (d *Dog) scramble(p *dogPose) {
	wriggle := d.wave(7)
	p.body = turn{pitch: -0.85, roll: 0.16 * wriggle}
	p.trunk, p.spine, p.shift = turn{}, turn{pitch: 0.25, yaw: 0.25 * wriggle}, vec{}
	p.head, p.neck = turn{pitch: 0.75}, xyz(0, 0, 0.2)
	p.mouth, p.tongue = 0, 0.8
	p.tail = turn{pitch: 0.2, roll: wriggle}
	p.setPaws(pawPose{xyz(0.55, 0.35, 1.05), 0.7}, pawPose{xyz(0.7, 0.3, -0.2), 0.4})
	for i, side := range bothSides {
		hind := &p.paws[firstHind+i]
		hind.shift = hind.shift.Add(d.circle(i, 7).Times(xyz(0, 0.3, 0.65)))
		p.ears[i] = earPose{out: 0.5 + 0.3*side*wriggle, flop: 0.4}
	}
}

// EarTips returns where the ends of his ears are.
func (d *Dog) EarTips(at Frame) (tips [2]motion.Vec) {
	var bones DogBones
	d.Pose(at, &bones)
	for i, side := range bothSides {
		tips[i] = bones[boneEarTip+uint8(i)].Place(xyz(1.18*side, 1.95, 0.83))
	}
	return tips
}
