package netplay

import (
	"context"
	"crypto/rand"
	"net"
	"slices"
	"time"

	"github.com/quic-go/quic-go"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/party"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// Host lets guests into a World.
type Host struct {
	address      string
	code         string
	own          hello
	builtIn      *level.Book
	udp          net.PacketConn
	server       *quic.Transport
	listener     *quic.Listener
	guessLimiter guessLimiter
	arrivals     chan *peer
	peers        []*peer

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
		code: code, own: game.hello(nil), builtIn: game.Book, udp: udp, server: &quic.Transport{Conn: socket{udp}, StatelessResetKey: &resetKey},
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

// Addr returns where the host listens.
func (h *Host) Addr() net.Addr { return h.udp.LocalAddr() }

// Remote reports whether a guest has a seat.
func (h *Host) Remote(seat int) bool {
	return slices.ContainsFunc(h.peers, func(p *peer) bool { return p.feed.Seating.Has(seat) })
}

// Receive comes before each tick. It returns the edits that seat those who have come and free the seats of those who
// have gone, and the next command of each seat that a guest plays. It dresses each guest's dogs as he asks.
func (h *Host) Receive(w *scene.World) (edits []scene.Edit, commands input.Commands) {
	select {
	case p := <-h.arrivals:
		h.seat(p, w)
	default:
	}
	h.peers = slices.DeleteFunc(h.peers, func(p *peer) bool {
		if !p.knows.include(w.Setup.Rules) {
			h.turnAway(p, OtherRules)
		} else if !p.gone() {
			return false
		}
		for _, seat := range p.feed.Seating.All() {
			edits = append(edits, scene.Edit{Kind: scene.Leave, Seat: seat})
		}
		return true
	})
	for _, p := range h.peers {
		byPlace, request := p.nextCommands()
		edits = append(edits, h.seatCompanions(&p.feed.Seating, request, w)...)
		for place, seat := range p.feed.Seating.All() {
			commands[seat] = byPlace[place]
			if player := w.Player(seat); player == nil { // he is new, or the World is
				edits = append(edits, scene.Edit{Kind: scene.Join, Seat: seat})
			} else if player.Outfit, player.Profile = request.Outfits[place], 0; place == 0 {
				player.Profile = request.Profile
			}
		}
	}
	return edits, commands
}

// seat gives a guest the first free seat, or turns him away.
func (h *Host) seat(p *peer, w *scene.World) {
	switch seat, free := h.freeSeat(w); {
	case !p.knows.include(w.Setup.Rules):
		h.turnAway(p, OtherRules)
	case !free:
		h.turnAway(p, Full)
	default:
		h.peers = append(h.peers, p)
		p.start(seat, &h.goroutines)
	}
}

// seatCompanions gives free seats to those who join at a guest's machine, and returns the edits for those who leave it.
func (h *Host) seatCompanions(seating *party.Seating, request party.Request, w *scene.World) (leaving []scene.Edit) {
	for place := 1; place < input.Seats; place++ {
		switch seat, seated := seating.Seat(place); {
		case seated == request.Playing[place]:
		case seated:
			seating.Free(place)
			leaving = append(leaving, scene.Edit{Kind: scene.Leave, Seat: seat})
		default:
			if seat, free := h.freeSeat(w); free {
				seating.Give(place, seat)
			}
		}
	}
	return leaving
}

func (h *Host) freeSeat(w *scene.World) (seat int, free bool) {
	for seat := range input.Seats {
		if w.Player(seat) == nil && !h.Remote(seat) {
			return seat, true
		}
	}
	return 0, false
}

func (h *Host) turnAway(p *peer, why DisconnectReason) {
	h.goroutines.Go(func() { disconnect(p.conn, why) })
}

// Publish comes after each tick, and tells the guests of it.
func (h *Host) Publish(w *scene.World) {
	for _, p := range h.peers {
		p.publish(w)
	}
}

// Close sends the guests away and stops listening.
func (h *Host) Close() {
	for _, p := range h.peers {
		disconnect(p.conn, HostLeft)
	}
	h.stop()
	h.server.Close()
	h.udp.Close()
	h.goroutines.Wait()
}
