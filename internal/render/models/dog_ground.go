package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

// absorb bends his legs and flings his ears as he lands.
func (d *Dog) absorb(p *dogPose) {
	squash := motion.Clamp(d.squash.value, 0, 0.26)
	p.shift.Y -= 1.1 * squash
	p.head.pitch += 0.3 * squash
	p.splay(0.5*squash, 0.5*squash)
	for i := range p.ears {
		p.ears[i].out += 1.6 * squash
	}
}

// zoom is long, with the ears streaming behind. It grows as the zoomies build.
func (d *Dog) zoom(p *dogPose) {
	charge := d.state.Moves.Charge
	kick := ramp(charge, moves.ZoomKick+0.08, moves.ZoomKick) // he digs in as they begin
	p.swell = xyz(-0.1*charge+0.06*kick, -0.08*kick, 0.25*charge-0.08*kick)
	p.neck = xyz(0, 0.12, 0.15)
	for i, side := range bothSides {
		flutter := d.wave(9+side) * 0.3
		p.ears[i] = earPose{out: 0.3 + flutter/3, back: 1.35, flop: 0.25 + flutter, growth: 0.15 * charge}
	}
}

// brake leans him back on stiff forelegs, with all four legs and his tail clear of his body. His ears fly up.
func (d *Dog) brake(p *dogPose) {
	judder := d.wave(13)
	p.trunk, p.spine = turn{pitch: -0.3, roll: 0.05 * judder}, turn{}
	p.body.yaw += 0.1 * d.wave(2.2)
	p.shift, p.neck = xyz(0, -0.16+0.03*judder, -0.3), xyz(0, 0.08, 0.08)
	p.head = turn{pitch: -0.1, yaw: p.head.yaw}
	p.tail = turn{pitch: -0.05}
	p.setPaws(pawPose{xyz(0.22, 0.06, 0.7), -0.55}, pawPose{shift: xyz(0.35, 0, -0.1)})
	for i := range p.ears {
		p.ears[i] = earPose{out: 1.25, back: -0.35, flop: 0.35 + 0.3*judder}
	}
}

// skid leans him away from where he is still sliding, on legs thrust out that way.
func (d *Dog) skid(p *dogPose) {
	way := d.travel.Unit()
	p.body.pitch, p.body.roll = -0.15*max(way.Z, 0), 0.24*way.X
	p.hop, p.shift, p.trunk = 0, vec{}, turn{pitch: -0.12}
	p.head = turn{pitch: -0.2, yaw: p.head.yaw, roll: -0.24 * way.X}
	p.tail = turn{pitch: -0.25, roll: -0.6 * way.X}
	p.setPaws(pawPose{shift: xyz(0.2, 0, 0.45)}, pawPose{shift: xyz(0.2, 0, -0.35)})
	for i := range p.paws {
		p.paws[i].shift = p.paws[i].shift.Add(way.Scale(0.35)).Add(d.circle(i, 8).Scale(0.1))
	}
	for i, side := range bothSides {
		p.ears[i] = earPose{out: 0.45 + 0.4*side*way.X, back: 0.5, flop: 0.5}
	}
}

// teeter rears him back from the edge, swaying, with his forelegs going like windmills.
func (d *Dog) teeter(p *dogPose) {
	sway := d.wave(3.3)
	p.body.pitch, p.body.roll = 0.14*d.wave(2.1), 0.26*sway
	p.trunk, p.spine, p.shift = turn{pitch: -1}, turn{}, xyz(0, 0.45, -0.1)
	p.head, p.neck = turn{pitch: 0.1, yaw: p.head.yaw, roll: -0.3 * sway}, xyz(0, 0.15, 0.1)
	p.mouth, p.tongue, p.blink = 1, 0, 0
	p.tail = turn{pitch: 0.6, roll: 0.8 * sway}
	p.setPaws(pawPose{xyz(0.95, 2.1, 0), -1}, pawPose{shift: xyz(0.1, 0, 0.45)})
	for i, side := range bothSides {
		p.paws[i].shift = p.paws[i].shift.Add(d.circle(i, 4.5).Scale(0.6))
		p.ears[i] = earPose{out: 0.8 + 0.5*side*sway, flop: 0.7}
	}
}

// push stands him back from his load, with his forepaws up against it and his hind legs driving.
func (d *Dog) push(p *dogPose) {
	p.trunk.pitch, p.shift = -0.7, xyz(0.03*d.wave(14), 0.12, -0.85)
	p.neck, p.head.pitch = xyz(0, 0, -0.25), -0.25
	p.body.yaw = 0 // square to the load
	p.tail, p.curl = turn{pitch: 0.35, roll: 0.1 * d.wave(12)}, turn{}
	p.setPaws(pawPose{xyz(0.2, 1.75, 0.15), -1.4}, pawPose{xyz(0.35, 0.15, -1.05), 0.6})
	for i := firstHind; i < len(p.paws); i++ {
		p.paws[i].shift = p.paws[i].shift.Add(d.circle(i, 3).Times(xyz(0, 0.2, 0.4)))
	}
}

// paddle sinks him to his collar, with his nose and tail held up and his ears afloat.
func (d *Dog) paddle(p *dogPose) {
	stroke := d.wave(2)
	p.hop = -0.75 + 0.08*d.wave(4)
	p.body.roll = 0.1 * stroke
	p.trunk, p.shift, p.spine = turn{pitch: -0.3}, vec{}, turn{yaw: 0.12 * stroke}
	p.head = turn{pitch: -0.3, yaw: 0.9*p.head.yaw - 0.12*stroke}
	p.tail.pitch = 0.45
	p.setPaws(pawPose{xyz(0.35, 1, 0.65), -0.6}, pawPose{xyz(0.2, 0.4, -0.3), 0.8})
	for i := range p.paws {
		p.paws[i].shift = p.paws[i].shift.Add(d.circle(i, 2).Scale(0.45))
	}
	for i, side := range bothSides {
		p.ears[i] = earPose{out: 0.25, back: 0.4, flop: 0.75 + 0.2*side*stroke}
	}
}

// cheer has him bounce on his hind legs and wave.
func (d *Dog) cheer(p *dogPose) {
	sway := d.wave(1.1)
	height := math.Abs(sway)
	crouch := ramp(height, 0.45, 0)
	p.hop, p.swell = 1.2*height*(1-crouch), xyz(0.14, -0.2, 0.1).Scale(crouch)
	p.body.roll = 0.16 * sway
	p.trunk, p.shift = turn{pitch: -0.95}, xyz(0, 0.35, 0)
	p.head = turn{pitch: -0.1, yaw: p.head.yaw, roll: 0.2 * sway}
	p.mouth, p.tongue, p.blink = 1, 0.6, oneIf(height > 0.8)
	p.tail.pitch = 0.6
	d.wag(p, 5, 0.8)
	p.setPaws(pawPose{xyz(0.55, 1.7+0.6*height, 0.35), -1.1}, pawPose{shift: xyz(0.2, 0, 0.45)})
	for i := range p.ears {
		p.ears[i] = earPose{out: 0.9 * height, flop: 0.5 - 0.7*d.wave(2.2)}
	}
}
