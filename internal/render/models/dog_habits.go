package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// Left alone he sits, then goes through a cycle: he begs, scratches, and looks about. Times are in seconds.
const (
	sitAfter     = 3
	habitCycle   = 11
	begFrom      = 0.3
	begUntil     = 4.5
	scratchFrom  = 5
	scratchUntil = 6.8
)

const (
	stillSpeed   = 0.5  // per second
	easyGlance   = 0.85 // radians that he likes to turn his head
	widestGlance = 1.3
	blinkEvery   = 3.3 // seconds
	blinkSeconds = 0.13
	chewSeconds  = 0.3
	bopsPerSec   = 2
)

func (d *Dog) idleTime() float64 {
	return math.Mod(max(0, d.rested-sitAfter)*(1+d.phase/2), habitCycle)
}

func (d *Dog) begging() bool {
	return d.state.Stance == Relaxed && d.idleTime() > begFrom && d.idleTime() < begUntil
}

func (d *Dog) updateIdle(dt float64) {
	d.rested += dt
	if d.state.Velocity.Len() > stillSpeed || d.state.Airborne || d.state.Roll != 0 || d.state.Stance != Relaxed {
		d.rested = 0
	}
	ease(&d.sit, oneIf(d.rested > sitAfter), habitRate+blendRate*oneIf(d.rested == 0), dt)
	ease(&d.scratch, oneIf(d.idleTime() > scratchFrom && d.idleTime() < scratchUntil), blendRate, dt)

	gaze, rate := turn{}, float64(habitRate)
	switch {
	case d.begging() || d.state.Stance != Relaxed:
		gaze = d.lookAt(d.state.Watch)
		gaze.roll = 0.28 * during(d.idleTime(), begFrom+1, begUntil-0.5, 0.3)
	case d.state.Moves.Active && d.rested < sitAfter:
		gaze, rate = d.sightsee(), glanceRate
	case d.rested > sitAfter/3:
		gaze.yaw = 0.7 * motion.Clamp(2*math.Sin(1.3*d.time), -1, 1)
	}
	d.gaze = d.gaze.lerp(gaze, min(1, rate*dt))
}

// lookAt returns the turn of the head toward a direction. He gives up on what is right behind him.
func (d *Dog) lookAt(toward vec) turn {
	yaw := motion.WrapAngle(toward.Yaw() - d.heading)
	return turn{
		yaw:   motion.Clamp(yaw, -widestGlance, widestGlance) * ramp(math.Abs(yaw), 2.4, widestGlance),
		pitch: motion.Clamp(-0.7*math.Atan2(toward.Y-eyeCentre.Y, toward.Flat().Len()), -0.55, 0.3),
	}
}

// fidget adds what never stops: breathing, blinking and the tail.
func (d *Dog) fidget(p *dogPose) {
	p.shift.Y = 0.018 * math.Sin(3*d.time)
	p.head = d.gaze
	p.blink = during(math.Mod(d.time, blinkEvery), blinkEvery-blinkSeconds, blinkEvery, blinkSeconds/2) * (1 - d.alarm)
	sin, cos := math.Sincos(15 * d.time)
	wag := (0.45 + 0.2*d.pant) * (1 - 0.8*d.alarm)
	p.tail.roll, p.curl.roll = wag*sin, -wag*0.8*cos
	p.spine.yaw = 0.05 * wag * sin
	p.mouth = d.pant * (0.72 + 0.1*sin)
	p.tongue = d.pant * (0.93 + 0.07*cos)
	for i, side := range bothSides {
		p.ears[i].out = max(-0.05, -0.8*side*d.gaze.roll) // the lower ear hangs straight
	}
	if d.state.Moves.Active {
		d.present(p)
	}
}

// rest adds sitting and scratching.
func (d *Dog) rest(p *dogPose) {
	if d.sit < unseen {
		return
	}
	p.trunk.pitch -= 0.52 * d.sit
	p.shift = p.shift.Add(xyz(0, -0.26, -0.05).Scale(d.sit))
	p.tail.pitch -= 0.1 * d.sit
	for i := range p.paws {
		seated := pawPose{shift: xyz(-legTops[i].X*0.15, 0, -0.08)}
		if isHind(i) {
			seated.shift = xyz(legTops[i].X*0.65, 0, 0.72)
		}
		p.paws[i] = p.paws[i].lerp(seated, d.sit)
	}

	// He scratches the side that is watched.
	near := int(oneIf(motion.WrapAngle(d.state.Watch.Yaw()-d.heading) < 0))
	side, paw, rake := bothSides[near], &p.paws[firstHind+near], math.Sin(38*d.time)
	*paw = paw.lerp(pawPose{xyz(0.5*side, 1.3+0.2*rake, 1.05+0.1*rake), -1.2}, d.scratch)
	p.trunk.roll += 0.14 * side * d.scratch
	p.head = p.head.lerp(turn{pitch: 0.1, yaw: 0.25 * side, roll: (0.04*rake - 0.45) * side}, d.scratch)
	p.ears[near].flop += d.scratch * (0.45 + 0.3*rake)
	p.blink = max(p.blink, d.scratch)
}

// emote adds dancing, chewing and fright.
func (d *Dog) emote(p *dogPose) {
	sway, beat := math.Sincos(math.Pi * bopsPerSec * d.time)
	nod := 1 - 2*math.Abs(beat)
	p.head.pitch += d.dance * 0.22 * nod
	p.head.roll += d.dance * 0.26 * sway
	p.trunk.roll -= d.dance * 0.08 * sway
	p.shift.Y -= d.dance * 0.05 * nod

	bite := math.Sin(math.Pi * d.chewing / chewSeconds)
	p.mouth = max(p.mouth, bite)
	p.blink = max(p.blink, oneIf(d.chewing > 0 && d.state.Moves.Active))
	p.head.pitch -= 0.25 * bite

	p.shift = p.shift.Add(xyz(0.025*math.Sin(40*d.time), -0.2, -0.12).Scale(d.alarm))
	p.mouth = max(p.mouth, 0.8*d.alarm)
	p.tail.pitch -= 1.5 * d.alarm
	for i := range p.ears {
		p.ears[i].out += 0.3*bite + 0.55*d.alarm + 0.15*d.dance*(1+nod)
		p.ears[i].flop += 0.4 * d.alarm
	}
}
