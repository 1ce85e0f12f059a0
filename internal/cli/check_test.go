package cli

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"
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

func TestCheckTakesAPackAsAZipOrAFolder(t *testing.T) {
	const (
		models = "version = 2\n[models]\npost = [{ shape = 'box', size = 2 }]"
		lawn   = "version = 2\nname = 'Lawn'\nreach = 20\ntreats = [[0, 6]]\nprops = [{ model = 'post', at = [9, 9] }]\n"
	)
	for _, c := range []struct {
		name, models, a, b, flags string
		said, complaint           string
	}{
		{"sound", models, lawn, lawn, "--survey", "b.toml: survey in adventure", ""},
		{"a bad level", models, lawn + "goal = 9", lawn, "", "b.toml: ok", "a.toml: line 6: goal"},
		{"a bad model", strings.Replace(models, "box", "cube", 1), lawn, lawn, "", "", "models.toml: line 3"},
		{"two homes", models, lawn + "number = 'home'", lawn + "number = 'home'", "", "", "home"},
	} {
		t.Chdir(t.TempDir())
		files := fstest.MapFS{"models.toml": {Data: []byte(c.models)}, "a.toml": {Data: []byte(c.a)}, "b.toml": {Data: []byte(c.b)}}
		var zipped bytes.Buffer
		archive := zip.NewWriter(&zipped)
		if err := errors.Join(os.CopyFS("week", files), archive.AddFS(files), archive.Close(), os.WriteFile("month.zip", zipped.Bytes(), 0o600)); err != nil {
			t.Fatal(err)
		}
		for _, pack := range []string{"week", "month.zip"} {
			var out, complaints strings.Builder
			status := Main("test", strings.Fields("check "+pack+" "+c.flags), &out, &complaints)
			_, noMap := os.Stat(strings.TrimSuffix(pack, ".zip") + "-2-map.png")
			if (status == exitSuccess) != (c.complaint == "") || (noMap == nil) != (c.flags != "") ||
				!strings.Contains(out.String(), c.said) || !strings.Contains(complaints.String(), c.complaint) {
				t.Errorf("%s in %s: status %d, printed %q and %q, and of the map: %v", c.name, pack, status, &out, &complaints, noMap)
			}
		}
	}
}
