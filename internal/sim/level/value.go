package level

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// value is what a file holds under a key. Asked for the wrong kind of thing, it notes a mistake and gives a harmless one.
type value struct {
	origin
	raw any // nil if the key is absent, or a float64, bool, string, []value or map[string]value
}

func (v value) given() bool { return v.raw != nil }

// is reports whether the value holds a T.
func is[T any](v value) bool {
	_, ok := v.raw.(T)
	return ok
}

// as returns the T that the value holds, or else fallback.
func as[T any](v value, fallback T, wanted string) T {
	if held, ok := v.raw.(T); ok {
		return held
	}
	if v.given() {
		v.fail("must be %s%s", wanted, remedy[T](v))
	}
	return fallback
}

func (v value) flag(fallback bool) bool { return as(v, fallback, "true or false") }

func (v value) number(fallback, low, high float64) float64 {
	number := as(v, fallback, "a number")
	if is[float64](v) && (math.IsNaN(number) || number < low || number > high) {
		v.fail("must be from %v to %v, not %v", low, high, number)
		return fallback
	}
	return number
}

func (v value) share(fallback float64) float64 { return v.number(fallback, 0, 1) }

func (v value) whole(fallback, low, high int) int {
	number := v.number(float64(fallback), float64(low), float64(high))
	if number != math.Trunc(number) {
		v.fail("must be a whole number, not %v", number)
		return fallback
	}
	return int(number)
}

// numbers reads a list of up to most numbers. One number will do for a list of one.
func (v value) numbers(most int, low, high float64) []float64 {
	if is[float64](v) {
		return []float64{v.number(low, low, high)}
	}
	var numbers []float64
	if meant := v.withDots(); meant != "" && is[[]value](v) {
		unfit := func(entry value) bool { number, _ := entry.raw.(float64); return number < low }
		if entries := v.list(); len(entries) > most || slices.ContainsFunc(entries, unfit) {
			v.fail("a number with a fraction has a dot, not a comma: write %s", meant)
			return nil
		}
		v.warn("counts as %d numbers: if you mean %s, write that", len(v.list()), meant)
	}
	for _, entry := range as[[]value](v, nil, "a number or a list of numbers") {
		numbers = append(numbers, entry.number(low, low, high))
	}
	if is[[]value](v) && (len(numbers) == 0 || len(numbers) > most) {
		v.fail("must have from 1 to %d numbers, not %d", most, len(numbers))
		return nil
	}
	return numbers
}

// text reads one short line.
func (v value) text(fallback string) string {
	text := strings.TrimSpace(as(v, fallback, "text in quotes"))
	if utf8.RuneCountInString(text) > maxLine || strings.ContainsFunc(text, unicode.IsControl) {
		v.fail("must be one line of at most %d letters", maxLine)
		return fallback
	}
	if strings.ContainsRune(text, unicode.ReplacementChar) {
		v.fail("has a letter that cannot be read: save the file as UTF-8")
	}
	return text
}

// shown is text for a line that a player will see.
func (v value) shown() string {
	v.doc.shown = append(v.doc.shown, v)
	return v.text("")
}

// choice returns the index among names of the name that the value holds, or 0.
func (v value) choice(sort string, names []string) int {
	name := v.text("")
	if !is[string](v) {
		return 0
	}
	index := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
	if index < 0 && !v.doc.full() {
		v.fail("%v", v.doc.unknown(sort, name, names))
	}
	return max(index, 0)
}

// named returns the entry that a value names.
func named[T any](v value, sort string, entries map[string]T) (T, bool) {
	entry, known := entries[strings.ToLower(v.text(""))]
	if !known && is[string](v) && !v.doc.full() {
		v.choice(sort, slices.Sorted(maps.Keys(entries)))
	}
	return entry, known
}

func (v value) list() []value { return as[[]value](v, nil, "a list in [ ]") }

func (v value) table() *table {
	return &table{origin: v.origin, fields: as[map[string]value](v, nil, "a table in { }")}
}

// tableOr also takes a lone value, as short for a table with just that key.
func (v value) tableOr(key string) *table {
	if v.given() && !is[map[string]value](v) {
		return &table{origin: v.origin, fields: map[string]value{key: v}}
	}
	return v.table()
}

// table is a set of keys. The keys that it is asked for are the ones that it may have.
type table struct {
	origin
	fields map[string]value
	asked  []string
}

func (t *table) get(key string) value {
	if !slices.Contains(t.asked, key) {
		t.asked = append(t.asked, key)
	}
	if field, ok := t.fields[key]; ok {
		return field
	}
	return value{origin: t.below(key)}
}

// need is get for a key that must be there.
func (t *table) need(key string) value {
	field := t.get(key)
	if !field.given() {
		t.fail("needs the key %q", key)
	}
	return field
}

func (t *table) keys() []string { return slices.Sorted(maps.Keys(t.fields)) }

// close notes each key that nobody asked for.
func (t *table) close() {
	for _, key := range t.keys() {
		switch {
		case slices.Contains(t.asked, key) || t.doc.full():
		case t.strayed(key):
			t.failStrayed(key)
		default:
			t.failAt(t.fields[key].node.Key, "%v", t.doc.unknown("key", key, t.asked))
		}
	}
}
