package game

import (
	"errors"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// Network connects a game to others. Nothing listens or sends until one of its methods is called.
type Network interface {
	Host(book *level.Book) (Host, error)
	Join(address, code string, book *level.Book) (Guest, error)
}

// Host lets guests into the game's World. See netplay.Host.
type Host interface {
	Invitation() (address, code string)
	Remote(seat int) bool
	Gather(w *scene.World, apply func(scene.Edit), commands *input.Commands)
	Publish(w *scene.World)
	Close()
}

// Guest plays in another game's World. See netplay.Guest.
type Guest interface {
	Poll() (*scene.Mirror, error)
	Play(input.Command)
	Close()
}

// link is the game's part in network play. At most one of host and guest is set.
type link struct {
	host    Host
	guest   Guest
	mirror  *scene.Mirror // once the guest is seated
	home    *Session      // the guest's own, to go back to
	address string        // typed last
	parting error
}

// Host opens the game to guests, and starts a run if it is at the title.
func (g *Game) Host() error {
	if g.Network == nil {
		return errors.New("there is no network here")
	}
	host, err := g.Network.Host(g.World.Book())
	if err != nil {
		return err
	}
	if g.link.host = host; g.World.Mode == scene.ModeTitle {
		g.play()
	}
	return nil
}

// Join starts to join a host. The game waits on a page of its own until it is seated or refused.
func (g *Game) Join(address, code string) error {
	if g.Network == nil {
		return errors.New("there is no network here")
	}
	guest, err := g.Network.Join(address, code, g.World.Book())
	if err != nil {
		return err
	}
	g.link = link{guest: guest, address: address}
	g.open(g.joiningPage)
	return nil
}

// Invitation returns what a guest has to be told, if the game is hosting.
func (g *Game) Invitation() (address, code string, hosting bool) {
	if g.link.host == nil {
		return "", "", false
	}
	address, code = g.link.host.Invitation()
	return address, code, true
}

// Visiting reports whether the World on show is a host's.
func (g *Game) Visiting() bool { return g.link.mirror != nil }

// TakeParting returns why the game was refused by a host or lost him, once.
func (g *Game) TakeParting() (parting error) {
	parting, g.link.parting = g.link.parting, nil
	return parting
}

// Disconnect ends hosting or joining, if there is any.
func (g *Game) Disconnect() {
	if host := g.link.host; host != nil {
		host.Close()
		for seat := range input.Seats {
			if host.Remote(seat) {
				g.Apply(scene.Edit{Kind: scene.Leave, Seat: seat})
			}
		}
		g.remote = [input.Seats]bool{}
	}
	if g.link.guest != nil {
		g.link.guest.Close()
	}
	if g.link.home != nil {
		g.Session = g.link.home
	}
	g.link = link{address: g.link.address}
}

func (g *Game) networked() bool { return g.link.host != nil || g.Visiting() }

// pollHost takes in what the host has sent: a seat, the World, or the end.
func (g *Game) pollHost() {
	mirror, err := g.link.guest.Poll()
	switch {
	case err != nil:
		visiting := g.Visiting()
		if g.Disconnect(); visiting {
			g.showTitle()
		} else {
			g.back()
		}
		g.link.parting = err
		g.Notify(err.Error())
	case mirror != nil && !g.Visiting():
		g.link.mirror, g.link.home = mirror, g.Session
		g.Session, g.menus, g.run = NewSession(mirror.World), nil, run{}
		for seat := range g.remote {
			g.remote[seat] = seat != mirror.Seat
		}
	}
}

// tickAsHost runs one tick with the guests' commands beside those of the players here.
func (g *Game) tickAsHost(step *input.Step) {
	host := g.link.host
	host.Gather(g.World, g.Apply, &step.Commands)
	for seat := range g.remote {
		g.remote[seat] = host.Remote(seat)
	}
	g.Play(step.Commands, step.Looks)
	host.Publish(g.World)
}

// tickAsGuest runs one tick of the guest's own dog. Nothing of it is saved: the run is the host's.
func (g *Game) tickAsGuest(step *input.Step) {
	player := g.Own()
	g.link.guest.Play(g.aim(player, step.Commands[player.Seat], step.Looks[player.Seat]))
	g.direct(clock.Step)
	ended := g.World.Mode == scene.ModeEnd
	if g.run.ended && !ended {
		g.menus = nil // the host has begun again
	}
	g.run.ended = ended
}
