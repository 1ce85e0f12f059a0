package userfile

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Span is a stretch of a file's Text, in bytes.
type Span struct{ From, To int }

// Mistake is something wrong in a file, and the place that shows it.
type Mistake struct {
	Name    string // of the file
	Line    int    // from 1, or 0 if it has no place
	Message string

	Before, Marked, After string // the line, cut short if it is long
}

// MistakeAt returns the mistake at a span of a file's Text. Of a span of several lines it marks the first.
func MistakeAt(name, text string, at Span, message string) Mistake {
	const mostBefore, mostMarked, mostAfter = 50, 40, 44 // letters
	from := min(max(at.From, 0), len(text))
	start := strings.LastIndexByte(text[:from], '\n') + 1
	rest, _, _ := strings.Cut(text[from:], "\n")
	length := min(max(at.To-from, 0), len(rest))
	before, marked, after := []rune(strings.TrimLeft(text[start:from], " \t")), []rune(rest[:length]), []rune(rest[length:])
	if len(before) > mostBefore {
		before = append([]rune{'…'}, before[len(before)-mostBefore:]...)
	}
	if len(marked) > mostMarked {
		marked, after = marked[:mostMarked], []rune{'…'}
	} else if len(after) > mostAfter {
		after = append(after[:mostAfter], '…')
	}
	return Mistake{
		Name: name, Line: 1 + strings.Count(text[:start], "\n"), Message: Printable(message),
		Before: Printable(string(before)), Marked: Printable(string(marked)), After: Printable(string(after)),
	}
}

func (m Mistake) Error() string {
	switch {
	case m.Name == "":
		return m.Message
	case m.Line == 0:
		return m.Name + ": " + m.Message
	}
	return fmt.Sprintf("%s: line %d: %s", m.Name, m.Line, m.Message)
}

// Excerpt returns the line and a row of marks to print below it, or nothing if there is no line to show.
func (m Mistake) Excerpt() string {
	const indent = "    "
	line := m.Before + m.Marked + m.After
	if line == "" {
		return ""
	}
	return indent + line + "\n" + indent + strings.Repeat(" ", columns(m.Before)) + strings.Repeat("^", max(1, columns(m.Marked))) + "\n"
}

// columns returns how wide a text is in a terminal.
func columns(text string) (count int) {
	for _, letter := range text {
		switch kind := width.LookupRune(letter).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			count += 2
		case !unicode.Is(unicode.Mn, letter):
			count++
		}
	}
	return count
}

// Mistakes returns each mistake in an error, which may join several. Any other error counts as one without a place.
func Mistakes(err error) (all []Mistake) {
	switch err := err.(type) { //nolint:errorlint // a wrapper adds words of its own, so it is not looked into
	case nil:
	case Mistake:
		all = append(all, err)
	case interface{ Unwrap() []error }:
		for _, one := range err.Unwrap() {
			all = append(all, Mistakes(one)...)
		}
	default:
		all = append(all, Mistake{Message: err.Error()})
	}
	return all
}

// Explain words an error for a terminal: each mistake on a line, and its Excerpt below.
func Explain(err error) string {
	var text strings.Builder
	for _, m := range Mistakes(err) {
		text.WriteString(m.Error() + "\n" + m.Excerpt())
	}
	return text.String()
}

// Printable keeps a file's control characters out of a terminal.
func Printable(text string) string {
	return strings.Map(func(letter rune) rune {
		switch {
		case letter == '\t':
			return ' '
		case unicode.IsControl(letter) || unicode.Is(unicode.Bidi_Control, letter):
			return unicode.ReplacementChar
		}
		return letter
	}, text)
}
