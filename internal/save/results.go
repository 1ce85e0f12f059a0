package save

import (
	"slices"

	"rudi-foodi/internal/sim/prizes"
)

// MostResults is how many editions of his own levels a profile remembers. The one improved longest ago makes room.
const MostResults = 2000

// LevelID tells one of a player's own levels from the others. Both parts are digests.
type LevelID struct {
	Title   string // of its file's name and its own, which outlast an edit
	Edition string // of its text, which outlasts a new name for the file
}

// Result is what a profile has achieved in one of the player's own levels.
type Result struct {
	LevelID
	Prizes prizes.Set
	Badge  bool
	Ticks  int // of the fastest job; 0 if there has been none
}

// Results are those of one profile. The nil pointer has none.
type Results struct{ All []Result }

// Of returns the result in a level. Prizes carry over from its other editions, but a time does not, as the way may
// have changed.
func (r *Results) Of(id LevelID) Result {
	found := Result{LevelID: id}
	if r == nil {
		return found
	}
	for _, each := range r.All {
		if each.Edition != id.Edition {
			each.Ticks = 0
		}
		if each.Edition == id.Edition || each.Title == id.Title {
			found = found.Best(each)
		}
	}
	return found
}

// Best returns the result with all that another adds to it.
func (r Result) Best(other Result) Result {
	r.Prizes, r.Badge = r.Prizes|other.Prizes, r.Badge || other.Badge
	if other.Ticks > 0 && (r.Ticks == 0 || other.Ticks < r.Ticks) {
		r.Ticks = other.Ticks
	}
	return r
}

// Keep adds to what has been achieved in one of the player's own levels.
func (p *Progress) Keep(result Result) {
	result = result.Best(p.Own.Of(result.LevelID))
	var all []Result
	if p.Own != nil {
		all = slices.DeleteFunc(slices.Clone(p.Own.All), func(r Result) bool { return r.LevelID == result.LevelID })
	}
	all = append(all, result)
	p.Own = &Results{all[max(0, len(all)-MostResults):]}
}
