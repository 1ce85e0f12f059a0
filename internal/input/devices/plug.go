package devices

import (
	"iter"

	"rudi-foodi/internal/input/mapping"
)

const padSlots = 16 // as in GLFW

// plugged yields the pads with their slots, mapped or not.
func (d *DeviceState) plugged() iter.Seq2[int, *pad] {
	return func(yield func(int, *pad) bool) {
		for slot, p := range d.pads {
			if p != nil && !yield(slot, p) {
				return
			}
		}
	}
}

// Pads returns how many mapped pads are plugged in.
func (d *DeviceState) Pads() int {
	count := 0
	for _, p := range d.plugged() {
		if p.mapping != nil {
			count++
		}
	}
	return count
}

// AnyPad reports whether a pad is plugged in, even one that is not set up.
func (d *DeviceState) AnyPad() bool { return d.pads != [padSlots]*pad{} }

// plug adds a device, unless it is no pad.
func (d *DeviceState) plug(slot int, j joystick, raw mapping.Raw) {
	m := d.mappings.Find(j.guid, raw)
	if !isPad(j.name, m, raw) {
		return
	}
	p := &pad{joystick: j, raw: raw, seat: NoSeat}
	d.pads[slot] = p
	d.forgetLikeness(slot)
	d.useMapping(p, m)
	if m == nil {
		d.next.Unmapped = j.name
	}
}

// useMapping starts a pad afresh: what it holds down is no press. Prompts are for it, unless keys or another pad are in use.
func (d *DeviceState) useMapping(p *pad, m *mapping.Mapping) {
	p.mapping, p.rests = m, [2]float64{}
	p.read(p.stateOf(p.raw))
	p.discardInput()
	if m == nil {
		return
	}
	p.family = familyOf(p.guid, m.Name)
	if !d.onKeys && !d.device.OnPad {
		d.device.OnPad, d.device.Pad = true, p.family
	}
}

func (d *DeviceState) readPad(slot int, raw mapping.Raw) {
	p := d.pads[slot]
	p.raw = raw
	p.read(p.stateOf(raw))
	if d.away {
		p.discardInput()
	} else if d.setup != nil && d.setup.pad == p {
		d.setup.Read(raw)
	}
}

// unplug removes a pad, and keeps its seat for it. The first player has lost nothing if the keys were in use instead.
func (d *DeviceState) unplug(slot int) {
	p := d.pads[slot]
	if p == nil {
		return
	}
	if p.seat != NoSeat {
		d.lostPads[p.seat] = &p.joystick
		d.next.PadsLost[p.seat] = p.seat > 0 || !d.onKeys
	}
	if d.setup != nil && d.setup.pad == p {
		d.endSetup(nil)
	}
	d.pads[slot] = nil
}
