package userfile

import (
	"fmt"
	"regexp"
	"strings"
)

// Node is where a value is written in a file. The TOML parser forgets that, and it stops at a mistake with words that
// are meant for programmers. So the text is read a second time, for places alone.
type Node struct {
	Key, Value Span // a table under a heading has the heading for both
	Heading    bool // it is a table that is written under a [heading]

	fields  map[string]*Node
	entries []*Node
	written bool // and not merely implied by a longer key or heading
}

// Field returns the place of one of a table's keys, or nil if that is not known.
func (n *Node) Field(key string) *Node {
	if n == nil {
		return nil
	}
	return n.fields[key]
}

// Entry returns the place of one of a list's entries, or nil if that is not known.
func (n *Node) Entry(i int) *Node {
	if n == nil || i >= len(n.entries) {
		return nil
	}
	return n.entries[i]
}

// Outline returns the places of all that is in a file's Text, up to its first mistake.
func Outline(text string) *Node {
	top, _ := scan(text)
	return top
}

// slip is where a text stops being TOML, with what a beginner should do about it.
type slip struct {
	at     Span
	advice string
}

func slipAt(at Span, format string, details ...any) *slip {
	return &slip{at, fmt.Sprintf(format, details...)}
}

// scanner reads the structure of a text. It accepts all that TOML does. What it says about the rest is in advice.go.
type scanner struct {
	text string
	at   int
}

func scan(text string) (*Node, *slip) {
	s, top := &scanner{text: text}, &Node{}
	for table := top; s.skipLines(); {
		var wrong *slip
		last := s.span(0)
		if s.sees("[") {
			table, wrong = s.heading(top)
		} else {
			last, wrong = s.pair(table)
		}
		if wrong == nil && !s.atLineEnd() {
			wrong = s.afterLine(last)
		}
		if wrong != nil {
			return top, wrong
		}
	}
	return top, nil
}

func (s *scanner) rest() string { return s.text[s.at:] }

// line returns the rest of the line.
func (s *scanner) line() string {
	line, _, _ := strings.Cut(s.rest(), "\n")
	return line
}

func (s *scanner) span(length int) Span { return Span{s.at, s.at + length} }

func (s *scanner) sees(sign string) bool { return strings.HasPrefix(s.rest(), sign) }

func (s *scanner) takes(sign string) bool {
	if !s.sees(sign) {
		return false
	}
	s.at += len(sign)
	return true
}

func (s *scanner) skipSpaces() { s.at = len(s.text) - len(strings.TrimLeft(s.rest(), " \t")) }

func (s *scanner) atLineEnd() bool {
	s.skipSpaces()
	return s.at == len(s.text) || s.sees("\n") || s.sees("#")
}

// skipLines passes spaces, notes and the ends of lines, and reports whether anything follows.
func (s *scanner) skipLines() bool {
	for s.atLineEnd() && s.at < len(s.text) {
		s.at = min(s.at+len(s.line())+1, len(s.text))
	}
	return s.at < len(s.text)
}

var bareKey = regexp.MustCompile(`^[\w-]+`)

// key reads a key with its dots. It returns no names if there is none.
func (s *scanner) key() (names []string, at Span) {
	for at.From = s.at; ; {
		s.skipSpaces()
		from := s.at
		if s.sees(`"`) || s.sees("'") {
			if s.quoted() != nil {
				s.at = from
			}
		} else {
			s.at += len(bareKey.FindString(s.rest()))
		}
		if s.at == from {
			s.at = at.From
			return nil, at
		}
		names, at.To = append(names, strings.Trim(s.text[from:s.at], `"'`)), s.at
		if s.skipSpaces(); !s.takes(".") {
			return names, at
		}
	}
}

// below returns the node of a dotted key, and makes whichever of its tables are missing.
func (n *Node) below(names []string, at Span) *Node {
	for _, name := range names {
		if len(n.entries) > 0 {
			n = n.entries[len(n.entries)-1]
		}
		if n.fields == nil {
			n.fields = map[string]*Node{}
		}
		if n.fields[name] == nil {
			n.fields[name] = &Node{Key: at, Value: at}
		}
		n = n.fields[name]
	}
	return n
}

func (s *scanner) heading(top *Node) (*Node, *slip) {
	at, closer := s.span(len(s.line())), "]"
	if s.takes("["); s.takes("[") {
		closer = "]]"
	}
	names, _ := s.key()
	if names == nil || !s.takes(closer) {
		return nil, s.badHeading(at, names, closer)
	}
	at.To = s.at
	table := top.below(names, at)
	if closer == "]]" && !table.written {
		table.entries = append(table.entries, &Node{Key: at, Value: at, Heading: true})
		return table.entries[len(table.entries)-1], nil
	}
	if table.written || len(table.entries) > 0 {
		return nil, s.headedTwice(at, table)
	}
	*table = Node{Key: at, Value: at, Heading: true, fields: table.fields, written: true}
	return table, nil
}

// pair reads a key and its value, and returns the value's place.
func (s *scanner) pair(table *Node) (Span, *slip) {
	names, at := s.key()
	if names == nil || !s.takes("=") {
		s.at = at.From
		return at, s.badKey()
	}
	n := table.below(names, at)
	if n.written {
		return at, s.twice(at, n)
	}
	if n.written = true; s.atLineEnd() || s.sees(",") || s.sees("}") {
		return at, s.noValue(at)
	}
	if wrong := s.value(n); wrong != nil {
		return at, wrong
	}
	return n.Value, s.unlisted(n.Value)
}

func (s *scanner) value(n *Node) (wrong *slip) {
	n.Value.From = s.at
	switch {
	case s.sees("["):
		wrong = s.list(n)
	case s.sees("{"):
		wrong = s.table(n)
	case s.sees(`"`) || s.sees("'"):
		if wrong = s.quoted(); wrong == nil {
			wrong = s.afterQuotes(Span{n.Value.From, s.at})
		}
	default:
		wrong = s.word()
	}
	n.Value.To = s.at
	return wrong
}

func (s *scanner) list(n *Node) *slip {
	return s.sequence("]", func(opener Span) (Span, *slip) {
		if wrong := s.noEntry(opener, len(n.entries) == 0); wrong != nil {
			return opener, wrong
		}
		entry := &Node{}
		wrong := s.value(entry)
		entry.Key, n.entries = entry.Value, append(n.entries, entry)
		return entry.Value, wrong
	})
}

func (s *scanner) table(n *Node) *slip {
	return s.sequence("}", func(opener Span) (Span, *slip) {
		if wrong := s.noPair(opener, len(n.fields) == 0); wrong != nil {
			return opener, wrong
		}
		return s.pair(n)
	})
}

// sequence reads from a bracket to its closer: things with commas between them.
func (s *scanner) sequence(closer string, one func(opener Span) (Span, *slip)) *slip {
	opener := s.span(1)
	for s.at++; ; {
		switch {
		case !s.skipLines():
			return s.unclosed(opener)
		case s.takes(closer):
			return nil
		case s.sees(","):
			return slipAt(s.span(1), "there is one comma too many here")
		}
		last, wrong := one(opener)
		if wrong != nil {
			return wrong
		}
		if s.skipLines(); !s.takes(",") && !s.sees(closer) {
			return s.noComma(opener, last)
		}
	}
}

var escape = regexp.MustCompile(`^\\(?:[btnfre"\\]|x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|[ \t]*\n)`)

// quoted reads text in any of the four kinds of quotes.
func (s *scanner) quoted() *slip {
	from, quote := s.at, s.text[s.at:s.at+1]
	closer := quote
	if long := strings.Repeat(quote, 3); s.sees(long) {
		closer = long
	}
	for s.at += len(closer); !s.takes(closer); {
		switch {
		case s.at == len(s.text) || s.sees("\n") && closer == quote:
			return s.unquoted(Span{from, s.at}, closer)
		case quote == `"` && s.sees(`\`):
			known := escape.FindString(s.rest())
			if known == "" {
				return slipAt(s.span(1), `a \ has a special meaning between quotes: write \\ for one, or leave it out`)
			}
			s.at += len(known)
		default:
			s.at++
		}
	}
	for closer != quote && s.sees(quote) {
		s.at++
	}
	return nil
}

// plainValue matches what may stand without quotes: true, false, numbers, dates and times.
var plainValue = regexp.MustCompile(`^(?:true|false|[+-]?(?:inf|nan)|0x[[:xdigit:]_]+|0o[0-7_]+|0b[01_]+|` +
	`[+-]?(?:0|[1-9][\d_]*)(?:\.\d[\d_]*)?(?:[eE][+-]?\d[\d_]*)?|(?:\d{4}-\d\d-\d\d|\d\d:\d\d)[\d:.TtZz +-]*)$`)

func (s *scanner) word() *slip {
	word := s.rest()
	if end := strings.IndexAny(word, ",]}#\n"); end >= 0 {
		word = word[:end]
	}
	word = strings.TrimRight(word, " \t")
	if plainValue.MatchString(word) {
		s.at += len(word)
		return nil
	}
	return s.badWord(word)
}
