package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
)

// move is one of Adventure's poses. The camera is mostly behind him, so each has an outline of its own from there.
type move uint8

// The moves. Where several are on, a later one has the last word.
const (
	carrying move = iota
	zooming
	paddling
	pushing
	soaring
	gliding
	braking
	skidding
	scrambling
	teetering
	sniffing
	greeting
	grabbing
	digging
	cheering
	moveCount
)

// How fast a pose comes and goes, per second. It shows plainly in the first frame.
const (
	snapIn  = 28
	easeIn  = 12
	easeOut = 11
)

// poses has a row for each move. Its function changes the pose so far into the move's at full strength.
var poses = [moveCount]struct {
	rate  float64
	shape func(*Dog, *dogPose)
}{
	carrying:   {snapIn, (*Dog).carry},
	zooming:    {snapIn, (*Dog).zoom},
	paddling:   {easeIn, (*Dog).paddle},
	pushing:    {easeIn, (*Dog).push},
	soaring:    {easeIn, (*Dog).soar},
	gliding:    {snapIn, (*Dog).glide},
	braking:    {snapIn, (*Dog).brake},
	skidding:   {snapIn, (*Dog).skid},
	scrambling: {snapIn, (*Dog).scramble},
	teetering:  {snapIn, (*Dog).teeter},
	sniffing:   {snapIn, (*Dog).sniff},
	greeting:   {snapIn, (*Dog).greet},
	grabbing:   {snapIn, (*Dog).grab},
	digging:    {snapIn, (*Dog).dig},
	cheering:   {easeIn, (*Dog).cheer},
}

// movesOn returns which moves he is making.
func (s *DogState) movesOn() [moveCount]bool {
	const heldJump, brakesFrom = 0.1, 6 // seconds; per second
	m, standing := &s.Moves, !s.Airborne
	return [moveCount]bool{
		carrying:   s.Carrying,
		zooming:    m.Sprinting && standing,
		paddling:   m.Paddling,
		pushing:    s.Pushing,
		soaring:    m.Rising > heldJump,
		gliding:    m.Gliding,
		braking:    m.Braking() && standing && s.Velocity.Len() > brakesFrom,
		skidding:   m.Skid > 0,
		scrambling: m.Scramble > 0,
		teetering:  m.Teetering(),
		sniffing:   m.Nose == moves.Sniffing && standing,
		greeting:   m.Nose == moves.Greeting,
		grabbing:   m.Nose == moves.Grabbing && m.NoseLeft > moves.Grabbing.Seconds()/2,
		digging:    m.Nose == moves.Digging,
		cheering:   s.Cheering,
	}
}

// blendMoves brings each pose in or out.
func (d *Dog) blendMoves(dt float64) {
	for i, on := range d.state.movesOn() {
		if on {
			ease(&d.moves[i], 1, poses[i].rate, dt)
			d.rested = 0
		} else if ease(&d.moves[i], 0, easeOut, dt); d.moves[i] < unseen {
			d.moves[i] = 0
		}
	}
	ease(&d.slant, d.wantedSlant(), habitRate, dt)
	ease(&d.bounding, d.urgeToBound(), blendRate, dt)
	ease(&d.poised, oneIf(d.travel.Len() < walkSpeed/2 && !d.state.Airborne && d.rested < sitAfter && d.state.Stance == Relaxed), habitRate, dt)
	d.span.step(oneIf(d.state.Moves.Gliding), wingSpring, dt)
}

// act adds the moves that he is making.
func (d *Dog) act(p *dogPose) {
	d.poise(p)
	d.bound(p)
	d.spring(p)
	d.absorb(p)
	p.headGrowth = 0.1 // his face has to read from over his shoulder
	if d.state.Follower {
		d.playUp(p)
	}
	for i, share := range d.moves {
		if share > 0 {
			d.scratchPose = *p
			poses[i].shape(d, &d.scratchPose)
			p.blend(&d.scratchPose, share)
		}
	}
	wings := 1.15
	if d.state.Follower {
		wings = 0.5 // or a gliding pack is a black cloud
	}
	for i := range p.ears {
		p.ears[i].growth += wings * max(d.span.value, -0.1)
	}
	d.fling(p)
	d.bark(p)
	d.tumble(p)
	d.keepChinDown(p)
	d.sweepNearEar(p)
}

// wave swings between −1 and 1 so many times a second.
func (d *Dog) wave(perSecond float64) float64 { return math.Sin(motion.FullTurn * perSecond * d.time) }

// circle returns how far forward and up a paw is that goes round so many times a second. Neighbours are opposite.
func (d *Dog) circle(leg int, perSecond float64) vec {
	sin, cos := math.Sincos(motion.FullTurn*perSecond*d.time + math.Pi*float64(leg+leg/2))
	return xyz(0, cos, sin)
}

// wag swings the tail, with its tip a little behind.
func (d *Dog) wag(p *dogPose, perSecond, angle float64) {
	sin, cos := math.Sincos(motion.FullTurn * perSecond * d.time)
	p.tail.roll, p.curl.roll = angle*sin, -0.8*angle*cos
}
