package notation

import (
	"cmp"
	"strings"
)

const (
	hold, rest = "-", "."
	maxSteps   = 32 // in a bar
)

// Span is a stretch of a line, counted in bars from its start.
type Span[T any] struct {
	From, To float64
	Value    T
}

// Line is what one player does over some bars.
type Line[T any] struct {
	Bars  int
	Spans []Span[T]
}

// parseLine reads bars parted by "|". A bar's words share its time equally; each is a hold, a rest, or one for parse.
func parseLine[T any](text string, parse func(word string) (T, error)) (Line[T], *Mistake) {
	var l Line[T]
	sounding := false
	for bar := range strings.SplitSeq(strings.Trim(text, "| \t\r\n"), "|") {
		words := strings.Fields(bar)
		if err := cmp.Or(within("the number of steps", len(words), 1, maxSteps), within("the number of bars", l.Bars+1, 1, maxBars)); err != nil {
			return l, &Mistake{Bar: l.Bars + 1, Err: err}
		}
		at := func(step int) float64 { return float64(l.Bars) + float64(step)/float64(len(words)) }
		for i, word := range words {
			switch {
			case word == hold && sounding:
				l.Spans[len(l.Spans)-1].To = at(i + 1)
			case word == hold || word == rest:
				sounding = false
			default:
				value, err := parse(word)
				if err != nil {
					return l, &Mistake{Bar: l.Bars + 1, Word: word, Err: err}
				}
				l.Spans, sounding = append(l.Spans, Span[T]{at(i), at(i + 1), value}), true
			}
		}
		l.Bars++
	}
	return l, nil
}

// Repeat returns the spans of the line played over and over for that many bars.
func (l Line[T]) Repeat(bars int) []Span[T] {
	var spans []Span[T]
	for start := 0; start < bars; start += l.Bars {
		for _, s := range l.Spans {
			if from := s.From + float64(start); from < float64(bars) {
				spans = append(spans, Span[T]{from, min(s.To+float64(start), float64(bars)), s.Value})
			}
		}
	}
	return spans
}
