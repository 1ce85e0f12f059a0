package tune

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rudi-foodi/internal/audio/ambience"
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/sim/notation"
)

const sample = `version = 1
key = "Bb major"
tempo = 120
swing = 0.7
leads = ["vibes", "flute"]
backing = "piano"
form = ["a"]
bass = "1 <"
comp = "x"
brushes = "kr ."
[part.a]
chords = "C7 | Dm7 G7"
melody = "c5 bb4 - - . . f#5 - | - . . . . . . . . c4 d4 e4"
`

func parse(t *testing.T, text string) Tune {
	t.Helper()
	tune, err := Parse("tunes/sample.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return tune
}

// played returns the beat and pitch of each note of a role, once through the form.
func played(tune Tune, role Role) (beats, pitches []float64) {
	for _, note := range tune.Notes {
		if note.Role == role && note.After < tune.Beats/2 {
			beats, pitches = append(beats, math.Round(note.After*100)/100), append(pitches, note.Pitch)
		}
	}
	return beats, pitches
}

func TestATuneIsArrangedAsWritten(t *testing.T) {
	tune := parse(t, sample)
	if tune.Name != "sample" || tune.Key != (notation.Key{Tonic: 10}) || tune.Bars != 2 || tune.Beats != 16 {
		t.Errorf("got %s in %v, of %d bars and %v beats", tune.Name, tune.Key, tune.Bars, tune.Beats)
	}
	for role, want := range map[Role][2][]float64{
		Lead: {{0, 0.7, 3, 7, 7.33, 7.67}, {72, 70, 78, 60, 62, 64}},
		Bass: {{0, 2, 4, 6}, {36, 37, 38, 35}},
		Comp: {{0, 0.01, 0.02, 0.04, 4, 4.01, 4.02, 4.04, 6, 6.01, 6.02, 6.04}, {55, 58, 60, 64, 53, 57, 60, 62, 53, 55, 59, 62}},
	} {
		if beats, pitches := played(tune, role); !slices.Equal(beats, want[0]) || !slices.Equal(pitches, want[1]) {
			t.Errorf("role %d plays %v at %v, want %v at %v", role, pitches, beats, want[1], want[0])
		}
	}
	if last := tune.Notes[len(tune.Notes)-1]; last.On != synth.Flute {
		t.Error("the second lead does not take the second time through")
	}
}

func TestATuneReadsTheSameHoweverItWasSaved(t *testing.T) {
	saved := "\ufeff" + strings.NewReplacer("\n", "\r\n\r\n", "bb4", "Bb4", "vibes", "Vibes", "major", " Major ", `["a"]`, `["A"]`, `G7"`, `g7 |"`).Replace(sample)
	if !reflect.DeepEqual(parse(t, saved), parse(t, sample)) {
		t.Error("the tunes differ")
	}
}

func TestAPlainChordHasItsThreeNotesAndOneOfThemAgain(t *testing.T) {
	_, pitches := played(parse(t, strings.Replace(sample, "C7 | Dm7 G7", "C | Am", 1)), Comp)
	if want := []float64{55, 60, 64, 67, 57, 60, 64, 69}; !slices.Equal(pitches, want) {
		t.Errorf("C and Am are played as %v, want %v", pitches, want)
	}
}

func TestTheBandCanPlayAllThatCanBeWritten(t *testing.T) {
	for _, names := range [][2][]string{
		{slices.Collect(maps.Keys(instruments)), notation.Instruments}, {slices.Collect(maps.Keys(drums)), notation.Drums},
		{slices.Collect(maps.Keys(touches)), notation.Touches}, {ambience.Names(), notation.Ambiences},
	} {
		if !slices.Equal(slices.Sorted(slices.Values(names[0])), slices.Sorted(slices.Values(names[1]))) {
			t.Errorf("the band has %v, and the notation %v", names[0], names[1])
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"version = 1", "version = 2", "version = 1, not 2"},
		{"swing", "swign", `unknown setting "swign"`},
		{"120", "nan", "tempo must be from 40 to 240"},
		{"Bb major", "H major", "the key must read like"},
		{"vibes", "vibs", `did you mean "vibes"`},
		{`["a"]`, `["b"]`, `unknown part "b"`},
		{`["a"]`, `[]`, "parts in the form"},
		{`["a"]`, "[" + strings.Repeat(`"a",`, 129) + "]", "limit of 256 bars"},
		{"f#5", "f#9", `part a: melody, bar 1: "f#9" is not a note`},
		{"Dm7", "Dm13", `chords, bar 2: unknown kind of chord "m13"`},
		{"Dm7", "DM7", "could be major or minor"},
		{"C7 | ", "", "the melody has 2 bars and the chords have 1"},
		{"C7 | Dm7 G7", ". | .", "the number of chords"},
		{"1 <", "1 || 5", "bass, bar 2: the number of steps"},
		{"kr .", "kz .", `unknown drum "z"`},
	} {
		_, err := Parse("sample.toml", []byte(strings.Replace(sample, c.old, c.new, 1)))
		if err == nil || !strings.HasPrefix(err.Error(), "sample.toml: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20s: got %v, want %s", c.new, err, c.want)
		}
	}
}

func BenchmarkBuiltIn(b *testing.B) {
	for b.Loop() {
		if _, err := BuiltIn(); err != nil {
			b.Fatal(err)
		}
	}
}
