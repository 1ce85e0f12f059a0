// Package party describes the players who share a guest's machine. Each has a place there, which his devices, commands
// and outfit go by, and a seat in the host's World, which the host gives him. The first place is always played.
package party

import (
	"iter"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/sim/wire"
)

// Profiles is how many profiles a machine has.
const Profiles = 3

// Request is what a guest asks of the host, again with every command.
type Request struct {
	Playing [input.Seats]bool
	Outfits [input.Seats]outfit.Outfit
	Profile int // of the first place, from 1; 0 is none
}

// Describe carries the request in a message.
func (r *Request) Describe(c *wire.Codec) {
	wire.Int(c, &r.Profile, 0, Profiles)
	r.Playing[0] = true
	for place := range r.Playing {
		if place > 0 {
			c.Flags(&r.Playing[place])
		}
		if r.Playing[place] {
			r.Outfits[place].Describe(c)
		}
	}
}

// Seating gives the seat of each place. In its zero value, none has one.
type Seating struct {
	seats [input.Seats]uint8 // from 1
}

// Seat returns the seat of a place, if it has one.
func (s Seating) Seat(place int) (seat int, seated bool) {
	return int(s.seats[place]) - 1, s.seats[place] > 0
}

// Place returns the place that has a seat, if any does.
func (s Seating) Place(seat int) (place int, found bool) {
	for place, its := range s.All() {
		if its == seat {
			return place, true
		}
	}
	return 0, false
}

// Has reports whether any place has a seat.
func (s Seating) Has(seat int) bool {
	_, found := s.Place(seat)
	return found
}

// All yields each place that has a seat, and that seat.
func (s Seating) All() iter.Seq2[int, int] {
	return func(yield func(place, seat int) bool) {
		for place := range s.seats {
			if seat, seated := s.Seat(place); seated && !yield(place, seat) {
				return
			}
		}
	}
}

// Give gives a place a seat, which any other place loses.
func (s *Seating) Give(place, seat int) {
	if other, taken := s.Place(seat); taken {
		s.Free(other)
	}
	s.seats[place] = uint8(seat + 1)
}

// Free takes a place's seat away.
func (s *Seating) Free(place int) { s.seats[place] = 0 }

// Describe carries the seating in a message. No seat is read for two places.
func (s *Seating) Describe(c *wire.Codec) {
	for place, number := range s.seats {
		if wire.Int(c, &number, 0, input.Seats); number > 0 {
			s.Give(place, int(number)-1)
		}
	}
}
