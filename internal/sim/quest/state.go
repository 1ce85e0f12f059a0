package quest

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// State is what shows of a Quest. A guest has the same as the host. Its times are since the level began.
type State struct {
	Job         Status
	Shot        Shot
	Line        Line
	Hint        int  // 1 + an index into Level.Hints, or 0
	Celebration Span // after the finale

	Mounds [level.MaxMounds]Stage
	Toys   [level.MaxToys]Stage
	Gates  [level.MaxGates]Stage
}

// Status is how far the job has come.
type Status struct {
	Step, Steps int     // how many are done, and how many there are
	Active      bool    // Level.Job[Step] waits for the players; false while the effects between two steps run
	Done        bool    // the last step is done or, in a level without steps, dinner is eaten
	Progressed  float64 // when the present step began, or last came further
}

// Stage is how far a mound, a toy, a gate or a pickup has come.
type Stage uint8

// The stages.
const (
	Absent  Stage = iota
	Waiting       // a mound is fresh, a toy or a pickup lies there, a gate is shut
	Open          // a mound is dug, a toy or a pickup is taken, a gate can be entered
)

// Span is a stretch of the level's time. Its zero value is none.
type Span struct{ From, To float64 }

// Covers reports whether a time lies within it.
func (s Span) Covers(time float64) bool { return s.From <= time && time < s.To }

// Progress returns how much of it has passed at a time, from 0 to 1.
func (s Span) Progress(time float64) float64 {
	if time >= s.To {
		return 1
	}
	return motion.Progress(time, s.From, s.To)
}

// Shot is a short look at something other than the dogs, who stand still meanwhile.
type Shot struct {
	Span
	At  level.Ref
	Eye level.Ref // where the camera stands, or none to leave that to it
}

// Line is something that is being said.
type Line struct {
	Span
	Text int       // an index into Level.Lines
	Who  level.Ref // or none
}

// Signal is something that happened in a Quest, for sound and particles.
type Signal struct {
	Kind  SignalKind
	Index int // see the kinds
	Note  int // for Sounded: semitones up
}

// SignalKind says what happened.
type SignalKind uint8

// The signals, with what their Index is.
const (
	StepBegan        SignalKind = iota // the step
	StepProgressed                     // how many of its parts are done
	StepDone                           // the step
	StepFailed                         // the step
	OrderBroken                        // by its clock
	JobDone                            // the finale begins
	CelebrationBegan                   // the finale is over
	PrizeWon                           // the level.Prize; only for one that is new
	Dug                                // the mound
	Tunnelled                          // the mound; the event's place is where he comes out
	ToyFound                           // the toy
	GateEntered                        // the gate
	Appeared                           // the level.Sort of what is shown
	Vanished                           // likewise
	GroupMoved                         // the group, as it begins to move or turn
	Lit                                // the group
	Launched                           // the level.Sort of what flies
	Said                               // the line
	Sounded                            // the level.Sound
	Puffed                             // the level.Puff
	PageOpened                         // the level.Page, which the game shows to the event's seat
	SignalKinds                        // how many there are
)
