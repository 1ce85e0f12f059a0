package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

// watch is a replay on show. A step may run several of its ticks or none, so it gathers their events.
type watch struct {
	*Session
	viewer *replay.Viewer
	events []scene.Event
	own    *Session // the players', to go back to; nil in a game that only shows the replay
}

// NewViewer returns a game that shows a replay instead of being played. It saves no progress,
// and quits on cancel.
func NewViewer(recording *replay.Recording, keeper save.Keeper) (*Game, error) {
	g := &Game{keeper: keeper, settings: keeper.Settings()}
	if err := g.Watch(recording); err != nil {
		return nil, err
	}
	return g, nil
}

// TakeWatch returns the name of a record's replay that the player has chosen, once. The caller loads it for Watch.
func (g *Game) TakeWatch() (name string) {
	name, g.wanted = g.wanted, ""
	return name
}

// Watch shows a replay until the player leaves it, and then goes back to where the game was.
func (g *Game) Watch(recording *replay.Recording) error {
	player, err := recording.NewPlayer()
	if err != nil {
		return err
	}
	shown := &watch{Session: NewSession(player.World), viewer: replay.NewViewer(player), own: g.Session}
	g.Session, g.watch = shown.Session, shown
	return nil
}

// Watching returns where the replay stands, if the game shows one.
func (g *Game) Watching() (replay.Status, bool) {
	if g.watch == nil {
		return replay.Status{}, false
	}
	return g.watch.viewer.Status(), true
}

// Between returns how far between the World's last two ticks to draw, given how far the loop is into its next step.
func (g *Game) Between(alpha float64) float64 {
	switch {
	case g.watch != nil:
		return g.watch.viewer.Between(alpha)
	case g.Paused():
		return 1
	}
	return alpha
}

func (g *Game) stepWatch(step input.Step, interrupted bool) {
	g.watch.events = g.watch.events[:0]
	step.Away = interrupted
	step.Commands[0].Pressed |= g.buttonsOf(step.Pointer)
	switch {
	case !step.Pressed().Has(input.Cancel):
		g.watch.viewer.Step(step, g.watch)
	case g.watch.own == nil:
		g.quit = true
	default:
		g.Session, g.watch, g.cue = g.watch.own, nil, menu.WentBack
	}
}

// buttonsOf returns the buttons that the mouse stands in for while a replay shows.
func (g *Game) buttonsOf(pointer input.Pointer) input.Buttons {
	switch {
	case pointer.Back || g.clicksCorner(pointer):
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

// Replay runs one recorded tick.
func (w *watch) Replay(commands input.Commands, pitches [input.Seats]float64) {
	w.Session.Replay(commands, pitches)
	w.events = append(w.events, w.World.Events...)
}
