package rules

// Table is all that differs between sets and revisions. The simulation asks it, and never for a set's name.
type Table struct {
	LevelFormat int // the newest version of level files that can be played
}

var sets = [...]struct {
	name  string
	table Table
}{
	Classic:   {name: "classic"},
	Adventure: {name: "adventure"},
}

// Table returns the figures and switches of the rules.
func (r Rules) Table() Table {
	table := sets[r.Set].table
	table.LevelFormat = 1
	return table
}
