package models

import (
	"math"

	"rudi-foodi/internal/sim/moves"
)

const barkSeconds = 0.3

// Bark has him bark, so many seconds from now.
func (d *Dog) Bark(after float64) { d.barking, d.rested = barkSeconds+after, 0 }

// bark is two frames of crouch, and then a snap that lifts him off his feet. His ears come up after his head.
func (d *Dog) bark(p *dogPose) {
	if d.barking == 0 || d.barking > barkSeconds {
		return
	}
	t := barkSeconds - d.barking
	crouch := ramp(t, 0.06, 0.02)
	snap, late := ramp(t, 0.02, 0.07)*ramp(t, barkSeconds, 0.12), ramp(t, 0.04, 0.12)*ramp(t, barkSeconds, 0.18)
	p.swell = p.swell.Add(xyz(0.16, -0.2, 0).Scale(crouch)).Add(xyz(-0.06, 0.14, 0.04).Scale(snap))
	p.hop += 0.45 * snap
	p.trunk.pitch -= 0.3 * snap
	p.neck = p.neck.Add(xyz(0, 0.15, 0.25).Scale(snap))
	p.head.pitch += 0.3*crouch - 0.25*snap
	p.headGrowth += 0.08 * snap
	p.mouth, p.tongue, p.blink = max(p.mouth, 1.35*snap), p.tongue*(1-0.6*snap), max(p.blink, crouch)
	p.tail.pitch += 0.5 * snap
	p.splay(0.15*snap, 0.1*snap)
	for i := range p.ears {
		ear := &p.ears[i]
		*ear = ear.lerp(earPose{out: 1.25, flop: 0.9, growth: ear.growth}, late*(1-0.8*d.moves[gliding]))
	}
}

// noseDown tips him forward until his nose is near the ground. His head stays level enough for his face to show.
func (p *dogPose) noseDown(pitch float64) {
	p.trunk.pitch, p.shift.Y = pitch, p.shift.Y-0.05
	p.neck, p.head.pitch = xyz(0, -0.25, 0.25), 0.2
	p.mouth, p.tongue = 0, 0
	p.tail.pitch = -0.1
}

// sniff sweeps his nose to and fro on the side where it can be seen. His legs keep their gait.
func (d *Dog) sniff(p *dogPose) {
	sweep := math.Sin(2 * math.Pi * 1.5 * d.state.Moves.NoseLeft / moves.Sniffing.Seconds())
	p.noseDown(0.36)
	p.spine.yaw, p.neck.X = p.spine.yaw+0.15*sweep, 0.25*p.head.yaw
	p.head.yaw, p.head.pitch = p.head.yaw+0.25*sweep, p.head.pitch+0.08*d.wave(8)
	d.wag(p, 9, 0.2)
	for i := range p.ears {
		p.ears[i] = earPose{out: 0.45, back: 0.2, flop: 0.3}
	}
}

// dig plants his hind legs wide, for the earth to fly between.
func (d *Dog) dig(p *dogPose) {
	scoop := d.wave(5.5)
	p.noseDown(0.5)
	p.shift, p.neck = xyz(0, 0.08+0.05*d.wave(11), 0), xyz(0, -0.1, 0)
	p.trunk.roll, p.head.roll = 0.16*scoop, -0.14*scoop
	p.mouth, p.tongue = 0.6, 0.9
	d.wag(p, 5.5, 0.9)
	p.setPaws(pawPose{xyz(0.1, 0.25, 0.35), 0.4}, pawPose{shift: xyz(0.3, 0, -0.1)})
	for i, side := range bothSides {
		p.paws[i].shift = p.paws[i].shift.Add(d.circle(i, 5.5).Times(xyz(0, 0.3, 0.75)))
		p.ears[i] = earPose{out: 0.6 + 0.4*side*scoop, back: 0.4, flop: 0.6}
	}
}

// grab is a quick duck of the head, to pick a thing up or to put it down.
func (d *Dog) grab(p *dogPose) {
	p.noseDown(0.4)
	p.mouth, p.swell = 1.3, xyz(0.08, -0.1, 0.08)
	p.splay(0.3, 0)
	p.tail.pitch, p.hop = 0.4, 0
	p.neck.Y -= 0.15
	for i := range p.ears {
		p.ears[i] = earPose{out: 1, flop: 0.8}
	}
}

// greet is a play bow, with his whole back end wagging.
func (d *Dog) greet(p *dogPose) {
	wiggle := d.wave(5)
	p.trunk, p.spine, p.shift = turn{pitch: 0.6, roll: 0.12 * wiggle}, turn{yaw: 0.4 * wiggle}, xyz(0, -0.08, -0.1)
	p.head = turn{pitch: -0.3, yaw: 0.8 * p.head.yaw, roll: 0.3}
	p.mouth, p.tongue = 0.9, 1
	p.tail.pitch = -0.2
	d.wag(p, 5, 1.1)
	p.setPaws(pawPose{shift: xyz(0.45, 0, 0.85)}, pawPose{shift: xyz(0.15, 0, 0)})
	for i := range p.ears {
		p.ears[i] = earPose{out: 0.75, flop: -0.3}
	}
}

// carry holds his head high, and swings it so that what he has shows from behind.
func (d *Dog) carry(p *dogPose) {
	p.neck.Y += 0.26
	p.trunk.pitch -= 0.1
	p.head.pitch, p.head.yaw = -0.22, p.head.yaw+0.2*d.wave(1.2)*ramp(d.travel.Len(), 0, walkSpeed)
	p.mouth, p.tongue = 0.85, 0
	p.tail.pitch = 0.15
}

// Mouth returns the frame, at no scale, in which he holds a thing between his teeth.
func (d *Dog) Mouth(at Frame) Frame {
	var bones DogBones
	d.Pose(at, &bones)
	head := bones[boneHead]
	forward := head.Z.Unit()
	left := cross(head.Y, forward).Unit()
	return Frame{left, cross(forward, left), forward, head.Place(xyz(0, 1.95, 1.75))}
}
