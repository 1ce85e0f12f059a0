package game

import (
	"rudi-foodi/internal/autoplay"
	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// Steps.
const (
	demoAfter = 30 * clock.StepsPerSecond
	demoLasts = 40 * clock.StepsPerSecond
)

// demoDriver has the built-in player show the game while nobody is at the title.
type demoDriver struct {
	game    *Game
	session *Session
	pilot   *autoplay.Pilot
	steps   int         // since the one that started it
	title   scene.Setup // to go back to
}

func startDemo(g *Game) {
	const stride = 7 // from one demo's level to the next one's; it shares no factor with the number of levels
	setup := scene.Setup{Rules: rules.Rules{Set: g.PlayRules}, Seed: g.first.Seed, Level: 1 + g.demosShown*stride%level.Count, Empty: g.first.Empty}
	setup.Seats[0] = scene.Seat{Playing: true, Stacks: 1, Clones: 3}
	g.demosShown++
	pilot := autoplay.New(0)
	pilot.Live = true
	g.setDriver(&demoDriver{game: g, session: g.Session, pilot: pilot, title: withPlayersOf(g.World, g.World.Setup)})
	g.Apply(scene.Edit{Kind: scene.Begin, Setup: setup})
}

func (d *demoDriver) handleInput(step *input.Step, _ bool) {
	g := d.game
	d.steps++
	if anyPress(step) {
		g.feedback = menu.WentBack
	}
	if anyPress(step) || step.Away || d.steps >= demoLasts || g.World.Mode == scene.ModeEnd {
		d.end()
	}
	*step = input.Step{}
}

func (d *demoDriver) end() {
	d.game.setDriver(newLocalDriver(d.game, d.session))
	d.game.begin(d.title)
}

func (d *demoDriver) tick(step *input.Step) []scene.Event {
	if d.steps == 0 {
		return nil
	}
	step.Commands[0], step.Looks[0] = d.pilot.Play(d.session.World, d.session.Cameras[0].Yaw)
	d.session.Play(step.Commands, step.Looks)
	return d.session.World.Events
}

func (d *demoDriver) status() status {
	s := status{role: RoleDemo, session: d.session, players: len(d.session.World.Players)}
	for seat, waiting := range d.title.Seats { // the players keep their pads while the demo's dog plays
		s.seated[seat] = waiting.Playing
	}
	return s
}

func (d *demoDriver) disconnect() {}
