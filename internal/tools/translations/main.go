// Command translations gathers every text of the game into the template en.po, merges it into each catalogue, and
// lists what is still to be translated. Run it from the repository's root, as `make translations` does.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"rudi-foodi/internal/text/languages"
	"rudi-foodi/internal/text/po"
)

const catalogues = "internal/text/languages/catalogues"

func main() {
	log.SetFlags(0)
	template, err := gather("internal")
	if err != nil {
		log.Fatal(err)
	}
	lacking := map[po.Key][]string{}
	for _, code := range languages.BuiltIn {
		merged, err := update(filepath.Join(catalogues, code+".po"), template)
		if err != nil {
			log.Fatal(err)
		}
		for _, entry := range merged.Entries {
			if !entry.Translated() && code != languages.English {
				lacking[entry.Key] = append(lacking[entry.Key], code)
			}
		}
	}
	for _, entry := range template {
		if codes := lacking[entry.Key]; codes != nil {
			fmt.Printf("%s: %q lacks %s\n", entry.Note, entry.ID, strings.Join(codes, " "))
		}
	}
	fmt.Printf("%d texts, of which %d lack a translation\n", len(template), len(lacking))
}

// update rewrites a catalogue to hold the template's texts. It leaves one that it cannot read whole as it is.
func update(path string, template []po.Entry) (po.File, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return po.File{}, err
	}
	file, mistakes := po.Parse(string(data))
	if len(mistakes) > 0 {
		return file, fmt.Errorf("%s: %w", path, mistakes[0])
	}
	if file, err = merge(file, template); err != nil {
		return file, fmt.Errorf("%s: %w", path, err)
	}
	return file, os.WriteFile(path, file.Format(), 0o644)
}

// merge returns the template with a catalogue's translations in it. Of two for one text, the later counts.
func merge(old po.File, template []po.Entry) (po.File, error) {
	plurals, err := old.Plurals()
	known := map[po.Key]po.Entry{}
	for _, entry := range old.Entries {
		if strings.Join(entry.Forms, "") != "" {
			known[entry.Key] = entry
		}
	}
	merged := po.File{Header: old.Header}
	for _, entry := range template {
		entry.Forms = []string{""}
		if entry.Plural != "" {
			entry.Forms = make([]string, plurals.Forms)
		}
		if had, ok := known[entry.Key]; ok {
			copy(entry.Forms, had.Forms)
			entry.Fuzzy = had.Fuzzy || had.Plural != entry.Plural
		}
		merged.Entries = append(merged.Entries, entry)
	}
	return merged, err
}
