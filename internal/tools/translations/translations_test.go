package main

import (
	"bytes"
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
