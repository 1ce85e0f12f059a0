package level

import (
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// Mind is a way for a creature to behave: a Behaviour with its figures, and its answers.
type Mind struct {
	Name    string
	Does    Behaviour
	Speed   float64
	Range   float64 // how far it wanders, or how near it follows
	Notice  float64 // how far it sees
	Bubble  Bubble  // shown all the while
	Answers [Causes]Answer

	Seconds float64 // after which it changes its mind, or 0
	Then    int     // 1 + the index of the next mind, or 0 for the one that it had before

	Faces bool // whether it stands with the heading Face
	Face  float64

	Route []motion.Vec // if empty, the creature's own
	Ends  RouteEnd
	Pause float64 // seconds at each place
	Waits float64 // if above 0, it stops while no dog is within so far
	Leap  float64 // if above 0, it goes from place to place in arcs this high
}

// Behaviour is what a Mind does. Package creatures has a function for each.
type Behaviour uint8

// The behaviours.
const (
	Stand Behaviour = iota
	Wander
	Graze
	Walk
	Sleep
	Watch
	Flee
	Follow
	Chase
	Behaviours // how many there are
)

// The built-in minds that come after those named for a behaviour.
const (
	bolt = int(Chase) + 1 + iota
	stir
)

// behaviourDefaults gives each behaviour's name, and the figures that a level's own mind starts from.
var behaviourDefaults = [Behaviours]Mind{
	Stand:  {Name: "stand", Does: Stand, Speed: 5, Notice: 14, Answers: answers(Alarm, Cross, Heart)},
	Wander: {Name: "wander", Does: Wander, Speed: 3, Range: 12, Notice: 14, Answers: leading(answers(Alarm, Cross, Heart), bolt, Barked)},
	Graze:  {Name: "graze", Does: Graze, Speed: 2.5, Range: 6, Notice: 11, Answers: leading(answers(Alarm, Alarm, Heart), bolt, Barked)},
	Walk:   {Name: "walk", Does: Walk, Speed: 6, Notice: 14, Answers: answers(Alarm, Cross, Heart)},
	Sleep:  {Name: "sleep", Does: Sleep, Bubble: Snore, Answers: leading(answers(Question, Cross, Heart), stir, Barked, Bumped)},
	Watch:  {Name: "watch", Does: Watch, Speed: 5, Notice: 30, Answers: answers(Question, Cross, Heart)},
	Flee:   {Name: "flee", Does: Flee, Speed: 12, Notice: 20, Answers: answers(Alarm, Alarm, Question)},
	Follow: {Name: "follow", Does: Follow, Speed: 12, Range: 4, Notice: 60, Answers: answers(Note, Heart, Heart)},
	Chase:  {Name: "chase", Does: Chase, Speed: 10, Notice: 60, Answers: answers(Cross, Laugh, Question)},
}

// builtInMinds must not grow: a level's own minds are numbered after them, and a replay's hashes cover the numbers.
var builtInMinds = slices.Concat(behaviourDefaults[:bolt], []Mind{
	{Name: "bolt", Does: Flee, Speed: 16, Notice: 20, Seconds: 1.2, Answers: leading(answers(Alarm, Alarm, Question), bolt, Barked)},
	{Name: "stir", Does: Watch, Speed: 5, Notice: 30, Seconds: 4, Answers: leading(answers(Cross, Cross, Heart), stir, Barked, Bumped)},
})

// RouteEnd is what a creature does at the last place of its route.
type RouteEnd uint8

// The ends of a route.
const (
	Loops RouteEnd = iota
	TurnsBack
	Stops
)

var routeEndNames = []string{Loops: "loop", TurnsBack: "back", Stops: "stop"}

// Cause is something that a creature answers.
type Cause uint8

// The causes.
const (
	Barked Cause = iota
	Bumped
	Greeted
	Sighted // a dog has come into sight
	Causes  // how many there are
)

var causeKeys = [Causes]string{Barked: "bark", Bumped: "bump", Greeted: "greet", Sighted: "see"}

// Answer is what a creature does about a Cause. Its zero value is nothing.
type Answer struct {
	Bubble Bubble
	Mind   int // 1 + the index of the mind that it changes to, or 0
}

func answers(bark, bump, greet Bubble) [Causes]Answer {
	return [Causes]Answer{Barked: {Bubble: bark}, Bumped: {Bubble: bump}, Greeted: {Bubble: greet}}
}

// leading makes the answers to some causes change the creature's mind.
func leading(to [Causes]Answer, mind int, causes ...Cause) [Causes]Answer {
	for _, cause := range causes {
		to[cause].Mind = 1 + mind
	}
	return to
}
