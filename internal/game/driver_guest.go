package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/text"
	"rudi-foodi/scene"
)

// Join starts to join a host. The game waits on a page of its own until it is seated or refused.
func (g *Game) Join(address, code string) error {
	if g.Network == nil {
		return errNoNetwork
	}
	guest, err := g.Network.Join(address, code, g.World.Book())
	if err != nil {
		return err
	}
	g.lastAddress = address
	g.setDriver(&joiningDriver{newLocalDriver(g, g.Session), guest})
	g.open(joiningPage)
	return nil
}

// TakeDisconnect returns why the game was refused by a host or lost him, once.
func (g *Game) TakeDisconnect() (reason error) {
	reason, g.disconnect = g.disconnect, nil
	return reason
}

// joiningDriver keeps the local game going while it waits for a host's answer.
type joiningDriver struct {
	*localDriver
	guest Guest
}

func (d *joiningDriver) handleInput(step *input.Step, interrupted bool) {
	g := d.game
	switch mirror, err := d.guest.Poll(); {
	case err != nil:
		d.disconnect()
		g.menus.Pop()
		reportDisconnect(g, err)
	case mirror != nil:
		g.setDriver(newGuestDriver(d.localDriver, d.guest, mirror))
		g.menus, g.run = nil, run{}
	default:
		d.localDriver.handleInput(step, interrupted)
		return
	}
	g.driver.handleInput(step, interrupted)
}

func (d *joiningDriver) disconnect() {
	d.guest.Close()
	d.game.setDriver(d.localDriver)
}

// guestDriver plays one dog in a copy of the host's World. The run is the host's, and only its prizes are saved.
type guestDriver struct {
	game    *Game
	session *Session
	guest   Guest
	mirror  *scene.Mirror
	home    *localDriver // to go back to
}

func newGuestDriver(home *localDriver, guest Guest, mirror *scene.Mirror) *guestDriver {
	session := NewSession(mirror.World)
	session.advance = func(commands input.Commands) { guest.Play(commands[mirror.Seat]) }
	for seat := range session.remote {
		session.remote[seat] = seat != mirror.Seat
	}
	return &guestDriver{game: home.game, session: session, guest: guest, mirror: mirror, home: home}
}

func (d *guestDriver) handleInput(step *input.Step, interrupted bool) {
	g := d.game
	if _, err := d.guest.Poll(); err != nil {
		g.showTitle()
		reportDisconnect(g, err)
		g.driver.handleInput(step, interrupted)
		return
	}
	g.stepMenus(step, false) // nothing interrupts a game that others are in
}

func (d *guestDriver) tick(step *input.Step) []scene.Event {
	g, seat := d.game, d.mirror.Seat
	step.Commands[seat], step.Looks[seat] = step.Commands[0], step.Looks[0] // his devices all count as the first seat's
	playTick(g, step)
	ended := g.World.Mode == scene.ModeEnd
	if g.run.ended && !ended {
		g.menus = nil // the host has begun again
	}
	g.run.ended = ended
	g.matchMenus()
	return g.World.Events
}

func (d *guestDriver) status() status {
	return status{role: RoleGuest, session: d.session, seated: [input.Seats]bool{true}, players: d.mirror.Seated}
}

func (d *guestDriver) disconnect() {
	d.guest.Close()
	d.game.setDriver(d.home)
}

func reportDisconnect(g *Game, reason error) {
	g.disconnect = reason
	g.Notify(text.Reason(reason))
}
