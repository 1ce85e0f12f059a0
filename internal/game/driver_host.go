package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// hostDriver ticks the World with the guests' commands beside those of the players here.
type hostDriver struct {
	*localDriver
	host Host
}

// Host opens the game to guests, and starts a run if it is at the title.
func (g *Game) Host() error { return g.host(g.play) }

func (g *Game) host(start func()) error {
	if g.Network == nil {
		return errNoNetwork
	}
	host, err := g.Network.Host()
	if err != nil {
		return err
	}
	g.setDriver(&hostDriver{newLocalDriver(g, g.Session), host})
	if g.World.Mode == scene.ModeTitle {
		start()
	}
	return nil
}

// Invitation returns what a guest has to be told, if the game is hosting.
func (g *Game) Invitation() (address, code string, hosting bool) {
	d, hosting := g.driver.(*hostDriver)
	if hosting {
		address, code = d.host.Invitation()
	}
	return address, code, hosting
}

func (d *hostDriver) handleInput(step *input.Step, _ bool) {
	d.localDriver.handleInput(step, false) // nothing interrupts a game that others are in
}

func (d *hostDriver) tick(step *input.Step) []scene.Event {
	g := d.game
	if !g.inPauseMenu() {
		applyOptions(g)
	}
	edits, commands := d.host.Receive(g.World)
	for _, edit := range edits {
		g.Apply(edit)
	}
	for seat := range commands {
		g.remote[seat] = d.host.Remote(seat)
		if g.remote[seat] {
			step.Commands[seat] = commands[seat]
		}
	}
	playTick(g, step)
	g.dress()
	d.host.Publish(g.World)
	g.matchMenus()
	return g.World.Events
}

func (d *hostDriver) status() status {
	s := d.localDriver.status()
	s.role, s.paused = RoleHost, false
	return s
}

func (d *hostDriver) disconnect() {
	d.host.Close()
	for seat := range input.Seats {
		if d.host.Remote(seat) {
			d.game.Apply(scene.Edit{Kind: scene.Leave, Seat: seat})
		}
	}
	d.session.remote = [input.Seats]bool{}
	d.game.setDriver(d.localDriver)
}
