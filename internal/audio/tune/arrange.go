package tune

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"rudi-foodi/internal/audio/synth"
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

func parseDrums(word string) ([]synth.Note, error) {
	const limbs = 4
	if len(word) > limbs {
		return nil, fmt.Errorf("%.40q asks for more than %d drums at once", word, limbs)
	}
	var notes []synth.Note
	for _, letter := range word {
		note, err := lookUp("drum", string(letter), drums)
		if err != nil {
			return nil, err
		}
		notes = append(notes, note)
	}
	return notes, nil
}

// section is a part as it has been read.
type section struct {
	chords  line[chord]
	melody  line[int]
	bass    line[degree]
	comp    line[[]int]
	brushes line[[]synth.Note]
}

func (p part) read(usual groove) (section, error) {
	chords, chordsErr := parseLine("chords", p.Chords, parseChord)
	melody, melodyErr := parseLine("melody", p.Melody, parsePitch)
	bass, bassErr := parseLine("bass", cmp.Or(p.Bass, usual.Bass), oneOf("bass step", degrees))
	comp, compErr := parseLine("comp", cmp.Or(p.Comp, usual.Comp), oneOf("comp step", touches))
	brushes, brushesErr := parseLine("brushes", cmp.Or(p.Brushes, usual.Brushes), parseDrums)
	err := cmp.Or(chordsErr, melodyErr, bassErr, compErr, brushesErr, within("the number of chords", len(chords.spans), 1, maxBars))
	if err == nil && melody.bars != chords.bars {
		err = fmt.Errorf("the melody has %d bars and the chords have %d", melody.bars, chords.bars)
	}
	return section{chords, melody, bass, comp, brushes}, err
}

// arranger writes out the notes of once through the form. The lead's have no instrument yet.
type arranger struct {
	beats, swing float64
	backing      *synth.Instrument
	bars         int // written so far
	notes        []Note
}

func (a *arranger) arrange(f *file) error {
	sections := make([]section, len(f.Form))
	bars := 0
	for i, name := range f.Form {
		part, err := lookUp("part", name, f.Part)
		if err != nil {
			return err
		}
		if sections[i], err = part.read(f.groove); err != nil {
			return fmt.Errorf("part %s: %w", name, err)
		}
		bars += sections[i].chords.bars
		if bars > maxBars {
			return fmt.Errorf("the form is longer than the limit of %d bars", maxBars)
		}
	}
	for i, s := range sections {
		a.write(s, sections[(i+1)%len(sections)].chords.spans[0].value)
	}
	slices.SortStableFunc(a.notes, func(x, y Note) int { return cmp.Compare(x.After, y.After) })
	return nil
}

// write adds a section that leads to the chord following.
func (a *arranger) write(s section, following chord) {
	bars := s.chords.bars
	for _, m := range s.melody.spans {
		a.add(Lead, m.from, m.to, synth.Note{Pitch: float64(m.value), Level: leadLevel, Pan: leadPan})
	}
	for _, hit := range s.brushes.repeat(bars) {
		for _, drum := range hit.value {
			a.add(Brushes, hit.from, hit.to, drum)
		}
	}
	bass, comp := s.bass.repeat(bars), s.comp.repeat(bars)
	for i, c := range s.chords.spans {
		next := following
		if i+1 < len(s.chords.spans) {
			next = s.chords.spans[i+1].value
		}
		for _, step := range during(c, bass) {
			a.add(Bass, step.from, step.to, synth.Note{On: synth.Bass, Pitch: float64(step.value(c.value, next)), Level: bassLevel})
		}
		for _, touch := range during(c, comp) {
			a.strum(c.value, touch)
		}
	}
	a.bars += bars
}

// during cuts a pattern to the time of one chord, so that what is held over a change is played afresh.
func during[T any](c span[chord], pattern []span[T]) []span[T] {
	var cut []span[T]
	for _, s := range pattern {
		if from, to := max(s.from, c.from), min(s.to, c.to); to-from > slack {
			cut = append(cut, span[T]{from, to, s.value})
		}
	}
	return cut
}

func (a *arranger) strum(c chord, touch span[[]int]) {
	voicing := []int{c.third, c.fifth, c.seventh, c.colour}
	for i, interval := range voicing {
		voicing[i] = Fold(c.root+interval, lowestComp)
	}
	slices.Sort(voicing)
	if voicing[1]-voicing[0] == 1 { // a semitone at the bottom is mud
		voicing = append(voicing[1:], voicing[0]+octave)
	}
	level := compLevel * math.Sqrt(float64(len(voicing))/float64(len(touch.value))) // one note is as loud as four
	for i, tone := range touch.value {
		a.add(Comp, touch.from, touch.to, synth.Note{On: a.backing, After: strumBeats * float64(i), Pitch: float64(voicing[tone]), Level: level, Pan: compPan})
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
	if whole, fraction := math.Modf(beat); math.Abs(fraction-straight) < slack {
		return whole + a.swing
	}
	return beat
}
