// Package po reads and writes gettext's catalogues, and names the line of each mistake in one.
package po

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Key tells a catalogue's entries apart.
type Key struct{ Context, ID string }

// Entry is a text and its translation.
type Entry struct {
	Key
	Plural string   // the English plural, if the text depends on a number
	Forms  []string // the translation, or one for each of the language's plural forms
	Note   string   // for the translator; it is written, and not read
	Fuzzy  bool     // the translation is marked as a guess
	Line   int
}

// Translated reports whether the entry is ready for use.
func (e Entry) Translated() bool { return !e.Fuzzy && strings.Join(e.Forms, "") != "" }

// File is a catalogue.
type File struct {
	Header  string // lines of "Name: value"
	Entries []Entry
}

// Field returns a value from the header, or "".
func (f File) Field(name string) string {
	for line := range strings.Lines(f.Header) {
		if key, value, _ := strings.Cut(line, ":"); strings.EqualFold(strings.TrimSpace(key), name) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// Mistake is a line of a catalogue that cannot be used.
type Mistake struct {
	Line  int
	Words string
}

func (m Mistake) Error() string { return fmt.Sprintf("line %d: %s", m.Line, m.Words) }

// statement matches a keyword, the number of a plural form, and what follows.
var statement = regexp.MustCompile(`^(?i)(msgctxt|msgid_plural|msgid|msgstr)(?:\[(\d)\])?\s*(.*)$`)

type parser struct {
	file     File
	mistakes []Mistake
	entry    Entry
	open     *string // what a line with only a string on it continues
	hasID    bool
	spoilt   bool
}

// Parse reads a catalogue's text. A mistake costs only its own entry.
func Parse(text string) (File, []Mistake) {
	var p parser
	number := 0
	for line := range strings.Lines(text) {
		number++
		if words := p.read(strings.TrimSpace(line), number); words != "" {
			p.mistakes, p.spoilt = append(p.mistakes, Mistake{number, words}), true
		}
	}
	p.finish()
	return p.file, p.mistakes
}

// read takes one line, and returns what is wrong with it.
func (p *parser) read(line string, number int) string {
	switch {
	case line == "":
		return ""
	case strings.HasPrefix(line, "#~"): // an entry that is no longer used, with any mark that stood over it
		p.finish()
		return ""
	case line[0] == '#':
		if p.entry.Forms != nil {
			p.finish()
		}
		p.entry.Fuzzy = p.entry.Fuzzy || strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy")
		return ""
	}
	if line[0] != '"' {
		parts := statement.FindStringSubmatch(line)
		if parts == nil {
			return "a line must start with msgid, msgstr, msgctxt, a quote or #"
		}
		if words := p.begin(strings.ToLower(parts[1]), parts[2], number); words != "" {
			return words
		}
		line = parts[3]
	}
	text, err := strconv.Unquote(line)
	if err != nil || line[0] != '"' {
		return `text must stand in straight quotes, with \" for a quote inside it`
	}
	if p.open == nil {
		return "this text belongs to no msgid"
	}
	*p.open += text
	return ""
}

func (p *parser) begin(keyword, form string, number int) string {
	if (keyword == "msgctxt" || keyword == "msgid") && (p.hasID || p.entry.Forms != nil) {
		p.finish()
	}
	switch keyword {
	case "msgctxt":
		p.open, p.spoilt = &p.entry.Context, false
	case "msgid":
		p.spoilt = p.spoilt && p.open != nil
		p.open, p.hasID, p.entry.Line = &p.entry.ID, true, number
	case "msgid_plural":
		p.open = &p.entry.Plural
	default:
		index, _ := strconv.Atoi(form) // no number is 0
		p.entry.Forms = append(p.entry.Forms, "")
		p.open = &p.entry.Forms[len(p.entry.Forms)-1]
		if !p.hasID && !p.spoilt {
			return "msgstr must follow a msgid"
		}
		if index != len(p.entry.Forms)-1 {
			return "an entry has one msgstr, or msgstr[0], msgstr[1] and so on in order"
		}
	}
	return ""
}

func (p *parser) finish() {
	switch {
	case p.spoilt || !p.hasID:
	case p.entry.Forms == nil:
		p.mistakes = append(p.mistakes, Mistake{p.entry.Line, "this msgid has no msgstr"})
	case p.entry.Key == Key{}:
		p.file.Header = p.entry.Forms[0]
	default:
		p.file.Entries = append(p.file.Entries, p.entry)
	}
	p.entry, p.open, p.hasID, p.spoilt = Entry{}, nil, false, false
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)

// Format returns the text of a catalogue.
func (f File) Format() []byte {
	text := []byte("msgid \"\"\nmsgstr \"\"\n")
	add := func(start, words string) { text = fmt.Appendf(text, "%s\"%s\"\n", start, escapes.Replace(words)) }
	for line := range strings.Lines(f.Header) {
		add("", line)
	}
	for _, entry := range f.Entries {
		text = append(text, '\n')
		if entry.Note != "" {
			text = fmt.Appendf(text, "#. %s\n", entry.Note)
		}
		if entry.Fuzzy {
			text = append(text, "#, fuzzy\n"...)
		}
		if entry.Context != "" {
			add("msgctxt ", entry.Context)
		}
		add("msgid ", entry.ID)
		if entry.Plural == "" {
			add("msgstr ", strings.Join(entry.Forms, ""))
			continue
		}
		add("msgid_plural ", entry.Plural)
		for i, form := range entry.Forms {
			add(fmt.Sprintf("msgstr[%d] ", i), form)
		}
	}
	return text
}
