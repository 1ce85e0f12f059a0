package netplay

import (
	"errors"
	"net"
)

// socket is a UDP socket as QUIC should see it in a game.
type socket struct{ net.PacketConn }

// WriteTo counts a packet that cannot be sent as lost. quic-go would end the connection, although the usual cause, such
// as a Wi-Fi that has no route while it roams, passes in a moment.
func (s socket) WriteTo(packet []byte, to net.Addr) (int, error) {
	if _, err := s.PacketConn.WriteTo(packet, to); errors.Is(err, net.ErrClosed) {
		return 0, err
	}
	return len(packet), nil
}

// SetReadBuffer does nothing. QUIC asks for megabytes and complains when it gets less, and a game sends a few
// kilobytes a second.
func (socket) SetReadBuffer(int) error { return nil }

// SetWriteBuffer does nothing, for the same reason.
func (socket) SetWriteBuffer(int) error { return nil }
