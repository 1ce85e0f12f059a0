package game

import (
	"cmp"

	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/ui/menu"
	"rudi-foodi/scene"
)

const unsigned = "Rudi" // the name on a record until someone has given one

// run is what the game keeps about a run, beside what the World does.
type run struct {
	saved        bool // the checkpoint is this run's
	track, ghost save.Track
	verdict      string // on a level's time, against the best
	ended        bool
	place        int // in the records; 0 is none
}

// Ghost returns the pose of the best run of a level that is being played by itself, at a share of the way from the
// last tick but one to the last. It reports false if there is none to show.
func (g *Game) Ghost(alpha float64) (save.Pose, bool) {
	if g.watch != nil || g.World.Mode != scene.ModePlay {
		return save.Pose{}, false
	}
	const firstPose = 1 // is taken after this many ticks
	return g.run.ghost.At(float64(g.World.LevelTicks-1-firstPose) + alpha)
}

// TimeToBeat returns the ticks of the ghost's run, or 0 if there is no ghost.
func (g *Game) TimeToBeat() int {
	if g.watch != nil {
		return 0
	}
	return g.run.ghost.Ticks
}

// official reports whether these are the game's own levels. A player's leave no progress and no records.
func (g *Game) official() bool { return g.World.Book() == level.BuiltIn() }

// keepProgress saves what the last tick achieved.
func (g *Game) keepProgress() {
	var began, cleared, ended bool
	for _, event := range g.World.Events {
		switch event.Kind {
		case scene.LevelBegan:
			began, cleared = true, false // gifts can pass a level between two ticks, and that is no time to keep
		case scene.LevelCleared:
			cleared = true
		case scene.RunEnded:
			ended = true
		}
	}
	if g.World.Mode == scene.ModeTitle {
		return
	}
	g.run.ended = g.World.Mode == scene.ModeEnd
	if !g.official() {
		return
	}
	if began {
		g.beginLevel()
	}
	if player := g.World.Players[0]; g.World.Setup.Single && (cleared || g.World.Mode == scene.ModePlay) {
		g.run.track.Follow(save.Pose{Position: player.Position, Scale: player.Powers.Scale, Heading: player.Heading})
	}
	if cleared && !g.World.Totals.CoOp {
		g.finishLevel()
	}
	if ended && !g.World.Setup.Single {
		g.finishRun()
	}
}

func (g *Game) beginLevel() {
	number, checkpoint := g.World.Level.Number, g.World.Checkpoint()
	g.keeper.Reach(number)
	if g.World.Setup.Single {
		g.run.track, g.run.ghost = save.Track{}, g.keeper.Ghost(number)
		return
	}
	// Play is one press away from Continue, so a new run leaves the old one alone until it has got somewhere.
	if g.run.saved || number != checkpoint.Totals.FirstLevel || g.keeper.Progress().Checkpoint == nil {
		g.keeper.SetCheckpoint(&checkpoint)
		g.run.saved = true
	}
}

func (g *Game) finishLevel() {
	number, ticks := g.World.Level.Number, g.World.LevelTicks
	switch best := g.keeper.Progress().Best[number-1]; {
	case best > 0 && ticks < best:
		g.run.verdict = "A new best. "
	case best > 0:
		g.run.verdict = "The best is " + menu.Stopwatch(best) + ". "
	}
	g.keeper.FinishLevel(number, ticks, g.run.track)
}

func (g *Game) finishRun() {
	totals, records := g.World.Totals, g.keeper.Records()
	if g.run.saved {
		g.keeper.SetCheckpoint(nil)
	}
	if totals.FirstLevel != g.World.Book().First() {
		return
	}
	board := save.Board{Difficulty: totals.Easiest, Meteor: totals.Meteors > 0, Together: totals.CoOp}
	if g.run.place = records.Place(board, totals.Ticks); g.run.place > 0 {
		g.keeper.AddRecord(save.Record{Board: board, Name: cmp.Or(records.LastName, unsigned), Ticks: totals.Ticks})
	}
}
