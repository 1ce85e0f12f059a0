package app

import (
	"cmp"
	"fmt"
	"net"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/netplay"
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

func (n network) Host(book *level.Book) (game.Host, error) {
	return netplay.Listen(n.listen, netplay.Game{Version: n.version, Book: book}, cmp.Or(n.code, netplay.NewCode()))
}

func (n network) Join(address, code string, book *level.Book) (game.Guest, error) {
	return netplay.Dial(address, netplay.Game{Version: n.version, Book: book}, code), nil
}

// Host plays a game that guests can join from the start, and tells invite what they need. An empty code is made up.
func (a *App) Host(setup scene.Setup, play rules.Set, listen *net.UDPAddr, code string, invite func(address, code string)) error {
	g := a.newGame(setup, play)
	g.Network = network{version: a.Version, listen: listen, code: code}
	if err := g.Host(); err != nil {
		return fmt.Errorf("cannot host: %w", err)
	}
	address, code, _ := g.Invitation()
	invite(address, code)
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
