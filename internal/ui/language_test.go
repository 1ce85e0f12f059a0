package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rudi-foodi/internal/game"
	"rudi-foodi/internal/scenario"
	"rudi-foodi/internal/text"
)

// pseudoLanguage turns every word into "ø", so that a word on the screen has not been looked up.
type pseudoLanguage struct{}

// neverTranslated is the default name, and the key that leads to the plain letters.
const neverTranslated = "Rudi abc"

var (
	verbOrWord = regexp.MustCompile(`%[^a-zA-Z]*[a-zA-Z]|\pL+`)
	plainWord  = regexp.MustCompile(`[a-zA-Z]{3,}`)
	supplied   = regexp.MustCompile(`\b(notice|type|unknown_pad) = "[^"]*"`) // words that a scenario itself puts on the screen
)

func (pseudoLanguage) Singular(_, key string) string {
	return verbOrWord.ReplaceAllStringFunc(key, func(match string) string {
		if strings.HasPrefix(match, "%") {
			return match
		}
		return "ø"
	})
}

func (l pseudoLanguage) Plural(context, key, _ string, _ int) string { return l.Singular(context, key) }

// mistakesIn returns the mistakes in a player's files, which stay in English.
func mistakesIn(folder game.LevelFolder) (words string) {
	if folder != nil {
		for _, pack := range folder.Listing().Packs {
			words += fmt.Sprint(pack.Mistakes)
		}
	}
	return words
}

// hostsOn returns what the hosts on a network say of themselves.
func hostsOn(network game.Network) string {
	if network == nil || network.Browse() == nil {
		return ""
	}
	return fmt.Sprint(network.Browse().Hosts())
}

func TestNoEnglishIsLeftOnAnyScreenInAnotherLanguage(t *testing.T) {
	text.Use(pseudoLanguage{})
	t.Cleanup(func() { text.Use(text.English{}) })
	menus, _ := filepath.Glob("../../testdata/shots/menus*.toml")
	huds, _ := filepath.Glob("../../testdata/shots/hud*.toml")
	labels := 0
	for _, path := range append(menus, huds...) {
		script, err := scenario.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		source, _ := os.ReadFile(path) // it has just been read
		untranslated := neverTranslated + strings.Join(supplied.FindAllString(string(source), -1), " ")
		s, runner := newFixture(t, script.Setup), script.NewRunner()
		runner.OnShot = func(name string) {
			untranslated := untranslated + mistakesIn(s.game.LevelFolder) + hostsOn(s.game.Network)
			for _, label := range s.draw(deck) {
				labels++
				if slices.ContainsFunc(plainWord.FindAllString(label.Text, -1), func(word string) bool { return !strings.Contains(untranslated, word) }) {
					t.Errorf("%s shows %q", name, label.Text)
				}
			}
		}
		for step, more := runner.Next(s.game); more; step, more = runner.Next(s.game) {
			s.step(step)
		}
	}
	if labels == 0 {
		t.Error("nothing was drawn")
	}
}
