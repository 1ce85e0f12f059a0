package rules

// Corrections are the faults that a revision no longer has. The zero value is the first revision, with all of them.
type Corrections struct {
	FreesSideways    bool // a dog whose safe ground is covered comes back beside it, not on top of everything
	SafeGroundStays  bool // nobody is rescued onto ground that has burst or moved away
	LeavesDeadEnds   bool // a dog who keeps falling from a place off the course goes back to where he last ate
	ThrowsKeepLimit  bool // a spring or an updraft keeps the speed limit of the rough ground that he came from
	CatcherFindsAWay bool // he searches until he has a route, stops at a brink, and vaults where he cannot walk
	ScattersFairly   bool // where the floor has no room, a scattered pickup lies beside the course or is left out, and no star is on a trail
}

func correctionsOf(revision Revision) Corrections {
	since2 := revision >= 2
	return Corrections{
		FreesSideways: since2, SafeGroundStays: since2, LeavesDeadEnds: since2, ThrowsKeepLimit: since2, CatcherFindsAWay: since2,
		ScattersFairly: since2,
	}
}
