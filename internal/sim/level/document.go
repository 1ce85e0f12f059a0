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

// maxMistakes is how many mistakes are reported for one file, and how many warnings.
const maxMistakes = 20

// document is a file that is being read. Reading goes on past a mistake, so that one run reports them all.
type document struct {
	name, text         string
	version            int
	mistakes, warnings []remark
	failures           int // counts the same mistake each time

	hasModel func(name string) bool // nil in a file of shared models
	shown    []value                // the texts that a player will see
	used     map[string]bool        // see uses
}

// remark is a mistake or a warning.
type remark struct {
	at    userfile.Span // zero for the file as a whole
	words string
}

// origin is where something was written or, if it was not, where its table was.
type origin struct {
	doc  *document
	node *userfile.Node
	key  string // dotted
}

// open parses a file and returns its top table.
func (e edition) open(source Source) (*table, error) {
	if len(source.Text) > maxFileSize {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d bytes", source.Name, maxFileSize)
	}
	var raw map[string]any
	if _, err := userfile.Decode(source.Name, source.Text, &raw); err != nil {
		return nil, err
	}
	doc := &document{name: source.Name}
	doc.text, _ = userfile.Text(source.Text) // Decode has reported any error
	top := origin{doc: doc, node: userfile.Outline(doc.text)}.hold(raw).table()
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

// hold wraps what the parser found at this place.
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
		entries[i] = o.narrowed(o.node.Entry(i)).hold(entry)
	}
	return entries
}

func (o origin) holdTable(raw map[string]any) value {
	fields := map[string]value{}
	for _, name := range slices.Sorted(maps.Keys(raw)) {
		at := o.below(name).narrowed(o.node.Field(name))
		if _, twice := fields[strings.ToLower(name)]; twice {
			at.failAt(at.node.Key, "is given twice")
		}
		fields[strings.ToLower(name)] = at.hold(raw[name])
	}
	return value{o, fields}
}

func (o origin) below(name string) origin {
	o.key = strings.TrimPrefix(o.key+"."+name, ".")
	return o
}

// narrowed returns the origin at a place within it, if that is known.
func (o origin) narrowed(to *userfile.Node) origin {
	if to != nil {
		o.node = to
	}
	return o
}

// written returns the value as the file has it.
func (o origin) written() string {
	return o.doc.text[o.node.Value.From:max(o.node.Value.From, o.node.Value.To)]
}

// fail notes a mistake in this value.
func (o origin) fail(format string, details ...any) { o.failAt(o.node.Value, format, details...) }

// failAt is fail that marks another place than the value.
func (o origin) failAt(at userfile.Span, format string, details ...any) {
	if !o.doc.full() {
		o.doc.failures++
		o.remark(&o.doc.mistakes, at, fmt.Sprintf(format, details...))
	}
}

// warn notes something that does not stop the level from loading, but is not what its maker can have meant.
func (o origin) warn(format string, details ...any) { o.warnAt(o.node.Value, format, details...) }

func (o origin) warnAt(at userfile.Span, format string, details ...any) {
	if len(o.doc.warnings) < maxMistakes {
		o.remark(&o.doc.warnings, at, fmt.Sprintf(format, details...))
	}
}

func (o origin) remark(among *[]remark, at userfile.Span, words string) {
	if o.key != "" {
		words = fmt.Sprintf("%.80s: %s", o.key, words)
	}
	if noted := (remark{at, words}); !slices.Contains(*among, noted) {
		*among = append(*among, noted)
	}
}

// full reports whether further mistakes would be dropped, so that nobody need look for their likely spelling.
func (d *document) full() bool { return d.failures == maxMistakes }

// err returns the mistakes so far, one a line.
func (d *document) err() error {
	var all []error
	for _, m := range d.place(d.mistakes) {
		all = append(all, m)
	}
	return errors.Join(all...)
}

// place finds the lines of some remarks, and returns them from the top of the file down. Within a line they stay in the
// order in which they were found.
func (d *document) place(remarks []remark) (placed []userfile.Mistake) {
	for _, r := range remarks {
		m := userfile.MistakeAt(d.name, d.text, r.at, r.words)
		if r.at == (userfile.Span{}) {
			m.After = ""
		}
		placed = append(placed, m)
	}
	slices.SortStableFunc(placed, func(a, b userfile.Mistake) int { return a.Line - b.Line })
	return placed
}
