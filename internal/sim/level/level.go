// Package level reads level files and expands their models and patterns into parts to draw and solids to touch.
package level

import (
	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/notation"
)

// Count is how many levels a whole game has.
const Count = 20

// Home is the number of Rudi's garden, which is none of them.
const Home = 100

// What a level has unless its file says otherwise.
const (
	MaxReach       = 720 // from the middle of the room to a wall
	defaultGravity = 32  // per second²
)

// Level is a place to play, as read from its file. Nothing changes it afterwards, so worlds can share one.
type Level struct {
	Version int // of its file
	Number  int // 1 to Count, or Home
	Name    string
	Motto   string          // one deadpan line for the name card
	Tune    string          // a file in assets/tunes, without its ending
	OwnTune *notation.Piece // plays in its place, if the file has one
	Par     float64         // seconds for a gold medal
	Reach   float64         // x and z stay within ±Reach
	Gravity float64
	Look    Look
	Floor   collide.Surface // what the ground at height 0 does

	NoCatcher bool // he stays away, whatever the difficulty

	Supplies

	Parts  []Part
	Solids []collide.Solid
	Movers []collide.Mover

	// The camera keeps these whole, where it can.
	Landmarks []Bounds
	Eyes      []PropEye

	// These are places to stand: each pickup adds its own height.
	// Where a list runs short, the World scatters the rest on open ground.
	Start    motion.Vec   // the dog starts here, and the camera looks along +z
	Treats   []motion.Vec // the first are laid out; eaten treats come back at whichever are vacant
	PowerUps []motion.Vec // in the order of PowerUpKinds
	Stars    []motion.Vec // hiding places, of which a run uses one

	Prompts []Prompt

	// Version 2 of the format adds these.
	Models    []Model
	Things    []Thing
	Creatures []Creature
	Minds     []Mind
	Groups    []Group

	Translations []Translation

	// Only rules that have jobs get these.
	Zones  []Zone
	Mounds []Mound
	Toys   []Toy
	Gates  []Gate
	Script
}

// PropEye is an eye of a prop that stands still. It tells the camera where the scenery has a face.
type PropEye struct {
	At    motion.Vec
	Scale float64
}

// Prompt is a line of advice, shown while a player is near its place.
type Prompt struct {
	At     motion.Vec
	Radius float64
	Action string // the control whose button goes with it: move, camera, jump, zoomies, heel, shake, home or none
	Text   string
}

// Bare returns the level's name and look on open ground, with nothing in it.
func (l *Level) Bare() *Level {
	return &Level{
		Number: l.Number, Name: l.Name, Motto: l.Motto, Tune: l.Tune, OwnTune: l.OwnTune, Par: l.Par, Look: l.Look, Supplies: l.Supplies,
		Reach: MaxReach, Gravity: defaultGravity,
	}
}
