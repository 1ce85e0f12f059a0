package tune

import (
	"cmp"
	"math"
	"slices"

	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/sim/notation"
)

// bandLevel leaves room above the music for the effects.
const bandLevel = 0.68

// The balance of the band.
const (
	leadLevel, leadPan = 0.15, 0.15
	compLevel, compPan = 0.042, -0.35
	bassLevel          = 0.14
	lowestComp         = 53    // F3: chords stay in the octave above, so each moves little to the next
	strumBeats         = 0.012 // between a chord's notes
	legato             = 0.92  // the share of its time for which a note is held
	offBeatLevel       = 0.85
	slack              = 1e-6 // bars or beats: less than this is rounding
)

// touches are the words of a comp pattern: the chord's notes that each plays, from the bottom.
var touches = map[string][]int{"x": {0, 1, 2, 3}, "1": {0}, "2": {1}, "3": {2}, "4": {3}}

// drums are the letters of a brushes pattern. Their lengths are in beats.
var drums = map[string]synth.Note{
	"k": {On: synth.Thump, Pitch: 43, Glide: -10, Length: 0.2, Level: 0.13},
	"s": {On: synth.Sweep, Pitch: 103, Glide: 4, Length: 0.6, Level: 0.016, Pan: -0.2},
	"t": {On: synth.Tap, Pitch: 99, Length: 0.2, Level: 0.05, Pan: -0.1},
	"h": {On: synth.Tap, Pitch: 117, Length: 0.05, Level: 0.022, Pan: 0.4},
	"r": {On: synth.Cymbal, Pitch: 115, Length: 0.5, Level: 0.016, Pan: 0.5},
	"w": {On: synth.Thump, Pitch: 81, Length: 0.05, Level: 0.045, Pan: -0.5},
	"c": {On: synth.Thump, Pitch: 56, Glide: -2, Length: 0.25, Level: 0.09, Pan: 0.45},
}

// arranger writes out the notes of once through the form. The lead's have no instrument yet.
type arranger struct {
	beats, swing float64
	backing      *synth.Instrument
	bars         int // written so far
	notes        []Note
}

func (a *arranger) arrange(sections []notation.Section) {
	for i, s := range sections {
		a.write(s, sections[(i+1)%len(sections)].Chords.Spans[0].Value)
	}
	slices.SortStableFunc(a.notes, func(x, y Note) int { return cmp.Compare(x.After, y.After) })
}

// write adds a section that leads to the chord following.
func (a *arranger) write(s notation.Section, following notation.Chord) {
	bars := s.Chords.Bars
	for _, m := range s.Melody.Spans {
		a.add(Lead, m.From, m.To, synth.Note{Pitch: float64(m.Value), Level: leadLevel, Pan: leadPan})
	}
	for _, hit := range s.Brushes.Repeat(bars) {
		for _, drum := range hit.Value {
			a.add(Brushes, hit.From, hit.To, drums[string(drum)])
		}
	}
	bass, comp := s.Bass.Repeat(bars), s.Comp.Repeat(bars)
	for i, c := range s.Chords.Spans {
		next := following
		if i+1 < len(s.Chords.Spans) {
			next = s.Chords.Spans[i+1].Value
		}
		for _, step := range during(c, bass) {
			a.add(Bass, step.From, step.To, synth.Note{On: synth.Bass, Pitch: float64(step.Value.Pitch(c.Value, next)), Level: bassLevel})
		}
		for _, touch := range during(c, comp) {
			a.strum(c.Value, touch)
		}
	}
	a.bars += bars
}

// during cuts a pattern to the time of one chord, so that what is held over a change is played afresh.
func during[T any](c notation.Span[notation.Chord], pattern []notation.Span[T]) []notation.Span[T] {
	var cut []notation.Span[T]
	for _, s := range pattern {
		if from, to := max(s.From, c.From), min(s.To, c.To); to-from > slack {
			cut = append(cut, notation.Span[T]{From: from, To: to, Value: s.Value})
		}
	}
	return cut
}

func (a *arranger) strum(c notation.Chord, touch notation.Span[string]) {
	voicing := []int{c.Third, c.Fifth, c.Seventh, c.Colour}
	for i, interval := range voicing {
		voicing[i] = notation.Fold(c.Root+interval, lowestComp)
	}
	slices.Sort(voicing)
	if plain := slices.Compact(voicing); len(plain) < len(voicing) { // it has only three notes, so the lowest is doubled
		voicing[len(plain)] = plain[0] + notation.Octave
	}
	if voicing[1]-voicing[0] == 1 { // a semitone at the bottom is mud
		voicing = append(voicing[1:], voicing[0]+notation.Octave)
	}
	level := compLevel * math.Sqrt(float64(len(voicing))/float64(len(touches[touch.Value]))) // one note is as loud as four
	for i, tone := range touches[touch.Value] {
		a.add(Comp, touch.From, touch.To, synth.Note{On: a.backing, After: strumBeats * float64(i), Pitch: float64(voicing[tone]), Level: level, Pan: compPan})
	}
}

// add places a note between two times, given in bars of the section being written.
func (a *arranger) add(role Role, from, to float64, note synth.Note) {
	start := a.beat(from)
	if math.Abs(start-math.Round(start)) > slack {
		note.Level *= offBeatLevel
	}
	note.Level *= bandLevel
	note.After += start
	note.Length = cmp.Or(note.Length, legato*(a.beat(to)-start))
	a.notes = append(a.notes, Note{note, role})
}

// beat turns bars into the section to beats into the tune. Swing holds back the half beats, and leaves triplets alone.
func (a *arranger) beat(bars float64) float64 {
	beat := (float64(a.bars) + bars) * a.beats
	if whole, fraction := math.Modf(beat); math.Abs(fraction-notation.Straight) < slack {
		return whole + a.swing
	}
	return beat
}
