package netplay

import (
	"errors"

	"github.com/quic-go/quic-go"

	"rudi-foodi/internal/sim/wire"
)

// Parting is why a guest is not, or no longer, in a game. Only its number crosses the network, as QUIC's error code, so
// a guest never shows words that a host chose. Add new ones at the end.
type Parting uint8

// The reasons.
const (
	HostLeft Parting = iota
	GuestLeft
	WrongCode
	OtherVersion
	OtherLevels
	Full
	Misbehaved
	NoAnswer
	Lost
	Garbled
)

var partings = [...]string{
	HostLeft:     "The host has ended the game.",
	GuestLeft:    "You left the game.",
	WrongCode:    "That is not the host's code.",
	OtherVersion: "The host has another version of the game.",
	OtherLevels:  "The host has other levels.",
	Full:         "The game is full.",
	Misbehaved:   "The host could not make sense of what this game sent.",
	NoAnswer:     "Nobody is hosting at that address.",
	Lost:         "The connection to the host was lost. You can join again.",
	Garbled:      "This game could not make sense of what the host sent.",
}

// Error returns a sentence for the player.
func (p Parting) Error() string { return partings[p] }

// hangUp closes a connection and tells the other side why.
func hangUp(conn *quic.Conn, why Parting) {
	_ = conn.CloseWithError(quic.ApplicationErrorCode(why), "") // it is closed either way
}

// partingOf returns the reason behind an error of a guest's connection.
func partingOf(err error, otherwise Parting) Parting {
	if closed, ok := errors.AsType[*quic.ApplicationError](err); ok && closed.ErrorCode < quic.ApplicationErrorCode(len(partings)) {
		return Parting(closed.ErrorCode)
	}
	if errors.Is(err, wire.ErrMalformed) {
		return Garbled
	}
	return otherwise
}
