package netplay

import (
	"bufio"
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/quic-go/quic-go"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/wire"
)

func TestGuestIsRefusedInWords(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		for _, test := range []struct {
			game Game
			code string
			want error
		}{
			{testGame, "MEOW2", WrongCode},
			{Game{Version: "1.1", Book: testGame.Book}, testCode, OtherVersion},
			{testGame, " woof2 ", nil}, {testGame, testCode, nil}, {testGame, testCode, nil},
			{testGame, testCode, Full},
		} {
			if got := p.answer(p.connect(test.game, test.code)).reason; !errors.Is(got, test.want) {
				t.Errorf("%q: got %v, want %v", test.code, got, test.want)
			}
		}
	})
}

func TestGuessesAreSlowedEvenSideBySide(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		for range 10 {
			p.connect(testGame, "GUESS")
		}
		p.run(3*perSecond - 10)
		answered := 0
		for _, g := range p.guests {
			if g.reason != nil {
				answered++
			}
		}
		if answered != 3 {
			t.Errorf("%d guesses were answered in under 3 s, want 3", answered)
		}
	})
}

func TestSilentGuestLeavesAfterFiveSecondsAndCanRejoin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		g := p.join()
		g.command = forward
		p.run(perSecond)
		g.asleep = true // only busy
		if p.run(8 * perSecond); len(p.world.Players) != 2 || p.world.Player(1).Speed() != 0 {
			t.Fatal("a busy guest was dropped, or his dog ran on")
		}
		g.link.set(conditions{loss: 1})
		ticks := p.await("him to leave", 6, func() bool { return len(p.world.Players) == 1 })
		if p.run(6 * perSecond); ticks < 5*perSecond-10 || !errors.Is(g.reason, Lost) {
			t.Errorf("he left after %d ticks, with %v", ticks, g.reason)
		}
		if again := p.join(); again.mirror.Seat != 1 {
			t.Errorf("he came back to seat %d", again.mirror.Seat)
		}
	})
}

func TestGuestLearnsThatTheHostIsGone(t *testing.T) {
	for want, vanish := range map[DisconnectReason]func(*gathering){
		HostLeft: func(p *gathering) { p.host.Close() },
		Lost:     func(p *gathering) { p.link.set(conditions{loss: 1}) },
	} {
		synctest.Test(t, func(t *testing.T) {
			p := simulated(t, calm, openGround)
			g := p.join()
			vanish(p)
			if p.await("the news", 6, func() bool { return g.reason != nil }); !errors.Is(g.reason, want) {
				t.Errorf("got %v, want %v", g.reason, want)
			}
		})
	}
}

func TestNobodyAnswersWhereNobodyHosts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		p.link.set(conditions{loss: 1})
		if got := p.answer(p.connect(testGame, testCode)).reason; !errors.Is(got, NoAnswer) {
			t.Errorf("got %v", got)
		}
	})
}

// seatByHand joins as a guest would, and returns the connection for the test to misuse.
func seatByHand(t *testing.T, p *gathering) (*quic.Conn, *quic.Stream) {
	udp := p.socket()
	client := &quic.Transport{Conn: socket{udp}}
	t.Cleanup(func() { _ = errors.Join(client.Close(), udp.Close()) })
	conn, err := client.Dial(t.Context(), p.link.LocalAddr(), guestTLS(), &quic.Config{EnableDatagrams: true})
	if err != nil {
		t.Fatal(err)
	}
	proof, _ := prove(conn, testCode)
	stream, _ := conn.OpenStream()
	if err := writeMessage(stream, wire.Encode(new(testGame.hello(proof)).describe)); err != nil {
		t.Fatal(err)
	}
	p.run(10)
	if _, err := readParcel(bufio.NewReader(stream)); err != nil {
		t.Fatal(err)
	}
	return conn, stream
}

func TestMisbehavingGuestIsDroppedAndNobodyElse(t *testing.T) {
	batch := func(last, n int) []byte {
		return wire.Encode((&commands{last: last, list: make([]input.Commands, n)}).describe)
	}
	for name, misbehave := range map[string]func(conn *quic.Conn, stream *quic.Stream, tick int) error{
		"oversized": func(conn *quic.Conn, _ *quic.Stream, _ int) error { return conn.SendDatagram(make([]byte, 1000)) },
		"malformed": func(conn *quic.Conn, _ *quic.Stream, _ int) error { return conn.SendDatagram(batch(1, 3)[:9]) },
		"on the stream": func(_ *quic.Conn, stream *quic.Stream, _ int) error {
			return writeMessage(stream, []byte("more"))
		},
		"too many commands": func(conn *quic.Conn, _ *quic.Stream, tick int) error { return conn.SendDatagram(batch(4*tick, 4)) },
		"too many datagrams": func(conn *quic.Conn, _ *quic.Stream, _ int) error {
			return errors.Join(conn.SendDatagram(batch(1, 1)), conn.SendDatagram(batch(1, 1)), conn.SendDatagram(batch(1, 1)))
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			p := simulated(t, calm, openGround)
			bystander := p.join()
			conn, stream := seatByHand(t, p)
			for tick := 1; tick < 4*perSecond && misbehave(conn, stream, tick) == nil; tick++ {
				p.step()
			}
			p.run(10)
			why := reasonOf(context.Cause(conn.Context()), Lost)
			if why != Misbehaved || len(p.world.Players) != 2 || bystander.reason != nil {
				t.Errorf("%s: %v; %d play on; the bystander has %v", name, why, len(p.world.Players), bystander.reason)
			}
		})
	}
}

func TestHelloOfAnotherProtocolIsRefusedAsAnotherVersion(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := simulated(t, calm, openGround)
		udp := p.socket()
		client := &quic.Transport{Conn: socket{udp}}
		defer udp.Close()
		defer client.Close()
		conn, err := client.Dial(t.Context(), p.link.LocalAddr(), guestTLS(), nil)
		if err != nil {
			t.Fatal(err)
		}
		stream, _ := conn.OpenStream()
		next := protocolVersion + 1
		if err := writeMessage(stream, wire.Encode(func(c *wire.Codec) { c.Counts(&next) })); err != nil {
			t.Fatal(err)
		}
		if time.Sleep(time.Second); reasonOf(context.Cause(conn.Context()), Lost) != OtherVersion {
			t.Error(context.Cause(conn.Context()))
		}
	})
}

func TestAddressMayLeaveOutThePort(t *testing.T) {
	for typed, want := range map[string]string{
		"127.0.0.1": "127.0.0.1:7834", "127.0.0.1:9": "127.0.0.1:9", "::1": "[::1]:7834", "[::1]": "[::1]:7834", "": ":7834",
	} {
		if got, err := Resolve(" " + typed + " "); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v; want %s", typed, got, err, want)
		}
	}
	if _, err := Resolve("127.0.0.1:99999"); err == nil {
		t.Error("a port out of range was taken")
	}
}
