// Package scene is the simulation: a World that commands step through a run of the game.
//
// It knows nothing of windows, files or the wall clock, and draws its random numbers from its own seeded generators, so
// the same setup, commands and edits always give the same World. Others read its fields and never write to them.
package scene

import (
	"rudi-foodi/debris"
	"rudi-foodi/entities"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/actor"
	"rudi-foodi/internal/sim/creatures"
	"rudi-foodi/internal/sim/groups"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/sim/things"
)

// Mode says which updater a tick goes to.
type Mode uint8

// The modes.
const (
	ModeTitle Mode = iota
	ModePlay
	ModeMeteor
	ModeFlyAway
	ModeBoss
	ModeEnd
)

var modes = [...]struct {
	name   string
	update func(*World, input.Commands, float64)
}{
	ModeTitle:   {"title", (*World).updateTitle},
	ModePlay:    {"play", (*World).updateGameplay},
	ModeMeteor:  {"meteor", (*World).updateMeteor},
	ModeFlyAway: {"flyaway", (*World).updateFlyAway},
	ModeBoss:    {"boss", (*World).updateBoss},
	ModeEnd:     {"end", (*World).updateEnd},
}

// String returns the mode's name in the state.
func (m Mode) String() string { return modes[m].name }

// World is the whole state of the simulation.
type World struct {
	Run
	Room

	Ticks    int // since the World was made, over all its runs
	Mode     Mode
	ModeTime float64   // seconds since the mode began
	Players  []*Player // by seat; never empty
	Debris   debris.Field
	Events   []Event // of the last tick, and of the edits before it

	book     *level.Book
	reported int           // how many of Events a tick has already shown
	scenery  motion.Random // for what the hash does not cover
}

// Run is what lasts from level to level.
type Run struct {
	Setup   Setup   // how it began, with any option changed since
	Time    float64 // seconds
	Bonus   float64 // added to every dog's multiplier
	Dancing bool
	Totals  Totals
	Ending  Ending
	Prizes  prizes.Won // those of the Setup, and all that were won since

	rules rules.Table
}

// Room is what every level starts afresh.
type Room struct {
	Level      *level.Level
	Terrain    entities.Terrain
	LevelTime  float64 // seconds, which set the poses of Level.Movers
	LevelTicks int     // up to the goal
	Score      int
	Goal       int

	Treats   Treats
	PowerUps PowerUps
	Star     entities.Star
	Actors   actor.List
	Things   *things.World
	Groups   *groups.Set
	Quest    *quest.Quest      // it stands still under rules without jobs
	Catcher  *entities.Catcher // what drives the actor of that kind; nil on Easy
	Meteor   Meteor
	Stage    motion.Vec // where the fly-away or the boss ending plays

	checkpoint  Setup
	spawned     int             // actors so far
	creatures   creatures.Crowd // what drives the actors of that kind
	passage     passage
	thingsState thingsState
	questState  questState
	listed      listed
	random      motion.Random
}

// New returns a World that plays the levels of a book, set up for a run or for the title.
func New(book *level.Book, setup Setup) *World {
	w := &World{book: book}
	w.begin(setup)
	return w
}

// Book returns the levels that the World plays.
func (w *World) Book() *level.Book { return w.book }

// Tick moves the World on by dt seconds.
func (w *World) Tick(commands input.Commands, dt float64) {
	w.startTick(dt)
	modes[w.Mode].update(w, commands, dt)
	if w.passage.pass(dt) {
		w.arrive()
	}
	w.finishTick(dt)
}

func (w *World) startTick(dt float64) {
	w.Events, w.reported = append(w.Events[:0], w.Events[w.reported:]...), 0
	w.Ticks++
	w.ModeTime += dt
	if w.Mode != ModeTitle && w.Mode != ModeEnd {
		w.Time += dt
		w.Totals.Ticks++
	}
}

func (w *World) finishTick(dt float64) {
	if w.Mode != ModeTitle {
		w.Debris.Step(dt * w.debrisPace())
	}
	w.reported = len(w.Events)
}

func (w *World) switchTo(mode Mode) { w.Mode, w.ModeTime = mode, 0 }

// reached reports whether the last dt seconds took the mode's time past a moment.
func (w *World) reached(moment, dt float64) bool {
	return w.ModeTime >= moment && w.ModeTime-dt < moment
}
