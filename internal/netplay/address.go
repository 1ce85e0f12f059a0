package netplay

import (
	"context"
	"fmt"
	"net"
	"strconv"
	"strings"

	"rudi-foodi/internal/platform/crash"
)

// DefaultPort is the UDP port of an address that names none.
const DefaultPort = 7834

// Resolve finds the UDP address that someone typed, with or without a port. Looking up a name can take many seconds.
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
	udp, err := net.ListenUDP("udp", address)
	if err != nil {
		return nil, err
	}
	return NewHost(udp, game, code)
}

// Dial starts to join the game at an address as it was typed, and returns at once. Poll tells how that goes.
func Dial(address string, game Game, code string) *Guest {
	g := newGuest(game)
	g.goroutines.Go(func() {
		host := lookUp(g.ctx, address)
		if host == nil || host.IP == nil {
			g.leave(UnknownAddress)
			return
		}
		own := &net.UDPAddr{}
		if host.IP.IsLoopback() {
			own.IP = host.IP
		}
		udp, err := net.ListenUDP("udp", own)
		if err != nil {
			g.leave(err)
			return
		}
		g.connect(udp, host, code)
	})
	return g
}

// lookUp returns nil if the address is not found, or as soon as ctx ends.
func lookUp(ctx context.Context, address string) *net.UDPAddr {
	host, _ := unlessDone(ctx, func() (*net.UDPAddr, error) { return Resolve(address) })
	return host // whatever the cause, the player can only check what he typed
}

// unlessDone waits for slow work that cannot be stopped, and walks away from it if ctx ends first.
func unlessDone[T any](ctx context.Context, work func() (*T, error)) (*T, error) {
	var result *T
	done := make(chan error, 1)
	crash.Go(func() {
		var err error
		result, err = work()
		done <- err
	})
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// reachableAt returns what a guest would type to reach a socket: for one that listens everywhere, the machine's address
// in its local network.
func reachableAt(listening net.Addr) string {
	udp, ok := listening.(*net.UDPAddr)
	if !ok {
		return listening.String()
	}
	shown := *udp
	if shown.IP.IsUnspecified() {
		shown.IP = localIP(adapters())
	}
	return strings.TrimSuffix(shown.String(), ":"+strconv.Itoa(DefaultPort))
}

// adapter is a network interface and its addresses.
type adapter struct {
	flags     net.Flags
	addresses []net.Addr
}

// adapters leaves out what it cannot read. With none, the game can still be joined from this machine.
func adapters() (found []adapter) {
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		found = append(found, adapter{each.Flags, addresses})
	}
	return found
}

// localIP chooses among the adapters that are switched on and connected. It prefers a private address to a public one,
// and a local network to a tunnel.
func localIP(adapters []adapter) net.IP {
	const working = net.FlagUp | net.FlagRunning
	best, bestRank := net.IPv4(127, 0, 0, 1), 0
	for _, each := range adapters {
		for _, address := range each.addresses {
			network, ok := address.(*net.IPNet)
			if !ok || each.flags&working != working || network.IP.To4() == nil || !network.IP.IsGlobalUnicast() {
				continue
			}
			rank := 1
			if network.IP.IsPrivate() {
				rank++
			}
			if each.flags&net.FlagPointToPoint == 0 {
				rank += 2
			}
			if rank > bestRank {
				best, bestRank = network.IP, rank
			}
		}
	}
	return best
}
