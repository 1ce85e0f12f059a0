package netplay

import (
	"bufio"
	"context"
	"net"

	"github.com/quic-go/quic-go"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/scene"
)

// mostPending is how many commands a guest runs again on top of a snapshot. A host further behind has skipped the rest.
const mostPending = 2 * clock.StepsPerSecond

// Guest is a player in a host's game.
type Guest struct {
	// Corrected, if set, hears how far each snapshot moved the guest's predicted dog.
	Corrected func(distance float64)

	game    Game
	mirror  *scene.Mirror
	sent    int // the number of the last command
	pending []input.Command

	news     chan []byte // the welcome first
	updates  chan []byte
	commands chan []byte

	ctx        context.Context // its cause is why the guest is out
	leave      context.CancelCauseFunc
	goroutines crash.Group
}

// NewGuest starts to join a host, through a socket that it closes in the end. Poll tells how that goes.
func NewGuest(udp net.PacketConn, host net.Addr, game Game, code string) *Guest {
	g := newGuest(game)
	g.goroutines.Go(func() { g.connect(udp, host, code) })
	return g
}

func newGuest(game Game) *Guest {
	const waiting = 64 // messages; more updates than that are dropped, and more news waits in the stream
	g := &Guest{
		game: game, news: make(chan []byte, waiting), updates: make(chan []byte, waiting), commands: make(chan []byte, waiting),
	}
	g.ctx, g.leave = context.WithCancelCause(context.Background())
	return g
}

// connect returns when the guest is out.
func (g *Guest) connect(udp net.PacketConn, host net.Addr, code string) {
	defer udp.Close()
	client := &quic.Transport{Conn: socket{udp}}
	defer client.Close()
	conn, err := client.Dial(g.ctx, host, guestTLS(), &quic.Config{
		EnableDatagrams: true, MaxIdleTimeout: quicTimeout, KeepAlivePeriod: keepAlive,
		MaxIncomingStreams: -1, MaxIncomingUniStreams: -1,
	})
	if err != nil {
		g.leave(reasonOf(err, NoAnswer))
		return
	}
	context.AfterFunc(g.ctx, func() {
		defer crash.Catch()
		disconnect(conn, GuestLeft)
	})
	g.goroutines.Go(func() { disconnectIfSilent(conn) })
	g.leave(reasonOf(g.exchange(conn, code), Lost))
	disconnect(conn, GuestLeft)
}

// exchange says hello, and passes messages to and from the game's goroutine until the connection fails.
func (g *Guest) exchange(conn *quic.Conn, code string) error {
	proof, err := prove(conn, code)
	if err != nil {
		return err
	}
	stream, err := conn.OpenStream()
	if err != nil {
		return err
	}
	if err := writeMessage(stream, wire.Encode(new(g.game.hello(proof)).describe)); err != nil {
		return err
	}
	g.goroutines.Go(func() { relay(conn, g.commands, conn.SendDatagram) })
	g.goroutines.Go(func() {
		for data, err := conn.ReceiveDatagram(g.ctx); err == nil; data, err = conn.ReceiveDatagram(g.ctx) {
			offer(g.updates, data)
		}
	})
	for reader := bufio.NewReader(stream); ; {
		message, err := readMessage(reader, largestNews)
		if err != nil {
			return err
		}
		select {
		case g.news <- message:
		case <-conn.Context().Done():
			return context.Cause(conn.Context())
		}
	}
}

// Poll takes in what the host has sent. It returns the guest's copy of the World, which is nil until he is seated,
// or else the DisconnectReason that has put him out.
func (g *Guest) Poll() (*scene.Mirror, error) {
	for g.ctx.Err() == nil {
		var err error
		switch {
		case len(g.news) > 0: // first, as it may take him to the level that the updates are of
			err = g.applyNews(<-g.news)
		case len(g.updates) > 0:
			err = g.applyUpdate(<-g.updates)
		default:
			return g.mirror, nil
		}
		if err != nil {
			g.leave(Garbled)
		}
	}
	return nil, context.Cause(g.ctx)
}

func (g *Guest) applyNews(message []byte) error {
	if g.mirror != nil {
		return g.mirror.Hear(message)
	}
	var greeting welcome
	err := wire.Decode(message, greeting.describe)
	g.mirror = scene.NewMirror(g.game.Book, greeting.seat)
	return err
}

func (g *Guest) applyUpdate(data []byte) error {
	var told update
	if err := wire.Decode(data, told.describe); err != nil || g.mirror == nil {
		return err
	}
	g.forgetAllBut(g.sent - told.ran)
	correction, compared, err := g.mirror.See(told.snapshot, g.pending, clock.Step)
	if compared && g.Corrected != nil {
		g.Corrected(correction)
	}
	return err
}

// Play sends the host one command, and runs the seated guest's own tick with it.
func (g *Guest) Play(command input.Command) {
	command.Held, command.Pressed = command.Held&playButtons, command.Pressed&playButtons
	if g.mirror.Suspended() {
		command = input.Command{Yaw: command.Yaw}
	}
	g.sent, g.pending = g.sent+1, append(g.pending, command)
	g.forgetAllBut(mostPending)
	latest := commands{last: g.sent, list: g.pending[max(0, len(g.pending)-commandsPerSend):], outfit: g.mirror.Outfit}
	offer(g.commands, wire.Encode(latest.describe))
	g.mirror.Tick(command, clock.Step)
}

func (g *Guest) forgetAllBut(latest int) {
	g.pending = g.pending[max(0, len(g.pending)-max(0, latest)):]
}

// Close leaves the game.
func (g *Guest) Close() {
	g.leave(GuestLeft)
	g.goroutines.Wait()
}
