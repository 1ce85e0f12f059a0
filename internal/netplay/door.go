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

// mostKnocking is how many may be between connecting and being seated.
const mostKnocking = 16

func hostConfig() *quic.Config {
	const window = 4096 // bytes: a guest has only a hello to say on the stream
	return &quic.Config{
		EnableDatagrams: true, MaxIdleTimeout: silence, MaxIncomingStreams: 1, MaxIncomingUniStreams: -1,
		InitialStreamReceiveWindow: window, MaxStreamReceiveWindow: window,
	}
}

// answerDoor lets guests in until the listener closes.
func (h *Host) answerDoor() {
	knocking := make(chan struct{}, mostKnocking)
	for {
		conn, err := h.listener.Accept(h.ctx)
		if err != nil {
			return
		}
		select {
		case knocking <- struct{}{}:
			h.working.Go(func() {
				h.greet(conn)
				<-knocking
			})
		default:
			hangUp(conn, Full)
		}
	}
}

// greet checks a guest's hello, and hands him to the game's goroutine for a seat.
func (h *Host) greet(conn *quic.Conn) {
	ctx, cancel := context.WithTimeout(h.ctx, silence)
	defer cancel()
	spare := context.AfterFunc(ctx, func() {
		defer crash.Catch()
		hangUp(conn, Lost)
	})
	stream, err := conn.AcceptStream(ctx)
	if err != nil {
		return
	}
	reader := bufio.NewReaderSize(stream, largestHello)
	why, refused := h.refusal(ctx, conn, reader)
	if spare(); refused {
		hangUp(conn, why)
		return
	}
	select {
	case h.arrivals <- newVisitor(conn, stream, reader):
	case <-conn.Context().Done():
	}
}

func (h *Host) refusal(ctx context.Context, conn *quic.Conn, stream *bufio.Reader) (why Parting, refused bool) {
	message, err := readMessage(stream, largestHello)
	if err != nil {
		return Misbehaved, true
	}
	if protocol, _ := binary.Varint(message); protocol != protocolVersion {
		return OtherVersion, true
	}
	var said hello
	right, err := prove(conn, h.code)
	address, _, _ := net.SplitHostPort(conn.RemoteAddr().String())
	switch {
	case err != nil || wire.Decode(message, said.describe) != nil:
		return Misbehaved, true
	case !h.doorman.admits(ctx, address, said.proof, right):
		if ctx.Err() != nil { // his turn never came
			return Lost, true
		}
		return WrongCode, true
	case said.rules != h.own.rules || !bytes.Equal(said.version, h.own.version):
		return OtherVersion, true
	case !bytes.Equal(said.levels, h.own.levels):
		return OtherLevels, true
	}
	return 0, false
}
