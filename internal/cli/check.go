package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"rudi-foodi/internal/mylevels/levelpack"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/text/fonts"
	"rudi-foodi/internal/userfile"
)

type checkCommand struct {
	Levels []string `arg:"" name:"level" help:"Level files, or packs as zips or folders."`
	Survey bool     `help:"Also play each level, and write a map of it."`
	Rules  string   `placeholder:"classic|adventure" help:"What --survey plays (default: classic for a file of version 1, and otherwise adventure)."`
	Out    string   `placeholder:"DIR" default:"." help:"Where --survey writes NAME-map.png."`
}

// Run is called by kong.
func (c *checkCommand) Run(console console) error {
	if _, err := (rulesFlag{c.Rules}).rulesFor(1); err != nil {
		return err
	}
	inspector := level.Inspector{Draws: fonts.Has}
	var failed, levels int
	for _, file := range c.Levels {
		check := c.checkLevel
		if levelpack.IsPack(file) {
			check = c.checkPack
		}
		bad, all, err := check(console, inspector, file)
		if err != nil {
			return err
		}
		failed, levels = failed+bad, levels+all
	}
	if failed > 0 {
		return badInput(fmt.Errorf("%d of %d levels have mistakes", failed, levels))
	}
	return nil
}

// checkLevel returns how many levels have mistakes, and how many there are, which is one.
func (c *checkCommand) checkLevel(console console, inspector level.Inspector, file string) (failed, levels int, err error) {
	checked, err := inspector.File(file)
	if !report(console, file, checked, err) {
		return 1, 1, nil
	}
	if !c.Survey {
		return 0, 1, nil
	}
	book, err := level.Load(file)
	if err != nil {
		return 1, 1, badInput(err)
	}
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) + "-map.png"
	if sound, err := c.survey(console, file, name, book, book.First()); !sound {
		return 1, 1, err
	}
	return 0, 1, nil
}

// checkPack is checkLevel for a zip or a folder. It surveys a pack only if that has no mistake, since the levels'
// numbers depend on which of them are left out.
func (c *checkCommand) checkPack(console console, inspector level.Inspector, pack string) (failed, levels int, err error) {
	files, err := levelpack.Read(pack)
	if err != nil {
		fmt.Fprintln(console.err, err)
		return 1, 1, nil
	}
	for _, sources := range [][]level.Source{files.Models, files.Levels} {
		for i := range sources {
			sources[i].Name = filepath.Join(pack, sources[i].Name)
		}
	}
	levels = len(files.Levels)
	if inspector, err = inspector.With(files.Models); err != nil {
		fmt.Fprint(console.err, userfile.Explain(err))
		return levels, levels, nil
	}
	for _, source := range files.Levels {
		if checked, err := inspector.Source(source); !report(console, source.Name, checked, err) {
			failed++
		}
	}
	if failed > 0 {
		return failed, levels, nil
	}
	whole, book := files.Expand(pack)
	if len(whole.Mistakes) > 0 { // such as two homes
		fmt.Fprint(console.err, userfile.Explain(errors.Join(whole.Mistakes...)))
		return levels, levels, nil
	}
	if c.Survey {
		failed, err = c.surveyPack(console, pack, whole, book)
	}
	return failed, levels, err
}

// report prints what checking a level found, and says whether it has no mistake. As a compiler's do, each remark starts
// with the file, and has the line below it.
func report(console console, file string, l level.Checked, mistakes error) bool {
	if mistakes != nil {
		fmt.Fprint(console.err, userfile.Explain(mistakes))
		return false
	}
	for _, warning := range l.Warnings {
		warning.Message = "warning: " + warning.Message
		fmt.Fprint(console.err, userfile.Explain(warning))
	}
	fmt.Fprintf(console.out, "%s: ok: level %d, %s: %d parts, %d solids; places for %d treats, %d power-ups, %d stars%s\n",
		file, l.Number, l.Name, len(l.Parts), len(l.Solids), len(l.Treats), len(l.PowerUps), len(l.Stars), additions(l.Level))
	return true
}

// additions counts what version 2 of the format adds.
func additions(l *level.Level) string {
	if l.Version == 1 {
		return ""
	}
	return fmt.Sprintf("; %d things, %d creatures, %d mounds, %d toys, %d rules, %d steps",
		len(l.Things), len(l.Creatures), len(l.Mounds), len(l.Toys), len(l.Rules), len(l.Job))
}
