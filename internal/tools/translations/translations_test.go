package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"rudi-foodi/internal/text/languages"
	"rudi-foodi/internal/text/po"
)

func TestEveryTextOfTheGameIsTranslatedAndNoOther(t *testing.T) {
	template, err := gather("../..")
	if err != nil || len(template) == 0 {
		t.Fatal(len(template), err)
	}
	for _, code := range languages.BuiltIn {
		file, _ := po.Parse(string(languages.Source(code)))
		merged, _ := merge(file, template) // package languages tests for mistakes
		for _, entry := range merged.Entries {
			if !entry.Translated() && code != languages.English {
				t.Errorf("%s lacks %q", code, entry.ID)
			}
		}
		if !bytes.Equal(merged.Format(), bytes.ReplaceAll(languages.Source(code), []byte("\r"), nil)) {
			t.Errorf("%s.po is out of date: run make translations", code)
		}
	}
}

func TestATextThatGainsAPluralNeedsAnotherLook(t *testing.T) {
	key := po.Key{ID: "%d bone"}
	old := po.File{Entries: []po.Entry{{Key: key, Forms: []string{"%d os"}}, {Key: po.Key{ID: "Gone"}, Forms: []string{"Parti"}}}}
	merged, err := merge(old, []po.Entry{{Key: key, Plural: "%d bones"}})
	if err != nil || len(merged.Entries) != 1 || merged.Entries[0].Translated() || merged.Entries[0].Forms[0] != "%d os" {
		t.Errorf("got %+v and the error %v", merged.Entries, err)
	}
}

func TestALookupThatCannotBeExtractedIsRefused(t *testing.T) {
	for call, refused := range map[string]bool{
		`text.GetN("%d dog", "%d dogs", n, n)`: false,
		`text.Get(medal + " takes %s.", time)`: true,
		`text.Mark(name)`:                      true,
		`text.GetIn(context, "Back")`:          true,
		`text.MarkIn("menu", name)`:            true,
		`text.GetN("%d dog", plural, n, n)`:    true,
	} {
		path := filepath.Join(t.TempDir(), "sample.go")
		if err := os.WriteFile(path, []byte("package p; var _ = "+call), 0o644); err != nil {
			t.Fatal(err)
		}
		found := template{index: map[po.Key]int{}}
		if err := found.addFile(path, "sample.go"); (err != nil) != refused {
			t.Errorf("%s gives the error %v", call, err)
		}
	}
}
