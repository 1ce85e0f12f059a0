package disk

import (
	"slices"

	"rudi-foodi/internal/input"
	"rudi-foodi/internal/save"
	"rudi-foodi/scene"
)

var progressFormat = jsonFormat(1, packProgress, unpackProgress)

type storedProgress struct {
	Reached    int               `json:"reached"`
	BestTicks  [save.Levels]int  `json:"best_ticks"`
	Checkpoint *storedCheckpoint `json:"checkpoint,omitempty"`
}

// storedCheckpoint is a scene.Setup without what only titles and scenarios use.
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

func packProgress(p save.Progress) storedProgress {
	return storedProgress{Reached: p.Reached, BestTicks: p.Best, Checkpoint: packCheckpoint(p.Checkpoint)}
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

func unpackProgress(stored storedProgress) (save.Progress, error) {
	progress := save.Progress{Reached: stored.Reached, Best: stored.BestTicks}
	if stored.Reached < 0 || stored.Reached > save.Levels || slices.Min(stored.BestTicks[:]) < 0 {
		return progress, errImpossible
	}
	c := stored.Checkpoint
	if c == nil {
		return progress, nil
	}
	const largestBonus = save.Levels // far more than a run earns
	if c.Bonus < 0 || c.Bonus > largestBonus || c.Totals.Ticks < 0 {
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
