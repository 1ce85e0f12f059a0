// Package discovery finds hosts on the local network, through multicast DNS (RFC 6762) and DNS-SD (RFC 6763).
//
// A host answers questions and never speaks first. It owns its sockets, because a ready-made responder answers whoever
// reaches port 5353, on any network, and a host must be known only where it listens.
package discovery

import (
	"net"
	"net/netip"
)

var group = net.UDPAddrFromAddrPort(netip.MustParseAddrPort("224.0.0.251:5353"))

const (
	largestPacket = 1500 // bytes; the rest of a longer one is not read
	longestText   = 40   // letters
)

// Listing is what a host tells everyone on its network. Any machine there can claim anything.
type Listing struct {
	Address string // to join
	Machine string // its name
	Level   string // the name of the one being played
}

// link is one of this machine's IPv4 addresses, with its network and adapter.
type link struct {
	adapter int
	own     netip.Prefix
}

// links returns those that work and can carry a question. It leaves out what it cannot read.
func links() (found []link) {
	const working = net.FlagUp | net.FlagRunning
	adapters, _ := net.Interfaces()
	for _, adapter := range adapters {
		if adapter.Flags&working != working || adapter.Flags&(net.FlagMulticast|net.FlagLoopback) == 0 || adapter.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		addresses, _ := adapter.Addrs()
		for _, address := range addresses {
			if own, err := netip.ParsePrefix(address.String()); err == nil && own.Addr().Is4() {
				found = append(found, link{adapter.Index, own})
			}
		}
	}
	return found
}

// reaches reports whether an address is in the link's network.
func (l link) reaches(address netip.Addr) bool { return l.own.Contains(address.Unmap()) }
