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
		{"--update", "Pictures in", exitSuccess},
		{"", "Pictures in", exitSuccess},
		{"--size 200x100", "dog: wrong size", exitFailed},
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
	for _, name := range []string{"dog.png", "contact-sheet.png", "report.html"} {
		if _, err := os.Stat(filepath.Join(out, name)); err != nil {
			t.Error(err)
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
		{`{ shot = "a" }`, "--tolerance-share 101", "share tolerance"},
	} {
		out := filepath.Join(t.TempDir(), "out")
		got := invoke(append([]string{"shots", scenarioFile(t, "steps = ["+test.steps+"]"), "--out", out}, strings.Fields(test.flags)...)...)
		if _, absent := os.Stat(out); got.status != exitBadInput || !strings.Contains(got.errors, test.cause) || absent == nil {
			t.Errorf("%s %s: %+v; want status 2, %q and no folder", test.steps, test.flags, got, test.cause)
		}
	}
}
