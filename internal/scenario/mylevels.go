package scenario

import (
	"fmt"
	"os"

	"rudi-foodi/internal/mylevels"
	"rudi-foodi/internal/mylevels/levelpack"
)

func readMyLevels(f fields) (step, error) {
	path, err := field[string](f, "my_levels", "a folder's path in quotes")
	if err != nil {
		return step{}, err
	}
	path = locate(f.folder, path)
	if _, err := os.ReadDir(path); err != nil {
		return step{}, fmt.Errorf("my_levels: %w", err)
	}
	return step{start: func(r *Runner) {
		r.game.LevelFolder = stillFolder{mylevels.At(path).Scan(func() bool { return true })}
	}}, nil
}

// stillFolder is a game.LevelFolder that has been read once. It writes nothing, and opens nothing.
type stillFolder struct{ listing *levelpack.Listing }

func (f stillFolder) Listing() *levelpack.Listing { return f.listing }
func (stillFolder) New()                          {}
func (stillFolder) Arrivals() []levelpack.Arrival { return nil }
func (stillFolder) Show() (string, error)         { return "levels", nil }
