package cli

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"

	"rudi-foodi/internal/autoplay/survey"
	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
	"rudi-foodi/internal/userfile"
)

func (c *checkCommand) surveyPack(console console, pack string, whole *levelpack.Pack, book *level.Book) (failed int, err error) {
	_, sources := book.Sources()
	for i, l := range whole.Levels {
		name := fmt.Sprintf("%s-%d-map.png", levelpack.Stem(levelpack.ShownName(pack)), l.Number)
		sound, err := c.survey(console, sources[i].Name, name, book, l.Number)
		if err != nil {
			return failed, err
		}
		if !sound {
			failed++
		}
	}
	return failed, nil
}

// survey plays a level and writes its map, and says whether it has no fault.
func (c *checkCommand) survey(console console, file, mapName string, book *level.Book, number int) (bool, error) {
	if number == level.Home {
		fmt.Fprintf(console.err, "%s: warning: home has no goal, so it is not surveyed\n", file)
		return true, nil
	}
	set, _ := level.RulesFor(number, c.Rules) // Run has checked the name
	if c.Rules == "" && book.Level(number).Version > 1 {
		set = rules.Adventure
	}
	found := survey.Of(book, number, set)
	for _, warning := range found.Warnings {
		fmt.Fprintf(console.err, "%s: warning: %s\n", file, warning.Words)
	}
	for _, fault := range found.Faults {
		fmt.Fprintf(console.err, "%s: %s\n", file, fault.Words)
	}
	path := filepath.Join(c.Out, mapName)
	if err := userfile.RefuseOverwrite(path, c.Levels...); err != nil {
		return false, badInput(err)
	}
	outcome := "finished in"
	if !found.Play.Finished {
		outcome = "gave up after"
	}
	if err := writeMap(path, found); err != nil {
		return false, err
	}
	fmt.Fprintf(console.out, "%s: survey in %v: Rudi %s %.0f s, with %d treats and %d rescues; the map is %s\n",
		file, set, outcome, found.Play.Seconds, found.Play.Treats, len(found.Play.Rescues), path)
	return len(found.Faults) == 0, nil
}

func writeMap(path string, found *survey.Survey) error {
	picture, err := found.Map()
	if err != nil {
		return err
	}
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o644)
}
