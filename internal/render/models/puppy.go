package models

import "rudi-foodi/internal/sim/motion"

// character is what sets one puppy apart from the next.
type character struct {
	adoring bool    // he looks at his dog, and not at what his dog looks at
	away    float64 // radians by which he will turn his face from whoever watches
	chin    float64 // radians by which his head is tipped down
	tilt    float64 // and to one side
	bounce  float64 // the height of his bound, as a share of Rudi's
	nosy    bool    // he trots along with his nose down
	moods   [4]expression
}

var (
	beaming = expression{squint: 1}
	licking = expression{tongue: 1}
	calling = expression{mouth: 1}
)

// characters are dealt out in turn. There is one fewer than there are furs, so no two of twenty puppies are alike.
var characters = [...]character{
	{adoring: true, away: 1, chin: -0.16, tilt: 0.16, bounce: 0.5, moods: [...]expression{calling, smile, calling, panting}},
	{away: 0.55, chin: -0.05, tilt: -0.2, bounce: 0.95, moods: [...]expression{laugh, laugh, calling, beaming}},
	{away: 0.85, bounce: 0.55, moods: [...]expression{panting, smile, panting, licking}},
	{away: 0.7, tilt: 0.1, nosy: true, bounce: 0.4, moods: [...]expression{smile, licking, smile, calling}},
}

// playUp adds a puppy's character to his pose.
func (d *Dog) playUp(p *dogPose) {
	p.young, p.headGrowth = true, 0.32
	p.head.pitch += d.character.chin
	p.head.roll += d.character.tilt * d.side
	if d.character.nosy {
		down := ramp(d.wave(0.23), -0.6, -0.3) * (1 - d.air) * (1 - d.sit)
		p.trunk.pitch += 0.2 * down
		p.neck = p.neck.Add(xyz(0, -0.15, 0.2).Scale(down))
		p.head.pitch += down * (0.25 + 0.04*d.wave(6))
		p.tail.pitch += 0.2 * down
	}
}

// fling throws a puppy's whole body into a jump: his nose follows his flight, and his paws and ears fly out. His legs are
// too short to show a leap by themselves.
func (d *Dog) fling(p *dogPose) {
	const fast = 14 // per second, up or down
	if !p.young || d.air < unseen {
		return
	}
	aloft, rising := d.air*(1-d.moves[gliding]), ramp(d.state.Velocity.Y, -fast, fast)
	pitch := aloft * motion.Lerp(0.45, -0.7, rising)
	p.body.pitch, p.head.pitch = p.body.pitch+pitch, p.head.pitch-0.6*pitch
	p.body.roll += aloft * (1.2*d.character.tilt*d.side + 0.12*d.wave(1.3))
	for i := range p.paws {
		paw := pawPose{xyz(0.6, 1.5, 1.7), -0.5}
		if isHind(i) {
			paw = pawPose{xyz(0.5, 1, -1.8), 2.2}
		}
		paw.shift = paw.shift.Add(d.circle(i, 2.4).Scale(0.25)).Times(xyz(bothSides[i%2], 1, 1))
		p.paws[i] = p.paws[i].lerp(paw, d.air)
	}
	for i := range p.ears {
		p.ears[i] = p.ears[i].lerp(earPose{out: motion.Lerp(2.9, 1.7, rising), back: 0.4, flop: 0.7}, aloft)
	}
	p.mouth = max(p.mouth, d.air)
}

// A puppy's build, beside Rudi's.
const (
	puppyDrop   = 0.25 // by which his trunk is lower
	puppyStride = 0.55
	puppyFlap   = 0.62 // of his ears
)

var puppyGirth = xyz(1.22, 1.18, 0.82)

// shorten fits a pose that was made for Rudi to a puppy's short back, legs and ears.
func (p *dogPose) shorten() {
	p.shift = p.shift.Scale(puppyStride).Raised(-puppyDrop)
	for i, top := range legTops {
		under := top.Sub(waistJoint).Times(puppyGirth.Sub(whole)).Flat()
		p.paws[i] = pawPose{p.paws[i].shift.Scale(puppyStride).Add(under), 0.7 * p.paws[i].pitch}
	}
	for i := range p.ears {
		ear := &p.ears[i]
		ear.out, ear.flop, ear.back = puppyFlap*ear.out, puppyFlap*ear.flop, puppyFlap*ear.back
	}
}

// placePuppysMouth draws what is shut back into his head, since he has no jaw.
func (p *dogPose) placePuppysMouth(head Frame, bones *DogBones) {
	const gone = 0.01
	bones[boneLips] = head.swell(puppyLip, xyz(1, motion.Lerp(gone, 1, ramp(p.mouth, 0.1, 0.5)), ramp(p.mouth, 0, 0.2)))
	bones[boneTongue] = head.grow(puppyLip, ramp(p.tongue, 0.55, 0.9)-1)
}

const tumbleSeconds = 0.62

// PileUp has one of a pack stop too late, so many seconds from now.
func (d *Dog) PileUp(after float64) {
	if d.tumbling == 0 {
		d.tumbling = tumbleSeconds + after
	}
}

// tumble is a hop, and then a slide on his tummy or on his bottom. He stays the right way up, with his face showing.
func (d *Dog) tumble(p *dogPose) {
	if d.tumbling == 0 || d.tumbling > tumbleSeconds {
		return
	}
	t := 1 - d.tumbling/tumbleSeconds
	slide := &d.scratchPose
	if *slide = *p; d.phase > 0.5 {
		d.brake(slide)
	} else {
		slide.trunk, slide.spine, slide.shift = turn{pitch: 0.08}, turn{}, xyz(0, -0.5, 0)
		slide.setPaws(pawPose{xyz(0.45, 0.05, 1.25), -0.3}, pawPose{xyz(0.45, 0.2, -1.15), 1.8})
		slide.ears = [2]earPose{{out: 1.3, flop: 0.5}, {out: 1.3, flop: 0.5}}
	}
	slide.hop, slide.mouth = 0.7*arch(min(2.5*t, 1)), 1
	p.blend(slide, during(t, 0, 1, 0.2))
}
