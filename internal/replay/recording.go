// Package replay records runs of the game and plays them again.
//
// A recording holds everything that the simulation was given, its levels included, and digests of what it made of
// them. Playing it runs the simulation again and checks each tick against those digests.
package replay

import (
	"fmt"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// hashEvery is how many ticks lie between whole hashes. Every tick has one byte of its hash, to tell which departed.
const hashEvery = clock.StepsPerSecond

const hashSize = 8 // bytes

// Recording is a run, ready to be stored or played.
type Recording struct {
	Summary

	setup          scene.Setup
	models, levels []level.Source
	edits          []timedEdit
	columns        [input.Seats][fields][]byte
	marks          []byte // the low byte of each tick's hash
	hashes         []byte // the whole hash of every hashEvery-th tick, little-endian
}

// Summary is what a recording says of itself. Every version of the game can read it, whatever its rules.
type Summary struct {
	Rules  rules.Revision `json:"rules"` // under which it was made, and is run again
	Ticks  int            `json:"ticks"` // its length
	Mode   string         `json:"mode"`  // this and the rest are as they stood at its end
	Level  int            `json:"level"`
	Score  int            `json:"score"`
	Treats int            `json:"treats"`  // over the whole run
	Time   float64        `json:"seconds"` // on the run's clock
	Hash   uint64         `json:"hash,string"`
}

// String gives the result in a sentence.
func (s Summary) String() string {
	return fmt.Sprintf("The recording ends on level %d, in mode %q, with %d treats eaten in %.2f s.", s.Level, s.Mode, s.Treats, s.Time)
}

func summarize(w *scene.World, ticks int) Summary {
	return Summary{
		Rules: w.Setup.Rules.Revision, Ticks: ticks, Mode: w.Mode.String(), Level: w.Level.Number, Score: w.Score,
		Treats: w.Totals.Treats, Time: float64(w.Totals.Ticks) / clock.StepsPerSecond, Hash: w.Hash(),
	}
}

// timedEdit is an edit that was made after so many ticks.
type timedEdit struct {
	Tick int
	scene.Edit
}
