package disk

import (
	"rudi-foodi/clones"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/prizes"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/scene"
)

// Version 2 added the checkpoint's rules.
var progressFormat = jsonFormat(2, packProgress, unpackProgress)

type storedProgress struct {
	Reached    int               `json:"reached"`
	BestTicks  [save.Levels]int  `json:"best_ticks"`
	Checkpoint *storedCheckpoint `json:"checkpoint,omitempty"`
}

// storedCheckpoint is a scene.Setup without what only titles and scenarios use.
type storedCheckpoint struct {
	Rules      rules.Set               `json:"rules"` // it goes on under their newest revision
	Seed       int64                   `json:"seed"`
	Level      int                     `json:"level"`
	Difficulty storedDifficulty        `json:"difficulty"`
	Single     bool                    `json:"single"`
	NoSpin     bool                    `json:"no_spin"`
	Seats      [input.Seats]storedSeat `json:"seats"`
	Bonus      float64                 `json:"bonus"`
	Dancing    bool                    `json:"dancing"`
	Totals     storedTotals            `json:"totals"`
	Prizes     prizes.Won              `json:"prizes,omitzero"`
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

func packProgress(p save.Progress) storedProgress {
	return storedProgress{Reached: p.Reached, BestTicks: p.Best, Checkpoint: packCheckpoint(p.Checkpoint)}
}

func packCheckpoint(s *scene.Setup) *storedCheckpoint {
	if s == nil {
		return nil
	}
	c := &storedCheckpoint{
		Rules: s.Rules.Set, Seed: s.Seed, Level: s.Level, Difficulty: storedDifficulty(s.Difficulty), Single: s.Single, NoSpin: s.NoSpin,
		Bonus: s.Bonus, Dancing: s.Dancing, Totals: storedTotals(s.Totals), Prizes: s.Prizes,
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
	return level.BuiltIn().Has(c.Level) && c.Bonus >= 0 && c.Bonus <= largestBonus && int(t.Easiest) < scene.Difficulties &&
		(t.FirstLevel == 0 || level.BuiltIn().Has(t.FirstLevel)) && areCounts(t.Ticks, t.Treats, t.PowerUps, t.Meteors, t.Catches)
}

func unpackProgress(stored storedProgress) (save.Progress, error) {
	progress := save.Progress{Reached: stored.Reached, Best: stored.BestTicks}
	if stored.Reached < 0 || stored.Reached > save.Levels || !areCounts(stored.BestTicks[:]...) {
		return progress, errImpossible
	}
	c := stored.Checkpoint
	if c == nil {
		return progress, nil
	}
	if !c.possible() {
		return progress, errImpossible
	}
	progress.Checkpoint = &scene.Setup{
		Rules: rules.Rules{Set: c.Rules}, Seed: c.Seed, Level: c.Level, Difficulty: scene.Difficulty(c.Difficulty), Single: c.Single, NoSpin: c.NoSpin,
		Bonus: c.Bonus, Dancing: c.Dancing, Totals: scene.Totals(c.Totals), Prizes: c.Prizes,
	}
	for i, seat := range c.Seats {
		progress.Checkpoint.Seats[i] = scene.Seat(seat)
	}
	return progress, nil
}
