package netplay

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"net"

	"github.com/quic-go/quic-go"

	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/sim/wire"
)

// mostConnecting is how many may be between connecting and being seated.
const mostConnecting = 16

func hostConfig() *quic.Config {
	const window = 4096 // bytes: a guest has only a hello to say on the stream
	return &quic.Config{
		EnableDatagrams: true, MaxIdleTimeout: quicTimeout, MaxIncomingStreams: 1, MaxIncomingUniStreams: -1,
		InitialStreamReceiveWindow: window, MaxStreamReceiveWindow: window,
	}
}

// acceptGuests lets guests in until the listener closes.
func (h *Host) acceptGuests() {
	connecting := make(chan struct{}, mostConnecting)
	for {
		conn, err := h.listener.Accept(h.ctx)
		if err != nil {
			return
		}
		select {
		case connecting <- struct{}{}:
			h.goroutines.Go(func() {
				h.admit(conn)
				<-connecting
			})
		default:
			disconnect(conn, Full)
		}
	}
}

// admit checks a guest's hello, and hands him to the game's goroutine for a seat.
func (h *Host) admit(conn *quic.Conn) {
	ctx, cancel := context.WithTimeout(h.ctx, idleTimeout)
	defer cancel()
	stopTimeout := context.AfterFunc(ctx, func() {
		defer crash.Catch()
		disconnect(conn, Lost)
	})
	stream, err := conn.AcceptStream(ctx)
	if err != nil {
		return
	}
	reader := bufio.NewReaderSize(stream, largestHello)
	var said hello
	why, refused := h.refusal(ctx, conn, reader, &said)
	stopTimeout()
	if refused {
		disconnect(conn, why)
		return
	}
	p := newPeer(conn, stream, reader, said.knows)
	if bytes.Equal(said.levels, h.own.levels) {
		p.builtIn = h.builtIn
	}
	select {
	case h.arrivals <- p:
	case <-conn.Context().Done():
	}
}

// refusal reads the hello into said, and returns what is wrong with it.
func (h *Host) refusal(ctx context.Context, conn *quic.Conn, stream *bufio.Reader, said *hello) (why DisconnectReason, refused bool) {
	message, err := readMessage(stream, largestHello)
	if err != nil {
		return Misbehaved, true
	}
	if protocol, _ := binary.Varint(message); protocol != protocolVersion {
		return OtherVersion, true
	}
	right, err := prove(conn, h.code)
	address, _, _ := net.SplitHostPort(conn.RemoteAddr().String())
	switch {
	case err != nil || wire.Decode(message, said.describe) != nil:
		return Misbehaved, true
	case !h.guessLimiter.admits(ctx, address, said.proof, right):
		if ctx.Err() != nil { // his turn never came
			return Lost, true
		}
		return WrongCode, true
	case !bytes.Equal(said.version, h.own.version):
		return OtherVersion, true
	}
	return 0, false
}
