package rules

// Table is all that differs between sets and revisions. The simulation asks it, and never for a set's name.
type Table struct {
	Corrections

	Moves         MoveSet
	Pack          Formation
	FreshStart    bool // every level starts from no stacks and no clones, and gives no bonus
	GentleCatch   bool // the catcher is slower than a trot, and being caught costs only a trip back
	LeadingCamera bool // it looks ahead and down, and comes round behind a dog who stands
	LevelFormat   int  // the newest version of level files that can be played
	ClassicCourse bool // a level's classic table replaces its start, pickups and prompts
	SolidThings   bool // loose things stop and bear dogs, and are in the hash
	Jobs          bool // levels bring their jobs, rules, mounds, toys and gates, and prizes are won
	MeteorMends   bool // the star earns a badge, and after the blast the level is back as it was
	WholeEnding   bool // the last level ends with the thrown star and then the fly-away, on every difficulty

	CreaturesMatter bool // heavy ones stop a dog, and all are in the hash; otherwise they are only to look at
}

// MoveSet is how a dog moves, and what his buttons do.
type MoveSet uint8

// The sets of moves.
const (
	OriginalMoves MoveSet = iota // stacks without end, zoomies as a toggle, heel, shake off and send home
	DogMoves                     // those of package moves
)

// Formation is how clones follow their dog.
type Formation uint8

// The formations.
const (
	Rings   Formation = iota // they circle him at his height, and take whatever they touch
	Runners                  // they run behind him: see package pack
)

var sets = [...]struct {
	name  string
	table Table
}{
	Classic: {name: "classic", table: Table{ClassicCourse: true}},
	Adventure: {name: "adventure", table: Table{
		Moves: DogMoves, Pack: Runners, FreshStart: true, GentleCatch: true, LeadingCamera: true,
		Jobs: true, SolidThings: true, CreaturesMatter: true, MeteorMends: true, WholeEnding: true,
	}},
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
