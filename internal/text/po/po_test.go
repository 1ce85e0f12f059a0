package po

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestACatalogueIsReadAsEditorsWriteIt(t *testing.T) {
	file, mistakes := Parse(`# A remark.
msgid ""
msgstr ""
"language: de\n"

msgctxt "menu"
msgid "Two "
  "lines"
MSGSTR "Zwei \"Zeilen\""
#, fuzzy, c-format
msgid "%d bone"
msgid_plural "%d bones"
msgstr[0] "%d Knochen"
msgstr[1] "%d Knochen!"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Weg"
msgid "Sit"
msgstr ""
`)
	want := []Entry{
		{Key: Key{"menu", "Two lines"}, Forms: []string{`Zwei "Zeilen"`}, Line: 7},
		{Key: Key{ID: "%d bone"}, Plural: "%d bones", Forms: []string{"%d Knochen", "%d Knochen!"}, Fuzzy: true, Line: 11},
		{Key: Key{ID: "Sit"}, Forms: []string{""}, Line: 19},
	}
	if diff := cmp.Diff(want, file.Entries); diff != "" || mistakes != nil || file.Field("Language") != "de" {
		t.Fatal(diff, mistakes, file.Header)
	}
	again, _ := Parse(string(file.Format()))
	if diff := cmp.Diff(file, again, cmpopts.IgnoreFields(Entry{}, "Line")); diff != "" {
		t.Error("after writing it:", diff)
	}
}

func TestAMistakeIsNamedByLineAndCostsOnlyItsEntry(t *testing.T) {
	for entry, want := range map[string]string{
		"msgid \"b\"\nmsgstr “B”":         "line 4: text must stand in straight quotes",
		"msgid \"b\"\nmsgstr \"B":         "line 4: text must stand in straight quotes",
		"msgid \"b\"\nmsgsrt \"B\"":       "line 4: a line must start with",
		"msgid \"b\"\n":                   "line 3: this msgid has no msgstr",
		"msgid \"b\"\nmsgstr[1] \"B\"":    "line 4: an entry has one msgstr",
		"# msgid \"b\"\nmsgstr \"B\"":     "line 4: msgstr must follow a msgid",
		"# msgid \"b\"\n\"and the rest\"": "line 4: this text belongs to no msgid",
	} {
		file, mistakes := Parse("msgid \"a\"\nmsgstr \"A\"\n" + entry + "\nmsgid \"c\"\nmsgstr \"C\"\n")
		if len(mistakes) != 1 || !strings.HasPrefix(mistakes[0].Error(), want) || len(file.Entries) != 2 || file.Entries[1].ID != "c" {
			t.Errorf("%q gives %v and %v", entry, mistakes, file.Entries)
		}
	}
}

func TestAFormulaThatCannotBeUsedGivesEnglishPlurals(t *testing.T) {
	for _, formula := range []string{
		"three", "nplurals=2; plural=n%0;", "nplurals=2; plural=dog;", "nplurals=0; plural=0;", "nplurals=2; plural=();",
		"nplurals=2; plural=n==1 ? : 1;", "nplurals=2; plural=n==1 ? 0 :;", "nplurals=3; plural=n==1 ? 0 : n==2 ? 1 :;",
		"nplurals=2; plural=(n>1;", "nplurals=2; plural=n>1 dogs;",
	} {
		plurals, err := File{Header: "Plural-Forms: " + formula}.Plurals()
		if err == nil || plurals.Form(1) != 0 || plurals.Form(5) != 1 {
			t.Errorf("%q gives %+v and the error %v", formula, plurals, err)
		}
	}
}

func TestAFormulaMeansWhatItDoesInC(t *testing.T) {
	const polish = "(n==1 ? 0 : (n%10>=2 && n%10<=4) && (n%100<12 || n%100>14) ? 1 : 2)" // as Transifex brackets it
	for formula, want := range map[string]map[int]int{
		polish:                             {1: 0, 2: 1, 5: 2, 12: 2, 15: 2, 22: 1, 99: 2},
		"(0)":                              {1: 0, 2: 0},
		"!(n == 1)":                        {1: 0, 2: 1},
		"n>1 ? n>4 ? 2 : 1 : 0":            {1: 0, 4: 1, 5: 2},
		"n==1 || n==2 && n==3":             {1: 1, 2: 0},
		"n/10%10 == 1 ? 2 : 7 - 2*3 - 1+n": {0: 0, 1: 1, 13: 2},
		"n != 0 && 4%n == 0":               {0: 0, 2: 1, 3: 0},
	} {
		plurals, err := File{Header: "Plural-Forms: nplurals=3; plural=" + formula + ";"}.Plurals()
		for n, form := range want {
			if got := plurals.Form(n); got != form || err != nil {
				t.Errorf("by %q, %d takes form %d, want %d (error: %v)", formula, n, got, form, err)
			}
		}
	}
}

func FuzzPlurals(f *testing.F) {
	f.Add("(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)")
	f.Fuzz(func(t *testing.T, formula string) {
		plurals, _ := File{Header: "Plural-Forms: nplurals=3; plural=" + formula}.Plurals()
		for n := range 25 {
			if form := plurals.Form(n); form < 0 || form >= plurals.Forms {
				t.Errorf("%d takes form %d of %d", n, form, plurals.Forms)
			}
		}
	})
}
