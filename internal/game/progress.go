package game

import (
	"cmp"
	"slices"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

const defaultName = "Rudi" // on a record until someone has given one

// run is what the game keeps about a run, beside what the World does.
type run struct {
	saved               bool                    // the checkpoint is this run's
	absent              [input.Seats]scene.Seat // what a player who is not here gets back when he joins
	track, ghost        save.Track
	bestBefore          int  // the ticks of the level's best time before this finish; 0 is none
	jobTicks            int  // that the job took, if that counts as a time
	repeat              bool // the job had been done before the level began
	slowed, levelSlowed bool // the game speed was lowered at some time in the run, and in this level
	ended               bool
	place               int // in the records; 0 is none
}

// Ghost returns the pose of the best run of a level that is being played by itself, at a share of the way from the
// last tick but one to the last. It reports false if there is none to show.
func (g *Game) Ghost(alpha float64) (save.Pose, bool) {
	if g.World.Mode != scene.ModePlay {
		return save.Pose{}, false
	}
	const firstPose = 1 // is taken after this many ticks
	return g.run.ghost.At(float64(g.World.LevelTicks-1-firstPose) + alpha)
}

// TimeToBeat returns the ticks of the ghost's run, or 0 if there is no ghost.
func (g *Game) TimeToBeat() int { return g.run.ghost.Ticks }

// builtIn reports whether a World plays the game's own levels. Others leave no checkpoint and no records.
func builtIn(w *scene.World) bool { return w.Book() == level.BuiltIn() }

// follow takes note of how the last tick left the run.
func (r *run) follow(w *scene.World) {
	r.ended = w.Mode == scene.ModeEnd
	if replay.Restarted(w) {
		r.absent = [input.Seats]scene.Seat{}
	}
}

// keepTimes saves what the last tick achieved in Classic.
func (r *run) keepTimes(w *scene.World, keeper save.Keeper) {
	var began, cleared bool
	for _, event := range w.Events {
		switch event.Kind {
		case scene.LevelBegan:
			began, cleared = true, false // gifts can pass a level between two ticks, and that is no time to keep
		case scene.LevelCleared:
			cleared = true
		}
	}
	if w.Mode == scene.ModeTitle {
		return
	}
	if began {
		r.beginLevel(w, keeper)
	}
	if player := w.Players[0]; w.Setup.Single && (cleared || w.Mode == scene.ModePlay) {
		r.track.Add(save.Pose{Position: player.Position, Scale: player.Powers.Scale, Heading: player.Heading})
	}
	if cleared && !w.Totals.CoOp {
		r.bestBefore = keeper.Progress().Best[w.Level.Number-1]
		keeper.FinishLevel(w.Level.Number, w.LevelTicks, r.track)
		r.markBest(w, keeper)
	}
	if !w.Setup.Single && slices.ContainsFunc(w.Events, func(e scene.Event) bool { return e.Kind == scene.RunEnded }) {
		r.finish(w, keeper)
	}
}

func (r *run) beginLevel(w *scene.World, keeper save.Keeper) {
	number, checkpoint := w.Level.Number, r.checkpoint(w)
	keeper.Reach(number)
	if w.Setup.Single {
		r.track, r.ghost = save.Track{}, keeper.Ghost(number)
		return
	}
	keeper.Change(func(p *save.Progress) { p.Last, p.OwnPlace = rules.Classic, save.LevelID{} })
	// Play is one press away from Continue, so a new run leaves the old one alone until it has got somewhere.
	if r.saved || number != checkpoint.Totals.FirstLevel || keeper.Progress().Checkpoint == nil {
		keeper.SetCheckpoint(&checkpoint)
		slowed := r.slowed
		keeper.Change(func(p *save.Progress) { p.RunSlowed = slowed })
		r.saved = true
	}
}

func (r *run) finish(w *scene.World, keeper save.Keeper) {
	totals, records := w.Totals, keeper.Records()
	if r.saved {
		keeper.SetCheckpoint(nil)
	}
	if totals.FirstLevel != w.Book().First() {
		return
	}
	board := save.Board{Set: w.Setup.Rules.Set, Difficulty: totals.Easiest, Meteor: totals.Meteors > 0, Together: totals.CoOp}
	r.place = records.Place(board, totals.Ticks)
	if r.place > 0 {
		keeper.AddRecord(save.Record{
			Board: board, Revision: w.Setup.Rules.Revision, Name: cmp.Or(records.LastName, defaultName), Ticks: totals.Ticks,
			Slowed: r.slowed,
		})
	}
}
