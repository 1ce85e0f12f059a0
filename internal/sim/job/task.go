package job

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Task is one thing for a dog to do next. Its zero value is nothing.
type Task struct {
	Verb Verb

	What   level.Ref  // what to go to or act on; none for a treat or a power-up that has no name
	At     motion.Vec // where to stand for that, or where it stands
	Radius float64    // how far it reaches from there

	// For Carry, Push, Herd and Lead: where it is to go, and how near is near enough.
	Where  level.Ref
	To     motion.Vec
	Within float64
	Held   bool // it is in this dog's mouth

	// Where the marker stands and the scent trail ends. Wait and Do may have no such place.
	Marked level.Ref
	Mark   motion.Vec

	Action level.Action // for Do
	Dogs   int          // how many dogs it takes, if more than one

	Have, Need int     // how far the step has come
	TimeLeft   float64 // seconds, or 0 while no clock runs
}

// HasMark reports whether the task has a place to mark.
func (t *Task) HasMark() bool {
	return t.Marked.Sort != level.SortNone || t.Verb == Collect
}

// Verb says what kind of thing a Task asks for.
type Verb uint8

// The verbs.
const (
	None    Verb = iota
	Go           // to a place
	Stand        // there for a while, or with the pack
	Bark         // at something
	Dig          // at a mound
	Greet        // a creature
	Take         // a thing in the mouth
	Carry        // a thing to a place
	Push         // a thing to a place
	Herd         // a creature to a place, from behind
	Lead         // a creature that follows him to a place
	Hit          // run into something
	Collect      // a toy, a treat or a power-up
	Do           // an action, anywhere
	Wait         // for the level to move on by itself
	Verbs        // how many there are
)

var verbNames = [Verbs]string{
	None: "none", Go: "go", Stand: "stand", Bark: "bark", Dig: "dig", Greet: "greet", Take: "take", Carry: "carry",
	Push: "push", Herd: "herd", Lead: "lead", Hit: "hit", Collect: "collect", Do: "do", Wait: "wait",
}

// String returns the verb's name in the state.
func (v Verb) String() string { return verbNames[v] }
