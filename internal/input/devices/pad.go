package devices

import (
	"math"
	"slices"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/mapping"
)

// A trigger or a stick goes down past pressAt and comes up below releaseAt. The gap keeps it from chattering.
const pressAt, releaseAt = 0.55, 0.35

// padState is a mapped pad's state. Its triggers run from −1 to 1.
type padState struct {
	buttons  [input.PadLeftTrigger - input.PadSouth]bool
	sticks   [2]stick
	triggers [2]float64
}

// stick is −1 to 1 on each axis, with y downwards.
type stick struct{ x, y float64 }

// halves returns how far the stick leans left, right, up and down.
func (s stick) halves() [4]float64 {
	return [...]float64{max(0, -s.x), max(0, s.x), max(0, -s.y), max(0, s.y)}
}

// withDeadZone applies a round dead zone. Past it the tilt rises from nothing, and from half way it is the true one.
func (s stick) withDeadZone(deadZone float64) stick {
	tilt := math.Hypot(s.x, s.y)
	if tilt <= deadZone {
		return stick{}
	}
	knee := max(0.5, 2*deadZone)
	scale := min(1, tilt, knee*(tilt-deadZone)/(knee-deadZone)) / tilt
	return stick{s.x * scale, s.y * scale}
}

// stickControls are the first of each stick's four halves, which follow in the order of [stick.halves].
var stickControls = [...]input.Control{input.LeftStickLeft, input.RightStickLeft}

type pad struct {
	controls
	joystick
	mapping *mapping.Mapping // nil until the pad is set up
	raw     mapping.Raw      // as last read
	family  input.Family
	seat    int

	recent []press // see mirror.go
	rumble rumbling

	sticks [2]stick
	rests  [2]float64 // the lowest that each trigger has read, or 0: some rest at −1, some at 0
}

// stateOf maps a raw state. Without a mapping every button counts as the first, which is enough to ask for a set-up.
func (p *pad) stateOf(raw mapping.Raw) (state padState) {
	if p.mapping == nil {
		state.buttons[0] = slices.Contains(raw.Buttons, true)
		return state
	}
	amounts := p.mapping.Apply(raw)
	for i := range state.buttons {
		state.buttons[i] = amounts.Of(input.PadSouth+input.Control(i)) > pressAt
	}
	for i, left := range stickControls {
		state.sticks[i] = stick{amounts.Of(left+1) - amounts.Of(left), amounts.Of(left+3) - amounts.Of(left+2)}
		state.triggers[i] = 2*amounts.Of(input.PadLeftTrigger+input.Control(i)) - 1
	}
	return state
}

func (p *pad) read(r padState) {
	for i, down := range r.buttons {
		p.set(input.PadSouth+input.Control(i), down)
	}
	for i, value := range r.triggers {
		p.rests[i] = min(p.rests[i], value)
		p.push(input.PadLeftTrigger+input.Control(i), (value-p.rests[i])/(1-p.rests[i]))
	}
	p.sticks = r.sticks
	for i, s := range r.sticks {
		p.pushStick(stickControls[i], s.halves())
	}
}

// pushStick keeps at most one of a stick's halves down, or a slanted push would both leave a menu's row and change it.
func (p *pad) pushStick(first input.Control, halves [4]float64) {
	half := slices.Index(p.down[first:][:len(halves)], true)
	if half >= 0 && p.push(first+input.Control(half), halves[half]) {
		return
	}
	half = slices.Index(halves[:], slices.Max(halves[:]))
	p.push(first+input.Control(half), halves[half])
}

// push reports whether the control is down now.
func (p *pad) push(control input.Control, amount float64) bool {
	p.set(control, amount > pressAt || p.down[control] && amount > releaseAt)
	return p.down[control]
}

func (p *pad) applyDeadZone(deadZone float64) {
	for i, s := range p.sticks {
		halves := s.withDeadZone(deadZone).halves()
		copy(p.tilt[stickControls[i]:], halves[:])
	}
}

// discardInput forgets what has not been reported yet, while keeping track of what is down.
func (p *pad) discardInput() {
	clear(p.presses[:])
	p.sticks = [2]stick{}
}
