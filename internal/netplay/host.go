package netplay

import (
	"context"
	"crypto/rand"
	"net"
	"time"

	"github.com/quic-go/quic-go"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/scene"
)

// Host lets guests into a World.
type Host struct {
	address      string
	code         string
	own          hello
	udp          net.PacketConn
	server       *quic.Transport
	listener     *quic.Listener
	guessLimiter guessLimiter
	arrivals     chan *peer
	peers        [input.Seats]*peer

	ctx        context.Context // ends with Close
	stop       context.CancelFunc
	goroutines crash.Group
}

// NewHost takes guests who know a code on a socket, which it closes in the end.
func NewHost(udp net.PacketConn, game Game, code string) (*Host, error) {
	// With a key, QUIC answers a packet from a guest who has been dropped, and so he learns of it.
	var resetKey quic.StatelessResetKey
	rand.Read(resetKey[:])
	h := &Host{
		code: code, own: game.hello(nil), udp: udp, server: &quic.Transport{Conn: socket{udp}, StatelessResetKey: &resetKey},
		guessLimiter: guessLimiter{next: map[string]time.Time{}}, arrivals: make(chan *peer), address: reachableAt(udp.LocalAddr()),
	}
	certificate, err := hostTLS()
	if err == nil {
		h.listener, err = h.server.Listen(certificate, hostConfig())
	}
	if err != nil {
		udp.Close()
		return nil, err
	}
	h.ctx, h.stop = context.WithCancel(context.Background())
	h.goroutines.Go(h.acceptGuests)
	return h, nil
}

// Invitation returns what a guest has to be told.
func (h *Host) Invitation() (address, code string) { return h.address, h.code }

// Remote reports whether a guest has a seat.
func (h *Host) Remote(seat int) bool { return h.peers[seat] != nil }

// Receive comes before each tick. It returns the edits that seat those who have come and free the seats of those who
// have gone, and each guest's next command. It dresses each guest's dog as he asks.
func (h *Host) Receive(w *scene.World) (edits []scene.Edit, commands input.Commands) {
	select {
	case p := <-h.arrivals:
		if seat, ok := h.seat(p, w); ok {
			edits = append(edits, scene.Edit{Kind: scene.Join, Seat: seat})
		}
	default:
	}
	for seat, p := range h.peers {
		switch {
		case p == nil:
		case !p.knows.include(w.Setup.Rules):
			h.turnAway(p, OtherRules)
			fallthrough
		case p.gone():
			h.peers[seat] = nil
			edits = append(edits, scene.Edit{Kind: scene.Leave, Seat: seat})
		default:
			command, wanted := p.nextCommand()
			if commands[seat] = command; w.Player(seat) != nil {
				w.Player(seat).Outfit = wanted
			}
		}
	}
	return edits, commands
}

// seat gives a guest the first free seat, or turns him away.
func (h *Host) seat(p *peer, w *scene.World) (seat int, ok bool) {
	if !p.knows.include(w.Setup.Rules) {
		h.turnAway(p, OtherRules)
		return 0, false
	}
	for seat := range h.peers {
		if w.Player(seat) == nil {
			h.peers[seat] = p
			p.start(seat, &h.goroutines)
			return seat, true
		}
	}
	h.turnAway(p, Full)
	return 0, false
}

func (h *Host) turnAway(p *peer, why DisconnectReason) {
	h.goroutines.Go(func() { disconnect(p.conn, why) })
}

// Publish comes after each tick, and tells the guests of it.
func (h *Host) Publish(w *scene.World) {
	for _, p := range h.peers {
		if p != nil {
			p.publish(w)
		}
	}
}

// Close sends the guests away and stops listening.
func (h *Host) Close() {
	for _, p := range h.peers {
		if p != nil {
			disconnect(p.conn, HostLeft)
		}
	}
	h.stop()
	h.server.Close()
	h.udp.Close()
	h.goroutines.Wait()
}
