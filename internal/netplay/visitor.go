package netplay

import (
	"bufio"
	"context"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/platform/crash"
	"rudi-foodi/internal/sim/wire"
	"rudi-foodi/scene"
)

// A guest may send one command a tick on average, in as many datagrams. The slack is for clocks that differ, and the
// burst for what piles up while a link stalls.
const (
	allowedRate  = 1.1 * clock.StepsPerSecond
	allowedBurst = clock.StepsPerSecond * int(silence/time.Second)
)

// newsBacklog is how much news may wait for a guest before he counts as not listening.
const newsBacklog = 1024

// visitor is the host's end of one guest.
type visitor struct {
	conn    *quic.Conn
	stream  *quic.Stream
	reader  *bufio.Reader
	feed    scene.Feed
	news    chan []byte
	updates chan []byte
	deaf    bool // his news overflowed

	mutex sync.Mutex
	queue queue
}

func newVisitor(conn *quic.Conn, stream *quic.Stream, reader *bufio.Reader) *visitor {
	return &visitor{conn: conn, stream: stream, reader: reader, news: make(chan []byte, newsBacklog), updates: make(chan []byte, 1)}
}

func (v *visitor) start(seat int, working *crash.Group) {
	v.feed.Seat = seat
	v.news <- wire.Encode((&welcome{seat}).describe)
	working.Go(func() { hangUp(v.conn, v.listen()) })
	working.Go(func() { v.supply(v.updates, v.conn.SendDatagram) })
	working.Go(func() { v.supply(v.news, func(message []byte) error { return writeMessage(v.stream, message) }) })
	working.Go(func() {
		_, _ = v.reader.ReadByte() // after his hello, whatever comes on the stream is too much
		hangUp(v.conn, Misbehaved)
	})
}

// supply relays messages to the guest, who is lost once that ends.
func (v *visitor) supply(messages <-chan []byte, send func([]byte) error) {
	relay(v.conn, messages, send)
	hangUp(v.conn, Lost)
}

// relay sends what comes on a channel until the connection is closed or sending fails.
func relay(conn *quic.Conn, messages <-chan []byte, send func([]byte) error) {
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
func offer(messages chan<- []byte, message []byte) bool {
	select {
	case messages <- message:
		return true
	default:
		return false
	}
}

// listen queues the guest's commands until there is a reason to part.
func (v *visitor) listen() Parting {
	datagrams, fresh := rate.NewLimiter(allowedRate, allowedBurst), rate.NewLimiter(allowedRate, allowedBurst)
	newest := 0
	for {
		data, err := v.conn.ReceiveDatagram(context.Background())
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
		newest = max(newest, sent.last)
		v.mutex.Lock()
		v.queue.add(sent)
		v.mutex.Unlock()
	}
}

func (v *visitor) gone() bool { return v.deaf || v.conn.Context().Err() != nil }

func (v *visitor) nextCommand() input.Command {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.queue.next()
}

func (v *visitor) tell(w *scene.World) {
	if news := v.feed.News(w); news != nil && !offer(v.news, news) {
		v.deaf = true
		v.stream.CancelWrite(0) // wakes the writer, who hangs up
	}
	if w.Ticks%ticksPerSnapshot == 0 {
		v.mutex.Lock()
		ran := v.queue.ran
		v.mutex.Unlock()
		offer(v.updates, wire.Encode((&update{ran: ran, snapshot: v.feed.Snapshot(w)}).describe))
	}
}
