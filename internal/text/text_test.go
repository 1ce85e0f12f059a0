package text

import (
	"errors"
	"fmt"
	"testing"
)

// table is a catalogue whose keys are the context, the key and, for plurals, the number.
type table map[string]string

func (t table) Singular(context, key string) string {
	if translation, ok := t[context+"|"+key]; ok {
		return translation
	}
	return key
}

func (t table) Plural(context, key, _ string, n int) string {
	return t.Singular(context, fmt.Sprint(key, "|", n))
}

func TestEnglishIsTheKeyWithItsArguments(t *testing.T) {
	for got, want := range map[string]string{
		Get("Level %d", 3):                        "Level 3",
		GetN("%d treat", "%d treats", 1, 1):       "1 treat",
		GetN("%d treat", "%d treats", 0, 0):       "0 treats",
		FromLevel("100% dog"):                     "100% dog",
		List("Jump", "Heel", "Shake"):             "Jump and Heel and Shake",
		Sentences("", "A new best.", "", "Gold."): "A new best. Gold.",
		Message{}.Get():                           "",
		Reason(errors.New("no space left")):       "no space left",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestACatalogueTranslatesWhatWasMarkedBeforeIt(t *testing.T) {
	marked, failure := MarkIn("menu", "Back"), fmt.Errorf("saving: %w", Error(Mark("it is locked")))
	Use(table{
		"menu|Back": "Zurück", "|Back": "Rückwärts", "|%s key %d": "Taste %[2]d für %[1]s", "|%d treat|2": "%d Leckerlis",
		"level|Yard": "Hof", "|it is locked": "es ist gesperrt",
	})
	t.Cleanup(func() { Use(English{}) })
	for got, want := range map[string]string{
		marked.Get():                        "Zurück",
		Get("Back"):                         "Rückwärts",
		Get("%s key %d", "Springen", 1):     "Taste 1 für Springen",
		GetN("%d treat", "%d treats", 2, 2): "2 Leckerlis",
		FromLevel("Yard"):                   "Hof",
		Reason(failure):                     "es ist gesperrt",
		failure.Error():                     "saving: it is locked",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
