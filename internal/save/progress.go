package save

import (
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/scene"
)

// Levels is how many levels have progress. A level from a file has none.
const Levels = level.Count

// IsLevel reports whether level is the number of a level that has progress.
func IsLevel(level int) bool { return level >= 1 && level <= Levels }

// Progress is how far the player has come.
type Progress struct {
	Checkpoint *scene.Setup // where Continue starts, or nil; never changed once it is set
	Reached    int          // the highest level begun; 0 before the first run
	Best       [Levels]int  // ticks of the fastest finish, from level 1 on; 0 if there has been none
}

// Reach opens the levels up to this one.
func (p *Progress) Reach(level int) {
	if IsLevel(level) {
		p.Reached = max(p.Reached, level)
	}
}

// Finish keeps a level's time if it is the best yet.
func (p *Progress) Finish(level, ticks int) {
	if IsLevel(level) && ticks > 0 && (p.Best[level-1] == 0 || ticks < p.Best[level-1]) {
		p.Best[level-1] = ticks
	}
}
