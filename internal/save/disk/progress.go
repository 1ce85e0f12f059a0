package disk

import (
	"rudi-foodi/clones"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/replay"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// Version 2 added Adventure and the profiles.
var progressFormat = jsonFormat(2, packProfiles, unpackProfiles)

// storedProfiles has the first profile where version 1 had its only one.
type storedProfiles struct {
	storedProgress
	Others  [save.ProfileCount - 1]storedProgress `json:"other_profiles,omitzero"`
	Current int                                   `json:"current_profile,omitzero"`
}

type storedProgress struct {
	Reached    int               `json:"reached"`
	BestTicks  [save.Levels]int  `json:"best_ticks"`
	Checkpoint *storedCheckpoint `json:"checkpoint,omitempty"`

	RunSlowed  bool              `json:"run_slowed,omitzero"`
	BestSlowed [save.Levels]bool `json:"best_slowed,omitzero"`

	Last   rules.Set  `json:"played_last,omitzero"`
	Place  int        `json:"adventure_level,omitzero"`
	Prizes prizes.Won `json:"prizes,omitzero"`
	Outfit []string   `json:"outfit,omitempty"`

	JobBest  [save.Levels]int `json:"job_best_ticks,omitzero"`
	Bookmark []byte           `json:"bookmark,omitempty"` // a replay without its levels

	Own      []storedResult `json:"my_levels,omitempty"`
	OwnPlace storedLevelID  `json:"my_level,omitzero"`
}

type storedLevelID struct {
	Title   string `json:"title"`
	Edition string `json:"edition"`
}

type storedResult struct {
	storedLevelID
	Prizes prizes.Set `json:"prizes,omitzero"`
	Badge  bool       `json:"badge,omitzero"`
	Ticks  int        `json:"best_ticks,omitzero"`
}

// storedCheckpoint is a scene.Setup of Classic without what only titles and scenarios use.
type storedCheckpoint struct {
	Seed       int64                   `json:"seed"`
	Level      int                     `json:"level"`
	Difficulty storedDifficulty        `json:"difficulty"`
	Single     bool                    `json:"single"`
	NoSpin     bool                    `json:"no_spin"`
	Seats      [input.Seats]storedSeat `json:"seats"`
	Bonus      float64                 `json:"bonus"`
	Dancing    bool                    `json:"dancing"`
	Totals     storedTotals            `json:"totals"`
}

// The seats and totals convert to and from the scene's types, so a field added there does not build until it is stored.
type (
	storedSeat struct {
		Playing    bool `json:"playing"`
		Stacks     int  `json:"stacks"`
		Clones     int  `json:"clones"`
		CloneFlown bool `json:"clone_flown"`
		Eaten      int  `json:"eaten"`
	}
	storedTotals struct {
		Ticks    int  `json:"ticks"`
		Treats   int  `json:"treats"`
		PowerUps int  `json:"power_ups"`
		Meteors  int  `json:"meteors"`
		Catches  int  `json:"catches"`
		CoOp     bool `json:"co_op"`

		FirstLevel int              `json:"first_level"`
		Easiest    scene.Difficulty `json:"easiest"`
	}
)

func packProfiles(profiles save.Profiles) storedProfiles {
	stored := storedProfiles{storedProgress: packProgress(profiles.All[0]), Current: profiles.Current}
	for i, other := range profiles.All[1:] {
		stored.Others[i] = packProgress(other)
	}
	return stored
}

func unpackProfiles(stored storedProfiles) (profiles save.Profiles, err error) {
	if stored.Current < 0 || stored.Current >= save.ProfileCount {
		return profiles, errImpossible
	}
	profiles.Current = stored.Current
	for i, each := range append([]storedProgress{stored.storedProgress}, stored.Others[:]...) {
		if profiles.All[i], err = unpackProgress(each); err != nil {
			break
		}
	}
	return profiles, err
}

func packProgress(p save.Progress) storedProgress {
	return storedProgress{
		Reached: p.Reached, BestTicks: p.Best, Checkpoint: packCheckpoint(p.Checkpoint), RunSlowed: p.RunSlowed, BestSlowed: p.BestSlowed,
		Last: p.Last, Place: p.Place, Prizes: p.Prizes, Outfit: p.Outfit.IDs(), JobBest: p.JobBest, Bookmark: packBookmark(p.Bookmark),
		Own: packResults(p.Own), OwnPlace: storedLevelID(p.OwnPlace),
	}
}

func packBookmark(bookmark *replay.Recording) (file []byte) {
	if bookmark != nil {
		file, _ = bookmark.Encode() // without it, the job starts afresh
	}
	return file
}

func packResults(results *save.Results) (stored []storedResult) {
	if results != nil {
		for _, r := range results.All {
			stored = append(stored, storedResult{storedLevelID(r.LevelID), r.Prizes, r.Badge, r.Ticks})
		}
	}
	return stored
}

func unpackResults(stored []storedResult) (*save.Results, error) {
	if len(stored) == 0 {
		return nil, nil
	}
	var results save.Results
	for _, r := range stored {
		if r.Prizes&^prizes.All != 0 || !areCounts(r.Ticks) {
			return nil, errImpossible
		}
		results.All = append(results.All, save.Result{LevelID: save.LevelID(r.storedLevelID), Prizes: r.Prizes, Badge: r.Badge, Ticks: r.Ticks})
	}
	return &results, nil
}

func packCheckpoint(s *scene.Setup) *storedCheckpoint {
	if s == nil {
		return nil
	}
	c := &storedCheckpoint{
		Seed: s.Seed, Level: s.Level, Difficulty: storedDifficulty(s.Difficulty), Single: s.Single, NoSpin: s.NoSpin,
		Bonus: s.Bonus, Dancing: s.Dancing, Totals: storedTotals(s.Totals),
	}
	for i, seat := range s.Seats {
		c.Seats[i] = storedSeat(seat)
	}
	return c
}

// possible reports whether a run could have come to the checkpoint.
func (c *storedCheckpoint) possible() bool {
	const largestBonus, mostStacks = save.Levels, 100_000 // far more than a run earns
	for _, seat := range c.Seats {
		if !areCounts(seat.Stacks, seat.Clones, seat.Eaten) || seat.Stacks > mostStacks || seat.Clones > clones.Most {
			return false
		}
	}
	t := c.Totals
	return save.IsLevel(c.Level) && c.Bonus >= 0 && c.Bonus <= largestBonus && int(t.Easiest) < scene.Difficulties &&
		(t.FirstLevel == 0 || save.IsLevel(t.FirstLevel)) && areCounts(t.Ticks, t.Treats, t.PowerUps, t.Meteors, t.Catches)
}

func unpackProgress(stored storedProgress) (save.Progress, error) {
	progress := save.Progress{Reached: stored.Reached, Best: stored.BestTicks, Last: stored.Last, Place: stored.Place}
	progress.RunSlowed, progress.BestSlowed = stored.RunSlowed, stored.BestSlowed
	progress.Prizes.Merge(stored.Prizes)
	progress.Outfit, _ = outfit.Parse(stored.Outfit)      // an unknown hat is no reason to lose the prizes
	progress.Bookmark, _ = replay.Decode(stored.Bookmark) // nor is a damaged bookmark
	progress.JobBest = stored.JobBest
	if stored.Reached < 0 || stored.Reached > save.Levels || !areCounts(stored.BestTicks[:]...) || !areCounts(stored.JobBest[:]...) ||
		progress.Prizes != stored.Prizes || stored.Place != 0 && !level.BuiltIn().Has(stored.Place) {
		return progress, errImpossible
	}
	own, err := unpackResults(stored.Own)
	progress.Own, progress.OwnPlace = own, save.LevelID(stored.OwnPlace)
	c := stored.Checkpoint
	if err != nil || c == nil {
		return progress, err
	}
	if !c.possible() {
		return progress, errImpossible
	}
	progress.Checkpoint = &scene.Setup{
		Seed: c.Seed, Level: c.Level, Difficulty: scene.Difficulty(c.Difficulty), Single: c.Single, NoSpin: c.NoSpin,
		Bonus: c.Bonus, Dancing: c.Dancing, Totals: scene.Totals(c.Totals),
	}
	for i, seat := range c.Seats {
		progress.Checkpoint.Seats[i] = scene.Seat(seat)
	}
	return progress, nil
}
