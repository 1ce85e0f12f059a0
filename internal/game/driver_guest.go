package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/input/party"
	"rudi-foodi/internal/text"
	"rudi-foodi/scene"
)

// Join starts to join a host. The game waits on a page of its own until it is seated or refused.
func (g *Game) Join(address, code string) error {
	if g.Network == nil {
		return errNoNetwork
	}
	guest, err := g.Network.Join(address, code)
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
		guest := &guestDriver{game: g, guest: d.guest, home: d.localDriver, playing: g.Seated()}
		guest.enter(mirror)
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

// guestDriver plays this machine's dogs in a copy of the host's World. The run is the host's, and only its prizes are
// saved. The devices here go by their places, and the World by the seats that the host has given those.
type guestDriver struct {
	game    *Game
	session *Session
	guest   Guest
	mirror  *scene.Mirror
	playing [input.Seats]bool // the places that have a seat, or wait for one
	home    *localDriver      // to go back to
}

// enter shows a new copy of the host's World.
func (d *guestDriver) enter(mirror *scene.Mirror) {
	d.mirror, d.session = mirror, NewSession(mirror.World)
	d.session.first = mirror.Seat
	d.session.advance = func(bySeat input.Commands) {
		var byPlace input.Commands
		for place, seat := range mirror.Seating.All() {
			byPlace[place] = bySeat[seat]
		}
		d.guest.Play(byPlace)
	}
	d.game.setDriver(d)
	d.game.menus, d.game.run = nil, run{}
}

func (d *guestDriver) handleInput(step *input.Step, interrupted bool) {
	g := d.game
	mirror, err := d.guest.Poll()
	if err != nil {
		g.showTitle()
		reportDisconnect(g, err)
		g.driver.handleInput(step, interrupted)
		return
	}
	if mirror != d.mirror {
		d.enter(mirror)
	}
	d.followSeating(step)
	g.stepMenus(step, false) // nothing interrupts a game that others are in
}

// followSeating asks for a seat for each pad that joins, and gives up where the host has none.
func (d *guestDriver) followSeating(step *input.Step) {
	seating := d.mirror.Seating
	for place, joins := range step.Joins {
		d.playing[place] = d.playing[place] || joins
		if _, seated := seating.Seat(place); d.playing[place] && !seated && d.mirror.Seated == input.Seats {
			d.playing[place] = false
			d.game.Notify(text.Get("The game is full."))
		}
	}
	for seat := range d.session.remote {
		d.session.remote[seat] = !seating.Has(seat)
	}
}

func (d *guestDriver) tick(step *input.Step) []scene.Event {
	g, byPlace := d.game, *step
	d.mirror.Request = party.Request{Playing: d.playing, Outfits: g.outfits, Profile: g.profile()}
	for place, seat := range d.mirror.Seating.All() {
		step.Commands[seat], step.Looks[seat] = byPlace.Commands[place], byPlace.Looks[place]
	}
	hadEnded := g.run.ended
	playTick(g, step)
	if hadEnded && !g.run.ended {
		g.menus = nil // the host has begun again
	}
	g.matchMenus()
	return g.World.Events
}

func (d *guestDriver) status() status {
	return status{role: RoleGuest, session: d.session, seated: d.playing, players: d.mirror.Seated}
}

func (d *guestDriver) disconnect() {
	d.guest.Close()
	d.game.setDriver(d.home)
}

func reportDisconnect(g *Game, reason error) {
	g.disconnect = reason
	g.Notify(text.Reason(reason))
}
