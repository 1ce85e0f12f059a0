package netplay

import (
	"errors"
	"time"

	"github.com/quic-go/quic-go"

	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/internal/text"
)

// DisconnectReason is why a guest is not, or no longer, in a game. Only its number crosses the network, as QUIC's
// error code, so a guest never shows words that a host chose. Add new ones at the end.
type DisconnectReason uint8

// The reasons.
const (
	HostLeft DisconnectReason = iota
	GuestLeft
	WrongCode
	OtherVersion
	LevelsTooLarge
	Full
	Misbehaved
	NoAnswer
	Lost
	Garbled
	OtherRules
	UnknownAddress
)

var disconnectMessages = [...]text.Message{
	HostLeft:       text.Mark("The host has ended the game."),
	GuestLeft:      text.Mark("You left the game."),
	WrongCode:      text.Mark("That is not the host's code."),
	OtherVersion:   text.Mark("The host has another version of the game."),
	LevelsTooLarge: text.Mark("The host's levels are too large."),
	Full:           text.Mark("The game is full."),
	Misbehaved:     text.Mark("The host could not make sense of what this game sent."),
	NoAnswer:       text.Mark("Nobody is hosting at that address."),
	Lost:           text.Mark("The connection to the host was lost. You can join again."),
	Garbled:        text.Mark("This game could not make sense of what the host sent."),
	OtherRules:     text.Mark("The host is playing by rules that this version of the game does not have."),
	UnknownAddress: text.Mark("That address was not found."),
}

// Message returns a sentence for the player.
func (r DisconnectReason) Message() text.Message { return disconnectMessages[r] }

// Error returns that sentence in English.
func (r DisconnectReason) Error() string { return r.Message().Key() }

// disconnect closes a connection and tells the other side why.
func disconnect(conn *quic.Conn, why DisconnectReason) {
	_ = conn.CloseWithError(quic.ApplicationErrorCode(why), "") // it is closed either way
}

// disconnectIfSilent closes a connection on which nothing has arrived for idleTimeout. QUIC's own timeout would not
// tell the other side, who may still be able to hear.
func disconnectIfSilent(conn *quic.Conn) {
	const checkEvery = idleTimeout / 50
	var packets uint64
	for checks, silence := time.Tick(checkEvery), time.Duration(0); silence < idleTimeout; {
		select {
		case <-conn.Context().Done():
			return
		case <-checks:
		}
		silence += checkEvery
		if received := conn.ConnectionStats().PacketsReceived; received != packets {
			packets, silence = received, 0
		}
	}
	disconnect(conn, Lost)
}

// reasonOf returns the reason behind an error of a guest's connection.
func reasonOf(err error, otherwise DisconnectReason) DisconnectReason {
	if closed, ok := errors.AsType[*quic.ApplicationError](err); ok && closed.ErrorCode < quic.ApplicationErrorCode(len(disconnectMessages)) {
		return DisconnectReason(closed.ErrorCode)
	}
	if errors.Is(err, wire.ErrMalformed) {
		return Garbled
	}
	return otherwise
}
