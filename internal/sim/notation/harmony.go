package notation

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"rudi-foodi/internal/userfile"
)

// Octave is in semitones.
const Octave = 12

// Key is a tune's home note and mode.
type Key struct {
	Tonic int // semitones above C
	Minor bool
}

// Major returns the tonic of the major key that has the same notes.
func (k Key) Major() int {
	const minorThird = 3
	if k.Minor {
		return (k.Tonic + minorThird) % Octave
	}
	return k.Tonic
}

func parseKey(text string) (Key, error) {
	tonic, mode, ok := cutLetter(strings.ToLower(strings.TrimSpace(text)))
	mode = strings.TrimSpace(mode)
	if !ok || mode != "major" && mode != "minor" {
		return Key{}, fmt.Errorf(`the key must read like "F major" or "C# minor", not %.40q`, text)
	}
	return Key{Tonic: Fold(tonic, 0), Minor: mode == "minor"}, nil
}

// Fold moves a pitch by octaves into the octave that starts at lowest.
func Fold(pitch, lowest int) int { return lowest + ((pitch-lowest)%Octave+Octave)%Octave }

// cutLetter takes a note's letter, and its sharp or flat, off the front of text.
func cutLetter(text string) (semitones int, rest string, ok bool) {
	const letters = "c d ef g a b" // each at its distance from C
	if text == "" {
		return 0, "", false
	}
	semitones, rest = strings.Index(letters, strings.ToLower(text[:1])), text[1:]
	ok = semitones >= 0
	if after, sharp := strings.CutPrefix(rest, "#"); sharp {
		return semitones + 1, after, ok
	}
	if after, flat := strings.CutPrefix(rest, "b"); flat {
		return semitones - 1, after, ok
	}
	return semitones, rest, ok
}

func parsePitch(word string) (int, error) {
	semitones, digit, ok := cutLetter(strings.ToLower(word))
	if !ok || len(digit) != 1 || digit < "3" || digit > "6" {
		return 0, fmt.Errorf("%.40q is not a note: write one like c5, f#4 or bb4, in octaves 3 to 6", word)
	}
	return int(digit[0]-'0'+1)*Octave + semitones, nil
}

// Quality is a kind of chord, in semitones above its root.
type Quality struct {
	Third, Fifth, Seventh int // a plain chord has the octave for a seventh
	Colour                int // what the backing plays beside those three
}

var qualities = map[string]Quality{
	"":     {4, 7, Octave, 0},
	"m":    {3, 7, Octave, 0},
	"6":    {4, 7, 9, 2},
	"maj7": {4, 7, 11, 2},
	"7":    {4, 7, 10, 0},
	"9":    {4, 7, 10, 2},
	"7b9":  {4, 7, 10, 1},
	"sus":  {5, 7, 10, 2},
	"m6":   {3, 7, 9, 0},
	"m7":   {3, 7, 10, 0},
	"m9":   {3, 7, 10, 2},
	"m7b5": {3, 6, 10, 0},
	"dim":  {3, 6, 9, 0},
}

// Chord is a kind of chord on a root.
type Chord struct {
	Root int // semitones above C
	Quality
}

func parseChord(word string) (Chord, error) {
	root, kind, ok := cutLetter(word)
	switch {
	case !ok:
		return Chord{}, fmt.Errorf("%.40q is not a chord: write one like C, Am, G7 or Bbmaj7", word)
	case kind == "M" || kind == "M7" || kind == "M9" || kind == "M6": // musicians read a capital as major, so case matters here
		return Chord{}, fmt.Errorf("%q could be major or minor: write the letter alone or maj7 for major, or a small m for minor", word)
	}
	quality, known := qualities[strings.ToLower(kind)]
	if !known {
		return Chord{}, userfile.Unknown("kind of chord", kind, slices.Sorted(maps.Keys(qualities))[1:])
	}
	return Chord{root, quality}, nil
}

// Degree is a step of the bass pattern, as its letter.
type Degree string

var degrees = []string{"1", "3", "5", "7", "8", "<", ">"}

// Pitch works the note out from the present chord and the next.
func (d Degree) Pitch(now, next Chord) int {
	const lowestRoot = 33 // A1, which small loudspeakers still hint at
	root := Fold(now.Root, lowestRoot)
	switch d {
	case "3":
		return root + now.Third
	case "5":
		return root + now.Fifth
	case "7":
		return root + now.Seventh
	case "8":
		return root + Octave
	case "<":
		return Fold(next.Root, lowestRoot) - 1
	case ">":
		return Fold(next.Root, lowestRoot) + 1
	}
	return root
}
