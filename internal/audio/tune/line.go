package tune

import (
	"fmt"
	"strings"
)

const (
	hold, rest = "-", "."
	maxSteps   = 32 // in a bar
)

// span is a stretch of a line, counted in bars from its start.
type span[T any] struct {
	from, to float64
	value    T
}

// line is what one player does over some bars.
type line[T any] struct {
	bars  int
	spans []span[T]
}

// parseLine reads bars parted by "|". A bar's words share its time equally; each is a hold, a rest, or one for parse.
func parseLine[T any](what, text string, parse func(word string) (T, error)) (line[T], error) {
	var l line[T]
	sounding := false
	for bar := range strings.SplitSeq(strings.Trim(text, "| \t\r\n"), "|") {
		words := strings.Fields(bar)
		if err := within("the number of steps", len(words), 1, maxSteps); err != nil {
			return l, fmt.Errorf("%s, bar %d: %w", what, l.bars+1, err)
		}
		at := func(step int) float64 { return float64(l.bars) + float64(step)/float64(len(words)) }
		for i, word := range words {
			switch {
			case word == hold && sounding:
				l.spans[len(l.spans)-1].to = at(i + 1)
			case word == hold || word == rest:
				sounding = false
			default:
				value, err := parse(word)
				if err != nil {
					return l, fmt.Errorf("%s, bar %d: %w", what, l.bars+1, err)
				}
				l.spans, sounding = append(l.spans, span[T]{at(i), at(i + 1), value}), true
			}
		}
		l.bars++
	}
	return l, nil
}

// repeat returns the spans of the line played over and over for that many bars.
func (l line[T]) repeat(bars int) []span[T] {
	var spans []span[T]
	for start := 0; start < bars; start += l.bars {
		for _, s := range l.spans {
			if from := s.from + float64(start); from < float64(bars) {
				spans = append(spans, span[T]{from, min(s.to+float64(start), float64(bars)), s.value})
			}
		}
	}
	return spans
}

// oneOf returns a parser for the words of a table.
func oneOf[T any](sort string, table map[string]T) func(string) (T, error) {
	return func(word string) (T, error) { return lookUp(sort, word, table) }
}
