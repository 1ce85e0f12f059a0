package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// track is the values that something goes through in one bound, evenly spaced. They are at the moments when his hind
// paws land, when they push off, as he rises, as he dives, when his forepaws land, and as he gathers himself.
type track [6]float64

// at follows a closed Catmull-Rom spline through the values.
func (c *track) at(stride float64) (value float64) {
	const hang, top = 0.06, 0.42 // of a stride: by how much he lingers in the air, and where
	stride -= hang * math.Sin(motion.FullTurn*(stride-top))
	span, t := math.Modf((stride - math.Floor(stride)) * float64(len(c)))
	for i, weight := range splineWeights(t) {
		value += weight * c[(int(span)+i+len(c)-1)%len(c)]
	}
	return value
}

// pawTrack is the path of a paw through one bound.
type pawTrack struct{ up, ahead, pitch track }

var (
	boundHeight = track{0, 0.07, 0.52, 0.54, 0.09, 0}
	boundPitch  = track{-0.08, -0.22, -0.13, 0.04, 0.18, 0.06}
	boundArch   = track{0.12, -0.04, -0.17, -0.14, 0, 0.14}
	boundEars   = track{0.35, 0, 0.25, 0.85, 1.1, 0.7}

	boundFore = pawTrack{track{0.5, 0.9, 0.9, 0.42, 0, 0.05}, track{0.1, 0.5, 0.9, 0.9, 0.4, -0.25}, track{1.4, 1, -0.1, -0.6, -0.1, 0.6}}
	boundHind = pawTrack{track{0, 0, 0.42, 0.72, 0.62, 0.3}, track{0.3, -0.45, -0.95, -0.95, -0.6, 0.1}, track{-0.1, 0.6, 1.7, 1.9, 1.3, 0.2}}
)

// urgeToBound returns how much of his run should be a bound: none while he is slow or busy, or if he is a puppy who prances.
func (d *Dog) urgeToBound() float64 {
	busy := max(d.moves[paddling], d.moves[pushing], d.moves[braking], d.moves[skidding], d.moves[sniffing], d.moves[grabbing])
	if d.state.Follower && d.character.nosy {
		busy = max(busy, 1-d.moves[zooming])
	}
	return ramp(d.travel.Z, trotSpeed*0.7, trotSpeed*1.3) * (1 - busy)
}

// bound is Adventure's run: a string of leaps, in which he is stretched out in the air for half of the time.
func (d *Dog) bound(p *dogPose) {
	const stagger, follow = 0.065, 0.12 // of a stride: between left and right, and by which a tip is late
	share := d.bounding * (1 - d.air)
	if share < unseen {
		return
	}
	height, zest := 1-0.4*max(d.moves[zooming], d.moves[carrying]), 1.0
	if d.state.Follower { // his short legs and ears need more swing to show a bound
		height, zest = height*d.character.bounce, 1.65
	}
	p.hop += share * max(boundHeight.at(d.stride), 0) * height
	p.shift.Y = motion.Lerp(p.shift.Y, 0.03, share)
	p.trunk = p.trunk.lerp(turn{pitch: zest * boundPitch.at(d.stride)}, share)
	p.spine.pitch += share * boundArch.at(d.stride)
	p.head.pitch = motion.Lerp(p.head.pitch, d.gaze.pitch+0.3*boundPitch.at(d.stride-follow), share)
	p.tail.pitch -= share * (0.25 + 1.2*boundPitch.at(d.stride-follow))
	for i := range p.paws {
		path, stride := &boundFore, d.stride+stagger*bothSides[i%2]
		if isHind(i) {
			path = &boundHind
		}
		p.paws[i] = p.paws[i].lerp(pawPose{xyz(0, max(path.up.at(stride), 0), path.ahead.at(stride)).Scale(zest), path.pitch.at(stride)}, share)
	}
	for i, side := range bothSides {
		stride := d.stride + stagger*side
		p.ears[i] = p.ears[i].lerp(earPose{out: 0.3 + 0.6*zest*zest*boundEars.at(stride), back: 0.45, flop: 0.1 + 0.75*boundEars.at(stride-follow)}, share)
	}
}

// poise keeps him eager while he stands: his chest is up, a forepaw is raised, and one ear is cocked.
func (d *Dog) poise(p *dogPose) {
	if d.poised < unseen {
		return
	}
	near := int(oneIf(d.side < 0))
	p.trunk.pitch -= 0.13 * d.poised
	p.shift.Y += d.poised * (0.03*d.wave(2) - 0.04)
	p.paws[near] = p.paws[near].lerp(pawPose{xyz(0, 0.6+0.05*d.wave(2), 0.42), 1.1}, d.poised)
	p.paws[firstHind+near].shift.Z -= 0.3 * d.poised
	p.head.roll += 0.12 * d.poised * d.wave(0.3)
	p.ears[near].out += 0.45 * d.poised
	p.ears[near].flop += 0.25 * d.poised
	p.ears[1-near].out += 0.7 * d.poised
	p.ears[1-near].flop -= 0.3 * d.poised
}
