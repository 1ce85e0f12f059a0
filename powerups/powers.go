package powerups

import (
	"math"

	"rudi-foodi/internal/sim/motion"
)

// SizeSeconds is how long big or small lasts.
const SizeSeconds = 12

const (
	stackBoost    = 1.5  // what each stack adds to the multiplier
	cloneSeconds  = 0.52 // before the clone form gives way
	shrinkSeconds = 0.72 // from big to small
	hopHeight     = 0.35
	wobbleAngle   = 0.3
	wobbleSwings  = 3
)

// Powers is what power-ups have done to one dog. It is a plain value.
type Powers struct {
	Stacks   int
	Size     Size
	SizeLeft float64 // seconds
	Form     Form
	Scale    motion.Vec // x runs from nose to tail

	// The tween to Form's scale.
	From     motion.Vec
	Elapsed  float64
	Duration float64
}

// None returns the powers of a dog who has taken nothing.
func None() Powers { return Powers{Scale: FormNormal.Scale(), From: FormNormal.Scale()} }

// Take applies a power-up. Bringing its clones is up to the caller.
func (p *Powers) Take(kind Kind) {
	effect := effects[kind]
	p.Stacks += effect.stacks
	if effect.size != SizeNormal {
		p.Size, p.SizeLeft = effect.size, SizeSeconds
	}
	p.become(effect.form)
}

// Multiplier returns what the stacks and a level bonus make of his speed.
func (p *Powers) Multiplier(bonus float64) float64 {
	return 1 + motion.Mul(stackBoost, float64(p.Stacks)) + bonus
}

// RunTimers lets dt seconds pass for big, small and the brief forms, and reports whether a size wore off.
// A cramped dog stays small until he is out in the open.
func (p *Powers) RunTimers(dt float64, cramped bool) (woreOff bool) {
	p.SizeLeft = motion.CountDown(p.SizeLeft, dt)
	if p.Size != SizeNormal && p.SizeLeft == 0 && (p.Size != SizeSmall || !cramped) {
		if p.Form == formOfSize[p.Size] {
			p.become(FormNormal)
		}
		p.Size, woreOff = SizeNormal, true
	}
	popped := p.Form == FormClone && p.Elapsed+dt >= cloneSeconds
	stretched := p.Form == FormSpeed && p.Elapsed >= p.Duration && p.Size != SizeNormal
	if popped || stretched {
		p.become(formOfSize[p.Size])
	}
	return woreOff
}

func (p *Powers) become(form Form) {
	p.Duration = shapes[form].seconds
	if form == FormSmall && p.Form == FormBig {
		p.Duration = shrinkSeconds
	}
	p.Form, p.From, p.Elapsed = form, p.Scale, 0
}

// Tween moves the scale on by dt seconds.
func (p *Powers) Tween(dt float64) {
	p.Elapsed += dt
	shape, t := &shapes[p.Form], p.progress()
	switch {
	case t == 1:
		p.Scale = shape.scale
	case shape.middle == nil:
		p.Scale = p.From.Lerp(shape.scale, motion.EaseInOut(t)).Snap()
	case t < 0.5:
		p.Scale = p.From.Lerp(shape.middle(p.From, shape.scale), motion.EaseOutBack(motion.Mul(t, 2))).Snap()
	default:
		p.Scale = shape.middle(p.From, shape.scale).Lerp(shape.scale, motion.EaseOutBack(motion.Mul(t-0.5, 2))).Snap()
	}
}

func (p *Powers) progress() float64 {
	if p.Elapsed >= p.Duration {
		return 1
	}
	return p.Elapsed / p.Duration
}

// Hop returns how far the clone form's little jump lifts him now.
func (p *Powers) Hop() float64 {
	if p.Form != FormClone {
		return 0
	}
	return motion.Mul(hopHeight, motion.Sin(math.Pi*p.progress()))
}

// Wobble returns how far he tilts sideways while he shrinks, in radians. He ends upright.
func (p *Powers) Wobble() float64 {
	if p.Form != FormSmall {
		return 0
	}
	t := p.progress()
	return wobbleAngle * (1 - t) * motion.Sin(wobbleSwings*motion.FullTurn*t)
}
