package scene

import (
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/powerups"
)

// Event is something that happened in a tick. Sound, particles and hints listen; the simulation never does.
type Event struct {
	Kind    EventKind
	Seat    int // of the player whom it concerns
	At      motion.Vec
	Power   powerups.Kind // for PoweredUp
	Signal  quest.Signal  // for Scripted
	ByClone bool          // for Ate and PoweredUp
	Force   float64       // for Landed, Bumped, Knocked and Bounced: the speed of the impact, per second
	Index   int           // which one, for the kinds that say so
}

// EventKind says what happened.
type EventKind uint8

// The events.
const (
	RunBegan       EventKind = iota
	LevelBegan               // also when the catcher makes it start again
	LevelCleared             // the goal is reached
	Ate                      // a treat
	PoweredUp                // a power-up is taken
	SizeWoreOff              // big or small ran out
	Cloned                   // once for each new clone
	CloneFlew                // the first clone leaves for the sky
	Jumped                   // off the ground
	Landed                   // on it again
	Bumped                   // hard into a wall
	Sprang                   // thrown by a spring
	Rescued                  // from a hazard at At
	Burst                    // a crate
	ZoomBegan                // zoomies on
	ZoomEnded                // zoomies off
	ShakeAsked               // the first of two presses
	ShookOff                 // all stacks dropped
	HomeAsked                // the first of two presses
	SentHome                 // once for each clone that goes
	SpinBegan                // spin mode
	DanceBegan               // dance mode
	StarTaken                // the meteor is on its way
	Struck                   // the meteor lands
	TookOff                  // the dog leaves, in the fly-away ending
	Caught                   // by the dog catcher
	StarThrown               // in the boss ending
	CatcherBlasted           // the star hits him
	RunEnded                 // the end card is up
	Joined                   // a player takes a seat
	Left                     // a player leaves one
	Knocked                  // a loose box hits something, or is hit
	Bounced                  // a ball does
	PickedUp                 // a dog takes a thing in his mouth
	Dropped                  // and lets it go
	Returned                 // a lost thing comes back: once where it was, and once where it is
	Skidded                  // he reverses
	Braked                   // he lets go of the zoomies
	Glided                   // his ears spread
	Scrambled                // up a ledge
	Teetered                 // at an edge
	Barked
	Sniffed    // Nose, with nothing near
	Called     // a creature uses its voice: Index is the level.Voice, and Force its pitch
	Scripted   // the level's script did something, which Signal tells
	EventKinds // how many there are
)

// comesInCrowds reports whether one tick can hold hundreds of a kind, of which only so many are worth telling.
func (k EventKind) comesInCrowds() bool {
	return k == Ate || k == PoweredUp || k == Cloned || k == SentHome || k == Called
}

func (w *World) report(event Event) {
	const crowd = 4096 // a tick; more would show and sound no different
	if len(w.Events)-w.reported < crowd || !event.Kind.comesInCrowds() {
		w.Events = append(w.Events, event)
	}
}

func (w *World) reportOf(kind EventKind, player *Player) {
	w.report(Event{Kind: kind, Seat: player.Seat, At: player.Position})
}

func (w *World) reportIf(happened bool, kind EventKind, player *Player) {
	if happened {
		w.reportOf(kind, player)
	}
}
