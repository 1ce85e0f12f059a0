package languages

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/text"
)

// install makes files the player's catalogues for the rest of the test, and returns their mistakes.
func install(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() {
		Load(filepath.Join(folder, "none"))
		Use(English, nil)
	})
	if mistakes := Load(folder); mistakes != nil {
		return fmt.Sprint(mistakes)
	}
	return ""
}

func TestTheGamesCataloguesHaveNoWrongPlaceholderOrMissingGlyph(t *testing.T) {
	for _, code := range BuiltIn[1:] {
		if catalogue, err := Parse(code, Source(code)); err != nil || catalogue.Len() == 0 {
			t.Errorf("%s: %v", code, err)
		}
	}
}

func TestATranslationThatCannotBeShownIsLeftOutAndNamed(t *testing.T) {
	for entry, want := range map[string]string{
		`msgid "Player %d"|msgstr "Spieler"`:                                "needs [%[1]d]",
		`msgid "Player %d"|msgstr "Spieler %s"`:                             "needs [%[1]d]",
		`msgid "%s has %d"|msgstr "%d hat %s"`:                              "needs [%[1]s %[2]d]",
		`msgid "All"|msgstr "100 %"`:                                        "needs []",
		`msgid "Dog"|msgstr "🐕"`:                                            "cannot draw U+1F415",
		`msgid "Dog"|msgstr "Hund\000"`:                                     "cannot draw U+0000",
		`msgid "Dog"|msgstr "Ein\rHund"`:                                    "cannot draw U+000D",
		`msgid "Dog"|msgstr "Ein\nHund"`:                                    `as many \n`,
		`msgid "%d dog"|msgid_plural "%d dogs"|msgstr[0] "%d Hund"`:         "2 plural forms",
		`msgid "%d dog"|msgid_plural "%d dogs"|msgstr[0] "%d"|msgstr[1] ""`: "2 plural forms",
	} {
		source := "msgid \"%s of %d\"\nmsgstr \"%[2]d: %[1]s\"\n" + strings.ReplaceAll(entry, "|", "\n")
		catalogue, err := Parse("de.po", []byte(source))
		if said := fmt.Sprint(err); !strings.HasPrefix(said, "de.po: line 3: ") || !strings.Contains(said, want) || catalogue.Len() != 1 {
			t.Errorf("%s gives %d texts and the error %v", entry, catalogue.Len(), err)
		}
	}
}

func TestPolishAndUkrainianHaveTheirThreePlurals(t *testing.T) {
	numbers := []int{0, 1, 2, 4, 5, 11, 12, 21, 22, 112}
	for code, want := range map[string][]int{"pl": {2, 0, 1, 1, 2, 2, 2, 2, 1, 2}, "uk": {2, 0, 1, 1, 2, 2, 2, 0, 1, 2}} {
		catalogue, _ := Parse(code, Source(code))
		for i, n := range numbers {
			if form := catalogue.plurals.Form(n); form != want[i] {
				t.Errorf("in %s, %d takes form %d, want %d", code, n, form, want[i])
			}
		}
	}
}

func TestTheSystemsLanguageIsMatchedButNeverByANeighbours(t *testing.T) {
	for preferred, want := range map[string]string{
		"": "en", "C": "en", "de-AT": "de", "de_DE@euro": "de", "es-419": "es", "pt-PT": "pt-BR", "zh-CN": "zh-Hans",
		"ru-RU": "en", "it fr-CA de": "fr", "en-GB ja": "en", "ca": "en",
	} {
		if got := Match(strings.Fields(preferred)); got != want {
			t.Errorf("%q gets %s, want %s", preferred, got, want)
		}
	}
}

func TestAPlayersCatalogueMendsALanguageOrAddsOneHoweverItWasSaved(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("msgid \"Play\"\nmsgstr \"Jouons\"\n")
	mistakes := install(t, map[string]string{
		"DE.PO": "\ufeff\r\nmsgid \"Play\"\r\nmsgstr \"Los\"\r\n\r\n", "fr.po": wide, "it_ch.po": "msgid \"Play\"\nmsgstr \"Gioca\"",
		"notes.txt": "not a catalogue", "._de.po": "\x00\x05",
	})
	if mistakes != "" || !slices.Equal(Codes(), append(slices.Clone(BuiltIn), "it-CH")) {
		t.Fatal(mistakes, Codes())
	}
	for code, want := range map[string]string{"de": "Los, Optionen", "fr": "Jouons, Réglages", "it-CH": "Gioca, Settings"} {
		if Use(code, nil); text.Get("Play")+", "+text.Get("Settings") != want {
			t.Errorf("in %s they are %q and %q, want %s", code, text.Get("Play"), text.Get("Settings"), want)
		}
	}
}

func TestABadCatalogueIsNamedAndHidesNoOther(t *testing.T) {
	mistakes := install(t, map[string]string{"my words.po": "", "nl.po": "Spelen", "sv.po": "msgid \"Play\"\nmsgstr \"Spela\""})
	if Use("sv", nil); !strings.Contains(mistakes, "my words.po") || !strings.Contains(mistakes, "nl.po: line 1") || text.Get("Play") != "Spela" {
		t.Errorf("the mistakes are %s, and Play is %q", mistakes, text.Get("Play"))
	}
}

func TestALevelsOwnTranslationsComeFirstAndStayText(t *testing.T) {
	install(t, nil)
	book, err := level.NewBook(nil, []level.Source{{Name: "a.toml", Text: []byte(`version = 2
name = "Clean Bedroom"
treats = [[0, 9]]
translations = [{ text = "Clean Bedroom", de = "100%d sauber", PT = "Quarto" }]`)}})
	if err != nil {
		t.Fatal(err)
	}
	Use("fr", nil)
	for code, want := range map[string]string{"de": "100%d sauber", "pt-BR": "Quarto", "fr": text.FromLevel("Clean Bedroom"), "en": "Clean Bedroom"} {
		if Use(code, book); text.FromLevel("Clean Bedroom") != want {
			t.Errorf("in %s it is %q, want %q", code, text.FromLevel("Clean Bedroom"), want)
		}
	}
}
