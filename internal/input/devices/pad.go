package devices

import (
	"math"
	"slices"
	"strings"

	"rudi-foodi/internal/input"
)

// A trigger or a stick goes down past pressAt and comes up below releaseAt. The gap keeps it from chattering.
const pressAt, releaseAt = 0.55, 0.35

// padState is a mapped pad's state, in GLFW's order and ranges.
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

var stickControls = [...]input.Control{input.LeftStickLeft, input.RightStickLeft}

type pad struct {
	controls
	family input.Family
	seat   int
	sticks [2]stick
	rests  [2]float64 // the lowest that each trigger has read, or 0: some rest at −1, some at 0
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

// makers tells the families by the USB vendor in a pad's GUID or, where that says nothing, by its name.
var makers = []struct {
	family input.Family
	vendor string
	words  []string
}{
	{input.PlayStation, "4c05", []string{"playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"}},
	{input.Nintendo, "7e05", []string{"nintendo", "switch", "joy-con"}},
}

func familyOf(guid, name string) input.Family {
	const vendorAt = 8 // hex digits into the GUID
	name = strings.ToLower(name)
	named := func(word string) bool { return strings.Contains(name, word) }
	for _, maker := range makers {
		if strings.HasPrefix(guid[min(vendorAt, len(guid)):], maker.vendor) || slices.ContainsFunc(maker.words, named) {
			return maker.family
		}
	}
	return input.Xbox
}
