package level

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"rudi-foodi/internal/userfile"
)

// maxMistakes is how many mistakes are reported for one file.
const maxMistakes = 20

// document is a file that is being read. Reading goes on past a mistake, so that one run reports them all.
type document struct {
	name     string
	version  int
	lines    map[string][]int // for each dotted key, the lines on which it is still to be met
	mistakes []mistake
	failures int // counts the same mistake each time
}

type mistake struct {
	line  int
	words string
}

// origin is where something was written.
type origin struct {
	doc  *document
	line int
	key  string // dotted
}

// open parses a file and returns its top table.
func (e edition) open(source Source) (*table, error) {
	if len(source.Text) > maxFileSize {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d bytes", source.Name, maxFileSize)
	}
	var raw map[string]any
	meta, err := userfile.Decode(source.Name, source.Text, &raw)
	if err != nil {
		return nil, err
	}
	doc := &document{name: source.Name, lines: userfile.Lines(source.Text, meta)}
	top := origin{doc: doc, line: 1}.hold(raw).table()
	fileVersion, version := e.rules.LevelFormat, top.get("version")
	doc.version = version.whole(fileVersion, 1, math.MaxInt32)
	switch {
	case !version.given():
		return nil, fmt.Errorf("%s: the file must start with the line: version = %d", source.Name, fileVersion)
	case doc.version > fileVersion:
		version.fail("the file is for a newer Rudi Foodi: this one reads version %d", fileVersion)
	}
	return top, doc.err()
}

// hold wraps what the parser found at this place. It meets the entries of a list in the file's order, as lines needs.
func (o origin) hold(raw any) value {
	switch raw := raw.(type) {
	case int64:
		return value{o, float64(raw)}
	case []any:
		return value{o, holdEach(o, raw)}
	case []map[string]any:
		return value{o, holdEach(o, raw)}
	case map[string]any:
		return o.holdTable(raw)
	}
	return value{o, raw}
}

func holdEach[T any](o origin, raw []T) []value {
	entries := make([]value, len(raw))
	for i, entry := range raw {
		entries[i] = o.hold(entry)
	}
	return entries
}

// holdTable gives a table the line of its first key, which tells the entries of a list apart.
func (o origin) holdTable(raw map[string]any) value {
	fields, first := map[string]value{}, 0
	for _, name := range slices.Sorted(maps.Keys(raw)) {
		at := o.below(name)
		if lines := o.doc.lines[at.key]; len(lines) > 0 {
			at.line, o.doc.lines[at.key] = lines[0], lines[1:]
			if first == 0 || at.line < first {
				first = at.line
			}
		}
		if _, twice := fields[strings.ToLower(name)]; twice {
			at.fail("is given twice")
		}
		fields[strings.ToLower(name)] = at.hold(raw[name])
	}
	o.line = max(o.line, first)
	return value{o, fields}
}

func (o origin) below(name string) origin {
	o.key = strings.TrimPrefix(o.key+"."+name, ".")
	return o
}

// fail notes a mistake at this place.
func (o origin) fail(format string, details ...any) {
	if o.doc.full() {
		return
	}
	o.doc.failures++
	words := fmt.Sprintf(format, details...)
	if o.key != "" {
		words = fmt.Sprintf("%.80s: %s", strings.Map(printable, o.key), words)
	}
	if noted := (mistake{o.line, words}); !slices.Contains(o.doc.mistakes, noted) {
		o.doc.mistakes = append(o.doc.mistakes, noted)
	}
}

// full reports whether further mistakes would be dropped, so that nobody need look for their likely spelling.
func (d *document) full() bool { return d.failures == maxMistakes }

// err returns the mistakes so far, one a line, from the top of the file down.
func (d *document) err() error {
	slices.SortStableFunc(d.mistakes, func(a, b mistake) int { return a.line - b.line })
	var all []error
	for _, m := range d.mistakes {
		all = append(all, fmt.Errorf("%s: line %d: %s", d.name, m.line, m.words))
	}
	return errors.Join(all...)
}
