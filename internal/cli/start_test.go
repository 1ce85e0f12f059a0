package cli

import (
	"strings"
	"testing"
)

func TestBadRulesAndLevelsAreRefusedBeforeAWindowOpens(t *testing.T) {
	for _, command := range []string{"play", "host --listen 127.0.0.1:0", "bench"} {
		for flags, want := range map[string]string{
			"--level 1 --rules adventur":   "adventure",
			"--level home --rules classic": "only in Adventure",
			"--level 100":                  "use 1 to 20",
		} {
			got := invoke(strings.Fields(command + " " + flags)...)
			if got.status != exitBadInput || !strings.Contains(got.errors, want) {
				t.Errorf("%s %s: got %+v, want %q", command, flags, got, want)
			}
		}
	}
}
