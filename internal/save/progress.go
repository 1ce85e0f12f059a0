package save

import (
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// Levels is how many levels have progress. A level from a file has none.
const Levels = level.Count

// IsLevel reports whether level is the number of a level that has progress.
func IsLevel(level int) bool { return level >= 1 && level <= Levels }

// ProfileCount is how many players can each keep a Progress of their own. They share the settings, records and ghosts.
const ProfileCount = 3

// Profiles is everybody's progress.
type Profiles struct {
	All     [ProfileCount]Progress
	Current int // whose turn it is
}

// Progress is how far one player has come.
type Progress struct {
	Last   rules.Set // that was played last
	Outfit outfit.Outfit

	// In Adventure.
	Prizes   prizes.Won
	Place    int               // the number of the level entered last; 0 before the first
	Bookmark *replay.Recording // of the job that was left unfinished, or nil; never changed once it is set
	JobBest  [Levels]int       // ticks of the fastest repeat of each job; 0 if there has been none

	// In the player's own levels.
	Own      *Results // or nil; never changed once it is set
	OwnPlace LevelID  // entered last, unless one of the game's own has been since

	// In Classic.
	Checkpoint *scene.Setup // where Continue starts, or nil; never changed once it is set
	Reached    int          // the highest level begun; 0 before the first run
	Best       [Levels]int  // ticks of the fastest finish, from level 1 on; 0 if there has been none

	// Whether the game speed was lowered.
	RunSlowed  bool // on the way to the Checkpoint
	BestSlowed [Levels]bool
}

// Won returns the prizes with which Adventure starts. Whatever level Classic has reached is open there too.
func (p Progress) Won() prizes.Won {
	p.Prizes.Unlock(p.Reached)
	return p.Prizes
}

// Reach opens the levels up to this one.
func (p *Progress) Reach(level int) {
	if IsLevel(level) {
		p.Reached = max(p.Reached, level)
	}
}

// Finish keeps a level's time if it is the best yet.
func (p *Progress) Finish(level, ticks int) { keepBest(&p.Best, level, ticks) }

// FinishJob is Finish for Adventure.
func (p *Progress) FinishJob(level, ticks int) { keepBest(&p.JobBest, level, ticks) }

func keepBest(best *[Levels]int, level, ticks int) {
	if IsLevel(level) && ticks > 0 && (best[level-1] == 0 || ticks < best[level-1]) {
		best[level-1] = ticks
	}
}
