package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOpeningWhatCannotBePlayedIsBadInputAndInstallsNothing(t *testing.T) {
	home := t.TempDir()
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, home)
	}
	bad, cut := scenarioFile(t, "version = 2\nname = 7"), scenarioFile(t, "Rudi Foodi replay\n")
	for want, args := range map[string][]string{
		"play.toml: line 2":                    {bad},
		"the replay is cut short":              {cut},
		"a replay is opened by itself":         {bad, cut},
		`"chek" is neither a command nor a fi`: {"chek", bad},
		"neither --level nor --rules":          {bad, "--level", "2"},
	} {
		if got := invoke(args...); got.status != exitBadInput || !strings.Contains(got.errors, want) {
			t.Errorf("%q: status %d, %q; want %q", args, got.status, got.errors, want)
		}
	}
	if entries, _ := os.ReadDir(home); len(entries) > 0 {
		t.Errorf("it made %s", filepath.Join(home, entries[0].Name()))
	}
}
