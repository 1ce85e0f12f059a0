package audio

import (
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/sim/level"
)

// The shapes of a mouth, as small as an animal's.
var (
	mm = synth.Vowel{Low: 280, High: 1100}
	oo = synth.Vowel{Low: 380, High: 850}
	oh = synth.Vowel{Low: 560, High: 1000}
	ah = synth.Vowel{Low: 950, High: 1500}
	eh = synth.Vowel{Low: 800, High: 2000}
	ee = synth.Vowel{Low: 450, High: 2800}
	// These two are beaks.
	shrill = synth.Vowel{Low: 1900, High: 3200}
	nasal  = synth.Vowel{Low: 1100, High: 2400}
)

type (
	pitches = [3]float64
	mouths  = [3]synth.Vowel
)

// voices has the syllables of each level.Voice.
var voices = [level.Voices][]synth.Syllable{
	level.Baa: {{Length: 0.7, Pitch: pitches{61, 63, 60}, Mouth: mouths{oh, eh, ah}, Tremor: 0.7, TremorHertz: 11, Breath: 0.08, Level: 0.22}},
	level.Squawk: again(2, 0.27, -1.5,
		synth.Syllable{Length: 0.23, Pitch: pitches{79, 85, 78}, Mouth: mouths{nasal, shrill, nasal}, Tremor: 0.4, TremorHertz: 62, Breath: 0.15, Level: 0.13}),
	level.Meow: {{Length: 0.65, Pitch: pitches{72, 78, 71}, Mouth: mouths{ee, nasal, oo}, Tremor: 0.1, TremorHertz: 7, Breath: 0.02, Level: 0.14}},
	level.Squeak: again(2, 0.12, 1.5,
		synth.Syllable{Length: 0.085, Pitch: pitches{94, 100, 98}, Mouth: mouths{shrill, shrill, shrill}, Level: 0.09}),
	level.Clack: again(4, 0.075, -0.7,
		synth.Syllable{Length: 0.025, Pitch: pitches{86, 81, 79}, Mouth: mouths{shrill, nasal, nasal}, Breath: 0.9, Level: 0.15}),
	level.Growl: {{Length: 0.85, Pitch: pitches{38, 43, 37}, Mouth: mouths{oo, oh, oo}, Tremor: 0.75, TremorHertz: 27, Breath: 0.3, Level: 0.25}},
	level.Chirp: again(3, 0.11, 0.7,
		synth.Syllable{Length: 0.07, Pitch: pitches{101, 96, 103}, Mouth: mouths{shrill, shrill, shrill}, Level: 0.08}),
	level.Honk: again(2, 0.24, 1,
		synth.Syllable{Length: 0.18, Pitch: pitches{60, 65, 63}, Mouth: mouths{eh, nasal, eh}, Tremor: 0.2, TremorHertz: 45, Breath: 0.05, Level: 0.17}),
	level.Croak: again(2, 0.2, 4,
		synth.Syllable{Length: 0.15, Pitch: pitches{47, 51, 49}, Mouth: mouths{oh, eh, oh}, Tremor: 0.95, TremorHertz: 38, Level: 0.28}),
	level.Ook: append(again(2, 0.17, 2, synth.Syllable{Length: 0.12, Pitch: pitches{62, 68, 67}, Mouth: mouths{oo, oo, oh}, Breath: 0.1, Level: 0.17}),
		synth.Syllable{After: 0.36, Length: 0.2, Pitch: pitches{72, 78, 75}, Mouth: mouths{oh, ah, ah}, Breath: 0.15, Level: 0.14}),
	level.Moo:    {{Length: 0.95, Pitch: pitches{46, 51, 46}, Mouth: mouths{mm, oh, oo}, Tremor: 0.1, TremorHertz: 5, Breath: 0.02, Level: 0.2}},
	level.Warble: {{Length: 0.5, Pitch: pitches{78, 72, 86}, Mouth: mouths{ee, oo, ee}, Tremor: 0.9, TremorHertz: 16, Level: 0.17}},
	level.Hum:    {{Length: 0.45, Pitch: pitches{55, 53, 59}, Mouth: mouths{mm, mm, mm}, Breath: 0.01, Level: 0.18}},
	level.Beep: again(2, 0.14, 5,
		synth.Syllable{Length: 0.1, Pitch: pitches{79, 79, 79}, Mouth: mouths{eh, eh, eh}, Level: 0.12}),
	level.Giggle: again(4, 0.115, -1.2,
		synth.Syllable{Length: 0.085, Pitch: pitches{77, 79, 75}, Mouth: mouths{ee, ee, eh}, Breath: 0.2, Level: 0.14}),
}

// again repeats a syllable, each time so many seconds later and so many semitones higher.
func again(times int, every, rise float64, s synth.Syllable) []synth.Syllable {
	all := make([]synth.Syllable, times)
	for i := range all {
		all[i] = s
		s.After += every
		s.Pitch = pitches{s.Pitch[0] + rise, s.Pitch[1] + rise, s.Pitch[2] + rise}
	}
	return all
}
