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

func TestASurveyFailsForATrapThatPlainCheckPassesAndWarningsDoNotFail(t *testing.T) {
	t.Chdir(t.TempDir())
	const basket = `version = 2
name = "Basket 🧺"
reach = 30
start = [0, -25]
treats = [[10, -25]]
props = [{ shape = "tube", at = [0, 15], size = [20, 12], hole = 0.88 }, { shape = "ramp", at = [0, 0, -20], to = [0, 12, 5.5], size = [6, 1] }]`
	if err := os.WriteFile("basket.toml", []byte(basket), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		flags, complaint string
		status           int
	}{
		{"", "basket.toml: line 2: warning: name: the game cannot draw '🧺', and shows ? in its place\n    name = \"Basket 🧺\"\n                   ^^\n", exitSuccess},
		{"--survey --out maps", "basket.toml: there is no way back from the place at [0, 0, 15]", exitBadInput},
	} {
		var out, complaints strings.Builder
		status := Main("test", strings.Fields("check basket.toml "+c.flags), &out, &complaints)
		if _, noMap := os.Stat("maps/basket-map.png"); status != c.status || !strings.Contains(complaints.String(), c.complaint) || (noMap == nil) != (c.flags != "") {
			t.Errorf("check %s: status %d, printed %q, and of the map: %v", c.flags, status, &complaints, noMap)
		}
	}
}
