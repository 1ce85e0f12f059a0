package game

import (
	"slices"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/scene"
)

// longestBookmark limits both the size of a save and the wait for a job to be resumed.
const longestBookmark = 15 * 60 * clock.StepsPerSecond

// levelJournal records the present level from its start, if that is one of the game's own jobs. A World cannot be
// stored, but it can be played again up to where it was.
type levelJournal struct {
	on       bool         // the World is the players' own, and no replay or copy of a host's
	quest    *quest.Quest // which every start of a level makes anew
	recorder *replay.Recorder
}

// began reports whether a level has only just begun, and starts on it if so.
func (j *levelJournal) began(w *scene.World) bool {
	if j.quest == w.Quest {
		return false
	}
	j.quest, j.recorder = w.Quest, nil
	if j.on && builtIn(w) && w.Mode == scene.ModePlay && w.Quest.Job.Steps > 0 {
		j.recorder = replay.NewLevelRecorder(w)
	}
	return true
}

func (j *levelJournal) recording(w *scene.World) bool {
	return j.recorder != nil && w.LevelTicks <= longestBookmark
}

// Edited implements Journal.
func (j *levelJournal) Edited(w *scene.World, edit scene.Edit) {
	if !j.began(w) && j.recording(w) {
		j.recorder.Edited(w, edit)
	}
}

// Ticked implements Journal.
func (j *levelJournal) Ticked(w *scene.World, commands input.Commands, pitches [input.Seats]float64) {
	if !j.began(w) && j.recording(w) {
		j.recorder.Ticked(w, commands, pitches)
	}
}

// keepBookmark saves the level so far whenever its job has come on, and forgets it once that is done or begun anew.
func keepBookmark(g *Game) {
	w, recorder := g.World, g.level.recorder
	if recorder == nil {
		return
	}
	worthKeeping := func(e scene.Event) bool {
		kind := e.Signal.Kind
		return e.Kind == scene.Scripted && (kind == quest.StepDone || kind == quest.StepProgressed || kind == quest.PrizeWon)
	}
	began := slices.ContainsFunc(w.Events, func(e scene.Event) bool { return e.Kind == scene.LevelBegan })
	switch old := g.keeper.Progress().Bookmark; {
	case old != nil && (w.Quest.Job.Done || began):
		g.keeper.Change(func(p *save.Progress) {
			if p.Bookmark != nil && p.Bookmark.Summary == old.Summary { // and not one that another copy of the game has made
				p.Bookmark = nil
			}
		})
	case !w.Quest.Job.Done && g.level.recording(w) && slices.ContainsFunc(w.Events, worthKeeping):
		bookmark := recorder.Recording()
		g.keeper.Change(func(p *save.Progress) { p.Bookmark = bookmark })
	}
}

// resumeJob plays the profile's bookmark, if that is of the level that setup starts, and seats setup's players. It
// reports false if there is none, or if another version of the game made it and it no longer plays the same.
func (g *Game) resumeJob(setup scene.Setup) bool {
	bookmark := g.keeper.Progress().Bookmark
	if bookmark == nil || !builtIn(g.World) || g.Role() == RoleGuest {
		return false
	}
	if from := bookmark.Setup(); from.Level != setup.Level || from.Rules != setup.Rules.Pinned() {
		return false
	}
	g.turnTo(g.World.Book()) // so that nothing of the last picture lingers, though no one sees the level begin
	g.Apply(scene.Edit{Kind: scene.Begin, Setup: bookmark.Setup()})
	if err := bookmark.PlayOn(g.World).Finish(g.Session); err != nil {
		return false
	}
	for _, kind := range [...]scene.EditKind{scene.Join, scene.Leave} {
		for seat, wanted := range setup.Seats {
			if present := g.World.Player(seat) != nil; present != wanted.Playing && wanted.Playing == (kind == scene.Join) {
				g.Apply(scene.Edit{Kind: kind, Seat: seat})
			}
		}
	}
	enterLevel(g)
	g.optionsChanged, g.run.repeat = true, false // a job that was put down is not timed
	return true
}
