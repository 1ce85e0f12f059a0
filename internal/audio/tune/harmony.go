package tune

import (
	"fmt"
	"strings"
)

const octave = 12 // semitones

// Key is a tune's home note and mode.
type Key struct {
	Tonic int // semitones above C
	Minor bool
}

// Major returns the tonic of the major key that has the same notes.
func (k Key) Major() int {
	const minorThird = 3
	if k.Minor {
		return (k.Tonic + minorThird) % octave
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
func Fold(pitch, lowest int) int { return lowest + ((pitch-lowest)%octave+octave)%octave }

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
	return int(digit[0]-'0'+1)*octave + semitones, nil
}

// quality is a kind of chord, in semitones above its root.
type quality struct {
	third, fifth, seventh int
	colour                int // what the backing plays beside those three
}

var qualities = map[string]quality{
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

type chord struct {
	root int
	quality
}

func parseChord(word string) (chord, error) {
	root, kind, ok := cutLetter(word)
	switch {
	case !ok || kind == "":
		return chord{}, fmt.Errorf("%.40q is not a chord: write one like C6, F#m7 or Bbmaj7", word)
	case kind == "M7" || kind == "M9" || kind == "M6": // musicians read a capital as major, so case matters here
		return chord{}, fmt.Errorf("%q could be major or minor: write maj7, or a small m for minor", word)
	}
	quality, err := lookUp("kind of chord", kind, qualities)
	return chord{root, quality}, err
}

// degree is a note of the bass pattern, worked out from the present chord and the next.
type degree func(now, next chord) int

// lowestRoot is A1, which small loudspeakers still hint at.
const lowestRoot = 33

func (c chord) bass() int { return Fold(c.root, lowestRoot) }

var degrees = map[string]degree{
	"1": func(now, _ chord) int { return now.bass() },
	"3": func(now, _ chord) int { return now.bass() + now.third },
	"5": func(now, _ chord) int { return now.bass() + now.fifth },
	"7": func(now, _ chord) int { return now.bass() + now.seventh },
	"8": func(now, _ chord) int { return now.bass() + octave },
	"<": func(_, next chord) int { return next.bass() - 1 },
	">": func(_, next chord) int { return next.bass() + 1 },
}
