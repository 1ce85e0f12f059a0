package audio

import (
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/observe"
)

// pawSounds is one footfall on each kind of ground.
var pawSounds = [observe.Stuffs][]synth.Note{
	observe.Stone: join(slide(synth.Click, 100, -4, 0.01, 0.12), slide(synth.Thump, 60, -6, 0.015, 0.1), later(0.03, slide(synth.Click, 103, -4, 0.01, 0.07))),
	observe.Wood:  join(slide(synth.Thump, 58, -3, 0.03, 0.17), slide(synth.Click, 90, -3, 0.01, 0.08), later(0.03, slide(synth.Thump, 63, -3, 0.01, 0.08))),
	observe.Cloth: join(slide(synth.Thump, 48, -6, 0.03, 0.2), slide(synth.Tap, 68, 0, 0.02, 0.05)),
	observe.Grass: join(slide(synth.Tap, 104, -6, 0.04, 0.09), slide(synth.Thump, 50, -6, 0.02, 0.14)),
	observe.Sand:  join(slide(synth.Tap, 91, 5, 0.06, 0.12), slide(synth.Thump, 47, -4, 0.02, 0.1)),
	observe.Snow:  join(run(synth.Click, 0.018, 0.14, 84, 90, 80, 87), slide(synth.Thump, 49, -4, 0.02, 0.09)),
	observe.Metal: join(slide(synth.Marimba, 82, 0, 0.01, 0.05), slide(synth.Click, 102, 0, 0.01, 0.08), slide(synth.Thump, 62, 0, 0.015, 0.1)),
	observe.Ice:   join(run(synth.Click, 0.022, 0.17, 110, 113, 108), slide(synth.Chirp, 98, 3, 0.02, 0.06)),
	observe.Water: join(slide(synth.Tap, 92, -12, 0.1, 0.12), later(0.02, slide(synth.Chirp, 66, 13, 0.05, 0.12)), later(0.09, slide(synth.Chirp, 76, 10, 0.03, 0.06))),
}

// woof is a small dog's bark: a rough burst whose pitch and mouth snap open and fall shut.
func woof(after, semitones, pan, level float64) []synth.Syllable {
	return []synth.Syllable{{
		After: after, Length: 0.135, Pitch: pitches{68 + semitones, 76 + semitones, 64 + semitones}, Mouth: mouths{eh, nasal, oh},
		Tremor: 0.45, TremorHertz: 85, Breath: 0.55, Level: level, Pan: pan,
	}}
}

// chest is the thump under a bark.
func chest() []synth.Note {
	return join(slide(synth.Thump, 57, -7, 0.05, 0.14), slide(synth.Tap, 86, -6, 0.03, 0.08))
}

// answered is his bark, and so many of the pack barking back from either side.
func answered(dogs int) []synth.Syllable {
	const first, gap = 0.24, 0.055 // seconds
	voice := woof(0, 0, 0, 0.36)
	for i, semitones := range []float64{5, 2, 8, -2, 6.5, 3.5, 10}[:dogs] {
		side := float64(1 - i%2*2)
		voice = append(voice, woof(first+gap*float64(i), semitones, side*(0.35+0.07*float64(i)), 0.17-0.012*float64(i))...)
	}
	return voice
}

// whine is a closed-mouthed sound that rises and falls.
func whine(after, seconds float64, pitch pitches, tremor, level float64) []synth.Syllable {
	return []synth.Syllable{{After: after, Length: seconds, Pitch: pitch, Mouth: mouths{oo, ah, oo}, Tremor: tremor, TremorHertz: 13, Breath: 0.1, Level: level}}
}

// sniffs is three quick breaths in, and one out.
func sniffs() []synth.Note {
	notes := later(0.55, slide(synth.Tap, 84, -9, 0.12, 0.12))
	for i := range 3 {
		notes = join(notes, later(0.13*float64(i), slide(synth.Sniff, 98+float64(i), 7, 0.06, 0.13)))
	}
	return notes
}
