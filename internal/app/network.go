package app

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"strings"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/netplay"
	"rudi-foodi/internal/netplay/discovery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// network is the real game.Network.
type network struct {
	version string
	listen  *net.UDPAddr
	code    string // a new one for each game if empty
}

func (a *App) network() network {
	return network{version: a.Version, listen: &net.UDPAddr{Port: netplay.DefaultPort}}
}

func (n network) game() netplay.Game { return netplay.Game{Version: n.version, Book: level.BuiltIn()} }

func (n network) Host() (game.Host, error) {
	host, err := netplay.Listen(n.listen, n.game(), cmp.Or(n.code, netplay.NewCode()))
	if err != nil || !discovers() {
		return host, err
	}
	machine, _ := os.Hostname() // without one, the list shows only the level
	machine, _, _ = strings.Cut(machine, ".")
	return announcedHost{host, discovery.Announce(host.Addr().(*net.UDPAddr).AddrPort(), machine)}, nil
}

func (n network) Browse() game.Browser {
	if !discovers() {
		return nil
	}
	return discovery.Browse()
}

// discovers reports whether the game may announce itself and look for hosts.
func discovers() bool { return !strings.EqualFold(os.Getenv("RUDI_FOODI_DISCOVERY"), "off") }

// announcedHost is known on his network for as long as he hosts.
type announcedHost struct {
	*netplay.Host
	announcer *discovery.Announcer
}

func (h announcedHost) Publish(w *scene.World) {
	h.Host.Publish(w)
	h.announcer.SetLevel(w.Level.Name)
}

func (h announcedHost) Close() {
	h.announcer.Close()
	h.Host.Close()
}

func (n network) Join(address, code string) (game.Guest, error) {
	return netplay.Dial(address, n.game(), code), nil
}

// Hosting says how to host a game from the start.
type Hosting struct {
	Listen *net.UDPAddr
	Code   string                     // one is made up if it is empty
	Invite func(address, code string) // hears what guests need to know
}

// Host plays a book's levels in a game that guests can join from the start.
func (a *App) Host(book *level.Book, setup scene.Setup, play rules.Set, how Hosting) error {
	g := game.New(book, setup, a.Keeper())
	g.Network, g.PlayRules = network{version: a.Version, listen: how.Listen, code: how.Code}, play
	if err := g.Host(); err != nil {
		return fmt.Errorf("cannot host: %w", err)
	}
	address, code, _ := g.Invitation()
	how.Invite(address, code)
	return a.play(g, a)
}

// Join plays in a host's game. Being refused is an error; losing the host later leads to the title.
// With an empty code, the player is asked for it.
func (a *App) Join(setup scene.Setup, address, code string) error {
	g := a.newGame(setup, rules.Adventure)
	if code == "" {
		g.AskCode(address)
		return a.play(g, a)
	}
	if err := g.Join(address, code); err != nil {
		return fmt.Errorf("cannot join: %w", err)
	}
	source := &joiner{App: a}
	return cmp.Or(a.play(g, source), source.refusal)
}

// joiner is the local devices as a source that runs out if the game is refused before it was ever seated.
type joiner struct {
	*App
	seated  bool
	refusal error
}

func (j *joiner) Next(g *game.Game) (input.Step, bool) {
	j.seated = j.seated || g.Role() == game.RoleGuest
	if reason := g.TakeDisconnect(); reason != nil {
		if !j.seated {
			j.refusal = reason
			return input.Step{}, false
		}
		fmt.Fprintln(j.Warnings, "rudi-foodi:", reason)
	}
	return j.App.Next(g)
}
