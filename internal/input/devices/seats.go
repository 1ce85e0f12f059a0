package devices

import "rudi-foodi/internal/input"

// NoSeat is the seat of a free pad, or of a player at another machine.
const NoSeat = -1

// seating is which seats are being played on this machine, and which of all seats have a pad.
type seating struct{ played, taken [input.Seats]bool }

// seatPads frees the pads whose players have left, and seats those that have come back or are being used.
func (d *DeviceState) seatPads(played [input.Seats]bool) {
	s := seating{played: played}
	s.played[0] = true
	for _, p := range d.plugged() {
		switch {
		case p.seat == NoSeat:
		case s.played[p.seat]:
			s.taken[p.seat] = true
		default:
			p.seat = NoSeat
		}
	}
	for slot, p := range d.plugged() {
		if p.seat == NoSeat && p.mapping != nil && !d.isMirror(slot) {
			d.seatFreePad(p, &s)
		}
	}
}

// seatFreePad gives a pad its old seat back at once. Any other pad that is used takes a played seat that has no pad.
// If there is none, its A or Start asks for a new seat.
func (d *DeviceState) seatFreePad(p *pad, s *seating) {
	vacant, resemblance := d.vacantSeat(p, s)
	if resemblance > sameModel {
		d.seat(p, vacant, s)
		return
	}
	control := p.firstPressed()
	if s.taken != [input.Seats]bool{} { // it may be the mirror of a seated pad
		control = d.confirmedPress(p)
	}
	if vacant != NoSeat {
		if control != input.NoControl {
			d.seat(p, vacant, s)
			p.presses[control] = max(p.presses[control], 1) // a confirmed press is some steps old
		}
		return
	}
	switch free := d.freeSeat(s); {
	case free == NoSeat:
	case control == input.PadSouth || control == input.PadStart:
		d.seat(p, free, s)
		d.next.Joins[free] = true
		p.discardInput()
	default:
		d.next.FreePad = p.family
	}
}

func (d *DeviceState) seat(p *pad, seat int, s *seating) {
	p.seat, s.taken[seat], d.lostPads[seat] = seat, true, nil
	for i := range p.recent {
		p.recent[i].used = true
	}
}

// vacantSeat returns a played seat that has no pad, or NoSeat. It prefers the one that lost the pad most like p.
func (d *DeviceState) vacantSeat(p *pad, s *seating) (best int, most resemblance) {
	best = NoSeat
	for turn := range input.Seats {
		seat := turn
		if d.onKeys { // the first player can do without
			seat = (turn + 1) % input.Seats
		}
		if like := p.resembles(d.lostPads[seat]); s.played[seat] && !s.taken[seat] && (best == NoSeat || like > most) {
			best, most = seat, like
		}
	}
	return best, most
}

// freeSeat returns a seat that nobody has on any machine, or NoSeat.
func (d *DeviceState) freeSeat(s *seating) int {
	for seat := range input.Seats {
		if !s.taken[seat] && !d.Elsewhere[seat] {
			return seat
		}
	}
	return NoSeat
}
