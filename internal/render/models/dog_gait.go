package models

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// The speeds, per second, at which each gait is pure. He cruises at a trot and gallops in zoomies.
const (
	walkSpeed   = 3
	trotSpeed   = 6
	gallopSpeed = 14
)

// gait is a way of moving four legs.
type gait struct {
	lags    [4]float64 // the share of a stride by which each paw is ahead
	planted float64    // the share of a stride that a paw is on the ground
	reach   float64    // how far a paw goes to either side of its place
	lift    float64
	bounce  float64 // of the trunk, twice a stride
	bound   float64 // how much he rocks and flexes, once a stride
}

var (
	walk   = gait{lags: [4]float64{0.25, 0.75, 0, 0.5}, planted: 0.6, reach: 0.42, lift: 0.22, bounce: 0.03}
	trot   = gait{lags: [4]float64{0.5, 1, 0, 0.5}, planted: 0.42, reach: 0.52, lift: 0.42, bounce: 0.09}
	prance = gait{lags: trot.lags, planted: 0.34, reach: 0.6, lift: 0.62, bounce: 0.13}
	gallop = gait{lags: [4]float64{0.5, 0.6, 0, 0.1}, planted: 0.3, reach: 0.85, lift: 0.55, bound: 1}
)

func gaitAt(speed float64) gait {
	return walk.lerp(trot, ramp(speed, walkSpeed, trotSpeed)).lerp(gallop, ramp(speed, trotSpeed*1.4, gallopSpeed))
}

// gait returns how he steps now. With Adventure's moves he prances until he is fast enough to bound.
func (d *Dog) gait(speed float64) gait {
	if d.state.Moves.Active {
		return walk.lerp(prance, ramp(speed, walkSpeed/2, trotSpeed))
	}
	return gaitAt(speed)
}

func (g gait) lerp(to gait, t float64) gait {
	for i := range g.lags {
		g.lags[i] = motion.Lerp(g.lags[i], to.lags[i], t)
	}
	return gait{
		g.lags, motion.Lerp(g.planted, to.planted, t), motion.Lerp(g.reach, to.reach, t),
		motion.Lerp(g.lift, to.lift, t), motion.Lerp(g.bounce, to.bounce, t), motion.Lerp(g.bound, to.bound, t),
	}
}

// stridesPerSecond levels off, or at speed his legs would only flicker.
func stridesPerSecond(speed float64) float64 {
	const slowest, fastest, halfWay = 1.1, 4.6, 6.5
	return slowest + (fastest-slowest)*speed/(speed+halfWay)
}

// step returns where a paw is in its stride: from −1 behind to 1 ahead, and from 0 on the ground to 1 at its highest.
func step(stride, planted float64) (ahead, raised float64) {
	phase := stride - math.Floor(stride)
	if phase < planted {
		return 1 - 2*phase/planted, 0
	}
	sin, cos := math.Sincos(math.Pi * (phase - planted) / (1 - planted))
	return -cos * (1 + sin/2), sin
}

// run adds the gait that suits his speed, in whichever direction he is going.
func (d *Dog) run(p *dogPose) {
	speed := d.travel.Len()
	// Turning on the spot takes small steps too.
	effort := max(ramp(speed, 0, walkSpeed*0.7), 0.6*ramp(math.Abs(d.turning), 0.3, 2)) * (1 - d.air)
	g, way := d.gait(speed), d.travel.Unit().Times(xyz(0.55, 0, 1))
	for i := range p.paws {
		ahead, raised := step(d.stride+g.lags[i], g.planted)
		p.paws[i] = pawPose{
			shift: way.Scale(ahead * g.reach).Raised(raised * g.lift).Scale(effort),
			pitch: raised * effort * (0.45 - 0.9*ahead),
		}
	}
	sin, cos := math.Sincos(motion.FullTurn * d.stride)
	twice, bound := 2*sin*cos, g.bound*effort
	p.shift.Y += effort*g.bounce*(0.4-twice) + bound*(0.08-0.17*cos)
	p.trunk.pitch -= bound * 0.2 * sin
	p.trunk.roll += (effort - bound) * 0.07 * sin
	p.spine.pitch += bound * 0.16 * cos
	p.spine.yaw += (effort-bound)*0.08*cos + motion.Clamp(d.turning*0.035, -0.25, 0.25)
	p.head.pitch += effort*g.bounce*twice + bound*(0.08+0.06*sin)
	p.head.yaw += motion.Clamp(d.turning*0.07, -0.5, 0.5) * oneIf(!d.state.Moves.Active)

	wind := ramp(speed, 0, gallopSpeed*1.2)
	if d.state.Moves.Active { // a swagger, with ears and tail up, which shows from behind
		wind *= 0.45
		p.body.roll += 0.07 * effort * (1 - d.bounding) * sin
		p.tail.pitch += 0.3 * effort
	}
	p.tail.pitch -= 0.75*wind + 0.25*bound*cos
	flap := (effort-bound)*g.bounce*3*(cos*cos-sin*sin) + bound*0.4*sin
	for i, side := range bothSides {
		swing := motion.Clamp(-d.turning*0.06*side, -0.15, 0.5)
		p.ears[i].back += 1.15 * wind
		p.ears[i].out += 0.25*wind + 0.45*flap + swing
		p.ears[i].flop += 0.25*wind + flap
	}
}

// leap adds the pose in the air: stretched out on the way up, reaching for the ground on the way down.
func (d *Dog) leap(p *dogPose) {
	const fastFall = 12 // per second
	air := max(d.air, d.flight)
	if max(air, math.Abs(d.ears.value)) < unseen {
		return
	}
	rising := motion.Lerp(motion.Clamp(d.state.Velocity.Y/fastFall, -1, 1), 1, d.flight)
	p.trunk.pitch -= 0.3 * rising * air * (1 - d.flight)
	p.head.pitch -= 0.15 * rising * air
	p.tail.pitch -= 0.4 * rising * air
	for i := range p.paws {
		paddle := 0.16 * d.flight * math.Sin(16*d.time+2*float64(i))
		paw := pawPose{xyz(legTops[i].X*0.3, 0.35+0.35*rising+paddle, 0.62+0.12*rising), -0.5 - 0.4*rising}
		if isHind(i) {
			paw = pawPose{xyz(legTops[i].X*0.5, 0.35+paddle, -0.5-0.3*rising), 1.2 + 0.5*rising}
		}
		p.paws[i] = p.paws[i].lerp(paw, air)
	}
	for i := range p.ears {
		flutter := d.flight * (0.6 + 0.45*math.Sin(17*d.time))
		p.ears[i].out += 0.8*max(d.ears.value, -0.1) + flutter
		p.ears[i].flop += 0.7*d.ears.value + flutter
	}
}

func (p pawPose) lerp(to pawPose, t float64) pawPose {
	return pawPose{p.shift.Lerp(to.shift, t), motion.Lerp(p.pitch, to.pitch, t)}
}
