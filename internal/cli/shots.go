package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"rudi-foodi/internal/scenario"
	"rudi-foodi/internal/screenshot"
	"rudi-foodi/internal/screenshot/golden"
	"rudi-foodi/internal/settings"
)

// The size, the quality and the tolerances are nil unless given, as only then do they replace a scenario's own.
type shotsCommand struct {
	Scenarios []string          `arg:"" name:"scenario" help:"The scenario files."`
	Out       string            `required:"" placeholder:"DIR" help:"Write NAME.png for every shot here, and a contact sheet."`
	Only      []string          `placeholder:"GLOB" help:"Take only the shots whose names match, such as 'level-0*'."`
	Golden    string            `placeholder:"DIR" help:"Compare with the pictures here, and fail if any differs or is missing. Also writes report.html, results.json and junit.xml."`
	Update    bool              `help:"Write the goldens that fail or are missing."`
	Resize    bool              `help:"Let --update change the size of a golden."`
	Prune     bool              `help:"Let --update delete the goldens that have no shot in these scenarios."`
	Size      *scenario.Size    `placeholder:"WxH" help:"The size of the pictures, in pixels (default: the scenario's, or 1280x720)."`
	Quality   *settings.Quality `placeholder:"PRESET" help:"low, medium or high (default: the scenario's, or medium)."`

	Tolerance struct {
		Color *int     `placeholder:"${color}" help:"A pixel differs when a channel is off by more than this, of 255."`
		Spot  *int     `placeholder:"${spot}" help:"How many pixels in any square of 5×5 may be off by more than twice that."`
		Share *float64 `placeholder:"${share}" help:"How many pixels may differ in all, in percent."`
		Mean  *float64 `placeholder:"${mean}" help:"How far the color may shift over the whole picture, of 255."`
	} `embed:"" prefix:"tolerance-"`
}

// toleranceDefaults fills in the tags above.
func toleranceDefaults() kong.Vars {
	t := golden.DefaultTolerance()
	return kong.Vars{"color": fmt.Sprint(t.Color), "spot": fmt.Sprint(t.Spot), "share": fmt.Sprint(t.Share), "mean": fmt.Sprint(t.Mean)}
}

// Run is called by kong.
func (c *shotsCommand) Run(console console) error {
	album := golden.Album{Out: c.Out, Golden: c.Golden, Update: c.Update, Resize: c.Resize, Prune: c.Prune, Only: c.Only}
	files, names, err := c.load()
	for _, file := range files {
		album.Inputs = append(album.Inputs, file.Files...)
	}
	if err == nil {
		err = album.Prepare(names)
	}
	if err != nil {
		return badInput(err)
	}
	taken, total := 0, len(album.Only.Pick(names))
	screenshot.Run(files, &album, func(result golden.Result) {
		taken++
		fmt.Fprintf(console.err, "[%d/%d] %s: %s\n", taken, total, result.Name, result.Verdict)
	})
	summary, err := album.Finish()
	printSummary(console, summary)
	if failures := summary.Failures(); len(failures) > 0 {
		return errors.Join(err, shotsFailed(failures, total, &album))
	}
	if err == nil {
		fmt.Fprintf(console.out, "Pictures in %s: %d\n", c.Out, total)
	}
	return err
}

func printSummary(console console, summary *golden.Summary) {
	for _, result := range summary.Results {
		if result.Verdict.Failed() || result.Verdict == golden.Updated {
			fmt.Fprintln(console.out, result)
		}
	}
	for _, name := range summary.Pruned {
		fmt.Fprintf(console.out, "%s: deleted: the golden had no shot\n", name)
	}
	if len(summary.Orphans) > 0 {
		fmt.Fprintf(console.err, "These goldens have no shot: %s\n", strings.Join(summary.Orphans, ", "))
	}
}

// shotsFailed words the run's last line. A shot that was never drawn matters more than one that differs.
func shotsFailed(failures []golden.Result, total int, album *golden.Album) error {
	reason := "see " + album.ReportPath()
	for _, failure := range failures {
		if failure.Verdict == golden.NotDrawn {
			reason = failure.String()
			break
		}
	}
	return fmt.Errorf("%d of %d pictures failed: %s", len(failures), total, reason)
}

// load reads every scenario before any is played, so that a mistake in the last is found at once.
func (c *shotsCommand) load() (files []*scenario.Scenario, names []string, err error) {
	for _, path := range c.Scenarios {
		script, err := scenario.Load(path)
		if err != nil {
			return nil, nil, err
		}
		script.Size = *cmp.Or(c.Size, &script.Size)
		script.Settings.Quality = *cmp.Or(c.Quality, &script.Settings.Quality)
		script.Tolerance = golden.Overrides(c.Tolerance).Over(script.Tolerance)
		if err := script.Tolerance.Tolerance().Validate(); err != nil {
			return nil, nil, err
		}
		files, names = append(files, script), append(names, script.Shots()...)
		if err := golden.CheckNames(names); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	if len(names) == 0 {
		return nil, nil, errors.New(`there is nothing to draw: add a step such as { shot = "name" }`)
	}
	return files, names, nil
}
