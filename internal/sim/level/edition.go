package level

import "rudi-foodi/internal/sim/rules"

// edition says how files are read and expanded. A change that would expand an existing file differently must ask its
// rules first, so that the levels inside a replay stay as they were recorded.
type edition struct {
	set      rules.Set
	revision rules.Revision
	rules    rules.Table
	recorded bool // the files come from a replay, and may name a tune that has since been renamed
}

// current reads the files of a new run.
var current = edition{}.under(rules.Classic)

// under returns the edition that expands the same files for a set of rules.
func (e edition) under(set rules.Set) edition {
	e.set, e.rules = set, rules.Rules{Set: set, Revision: e.revision}.Table()
	return e
}
