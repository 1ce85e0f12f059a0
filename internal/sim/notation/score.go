// Package notation reads music as it is written in a tune's file or a level's. It knows nothing of sound, so that a
// level can be checked without any. Package tune arranges what it has read.
package notation

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"rudi-foodi/internal/userfile"
)

// Straight is the swing of a tune that has none: its half beats fall half way.
const Straight = 0.5

const (
	minTempo, maxTempo = 40, 240
	minBeats, maxBeats = 2, 7
	maxSwing           = 0.75
	maxBars            = 256
	maxLeads           = 4
	maxGain            = 6
)

// The words that a score may use.
var (
	Instruments = []string{"bells", "chip", "clarinet", "flute", "guitar", "horn", "marimba", "organ", "piano", "strings", "vibes"}
	Drums       = []string{"k", "s", "t", "h", "r", "w", "c"}
	Touches     = []string{"x", "1", "2", "3", "4"}
	Ambiences   = []string{
		"room", "breeze", "wind", "surf", "rumble", "traffic", "hum", "space", "birds", "gulls", "crickets", "frogs",
		"drips", "bubbles", "clock", "machines", "chimes", "bleeps",
	}
)

// Score is a tune as it is written.
type Score struct {
	Key      string
	Tempo    float64 // beats per minute
	Beats    int     // in a bar
	Swing    float64 // where the half beat falls
	Once     bool    // it does not repeat
	Leads    []string
	Backing  string
	Form     []string
	Gain     float64 // decibels
	Ambience []string
	Groove
	Part map[string]Part
}

// Groove holds the patterns that repeat under the melody.
type Groove struct{ Bass, Comp, Brushes string }

// Part is a few bars of the form. Its patterns replace the tune's.
type Part struct {
	Chords, Melody string
	Groove
}

// Piece is a Score that has been read and found right. Its names are spelt as in this package's lists.
type Piece struct {
	Key                Key
	Tempo, Swing, Gain float64
	Beats              int
	Once               bool
	Leads, Ambience    []string
	Backing            string
	Form               []Section
}

// Section is a Part that has been read.
type Section struct {
	Chords  Line[Chord]
	Melody  Line[int] // pitches: 60 is middle C
	Bass    Line[Degree]
	Comp    Line[string] // of Touches
	Brushes Line[string] // each is a few letters of Drums
}

// Mistake is what is wrong in a Score, and where.
type Mistake struct {
	Part string // empty for one of the tune's own keys
	Key  string
	Bar  int    // from 1, or 0
	Word string // the one that is wrong, if it is one
	Err  error
}

func (m *Mistake) Error() string {
	words := m.Err.Error()
	if m.Bar > 0 {
		words = fmt.Sprintf("%s, bar %d: %s", m.Key, m.Bar, words)
	}
	if m.Part != "" {
		words = fmt.Sprintf("part %s: %s", m.Part, words)
	}
	return words
}

// reading keeps the first mistake that is met.
type reading struct {
	part  string
	first *Mistake
}

func (r *reading) note(key string, err error) {
	if err != nil {
		r.noteMistake(key, &Mistake{Err: err})
	}
}

func (r *reading) noteMistake(key string, m *Mistake) {
	if m != nil && r.first == nil {
		m.Part, m.Key, r.first = r.part, key, m
	}
}

// names returns the proper spelling of some names.
func (r *reading) names(key, sort string, known []string, written ...string) (spelt []string) {
	for _, word := range written {
		name, err := oneOf[string](sort, known)(word)
		if spelt = append(spelt, name); err != nil {
			r.noteMistake(key, &Mistake{Word: word, Err: err})
		}
	}
	return spelt
}

// Read checks the score. Its error is a *Mistake.
func (s *Score) Read() (*Piece, error) {
	var r reading
	key, err := parseKey(s.Key)
	r.note("key", err)
	r.note("gain", within("gain", s.Gain, -maxGain, maxGain))
	r.note("tempo", within("tempo", s.Tempo, minTempo, maxTempo))
	r.note("beats", within("beats", s.Beats, minBeats, maxBeats))
	r.note("swing", within("swing", s.Swing, Straight, maxSwing))
	r.note("leads", within("the number of leads", len(s.Leads), 1, maxLeads))
	r.note("form", within("the number of parts in the form", len(s.Form), 1, maxBars))
	piece := &Piece{
		Key: key, Tempo: s.Tempo, Swing: s.Swing, Gain: s.Gain, Beats: s.Beats, Once: s.Once,
		Backing:  r.names("backing", "backing instrument", Instruments, s.Backing)[0],
		Leads:    r.names("leads", "lead instrument", Instruments, s.Leads...),
		Ambience: r.names("ambience", "ambience", Ambiences, s.Ambience...),
	}
	usual, bars := r.groove(s.Groove, Section{}), 0
	for _, name := range r.names("form", "part", slices.Sorted(maps.Keys(s.Part)), s.Form[:min(len(s.Form), maxBars)]...) {
		if r.first != nil {
			break
		}
		section := r.section(name, s.Part[name], usual)
		if piece.Form, bars = append(piece.Form, section), bars+section.Chords.Bars; bars > maxBars {
			r.note("form", fmt.Errorf("the form is longer than the limit of %d bars", maxBars))
		}
	}
	if r.first != nil {
		return nil, r.first
	}
	return piece, nil
}

func (r *reading) section(name string, p Part, usual Section) Section {
	r.part = name
	defer func() { r.part = "" }()
	s := r.groove(p.Groove, usual)
	s.Chords, s.Melody = readLine(r, "chords", p.Chords, parseChord), readLine(r, "melody", p.Melody, parsePitch)
	r.note("chords", within("the number of chords", len(s.Chords.Spans), 1, maxBars))
	if s.Melody.Bars != s.Chords.Bars {
		r.note("melody", fmt.Errorf("the melody has %d bars and the chords have %d", s.Melody.Bars, s.Chords.Bars))
	}
	if min(s.Bass.Bars, s.Comp.Bars, s.Brushes.Bars) == 0 {
		r.note("chords", fmt.Errorf("it needs bass, comp and brushes, of its own or of the tune's: %q is silence", rest))
	}
	return s
}

// groove returns a section with those of its patterns replaced that are written.
func (r *reading) groove(g Groove, s Section) Section {
	if g.Bass != "" {
		s.Bass = readLine(r, "bass", g.Bass, oneOf[Degree]("bass step", degrees))
	}
	if g.Comp != "" {
		s.Comp = readLine(r, "comp", g.Comp, oneOf[string]("comp step", Touches))
	}
	if g.Brushes != "" {
		s.Brushes = readLine(r, "brushes", g.Brushes, parseDrums)
	}
	return s
}

func readLine[T any](r *reading, key, text string, parse func(word string) (T, error)) Line[T] {
	line, mistake := parseLine(text, parse)
	r.noteMistake(key, mistake)
	return line
}

func parseDrums(word string) (letters string, err error) {
	const limbs = 4
	if len(word) > limbs {
		return "", fmt.Errorf("%.40q asks for more than %d drums at once", word, limbs)
	}
	for _, letter := range word {
		_, unknown := userfile.Choose("drum", string(letter), Drums)
		err = cmp.Or(err, unknown)
	}
	return strings.ToLower(word), err
}

// oneOf returns a parser for some names, in any letter case.
func oneOf[T ~string](sort string, names []string) func(string) (T, error) {
	return func(word string) (T, error) {
		i, err := userfile.Choose(sort, word, names)
		if err != nil {
			return "", err
		}
		return T(names[i]), nil
	}
}

func within[T int | float64](what string, value, low, high T) error {
	if value >= low && value <= high {
		return nil
	}
	return fmt.Errorf("%s must be from %v to %v, not %v", what, low, high, value)
}
