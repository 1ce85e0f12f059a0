package cli

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"rudi-foodi/internal/scenario"
	"rudi-foodi/internal/screenshot"
	"rudi-foodi/internal/screenshot/golden"
	"rudi-foodi/internal/settings"
)

type shotsCommand struct {
	Scenarios []string         `arg:"" name:"scenario" help:"The scenario files."`
	Out       string           `required:"" placeholder:"DIR" help:"Write NAME.png for every shot here, and a contact sheet."`
	Golden    string           `placeholder:"DIR" help:"Compare with the pictures here, write report.html, and fail if any differs or is missing."`
	Update    bool             `help:"Write the goldens instead of failing."`
	Size      pictureSize      `default:"1280x720" help:"The size of the pictures, in pixels."`
	Quality   settings.Quality `default:"medium" help:"The quality preset: low, medium or high."`

	Tolerance struct {
		Color int     `default:"${color}" help:"A pixel differs when a channel is off by more than this, of 255."`
		Spot  int     `default:"${spot}" help:"How many pixels in any square of 5×5 may be off by more than twice that."`
		Share float64 `default:"${share}" help:"How many pixels may differ in all, in percent."`
	} `embed:"" prefix:"tolerance-"`
}

// toleranceDefaults fills in the tags above.
func toleranceDefaults() kong.Vars {
	t := golden.DefaultTolerance()
	return kong.Vars{"color": fmt.Sprint(t.Color), "spot": fmt.Sprint(t.Spot), "share": fmt.Sprint(t.Share)}
}

// Run is called by kong.
func (c *shotsCommand) Run(console console) error {
	album := golden.Album{Out: c.Out, Golden: c.Golden, Update: c.Update, Tolerance: golden.Tolerance(c.Tolerance)}
	scripts, names, err := c.load()
	if err == nil {
		err = album.Prepare(names)
	}
	if err != nil {
		return badInput(err)
	}
	taken := 0
	develop := func(name string, picture *image.RGBA) error {
		result, err := album.Add(name, picture)
		taken++
		fmt.Fprintf(console.err, "[%d/%d] %s: %s\n", taken, len(names), name, result.Verdict)
		return err
	}
	for _, script := range scripts {
		if err := screenshot.Shoot(script, image.Point(c.Size), develop); err != nil {
			return err
		}
	}
	failures, err := album.Finish()
	if err != nil {
		return err
	}
	for _, failure := range failures {
		fmt.Fprintln(console.out, failure)
	}
	if len(failures) > 0 {
		return fmt.Errorf("%d of %d pictures failed: see %s", len(failures), taken, album.ReportPath())
	}
	fmt.Fprintf(console.out, "Pictures in %s: %d\n", c.Out, taken)
	return nil
}

// load reads every scenario before any is played, so that a mistake in the last is found at once.
func (c *shotsCommand) load() (scripts []*scenario.Scenario, names []string, err error) {
	for _, path := range c.Scenarios {
		script, err := scenario.Load(path)
		if err != nil {
			return nil, nil, err
		}
		script.Settings.Quality = c.Quality
		scripts, names = append(scripts, script), append(names, script.Shots()...)
		if err := golden.CheckNames(names); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	if len(names) == 0 {
		return nil, nil, errors.New(`there is nothing to draw: add a step such as { shot = "name" }`)
	}
	return scripts, names, nil
}

// pictureSize is a size given as WIDTHxHEIGHT.
type pictureSize image.Point

// UnmarshalText is called by kong.
func (s *pictureSize) UnmarshalText(text []byte) error {
	const least, most = 16, 8192 // pixels a side
	across, down, _ := strings.Cut(strings.ToLower(string(text)), "x")
	width, badWidth := strconv.Atoi(across)
	height, badHeight := strconv.Atoi(down)
	if badWidth != nil || badHeight != nil || min(width, height) < least || max(width, height) > most {
		return fmt.Errorf("%q is not a size such as 1280x720, with sides from %d to %d", text, least, most)
	}
	*s = pictureSize{width, height}
	return nil
}
