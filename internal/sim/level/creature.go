package level

import "rudi-foodi/internal/sim/motion"

// Creature is an animal or a person in a level.
type Creature struct {
	Figure
	Radius, Height float64 // of its body, an upright cylinder
	Heavy          bool    // it stops a dog, where others give way to him
	Moves          Locomotion
	Gait           Gait
	Voice          Voice
	Pitch          float64 // semitones above the voice's own

	Mind       int     // the one that it begins in: an index into Level.Minds
	Roam       float64 // the furthest that it goes from At, or 0 for no limit
	Route      []motion.Vec
	Goal       motion.Vec // where it is to be herded
	GoalRadius float64    // 0 if it has no goal

	Flock, FlockSize int // the index of the first copy of its entry, and how many there are
}

// Locomotion is how a creature gets about.
type Locomotion uint8

// The ways of getting about.
const (
	Walks Locomotion = iota
	Flies
	Swims
	Rooted
)

var locomotionNames = []string{Walks: "walk", Flies: "fly", Swims: "swim", Rooted: "rooted"}

// Gait is how a creature looks as it walks.
type Gait uint8

// The gaits.
const (
	Steps Gait = iota
	Hops
	Sidles
)

var gaitNames = []string{Steps: "step", Hops: "hop", Sidles: "sidle"}

// Voice is the sound that a creature makes.
type Voice uint8

// The voices.
const (
	Mute Voice = iota
	Baa
	Squawk
	Meow
	Squeak
	Clack
	Growl
	Chirp
	Honk
	Croak
	Ook
	Moo
	Warble
	Hum
	Beep
	Giggle
	Voices // how many there are
)

var voiceNames = []string{
	Mute: "none", Baa: "baa", Squawk: "squawk", Meow: "meow", Squeak: "squeak", Clack: "click", Growl: "growl", Chirp: "chirp",
	Honk: "honk", Croak: "croak", Ook: "ook", Moo: "moo", Warble: "warble", Hum: "hum", Beep: "beep", Giggle: "giggle",
}

// String returns the voice's name in level files.
func (v Voice) String() string { return voiceNames[v] }

// RouteIn returns the places that the creature walks through in a mind.
func (c *Creature) RouteIn(mind *Mind) []motion.Vec {
	if len(mind.Route) > 0 {
		return mind.Route
	}
	return c.Route
}
