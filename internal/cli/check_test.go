package cli

import (
	"os"
	"strings"
	"testing"
)

func TestCheckReportsOnEveryFileAndFailsIfOneHasAMistake(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, more := range map[string]string{"good.toml": "stars = [[90, 90]]", "bad.toml": "stars = [[1, 1]]"} {
		if err := os.WriteFile(name, []byte("version = 1\nname = 'Yard'\n"+more), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		files, complaint string
		status           int
	}{
		{"good.toml", "", exitSuccess},
		{"bad.toml good.toml", "bad.toml: line 3: stars:", exitBadInput},
		{"good.toml absent.toml", "absent.toml", exitBadInput},
	} {
		var out, complaints strings.Builder
		status := Main("test", strings.Fields("check "+c.files), &out, &complaints)
		if status != c.status || !strings.HasPrefix(out.String(), "good.toml: ok") || !strings.Contains(complaints.String(), c.complaint) {
			t.Errorf("check %s: status %d, printed %q and %q", c.files, status, &out, &complaints)
		}
	}
}
