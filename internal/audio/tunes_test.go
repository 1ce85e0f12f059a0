package audio

import (
	"slices"
	"testing"

	"rudi-foodi/internal/audio/tune"
	"rudi-foodi/internal/sim/level"
)

// levelTunes returns the tune of each built-in level.
func levelTunes(t *testing.T) []tune.Tune {
	t.Helper()
	book, tunes := level.BuiltIn(), builtIn(t)
	var found []tune.Tune
	for number := 1; number <= level.Count; number++ {
		l := book.Level(number)
		i := slices.IndexFunc(tunes, func(t tune.Tune) bool { return t.Name == l.Tune })
		if i < 0 {
			t.Fatalf("%s has no tune %q", l.Name, l.Tune)
		}
		found = append(found, tunes[i])
	}
	return found
}

func TestEveryLevelHasSixteenBarsForTheWholeBand(t *testing.T) {
	for _, each := range levelTunes(t) {
		notes := map[tune.Role]int{}
		for _, note := range each.Notes {
			notes[note.Role]++
		}
		if fewest := min(notes[tune.Lead], notes[tune.Comp], notes[tune.Bass], notes[tune.Brushes]); each.Bars < 16 || fewest < each.Bars || each.Once {
			t.Errorf("%s has %d bars, with %v notes for each role", each.Name, each.Bars, notes)
		}
	}
}

// phrases returns the shapes of a melody's runs of five notes, whatever their key and rhythm.
func phrases(of tune.Tune) map[[4]float64]bool {
	shapes := map[[4]float64]bool{}
	var pitches []float64
	for _, note := range of.Notes {
		if note.Role == tune.Lead {
			pitches = append(pitches, note.Pitch)
		}
	}
	for ; len(pitches) >= 5; pitches = pitches[1:] {
		shapes[[4]float64{pitches[1] - pitches[0], pitches[2] - pitches[0], pitches[3] - pitches[0], pitches[4] - pitches[0]}] = true
	}
	return shapes
}

func TestLevelsDifferInKeyTempoAndMelody(t *testing.T) {
	tunes := levelTunes(t)
	for i, a := range tunes {
		own := phrases(a)
		for _, b := range tunes[:i] {
			shared := 0
			for shape := range phrases(b) {
				if own[shape] {
					shared++
				}
			}
			if a.Key == b.Key || a.Tempo == b.Tempo || shared*10 > len(own) {
				t.Errorf("%s (%v, %v) and %s (%v, %v) share %d of %d phrases", a.Name, a.Key, a.Tempo, b.Name, b.Key, b.Tempo, shared, len(own))
			}
		}
	}
}
