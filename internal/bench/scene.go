package bench

import (
	_ "embed" // for the scenes' own levels

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/sim/motion"
)

const second = clock.StepsPerSecond // ticks

// What a dog has picked up in ordinary play.
const usualStacks, usualClones = 2, 12

// Scene is a part of the game to time. When more frames are wanted than it has, it starts again.
type Scene struct {
	Name         string
	everyLevel   bool // unless one is chosen
	players      int
	clones       int
	route        bool   // the built-in player plays the level, and is timed at several places on his way
	bare         bool   // on open ground, where the pack finds no treat to end the level with
	ownLevel     []byte // a level file that it is set in
	meteor       bool   // the star is taken at once, and lead counts from the strike
	change       bool   // the players come from the level before, and the frames lie round the change
	lead, frames int    // ticks before the first that is timed, and how many are
	debris       int    // pieces that take the place of the blast's own
	eye          motion.Vec
}

var (
	//go:embed levels/heap.toml
	heapLevel []byte
	//go:embed levels/crowd.toml
	crowdLevel []byte
)

// Scenes returns them all.
func Scenes() []Scene {
	return []Scene{
		{Name: "level", everyLevel: true, players: 1, clones: usualClones, route: true},
		{Name: "pack", players: 1, clones: 1000, bare: true, lead: 3 * second, frames: 10 * second, eye: motion.Vec{Y: 50, Z: -88}},
		{Name: "blast", players: 1, meteor: true, lead: second / 2, frames: second, debris: 100_000},
		{Name: "meteor", players: 1, clones: usualClones, meteor: true, frames: 3 * second},
		{Name: "fall", players: 1, clones: usualClones, meteor: true, lead: -2 * second, frames: 2*second - 1},
		{Name: "strike", players: 1, clones: usualClones, meteor: true, lead: -1, frames: 1},
		{Name: "split", players: 2, clones: usualClones / 2, route: true},
		{Name: "four", players: 4, clones: usualClones / 4, route: true},
		{Name: "heap", players: 1, ownLevel: heapLevel, lead: second, frames: 3 * second},
		{Name: "crowd", players: 1, ownLevel: crowdLevel, lead: 3 * second, frames: 10 * second},
		{Name: "change", players: 1, clones: usualClones, change: true, frames: second},
	}
}
