package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rudi-foodi/internal/platform/window"
)

func TestShotsFailUntilTheirGoldensAreUpdated(t *testing.T) {
	out, golden := t.TempDir(), filepath.Join(t.TempDir(), "golden")
	script := scenarioFile(t, `empty = true`+"\n"+`steps = [{ wait = 30 }, { shot = "dog" }]`)
	for _, step := range []struct {
		flags, printed string
		status         int
	}{
		{"", "dog: no golden", exitFailed},
		{"--update", "dog: updated", exitSuccess},
		{"", "Pictures in", exitSuccess},
		{"--size 200x100", "dog: wrong size", exitFailed},
		{"--size 200x100 --update", "add --resize", exitFailed},
		{"--quality low", "% of pixels", exitFailed},
		{"--quality low --tolerance-spot 25 --tolerance-share 100", "Pictures in", exitSuccess},
	} {
		got := invoke(append([]string{"shots", script, "--out", out, "--golden", golden, "--size", "320x180"}, strings.Fields(step.flags)...)...)
		if strings.Contains(got.errors, window.ErrNoDisplay.Error()) {
			t.Skip("no display: make test provides one")
		}
		if got.status != step.status || !strings.Contains(got.out, step.printed) || !strings.Contains(got.errors, "[1/1] dog") {
			t.Fatalf("with %q: %+v; want status %d and %q", step.flags, got, step.status, step.printed)
		}
	}
	for _, name := range []string{"dog.png", "contact-sheet.png", "report.html", "results.json", "junit.xml"} {
		if _, err := os.Stat(filepath.Join(out, name)); err != nil {
			t.Error(err)
		}
	}
}

func TestAScenarioSetsHowItsShotsAreTakenAndAFlagWins(t *testing.T) {
	out, golden := t.TempDir(), t.TempDir()
	script := scenarioFile(t, `
		empty = true
		size = "96x64"
		quality = "low"
		tolerance = { spot = 25, share = 100 }
		steps = [{ wait = 30 }, { shot = "dog" }, { shot = "other" }]`)
	for _, step := range []struct{ flags, printed string }{
		{"--update", "dog: updated: there was no golden\nPictures in " + out + ": 1\n"},
		{"--size 96x64 --quality low", "dog: identical"},
		{"--size 64x64", "the golden is 96x64 and the picture 64x64"},
		{"--quality medium", "dog: similar"},
		{"--quality medium --tolerance-share 1", "dog: differs"},
	} {
		got := invoke(append([]string{"shots", script, "--out", out, "--golden", golden, "--only", "D*"}, strings.Fields(step.flags)...)...)
		if strings.Contains(got.errors, window.ErrNoDisplay.Error()) {
			t.Skip("no display: make test provides one")
		}
		if printed := got.out + got.errors; !strings.Contains(printed, step.printed) || strings.Contains(printed, "other") {
			t.Errorf("with %q: %+v; want %q, and nothing of the other shot", step.flags, got, step.printed)
		}
	}
}

func TestBadShotsAreRefusedBeforeAnythingIsWritten(t *testing.T) {
	for _, test := range []struct{ steps, flags, cause string }{
		{`{ shot = "../up" }`, "", `play.toml: the shot name "../up" must be a plain file name`},
		{`{ shot = "a" }, { shot = "A" }`, "", "used twice"},
		{`{ wait = 1 }`, "", "nothing to draw"},
		{`{ shot = "a" }`, "--size 0x0", "not a size"},
		{`{ shot = "a" }`, "--size 99999x720", "not a size"},
		{`{ shot = "a" }`, "--size big", "not a size"},
		{`{ shot = "a" }`, "--quality ultra", "--quality"},
		{`{ shot = "a" }`, "--update", "needs --golden"},
		{`{ shot = "a" }`, "--only b*", `"b*" matches no shot`},
		{`{ shot = "a" }`, "--only [a", "syntax error in pattern"},
		{`{ shot = "a" }`, "--resize", "need --update"},
		{`{ shot = "a" }`, "--tolerance-mean 256", "mean tolerance"},
		{`{ shot = "a" }`, "--tolerance-share 101", "share tolerance"},
	} {
		out := filepath.Join(t.TempDir(), "out")
		got := invoke(append([]string{"shots", scenarioFile(t, "steps = ["+test.steps+"]"), "--out", out}, strings.Fields(test.flags)...)...)
		if _, absent := os.Stat(out); got.status != exitBadInput || !strings.Contains(got.errors, test.cause) || absent == nil {
			t.Errorf("%s %s: %+v; want status 2, %q and no folder", test.steps, test.flags, got, test.cause)
		}
	}
}
