package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/scene"
)

// localDriver ticks the World with the commands of the players at this machine.
type localDriver struct {
	game      *Game
	session   *Session
	idleSteps int // for which the title has been left alone
}

func newLocalDriver(g *Game, session *Session) *localDriver {
	return &localDriver{game: g, session: session}
}

func (d *localDriver) handleInput(step *input.Step, interrupted bool) {
	g := d.game
	seatNewPads(g, step)
	active := anyInput(step) || step.Away
	g.stepMenus(step, interrupted)

	d.idleSteps++
	if active || g.World.Mode != scene.ModeTitle || len(g.menus) > 1 {
		d.idleSteps = 0
	}
	if d.idleSteps >= demoAfter {
		startDemo(g)
	}
}

func (d *localDriver) tick(step *input.Step) []scene.Event {
	g := d.game
	if g.inPauseMenu() {
		return nil
	}
	applyOptions(g)
	playTick(g, step)
	g.matchMenus()
	return g.World.Events
}

func (d *localDriver) status() status {
	s := status{role: RoleLocal, session: d.session, players: len(d.session.World.Players)}
	s.paused = len(d.game.menus) > 0 && pausable(d.session.World)
	for player := range d.session.Locals() {
		s.seated[player.Seat] = true
	}
	return s
}

func (d *localDriver) disconnect() {}

// playTick is the way of every player's command, whether he plays alone, hosts or is a guest: through the assists,
// past his camera, and into one tick.
func playTick(g *Game, step *input.Step) {
	g.lines.dismiss(step, g.Session)
	g.poolLooks(&step.Looks, 1)
	for player := range g.Locals() {
		g.assists[player.Seat].apply(step, player, g.Session, &g.settings)
	}
	g.poolLooks(&step.Looks, 0.5) // each has had the camera swing behind his own dog
	g.Play(step.Commands, step.Looks)
	g.followSharing(g.settings.SharedView)
	g.setCameras() // so that a view has its new width from its first frame
	if g.settings.ReadAloud {
		g.narrator.follow(g.World)
	}
	g.lines.follow(g.World, g.settings.LinesWait)
	announceSeats(g)
	g.run.noteSpeed(g.World, g.Speed())
	g.run.follow(g.World)
	g.playedSet().keepProgress(g)
}
