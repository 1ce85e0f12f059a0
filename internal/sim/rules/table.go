package rules

// Table is all that differs between sets and revisions. The simulation asks it, and never for a set's name.
type Table struct {
	Corrections

	LevelFormat int  // the newest version of level files that can be played
	SolidThings bool // loose things stop and bear dogs, and are in the hash
	Jobs        bool // levels bring their jobs, rules, mounds, toys and gates, and prizes are won
}

var sets = [...]struct {
	name  string
	table Table
}{
	Classic:   {name: "classic"},
	Adventure: {name: "adventure", table: Table{Jobs: true, SolidThings: true}},
}

// Table returns the figures and switches of the rules.
func (r Rules) Table() Table {
	table := sets[r.Set].table
	table.Corrections = correctionsOf(r.Pinned().Revision)
	table.LevelFormat = 2
	if r.Revision == First {
		table.LevelFormat = 1
	}
	return table
}
