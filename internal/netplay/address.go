package netplay

import (
	"fmt"
	"net"
	"strconv"
	"strings"
)

// DefaultPort is the UDP port of an address that names none.
const DefaultPort = 7834

// Resolve finds the UDP address that someone typed, with or without a port.
func Resolve(address string) (*net.UDPAddr, error) {
	address = strings.TrimSpace(address)
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), strconv.Itoa(DefaultPort))
	}
	resolved, err := net.ResolveUDPAddr("udp", address)
	if err != nil {
		return nil, fmt.Errorf("%q is not an address: %w", address, err)
	}
	return resolved, nil
}

// Listen hosts a game at an address. Without an IP, it listens on every network that the machine is in.
func Listen(address *net.UDPAddr, game Game, code string) (*Host, error) {
	socket, err := net.ListenUDP("udp", address)
	if err != nil {
		return nil, err
	}
	return NewHost(plainSocket{socket}, game, code)
}

// Dial starts to join the game at an address.
func Dial(address *net.UDPAddr, game Game, code string) (*Guest, error) {
	own := &net.UDPAddr{}
	if address.IP.IsLoopback() {
		own.IP = address.IP
	}
	socket, err := net.ListenUDP("udp", own)
	if err != nil {
		return nil, err
	}
	return NewGuest(plainSocket{socket}, address, game, code), nil
}

// plainSocket keeps QUIC from asking the system for megabytes of buffers, and from complaining when it gets less.
// A game sends a few kilobytes a second.
type plainSocket struct{ net.PacketConn }

// SetReadBuffer does nothing.
func (plainSocket) SetReadBuffer(int) error { return nil }

// SetWriteBuffer does nothing.
func (plainSocket) SetWriteBuffer(int) error { return nil }

// reachableAt returns what a guest would type to reach a socket: for one that listens everywhere, the machine's address
// in its local network.
func reachableAt(socket net.Addr) string {
	udp, ok := socket.(*net.UDPAddr)
	if !ok {
		return socket.String()
	}
	shown := *udp
	if shown.IP.IsUnspecified() {
		shown.IP = localIP()
	}
	return strings.TrimSuffix(shown.String(), ":"+strconv.Itoa(DefaultPort))
}

func localIP() net.IP {
	best := net.IPv4(127, 0, 0, 1)
	addresses, _ := net.InterfaceAddrs() // with none, the game can still be joined from this machine
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			if network.IP.IsPrivate() {
				return network.IP
			}
			best = network.IP
		}
	}
	return best
}
