package netplay

import (
	"context"
	"net"
	"time"

	"github.com/quic-go/quic-go"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/scene"
)

// Host lets guests into a World.
type Host struct {
	address  string
	code     string
	own      hello
	socket   net.PacketConn
	server   *quic.Transport
	listener *quic.Listener
	doorman  doorman
	arrivals chan *visitor
	visitors [input.Seats]*visitor

	ctx     context.Context // ends with Close
	stop    context.CancelFunc
	working crash.Group
}

// NewHost takes guests who know a code on a socket, which it closes in the end.
func NewHost(socket net.PacketConn, game Game, code string) (*Host, error) {
	h := &Host{
		code: code, own: game.hello(nil), socket: socket, server: &quic.Transport{Conn: socket},
		doorman: doorman{next: map[string]time.Time{}}, arrivals: make(chan *visitor), address: reachableAt(socket.LocalAddr()),
	}
	certificate, err := hostTLS()
	if err == nil {
		h.listener, err = h.server.Listen(certificate, hostConfig())
	}
	if err != nil {
		socket.Close()
		return nil, err
	}
	h.ctx, h.stop = context.WithCancel(context.Background())
	h.working.Go(h.answerDoor)
	return h, nil
}

// Invitation returns what a guest has to be told.
func (h *Host) Invitation() (address, code string) { return h.address, h.code }

// Remote reports whether a guest has a seat.
func (h *Host) Remote(seat int) bool { return h.visitors[seat] != nil }

// Gather comes before each tick. It seats those who have come and frees the seats of those who have gone, through apply,
// and sets each guest's next command.
func (h *Host) Gather(w *scene.World, apply func(scene.Edit), commands *input.Commands) {
	select {
	case v := <-h.arrivals:
		h.seat(v, w, apply)
	default:
	}
	for seat, v := range h.visitors {
		switch {
		case v == nil:
		case v.gone():
			h.visitors[seat] = nil
			apply(scene.Edit{Kind: scene.Leave, Seat: seat})
		default:
			commands[seat] = v.nextCommand()
		}
	}
}

func (h *Host) seat(v *visitor, w *scene.World, apply func(scene.Edit)) {
	for seat := range h.visitors {
		if w.Player(seat) == nil {
			h.visitors[seat] = v
			v.start(seat, &h.working)
			apply(scene.Edit{Kind: scene.Join, Seat: seat})
			return
		}
	}
	h.working.Go(func() { hangUp(v.conn, Full) })
}

// Publish comes after each tick, and tells the guests of it.
func (h *Host) Publish(w *scene.World) {
	for _, v := range h.visitors {
		if v != nil {
			v.tell(w)
		}
	}
}

// Close sends the guests away and stops listening.
func (h *Host) Close() {
	for _, v := range h.visitors {
		if v != nil {
			hangUp(v.conn, HostLeft)
		}
	}
	h.stop()
	h.server.Close()
	h.socket.Close()
	h.working.Wait()
}
