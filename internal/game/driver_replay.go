package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// replayDriver shows a recording. A step may run several of its ticks or none, so it gathers their events.
type replayDriver struct {
	*Session
	game   *Game
	viewer *replay.Viewer
	events []scene.Event
	leave  func()
}

// NewViewer returns a game that shows a replay instead of being played. It saves no progress, and quits on cancel.
func NewViewer(recording *replay.Recording, keeper save.Keeper) (*Game, error) {
	g := &Game{keeper: keeper, settings: keeper.Settings()}
	if err := startReplay(g, recording, func() { g.quit = true }); err != nil {
		return nil, err
	}
	return g, nil
}

// Watch shows a replay until the player leaves it, and then goes back to where the game was.
func (g *Game) Watch(recording *replay.Recording) error {
	previous, menus, run := g.driver, g.menus, g.run
	return startReplay(g, recording, func() {
		g.setDriver(previous)
		g.menus, g.run, g.feedback = menus, run, menu.WentBack
	})
}

func startReplay(g *Game, recording *replay.Recording, leave func()) error {
	player, err := recording.NewPlayer()
	if err != nil {
		return err
	}
	g.setDriver(&replayDriver{Session: NewSession(player.World), game: g, viewer: replay.NewViewer(player), leave: leave})
	g.menus, g.run = nil, run{}
	return nil
}

// TakeWatch returns the name of a record's replay that the player has chosen, once. The caller loads it for Watch.
func (g *Game) TakeWatch() (name string) {
	name, g.wantedReplay = g.wantedReplay, ""
	return name
}

// Watching returns where the replay stands, if the game shows one.
func (g *Game) Watching() (replay.Status, bool) {
	if d, ok := g.driver.(*replayDriver); ok {
		return d.viewer.Status(), true
	}
	return replay.Status{}, false
}

// Between returns how far between the World's last two ticks to draw, given how far the loop is into its next step.
func (g *Game) Between(alpha float64) float64 {
	if d, ok := g.driver.(*replayDriver); ok {
		return d.viewer.Between(alpha)
	}
	if g.Frozen() {
		return 1
	}
	return alpha
}

func (d *replayDriver) handleInput(step *input.Step, interrupted bool) {
	step.Away = interrupted
	step.Commands[0].Pressed |= d.buttonsOf(step.Pointer)
	if step.Pressed().Has(input.Cancel) {
		*step = input.Step{}
		d.leave()
	}
}

// buttonsOf returns the buttons that the mouse stands in for.
func (d *replayDriver) buttonsOf(pointer input.Pointer) input.Buttons {
	switch {
	case pointer.Back || clicksCorner(pointer, d.game.settings.TextSize):
		return input.Cancel
	case pointer.Clicked:
		return input.Confirm
	case pointer.Wheel > 0:
		return input.Up
	case pointer.Wheel < 0:
		return input.Down
	}
	return 0
}

func (d *replayDriver) tick(step *input.Step) []scene.Event {
	d.events = d.events[:0]
	d.viewer.Step(*step, d)
	return d.events
}

// Replay runs one recorded tick.
func (d *replayDriver) Replay(commands input.Commands, pitches [input.Seats]float64) {
	d.Session.Replay(commands, pitches)
	d.events = append(d.events, d.World.Events...)
}

func (d *replayDriver) status() status {
	s := status{role: RoleReplay, session: d.Session, paused: d.viewer.Status().Paused, players: len(d.World.Players)}
	for _, player := range d.World.Players {
		s.seated[player.Seat] = true
	}
	return s
}

func (d *replayDriver) disconnect() {}
