package scenario

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
)

func playedFrom(t *testing.T, path, text string) *game.Game {
	t.Helper()
	script, err := Parse(path, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	g := script.NewGame()
	if err := play(g, script.NewRunner()); err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheRulesKeySaysWhatPlayStartsAndAutoplayGoesOnFromTheCard(t *testing.T) {
	const fromTitle = "start = 'title'\nempty = true\nsteps = [{ autoplay = 5 }, { give = 'treat', count = 20 }, { autoplay = 260 }]\n"
	for key, want := range map[string]rules.Set{"": rules.Classic, "rules = 'Adventure'": rules.Adventure} {
		text := fromTitle + key
		if want == rules.Adventure {
			text = strings.Replace(text, "20", "500", 1)
		}
		if g := playedFrom(t, "play.toml", text); g.World.Setup.Rules.Set != want || g.World.Level.Number != 2 || g.Menu() != nil {
			t.Errorf("with %q he is in level %d of %v, at the menu %v", key, g.World.Level.Number, g.World.Setup.Rules.Set, g.Menu())
		}
	}
}

func TestHomeIsInAdventureUnlessAFileHasThatName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "play.toml")
	w := playedFrom(t, path, "level = 'Home'\nprizes = 6").World
	if w.Level.Number != level.Home || w.Setup.Rules.Set != rules.Adventure || !w.Prizes.Opens(4) || w.Prizes.Opens(5) {
		t.Errorf("level %d of %v, with %v", w.Level.Number, w.Setup.Rules.Set, w.Prizes)
	}
	leadsTo := map[int]bool{}
	for _, gate := range w.Level.Gates {
		leadsTo[gate.To] = true
	}
	if len(leadsTo) != level.Count || leadsTo[level.Home] {
		t.Errorf("home's gates lead to %v", leadsTo)
	}
	for text, want := range map[string]string{"level = 'home'\nrules = 'classic'": "only in Adventure", "prizes = 101": "prizes: 101"} {
		if _, err := Parse(path, []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
	if err := os.WriteFile(filepath.Join(filepath.Dir(path), "home"), []byte("version = 1\nname = 'Mine'"), 0o600); err != nil {
		t.Fatal(err)
	}
	if w := playedFrom(t, path, "level = 'home'").World; w.Level.Name != "Mine" || w.Setup.Rules.Set != rules.Classic {
		t.Errorf("with a file named home he is in %q, in %v", w.Level.Name, w.Setup.Rules.Set)
	}
}
