package game

import (
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/scene"
)

// watch is a replay on show. A step may run several of its ticks or none, so it gathers their events.
type watch struct {
	*Session
	viewer *replay.Viewer
	events []scene.Event
}

// NewViewer returns a game that shows a replay instead of being played. It only reads the keeper's settings,
// and quits on cancel.
func NewViewer(recording *replay.Recording, keeper save.Keeper) (*Game, error) {
	player, err := recording.NewPlayer()
	if err != nil {
		return nil, err
	}
	session := NewSession(player.World)
	return &Game{Session: session, keeper: keeper, watch: &watch{Session: session, viewer: replay.NewViewer(player)}}, nil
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

func (g *Game) stepWatch(step input.Step) {
	g.watch.events = g.watch.events[:0]
	g.watch.viewer.Step(step, g.watch)
	g.quit = g.quit || step.Pressed().Has(input.Cancel)
	g.paused = g.watch.viewer.Status().Paused
}

// Replay runs one recorded tick.
func (w *watch) Replay(commands input.Commands, pitches [input.Seats]float64) {
	w.Session.Replay(commands, pitches)
	w.events = append(w.events, w.World.Events...)
}
