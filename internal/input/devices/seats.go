package devices

import "rudi-foodi/internal/input"

const (
	padSlots = 16 // as in GLFW
	noSeat   = -1
)

// plug adds a pad. What it holds down on arrival is no press. Prompts are for it, unless keys or another pad are in use.
func (d *DeviceState) plug(slot int, family input.Family, first padState) {
	p := &pad{family: family, seat: noSeat}
	p.read(first)
	p.discardInput()
	d.pads[slot] = p
	if !d.onKeys && !d.device.OnPad {
		d.device.OnPad, d.device.Pad = true, family
	}
}

func (d *DeviceState) readPad(slot int, r padState) {
	d.pads[slot].read(r)
	if d.away {
		d.pads[slot].discardInput()
	}
}

// unplug removes a pad. The first player has lost nothing if the keys were in use instead.
func (d *DeviceState) unplug(slot int) {
	if p := d.pads[slot]; p != nil && (p.seat > 0 || p.seat == 0 && !d.onKeys) {
		d.next.PadsLost[p.seat] = true
	}
	d.pads[slot] = nil
}

// seatPads frees the pads whose players have left. A free pad that is used takes a played seat that has no pad;
// failing that, its Start asks for a new seat.
func (d *DeviceState) seatPads(seated [input.Seats]bool) {
	seated[0] = true
	var taken [input.Seats]bool
	for _, p := range d.pads {
		switch {
		case p == nil || p.seat == noSeat:
		case seated[p.seat]:
			taken[p.seat] = true
		default:
			p.seat = noSeat
		}
	}
	for _, p := range d.pads {
		if p != nil && p.seat == noSeat && p.firstPressed() != input.NoControl {
			d.seat(p, seated, &taken)
		}
	}
}

func (d *DeviceState) seat(p *pad, seated [input.Seats]bool, taken *[input.Seats]bool) {
	for turn := range input.Seats {
		seat := turn
		if d.onKeys { // the first player can do without
			seat = (turn + 1) % input.Seats
		}
		if seated[seat] && !taken[seat] {
			p.seat, taken[seat] = seat, true
			return
		}
	}
	for seat := range input.Seats {
		if !taken[seat] && !d.Elsewhere[seat] && p.pressed(input.PadStart) {
			p.seat, taken[seat], d.next.Joins[seat] = seat, true, true
			p.discardInput() // or Start would also pause
			return
		}
	}
}

// Pads returns how many mapped pads are plugged in.
func (d *DeviceState) Pads() int {
	count := 0
	for _, p := range d.pads {
		if p != nil {
			count++
		}
	}
	return count
}
