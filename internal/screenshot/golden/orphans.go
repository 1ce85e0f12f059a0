package golden

import (
	"os"
	"slices"
	"strings"
)

// orphans returns the goldens that belong to none of the shots, as far as the filter picks them.
func (a *Album) orphans(shots []string) (names []string) {
	files, _ := os.ReadDir(a.Golden) // if the folder cannot be read, every shot will say so
	for _, file := range files {
		name, isPicture := strings.CutSuffix(file.Name(), pictureEnding)
		// Where file names ignore letter case, a golden in another case is still the shot's.
		hasShot := slices.ContainsFunc(shots, func(shot string) bool { return strings.EqualFold(shot, name) })
		if isPicture && !file.IsDir() && !hasShot && a.Only.Matches(name) {
			names = append(names, name)
		}
	}
	return names
}

func (a *Album) prune() error {
	for _, name := range a.summary.Orphans {
		if err := remove(a.Golden, name+pictureEnding); err != nil {
			return err
		}
	}
	a.summary.Orphans, a.summary.Pruned = nil, a.summary.Orphans
	return nil
}
