package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/netplay/discovery"
	"rudi-foodi/internal/text"
	"rudi-foodi/scene"
)

// Network connects a game to others. Nothing listens or sends until one of its methods is called, and none waits for
// the network.
type Network interface {
	Host() (Host, error)
	Join(address, code string) (Guest, error)
	Browse() Browser // nil if hosts cannot be looked for
}

// Browser looks for hosts nearby. See discovery.Browser.
type Browser interface {
	Hosts() []discovery.Listing
	Close()
}

// Host lets guests into the game's World. See netplay.Host.
type Host interface {
	Invitation() (address, code string)
	Remote(seat int) bool
	Receive(w *scene.World) ([]scene.Edit, input.Commands)
	Publish(w *scene.World)
	Close()
}

// Guest plays in another game's World. See netplay.Guest.
type Guest interface {
	Poll() (*scene.Mirror, error)
	Play(byPlace input.Commands)
	Close()
}

var errNoNetwork = text.Error(text.Mark("there is no network here"))
