package discovery

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/net/ipv4"
	"golang.org/x/time/rate"

	"rudi-foodi/internal/platform/crash"
)

// Announcer makes a host known on the networks where it listens. None of its methods waits for the network.
type Announcer struct {
	listening netip.AddrPort
	stop      context.CancelFunc

	mutex sync.Mutex
	offer offer // without its address
}

// Announce starts to answer for a host that listens at an address or, without an IP, on every network.
func Announce(listening netip.AddrPort, machine string) *Announcer {
	ctx, stop := context.WithCancel(context.Background())
	a := &Announcer{listening: listening, stop: stop, offer: offer{id: rand.Text(), machine: machine}}
	crash.Go(func() { a.run(ctx) })
	return a
}

// SetLevel changes the name of the level that is announced.
func (a *Announcer) SetLevel(name string) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.offer.level = name
}

// Close stops answering.
func (a *Announcer) Close() { a.stop() }

func (a *Announcer) links() []link {
	ip := a.listening.Addr().Unmap()
	return slices.DeleteFunc(links(), func(l link) bool { return !ip.IsUnspecified() && ip != l.own.Addr() })
}

// run starts afresh whenever a network comes or goes.
func (a *Announcer) run(ctx context.Context) {
	const checkEvery = 3 * time.Second
	for checks := time.Tick(checkEvery); ctx.Err() == nil; {
		served := a.links()
		unchanged, end := context.WithCancel(ctx)
		for _, l := range served {
			crash.Go(func() { a.serve(unchanged, l) })
		}
		for ctx.Err() == nil && slices.Equal(served, a.links()) {
			select {
			case <-checks:
			case <-ctx.Done():
			}
		}
		end()
	}
}

// serve answers the questions from one link. Where that cannot be done, guests can still type the address.
func (a *Announcer) serve(ctx context.Context, l link) {
	const mostAnswers = 20 // in a second
	adapter, err := net.InterfaceByIndex(l.adapter)
	if err != nil {
		return
	}
	socket, err := net.ListenMulticastUDP("udp4", adapter, group)
	if err != nil {
		return
	}
	context.AfterFunc(ctx, func() { socket.Close() })
	_ = ipv4.NewPacketConn(socket).SetMulticastLoopback(true) // Windows needs it to hear a guest on this machine
	for packet, limiter := make([]byte, largestPacket), rate.NewLimiter(mostAnswers, mostAnswers); ; {
		size, from, err := socket.ReadFromUDPAddrPort(packet)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		// The socket also hears other networks, once any program has joined the group there.
		if err == nil && l.reaches(from.Addr()) {
			if answer, to := a.reply(packet[:size], from, l); answer != nil && ctx.Err() == nil && limiter.Allow() {
				_, _ = socket.WriteToUDPAddrPort(answer, to) // he asks again in a second
			}
		}
	}
}

// reply returns the answer to a packet and where to send it, or nil.
func (a *Announcer) reply(packet []byte, from netip.AddrPort, l link) (answer []byte, to netip.AddrPort) {
	reply, asks := readQuestion(packet)
	if !asks {
		return nil, to
	}
	if to = from; int(from.Port()) == group.Port { // a system's own browser, which listens to the group
		to, reply.ID, reply.Questions = group.AddrPort(), 0, nil
	}
	a.mutex.Lock()
	here := a.offer
	a.mutex.Unlock()
	here.at = netip.AddrPortFrom(l.own.Addr(), a.listening.Port())
	answer, _ = here.answer(reply) // its texts are cut to fit
	return answer, to
}
