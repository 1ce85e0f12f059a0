package netplay

import (
	"bufio"
	"context"
	"errors"
	"net"

	"github.com/quic-go/quic-go"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/scene"
)

// mostPending is how many commands a guest runs again on top of a snapshot. A host further behind has skipped the rest.
const mostPending = 2 * clock.StepsPerSecond

// Guest is one machine's players in a host's game.
type Guest struct {
	// Corrected, if set, hears how far each snapshot moved the guest's predicted dogs.
	Corrected func(distance float64)

	game    Game
	mirror  *scene.Mirror
	sent    int // the number of the last command
	pending []input.Commands

	news     chan delivery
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
		game: game, news: make(chan delivery, waiting), updates: make(chan []byte, waiting), commands: make(chan []byte, waiting),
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
		message, err := g.receive(reader)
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

// delivery is a parcel that is ready for the game's goroutine: a welcome's checked levels and seat, or else news.
type delivery struct {
	book *level.Book
	seat int
	news []byte
}

func (g *Guest) receive(stream *bufio.Reader) (delivery, error) {
	message, err := readParcel(stream)
	if message.welcome && errors.Is(err, errTooLarge) {
		g.leave(LevelsTooLarge)
	}
	if err != nil || !message.welcome {
		return delivery{news: message.data}, err
	}
	var greeting welcome
	if err := wire.Decode(message.data, greeting.describe); err != nil {
		return delivery{}, err
	}
	book, err := unlessDone(g.ctx, func() (*level.Book, error) { return greeting.book(g.game.Book) })
	if err != nil {
		g.leave(err)
	}
	return delivery{book: book, seat: greeting.seat}, err
}

// Poll takes in what the host has sent. It returns the guest's copy of the World, which is nil until he is seated
// and a new one whenever the host turns to other levels, or else the reason that has put him out.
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

func (g *Guest) applyNews(message delivery) error {
	switch {
	case message.book != nil:
		g.mirror = scene.NewMirror(message.book, message.seat)
		return nil
	case g.mirror == nil:
		return wire.ErrMalformed
	}
	return g.mirror.Hear(message.news)
}

func (g *Guest) applyUpdate(data []byte) error {
	var told update
	if err := wire.Decode(data, told.describe); err != nil || g.mirror == nil {
		return err
	}
	g.forgetAllBut(g.sent - told.ran)
	correction, compared, err := g.mirror.SeeAll(told.snapshot, g.pending, clock.Step)
	if compared && g.Corrected != nil {
		g.Corrected(correction)
	}
	return err
}

// Play sends the host one command for each place, and runs the seated guest's own tick with them.
func (g *Guest) Play(all input.Commands) {
	for place, command := range all {
		all[place].Held, all[place].Pressed = command.Held&playButtons, command.Pressed&playButtons
		if g.mirror.Suspended() {
			all[place] = input.Command{Yaw: command.Yaw}
		}
	}
	g.sent, g.pending = g.sent+1, append(g.pending, all)
	g.forgetAllBut(mostPending)
	latest := commands{last: g.sent, list: g.pending[max(0, len(g.pending)-commandsPerSend):], request: g.mirror.Request}
	offer(g.commands, wire.Encode(latest.describe))
	g.mirror.TickAll(all, clock.Step)
}

func (g *Guest) forgetAllBut(latest int) {
	g.pending = g.pending[max(0, len(g.pending)-max(0, latest)):]
}

// Close leaves the game.
func (g *Guest) Close() {
	g.leave(GuestLeft)
	g.goroutines.Wait()
}
