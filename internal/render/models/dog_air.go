package models

import "rudi-foodi/internal/sim/motion"

// spring shapes any jump as a leap: his forepaws are tucked up as he rises, and reach for the ground as he falls.
func (d *Dog) spring(p *dogPose) {
	const fastFall = 12 // per second
	if d.air < unseen {
		return
	}
	falling := ramp(d.state.Velocity.Y, fastFall/2, -fastFall)
	for i := range p.paws {
		lead := bothSides[i%2] * d.side
		paw := pawPose{xyz(0, 0.85+0.14*lead, 0.55+0.15*lead), 0.9}.lerp(pawPose{xyz(0, 0.2+0.14*lead, 0.6+0.2*lead), -0.4}, falling)
		if isHind(i) {
			paw = pawPose{xyz(0, 0.2, -0.7+0.15*lead), 1.5}.lerp(pawPose{xyz(0, 0.7, -0.55+0.2*lead), 1.5}, falling)
		}
		paw.shift.X = 0.2 * legTops[i].X
		p.paws[i] = p.paws[i].lerp(paw, d.air)
	}
	p.spine.pitch -= 0.1 * d.air
}

// soar is a held jump, stretched out from his forepaws to his toes.
func (d *Dog) soar(p *dogPose) {
	p.trunk.pitch, p.spine.pitch = -0.35, -0.14
	p.tail.pitch = -0.3
	p.setPaws(pawPose{xyz(0.15, 1.2, 0.85), 0.3}, pawPose{xyz(0.15, 0.25, -0.85), 1.7})
	p.paws[0].shift = p.paws[0].shift.Add(xyz(0, -0.25, -0.25))
	for i := range p.ears {
		p.ears[i] = earPose{out: 0.45, back: 0.75, flop: 0.3}
	}
}

// glide holds his ears up as wings, well clear of his face, and banks him into a turn.
func (d *Dog) glide(p *dogPose) {
	bank := motion.Clamp(-d.turning*0.16, -0.15, 0.15) + 0.09*d.wave(0.8)
	p.hop = 0.12 * d.wave(1.6)
	p.body.roll = 0.5 * bank
	p.body.yaw, p.head.yaw = p.body.yaw+0.25*p.head.yaw, 0.8*p.head.yaw
	p.trunk, p.spine.pitch, p.shift = turn{pitch: -0.15, roll: -0.15 * d.wave(0.8)}, -0.14, vec{}
	p.head.roll, p.neck = 0.6*bank, xyz(0, 0.05, 0.05)
	p.tail = turn{pitch: -0.4}
	d.wag(p, 1.6, 0.4)
	p.setPaws(pawPose{xyz(0.25, 0.85, 0.85), -0.2}, pawPose{xyz(0.2, 0.55, -0.85), 1.7})
	for i := range p.paws {
		p.paws[i].shift = p.paws[i].shift.Add(d.circle(i, 1.6).Scale(0.16))
	}
	for i, side := range bothSides {
		p.ears[i] = earPose{out: 1 + 0.1*d.wave(1.6), twist: -0.75, flop: 0.95 + 0.07*d.wave(6+side/2)}
	}
}

// scramble hooks his forepaws over the ledge while his hind legs scrabble at the wall.
func (d *Dog) scramble(p *dogPose) {
	wriggle := d.wave(7)
	p.body = turn{pitch: -0.85, yaw: 0.7 * p.body.yaw, roll: 0.16 * wriggle}
	p.trunk, p.spine, p.shift = turn{}, turn{pitch: 0.25, yaw: 0.25 * wriggle}, vec{}
	p.head, p.neck = turn{pitch: 0.3, roll: 0.5 * p.head.yaw, yaw: 0.85 * p.head.yaw}, xyz(0, 0, 0.2)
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
		tips[i] = bones[boneEarTip+uint8(i)].Place(earEnd.Times(xyz(side, 1, 1)))
	}
	return tips
}
