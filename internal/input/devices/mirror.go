package devices

import (
	"slices"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
)

// Steam Input and DS4Windows show one pad as two devices, and nothing but their presses tells that they are one.
// So each pair of pads has a likeness, which rises when they press together and falls when one presses alone.
// A free pad that is like one in use is its mirror.

// echoSteps is how far apart a press and its echo may be: the most steps in one frame.
const echoSteps = int(clock.LongestFrame * clock.StepsPerSecond)

// One press alone undoes one chance press together, which both pads count. The limits keep old presses from
// outweighing new ones for long.
const (
	likenessTogether, likenessAlone = 1, -2
	leastLikeness, mostLikeness     = -4, 8
)

// press is a control going down. It is kept until no echo of it can come.
type press struct {
	control input.Control
	step    int
	used    bool // the pad had a seat, or got one for it
}

// comparePresses notes this step's presses, and judges those whose echoes have had time to come.
func (d *DeviceState) comparePresses() {
	for _, p := range d.plugged() {
		p.recent = slices.DeleteFunc(p.recent, func(old press) bool { return d.steps-old.step > 2*echoSteps })
		if control := p.firstPressed(); control != input.NoControl && control != input.PadGuide { // Steam keeps Guide
			p.recent = append(p.recent, press{control, d.steps, p.seat != NoSeat || d.setup != nil})
		}
	}
	for slot, p := range d.plugged() {
		if due, ok := d.duePress(p); ok {
			d.judge(slot, due)
		}
	}
}

func (d *DeviceState) duePress(p *pad) (press, bool) {
	i := slices.IndexFunc(p.recent, func(each press) bool { return d.steps-each.step == echoSteps })
	if i < 0 {
		return press{}, false
	}
	return p.recent[i], true
}

// confirmedPress returns the press of a free pad that has just been judged, if any.
func (d *DeviceState) confirmedPress(p *pad) input.Control {
	if due, ok := d.duePress(p); ok && !due.used {
		return due.control
	}
	return input.NoControl
}

func (d *DeviceState) judge(slot int, due press) {
	for otherSlot, other := range d.plugged() {
		if otherSlot == slot {
			continue
		}
		unmapped := d.pads[slot].mapping == nil || other.mapping == nil
		likeness := d.likeness[slot][otherSlot]
		switch {
		case slices.ContainsFunc(other.recent, func(echo press) bool { return mayEcho(due.control, echo.control, unmapped) }):
			likeness += likenessTogether
		case isButton(due.control): // sticks and triggers cross their thresholds at different times
			likeness += likenessAlone
		}
		likeness = min(max(likeness, leastLikeness), mostLikeness)
		d.likeness[slot][otherSlot], d.likeness[otherSlot][slot] = likeness, likeness
	}
}

func isButton(control input.Control) bool { return control < input.PadLeftTrigger }

// mayEcho allows for mirrors that swap the face buttons, and for pads whose buttons are not known yet.
func mayEcho(a, b input.Control, unmapped bool) bool {
	return a == b || max(a, b) <= input.PadNorth || unmapped && isButton(a) && isButton(b)
}

// isMirror reports whether a free pad repeats one that is in use, or one that needs no set-up where it does.
func (d *DeviceState) isMirror(slot int) bool {
	for otherSlot, other := range d.plugged() {
		inUse := other.seat != NoSeat || slices.ContainsFunc(other.recent, func(each press) bool { return each.used })
		if d.likeness[slot][otherSlot] > 0 && (inUse || d.pads[slot].mapping == nil && other.mapping != nil) {
			return true
		}
	}
	return false
}

func (d *DeviceState) forgetLikeness(slot int) {
	for other := range padSlots {
		d.likeness[slot][other], d.likeness[other][slot] = 0, 0
	}
}
