package netplay

import (
	"bufio"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/party"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/scene"
)

// A guest may send one command a tick on average, in as many datagrams. The slack is for clocks that differ, and the
// burst for what piles up while a link stalls.
const (
	allowedRate  = 1.1 * clock.StepsPerSecond
	allowedBurst = clock.StepsPerSecond * int(idleTimeout/time.Second)
)

// newsBacklog is how much news may wait for a guest before he counts as not listening.
const newsBacklog = 1024

// peer is the host's end of one guest.
type peer struct {
	conn       *quic.Conn
	stream     *quic.Stream
	reader     *bufio.Reader
	knows      knownRules
	builtIn    *level.Book // the host's own levels, if the guest has the same
	book       *level.Book // that he was last welcomed to
	feed       scene.Feed
	news       chan parcel
	updates    chan []byte
	overflowed bool // his news overflowed

	mutex   sync.Mutex
	queue   queue
	request party.Request
}

func newPeer(conn *quic.Conn, stream *quic.Stream, reader *bufio.Reader, knows knownRules) *peer {
	return &peer{
		conn: conn, stream: stream, reader: reader, knows: knows,
		news: make(chan parcel, newsBacklog), updates: make(chan []byte, 1),
	}
}

func (p *peer) start(seat int, goroutines *crash.Group) {
	p.feed.Seat = seat
	p.feed.Seating.Give(0, seat)
	goroutines.Go(func() { disconnectIfSilent(p.conn) })
	goroutines.Go(func() { disconnect(p.conn, p.receiveCommands()) })
	goroutines.Go(func() { sendAll(p.conn, p.updates, p.conn.SendDatagram) })
	goroutines.Go(func() { sendAll(p.conn, p.news, func(message parcel) error { return message.writeTo(p.stream) }) })
	goroutines.Go(func() {
		_, _ = p.reader.ReadByte() // after his hello, whatever comes on the stream is too much
		disconnect(p.conn, Misbehaved)
	})
}

// sendAll relays messages to a guest, who is lost once that ends.
func sendAll[T any](conn *quic.Conn, messages <-chan T, send func(T) error) {
	relay(conn, messages, send)
	disconnect(conn, Lost)
}

// relay sends what comes on a channel until the connection is closed or sending fails.
func relay[T any](conn *quic.Conn, messages <-chan T, send func(T) error) {
	for {
		select {
		case <-conn.Context().Done():
			return
		case message := <-messages:
			if send(message) != nil {
				return
			}
		}
	}
}

// offer queues a message unless the channel is full, and reports whether it did.
func offer[T any](messages chan<- T, message T) bool {
	select {
	case messages <- message:
		return true
	default:
		return false
	}
}

// receiveCommands queues the guest's commands until there is a reason to disconnect him.
func (p *peer) receiveCommands() DisconnectReason {
	datagrams, fresh := rate.NewLimiter(allowedRate, allowedBurst), rate.NewLimiter(allowedRate, allowedBurst)
	newest := 0
	for {
		data, err := p.conn.ReceiveDatagram(context.Background())
		if err != nil {
			return Lost
		}
		var sent commands
		if len(data) > largestCommands || wire.Decode(data, sent.describe) != nil {
			return Misbehaved
		}
		if !datagrams.Allow() || !fresh.AllowN(time.Now(), max(0, min(sent.last-newest, len(sent.list)))) {
			return Misbehaved
		}
		if sent.last > newest { // a late datagram must not take a request back
			newest = sent.last
			p.mutex.Lock()
			p.queue.add(sent)
			p.request = sent.request
			p.mutex.Unlock()
		}
	}
}

func (p *peer) gone() bool { return p.overflowed || p.conn.Context().Err() != nil }

func (p *peer) nextCommands() (input.Commands, party.Request) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.queue.next(), p.request
}

func (p *peer) publish(w *scene.World) {
	if w.Book() != p.book {
		p.welcomeTo(w.Book())
	}
	if news := p.feed.News(w); news != nil {
		p.send(parcel{data: news})
	}
	if w.Ticks%ticksPerSnapshot == 0 {
		p.mutex.Lock()
		ran := p.queue.ran
		p.mutex.Unlock()
		offer(p.updates, wire.Encode((&update{ran: ran, snapshot: p.feed.Snapshot(w)}).describe))
	}
}

func (p *peer) welcomeTo(book *level.Book) {
	p.book = book
	greeting := welcome{seat: p.feed.Seat, builtIn: book == p.builtIn}
	if !greeting.builtIn {
		models, levels := book.Sources()
		greeting.models, greeting.levels = slices.Clone(models), slices.Clone(levels) // describe tidies their names
	}
	p.send(greeting.parcel())
}

func (p *peer) send(message parcel) {
	if !offer(p.news, message) {
		p.overflowed = true
		p.stream.CancelWrite(0) // wakes the writer, who hangs up
	}
}
