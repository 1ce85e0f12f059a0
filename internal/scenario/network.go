package scenario

import (
	"errors"
	"fmt"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/game"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/netplay"
	"rudi-foodi/internal/netplay/discovery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// answer is what the stand-in network's host says to a game that joins.
type answer uint8

const (
	seats answer = iota
	silent
	refuses
	listed // he seats it, and is on the list under Join
)

var answers = []named[answer]{{"open", seats}, {"silent", silent}, {"refusing", refuses}, {"nearby", listed}}

func readNetwork(f fields) (step, error) {
	answer, err := chooseField(f, "network", "network", answers)
	return step{start: func(r *Runner) { r.game.Network = standIn{answer, r.script.Book, r.script.Setup} }}, err
}

// standIn is a game.Network that opens no socket, and does the same every time.
type standIn struct {
	answer answer
	book   *level.Book
	setup  scene.Setup // of the run that a guest is let into
}

// Host implements game.Network.
func (standIn) Host() (game.Host, error) { return standInHost{}, nil }

// Join implements game.Network.
func (s standIn) Join(_, _ string) (game.Guest, error) {
	const seat = 1
	switch s.answer {
	case silent:
		return &standInGuest{}, nil
	case refuses:
		return &standInGuest{err: netplay.WrongCode}, nil
	}
	s.setup.Title, s.setup.Seats[seat].Playing = false, true
	guest := &standInGuest{host: scene.New(s.book, s.setup), feed: scene.Feed{Seat: seat}, mirror: scene.NewMirror(s.book, seat)}
	guest.update()
	return guest, nil
}

// Browse implements game.Network.
func (s standIn) Browse() game.Browser {
	if s.answer != listed {
		return nil
	}
	return standInBrowser{}
}

// standInBrowser lists addresses from the range that is kept for documentation.
type standInBrowser struct{}

func (standInBrowser) Close() {}

func (standInBrowser) Hosts() []discovery.Listing {
	return []discovery.Listing{
		{Address: "192.0.2.7:7834", Machine: "kitchen", Level: "Sunday Picnic"},
		{Address: "192.0.2.9:7834", Machine: "upstairs-laptop", Level: "Grass Hills"},
	}
}

// standInHost waits for guests who never come.
type standInHost struct{}

// Invitation returns an address from the range that is kept for documentation.
func (standInHost) Invitation() (address, code string) {
	return fmt.Sprintf("192.0.2.7:%d", netplay.DefaultPort), "K7QM4"
}

func (standInHost) Remote(int) bool                                     { return false }
func (standInHost) Receive(*scene.World) ([]scene.Edit, input.Commands) { return nil, input.Commands{} }
func (standInHost) Publish(*scene.World)                                {}
func (standInHost) Close()                                              {}

// standInGuest runs the host's World itself, with no delay. The host's own dog stands still.
type standInGuest struct {
	host   *scene.World
	feed   scene.Feed
	mirror *scene.Mirror // nil unless he is seated
	err    error
}

func (g *standInGuest) Poll() (*scene.Mirror, error) { return g.mirror, g.err }
func (g *standInGuest) Close()                       {}

func (g *standInGuest) Play(byPlace input.Commands) {
	var commands input.Commands
	commands[g.mirror.Seat] = byPlace[0]
	g.mirror.TickAll(byPlace, clock.Step)
	g.host.Tick(commands, clock.Step)
	g.update()
}

func (g *standInGuest) update() {
	if news := g.feed.News(g.host); news != nil {
		g.err = errors.Join(g.err, g.mirror.Hear(news))
	}
	_, _, err := g.mirror.See(g.feed.Snapshot(g.host), nil, clock.Step)
	g.err = errors.Join(g.err, err)
}
