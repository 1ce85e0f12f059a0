package scene

import (
	"rudi-foodi/debris"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/condition"
	"rudi-foodi/internal/sim/groups"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/moves"
	"rudi-foodi/internal/sim/quest"
)

// questState is what a Room keeps for its Quest.
type questState struct {
	dogs    [input.Seats]condition.Dog
	did     [input.Seats]condition.Actions // in this tick
	last    [input.Seats]input.Command
	signals [quest.SignalKinds]int // reported in this tick
	staying bool                   // the players stay when the job is done
}

// furnishQuest readies the level's groups and its script, once its things are there.
func (w *World) furnishQuest() {
	w.Groups = groups.New(w.Level, w.Terrain.Field)
	w.listed = newListed(w.Level)
	w.Quest = quest.New((*questHost)(w), quest.Place{
		Level: w.Level, Field: w.Terrain.Field, Groups: w.Groups, Things: w.Things, Creatures: &w.creatures, Prizes: &w.Prizes,
	})
}

// stepQuest plays the level's script, after everything else has moved.
func (w *World) stepQuest(commands input.Commands, dt float64) {
	if !w.rules.Jobs || !w.contested() {
		return
	}
	for _, player := range w.Players {
		w.noteActions(player, commands[player.Seat])
	}
	if w.Quest.Step(dt) && w.contested() {
		w.reportOf(LevelCleared, w.Players[0])
		if !w.questState.staying {
			w.leave(toNextJob, cheerSeconds)
		}
	}
	clear(w.questState.signals[:])
}

func (w *World) noteActions(player *Player, command input.Command) {
	const walking = 3 // per second
	var did condition.Actions
	last := &w.questState.last[player.Seat]
	did.Note(level.ActionMove, command.Steering() != motion.Vec{} && player.Speed() > walking)
	did.Note(level.ActionCamera, command.Yaw != last.Yaw)
	did.Note(level.ActionJump, player.trip.Jumped)
	did.Note(level.ActionGlide, player.trip.Began.Has(moves.Glide))
	did.Note(level.ActionBark, player.barked())
	did.Note(level.ActionNose, player.trip.Began.Has(moves.Nose))
	for _, event := range w.Events {
		did.Note(level.ActionZoomies, event.Kind == ZoomBegan && event.Seat == player.Seat)
		did.Note(level.ActionSniff, event.Kind == Sniffed && event.Seat == player.Seat)
	}
	w.questState.did[player.Seat], *last = did, command
}

// moundToDig offers Nose the nearest mound.
func (w *World) moundToDig(player *Player) (noseTarget, bool) {
	mound, gap, found := w.Quest.NearestMound(player.Position)
	if !found || gap > moves.NoseReach {
		return noseTarget{}, false
	}
	top := w.Level.Mounds[mound].At.Raised(2 * quest.MoundHeight)
	return noseTarget{gap: gap, action: moves.Digging, top: top, do: func() { w.Quest.Dig(mound, player.Seat) }}, true
}

// stay keeps the players in a level whose job is done, or is yet to be.
func (w *World) stay() {
	w.questState.staying = true
	if w.passage.to == toNextJob {
		w.passage = passage{arriving: motion.Mul(fadeSeconds, w.Fade())}
	}
}

// travel leaves for a level or, for 0, for whatever follows a job that is done.
func (w *World) travel(number int) {
	switch {
	case !w.rules.Jobs || !w.contested() && w.passage.to != toNextJob:
	case w.book.Has(number):
		w.leave(toChosenLevel, fadeSeconds)
		w.passage.level = number
	case number == 0 && w.Quest.Job.Done && w.contested():
		w.leave(toNextJob, fadeSeconds)
	}
}

// goOn ends a level whose job is done.
func (w *World) goOn() {
	w.passage = passage{}
	if !w.endRun() {
		w.enterLevel(w.Level.Number + 1)
	}
}

// explodeFixtures makes debris of the mounds, toys and gates that are there.
func (w *World) explodeFixtures() {
	throw := func(sort level.Sort, i int, color level.Color) {
		body := w.Quest.Locate(level.Ref{Sort: sort, Index: i})
		size := motion.Vec{X: 2 * body.Radius, Y: body.Height, Z: 2 * body.Radius}
		w.throw(debris.Piece{Position: body.Middle(), Was: size, Color: color}, roomBurst)
	}
	for i, mound := range w.Level.Mounds {
		if w.Quest.Mounds[i] == quest.Waiting {
			throw(level.SortMound, i, mound.Color)
		}
	}
	for i, toy := range w.Level.Toys {
		if parts := w.Level.Models[toy.Model].Parts; w.Quest.Toys[i] == quest.Waiting && len(parts) > 0 {
			throw(level.SortToy, i, parts[0].Material.Color)
		}
	}
	for i := range w.Level.Gates {
		if w.Quest.Gates[i] != quest.Absent {
			throw(level.SortGate, i, w.Level.Look.Wall.Color)
		}
	}
}
