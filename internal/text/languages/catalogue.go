package languages

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"rudi-foodi/internal/text"
	"rudi-foodi/internal/text/fonts"
	"rudi-foodi/internal/text/po"
	"rudi-foodi/internal/userfile"
)

// Catalogue is the usable translations of one file.
type Catalogue struct {
	forms   map[po.Key][]string
	plurals po.Plurals
}

// Len returns how many texts the catalogue translates.
func (c *Catalogue) Len() int { return len(c.forms) }

func newCatalogue(file po.File) *Catalogue {
	c := &Catalogue{forms: make(map[po.Key][]string, len(file.Entries))}
	c.plurals, _ = file.Plurals() // Parse reports it
	for _, entry := range file.Entries {
		if entry.Translated() {
			c.forms[entry.Key] = entry.Forms
		}
	}
	return c
}

// Read is Parse for a file. The catalogue is nil if the file cannot be opened.
func Read(path string) (*Catalogue, error) {
	const largest = 2 << 20 // bytes
	data, err := userfile.Read(path, largest)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse returns what can be used of a catalogue. The error has a line for each of the first entries that were left out.
func Parse(name string, data []byte) (*Catalogue, error) {
	const mostMistakes = 20
	source, err := userfile.Text(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	file, mistakes := po.Parse(source)
	plurals, err := file.Plurals()
	if err != nil {
		mistakes = append(mistakes, po.Mistake{Line: 1, Words: err.Error()})
	}
	file.Entries = slices.DeleteFunc(file.Entries, func(entry po.Entry) bool {
		err := vet(entry, plurals.Forms)
		if err != nil {
			mistakes = append(mistakes, po.Mistake{Line: entry.Line, Words: err.Error()})
		}
		return err != nil
	})
	slices.SortStableFunc(mistakes, func(a, b po.Mistake) int { return a.Line - b.Line })
	var all []error
	for _, mistake := range mistakes[:min(len(mistakes), mostMistakes)] {
		all = append(all, fmt.Errorf("%s: %w", name, mistake))
	}
	return newCatalogue(file), errors.Join(all...)
}

// vet joins the accents of an entry's translation to their letters, and returns why it cannot be shown.
func vet(entry po.Entry, pluralForms int) error {
	if !entry.Translated() {
		return nil
	}
	if entry.Plural != "" && (len(entry.Forms) != pluralForms || slices.Contains(entry.Forms, "")) {
		return fmt.Errorf("the language has %d plural forms, and each needs a translation", pluralForms)
	}
	for i, form := range entry.Forms {
		if strings.ContainsRune(form, unicode.ReplacementChar) {
			return errors.New("a letter cannot be read: save the file as UTF-8")
		}
		if want := placeholders(entry.ID); entry.Context != text.LevelContext && !slices.Equal(placeholders(form), want) {
			return fmt.Errorf("the translation has the placeholders %v, and needs %v", placeholders(form), want)
		}
		if want := strings.Count(entry.ID, "\n"); strings.Count(form, "\n") != want {
			return fmt.Errorf(`the translation needs as many \n as the English: %d`, want)
		}
		entry.Forms[i] = norm.NFC.String(form)
		if err := fonts.Check(entry.Forms[i]); err != nil {
			return err
		}
	}
	return nil
}

// verb matches one of fmt's verbs, or a stray percent sign: its flags, the number of its argument, and its letter.
var verb = regexp.MustCompile(`%([-+#0-9.]*)(?:\[(\d{1,2})\])?([a-zA-Z%]?)`)

// placeholders returns the verbs of a format, in order, each with the number of its argument: "%[1]s".
func placeholders(format string) (found []string) {
	next := 1
	for _, parts := range verb.FindAllStringSubmatch(format, -1) {
		if parts[0] == "%%" {
			continue
		}
		if number, err := strconv.Atoi(parts[2]); err == nil {
			next = number
		}
		found = append(found, fmt.Sprintf("%%%s[%d]%s", parts[1], next, parts[3]))
		next++
	}
	slices.Sort(found)
	return slices.Compact(found)
}
