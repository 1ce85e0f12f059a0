package save

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// The limits of the records.
const (
	Places     = 20 // on each board
	NameLength = 18 // characters
)

// Board is a kind of run. Runs rank only against their own kind.
type Board struct {
	Set        rules.Set
	Difficulty scene.Difficulty
	Meteor     bool // a meteor skipped a level
	Together   bool // more than one player took part
}

// Record is a whole run.
type Record struct {
	Board
	Revision rules.Revision // of the rules; runs of all revisions share a board
	Name     string
	Ticks    int
	Slowed   bool   // the game speed was lowered for some of it
	Replay   string // the name under which its replay is kept, or empty
}

// Records holds every board.
type Records struct {
	All      []Record // fastest first; of equal times, the older first
	LastName string   // the name entered last, to offer again
}

// On returns one board's records, fastest first.
func (r Records) On(board Board) []Record {
	return slices.DeleteFunc(slices.Clone(r.All), func(record Record) bool { return record.Board != board })
}

// Place returns the place, from 1, that a run would take on a board, or 0 if it is too slow for one.
func (r Records) Place(board Board, ticks int) int {
	place := 1
	for _, record := range r.All {
		if record.Board == board && record.Ticks <= ticks {
			place++
		}
	}
	if place > Places {
		return 0
	}
	return place
}

// Add ranks a record under its cleaned name. It returns those that no longer have a place, which may be record itself.
func (r *Records) Add(record Record) (dropped []Record) {
	record.Name = CleanName(record.Name)
	r.LastName = record.Name
	ranked := append(slices.Clone(r.All), record)
	slices.SortStableFunc(ranked, func(a, b Record) int { return a.Ticks - b.Ticks })
	r.All = nil
	taken := map[Board]int{}
	for _, each := range ranked {
		taken[each.Board]++
		if taken[each.Board] > Places {
			dropped = append(dropped, each)
		} else {
			r.All = append(r.All, each)
		}
	}
	return dropped
}

// Rename gives a record another name, if it still has a place. Of twins, the newer is meant.
func (r *Records) Rename(record Record, name string) {
	r.LastName, r.All = CleanName(name), slices.Clone(r.All)
	for i, each := range slices.Backward(r.All) {
		if each == record {
			r.All[i].Name = r.LastName
			return
		}
	}
}

// CleanName returns a name as it is kept: accents joined to their letters, nothing unprintable, no space at either
// end, and at most NameLength characters.
func CleanName(name string) string {
	letters := slices.DeleteFunc([]rune(name), func(r rune) bool { return !unicode.IsPrint(r) })
	letters = []rune(norm.NFC.String(strings.TrimSpace(string(letters))))
	return strings.TrimSpace(string(letters[:min(len(letters), NameLength)]))
}
