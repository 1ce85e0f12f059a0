package scene

import (
	"rudi-foodi/clones"
	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/powerups"
)

// Seconds.
const (
	fadeSeconds   = 0.4 // out, and again in
	cheerSeconds  = 0.9 // from the last treat to the next level
	caughtSeconds = 1   // from the net to the new start
)

const (
	finalLevel = level.Count
	bonusLevel = 4  // earning this level or a later one adds levelBonus
	cloneLevel = 10 // and this one or a later one, a clone
	levelBonus = 0.25
)

// passage is the way from one level to another.
type passage struct {
	to       destination
	level    int     // for toChosenLevel
	leaving  float64 // seconds until the change
	arriving float64 // seconds until the picture is clear again
}

// destination is in the hash: add new ones at the end.
type destination uint8

const (
	nowhere destination = iota
	toEarnedLevel
	toSkippedLevel
	toSameLevel
	toNewRun
	toLastStep
	toNextJob // or to the ending; the players can still choose to stay
	toChosenLevel
	toMendedLevel
	destinations
)

// Fade returns how far a change of level has covered the picture, from 0 to 1.
func (w *World) Fade() float64 {
	if w.passage.to != nowhere {
		return motion.Progress(w.passage.leaving, fadeSeconds, 0)
	}
	return motion.Progress(w.passage.arriving, 0, fadeSeconds)
}

// Caught reports whether the catcher has a dog in his net.
func (w *World) Caught() bool {
	return w.passage.to == toSameLevel || w.passage.to == toNewRun || w.passage.to == toLastStep
}

func (w *World) lastLevel() bool { return w.Setup.Single || !w.book.Has(w.Level.Number+1) }

func (w *World) leave(to destination, seconds float64) { w.passage = passage{to: to, leaving: seconds} }

// pass lets dt seconds go by, and reports whether the change is due.
func (p *passage) pass(dt float64) (due bool) {
	p.arriving, p.leaving = max(p.arriving-dt, 0), max(p.leaving-dt, 0)
	return p.to != nowhere && p.leaving == 0
}

func (w *World) arrive() {
	next := w.Level.Number + 1
	switch w.passage.to {
	case toEarnedLevel:
		w.reward(next)
		w.enterLevel(next)
	case toSkippedLevel:
		w.enterLevel(next)
	case toSameLevel:
		w.enterLevel(w.Level.Number)
	case toLastStep:
		w.sendBack(w.Quest.Restart())
	case toNewRun:
		w.restart()
	case toNextJob:
		w.goOn()
	case toChosenLevel:
		w.enterLevel(w.passage.level)
	case toMendedLevel:
		w.mend()
		w.setCatcher(nil) // he may have been at their heels
		w.callCatcher()
	}
	w.passage.arriving = fadeSeconds
}

// sendBack puts the dogs at a place, and the catcher at his distance from it. The level goes on as it was.
func (w *World) sendBack(to motion.Vec) {
	w.passage = passage{}
	for _, player := range w.Players {
		w.admit(player, to)
	}
	w.setCatcher(nil)
	w.callCatcher()
}

func (w *World) reward(entered int) {
	if w.rules.FreshStart {
		return
	}
	if entered >= bonusLevel {
		w.Bonus += levelBonus
	}
	if entered >= cloneLevel {
		for _, player := range w.Players {
			player.Pack.Add(player.Position)
		}
	}
}

// enterLevel starts a level whole. Its layout depends on the seed and its number, and not on how the run got there.
func (w *World) enterLevel(number int) {
	place := w.book.LevelFor(w.Setup.Rules.Set, number)
	if w.Setup.Empty {
		place = place.Bare()
	}
	w.furnish(place)
	w.spawnCreatures()
	w.switchTo(ModePlay)
	w.Totals.CoOp = w.Totals.CoOp || len(w.Players) > 1
	for _, player := range w.Players {
		if w.rules.FreshStart {
			player.Powers, player.Pack = powerups.None(), clones.Pack{}
		}
		w.admit(player, place.Start)
	}
	if !w.Setup.Empty {
		w.layOut()
	}
	w.callCatcher()
	w.takeCheckpoint()
	w.reportOf(LevelBegan, w.Players[0])
}

func (w *World) furnish(place *level.Level) {
	field := collide.NewField(place.Solids, place.Movers, place.Floor)
	w.Room = Room{
		Level: place, Goal: place.Goal, random: motion.NewRandom(uint64(w.Setup.Seed), uint64(place.Number)),
		Terrain: entities.Terrain{Field: field, Reach: place.Reach, Gravity: place.Gravity, Corrections: w.rules.Corrections},
	}
	w.furnishThings()
	w.furnishQuest()
	w.anchorStart()
	w.seedScenery()
	w.Debris.Clear()
}

func (w *World) seedScenery() {
	w.scenery = motion.NewRandom(^uint64(w.Setup.Seed), uint64(w.Level.Number))
}

// admit stands a rested dog at a place, or in his seat's place beside it if others are playing and there is room.
func (w *World) admit(player *Player, at motion.Vec) {
	offsets := [input.Seats]motion.Vec{{}, {X: -4}, {X: 4}, {Z: -5}}
	if beside := at.Add(offsets[player.Seat]); len(w.Players) > 1 && w.Terrain.Roomy(at, beside) {
		at = beside
	}
	player.Dog = entities.NewDog(at)
	player.Moves.Active = w.rules.Moves == rules.DogMoves
	player.SpinLeft, player.spun, player.meal = 0, false, lastMeal{ground: at}
	w.formation().gather(w, player)
}
