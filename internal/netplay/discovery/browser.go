package discovery

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/net/ipv4"

	"rudi-foodi/internal/platform/crash"
)

const (
	askEvery    = time.Second
	forgetAfter = 3*askEvery + askEvery/2 // Wi-Fi loses multicast readily
	mostHosts   = 8
)

// Browser keeps a list of the hosts on this machine's networks. None of its methods waits for the network.
type Browser struct {
	stop context.CancelFunc

	mutex sync.Mutex
	heard []heard // in the order of their coming, so that a menu of them stays still
}

type heard struct {
	offer
	last time.Time
}

// Browse starts to ask for hosts.
func Browse() *Browser {
	ctx, stop := context.WithCancel(context.Background())
	b := &Browser{stop: stop}
	crash.Go(func() {
		for rounds := time.Tick(askEvery); ctx.Err() == nil; <-rounds {
			for _, l := range links() {
				crash.Go(func() { _ = b.ask(l) }) // a network that fails has no hosts to list
			}
		}
	})
	return b
}

// Hosts returns those that have answered lately.
func (b *Browser) Hosts() (hosts []Listing) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.forget()
	for _, each := range b.heard {
		hosts = append(hosts, Listing{Address: each.at.String(), Machine: each.machine, Level: each.level})
	}
	return hosts
}

// Close stops asking.
func (b *Browser) Close() { b.stop() }

// ask puts the question on one link, and takes answers until the next is due. They come straight to its own port.
func (b *Browser) ask(l link) error {
	adapter, err := net.InterfaceByIndex(l.adapter)
	if err != nil {
		return err
	}
	socket, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(l.own.Addr(), 0)))
	if err != nil {
		return err
	}
	defer socket.Close()
	asked, err := question()
	err = errors.Join(err, ipv4.NewPacketConn(socket).SetMulticastInterface(adapter), socket.SetDeadline(time.Now().Add(askEvery)))
	if err == nil {
		_, err = socket.WriteToUDP(asked, group)
	}
	if err != nil {
		return err
	}
	for packet := make([]byte, largestPacket); ; {
		size, from, err := socket.ReadFromUDPAddrPort(packet)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return nil
		}
		if err == nil && l.reaches(from.Addr()) {
			b.hear(packet[:size], l)
		}
	}
}

// hear lists the host in a packet. He cannot send guests beyond his own network, nor take another's place.
func (b *Browser) hear(packet []byte, l link) {
	found, whole := readOffer(packet)
	if !whole || !l.reaches(found.at.Addr()) {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.forget()
	switch i := slices.IndexFunc(b.heard, func(h heard) bool { return h.id == found.id || h.at == found.at }); {
	case i < 0 && len(b.heard) < mostHosts:
		b.heard = append(b.heard, heard{found, time.Now()})
	case i >= 0 && b.heard[i].at == found.at:
		b.heard[i] = heard{found, time.Now()}
	}
}

func (b *Browser) forget() {
	b.heard = slices.DeleteFunc(b.heard, func(h heard) bool { return time.Since(h.last) > forgetAfter })
}
