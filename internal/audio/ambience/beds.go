package ambience

import "rudi-foodi/internal/audio/synth"

// bed is a phrase that comes again and again. A long one overlaps itself, and so is heard as one steady sound.
type bed struct {
	name            string
	soonest, latest float64 // seconds until it comes again
	varies          float64 // semitones either way
	phrase          []synth.Note
}

const (
	room = iota
	breeze
	wind
	surf
	rumble
	traffic
	hum
	space
	birds
	gulls
	crickets
	frogs
	drips
	bubbles
	clock
	machines
	chimes
	bleeps
)

var beds = [...]bed{
	room:    {"room", 2, 2.5, 1, wash(50, 0, 0.028)},
	breeze:  {"breeze", 1.6, 2.6, 4, wash(78, 4, 0.022)},
	wind:    {"wind", 1.4, 2.4, 5, append(wash(68, 7, 0.032), synth.Note{On: synth.Whistle, Pitch: 80, Glide: 5, Length: 2, Level: 0.014})},
	surf:    {"surf", 3, 4.2, 2, append(wash(62, 8, 0.044), synth.Note{On: synth.Wash, After: 1, Pitch: 100, Glide: -10, Length: 1.4, Level: 0.028})},
	rumble:  {"rumble", 1.5, 2.5, 3, wash(40, -2, 0.06)},
	traffic: {"traffic", 1.5, 3.5, 5, append(wash(66, -9, 0.032), synth.Note{On: synth.Drone, Pitch: 45, Glide: -3, Length: 1.5, Level: 0.016})},
	hum:     {"hum", 2.4, 2.6, 0.1, append(wash(58, 0, 0.016), synth.Note{On: synth.Drone, Pitch: 43.3, Length: 2.5, Level: 0.022})},
	space:   {"space", 2, 3.5, 7, append(wash(46, 0, 0.032), synth.Note{On: synth.Whistle, Pitch: 74, Glide: -4, Length: 3, Level: 0.018})},

	birds:    {"birds", 0.9, 3.6, 4, series(synth.Note{On: synth.Chirp, Pitch: 99, Glide: 6, Length: 0.06, Level: 0.032}, 0.11, 0, 0, -3, 2)},
	gulls:    {"gulls", 3, 8, 2, series(synth.Note{On: synth.Horn, Pitch: 88, Glide: -5, Length: 0.2, Level: 0.022}, 0.3, 0, -1, -2)},
	crickets: {"crickets", 0.45, 0.9, 1, series(synth.Note{On: synth.Chirp, Pitch: 108, Length: 0.018, Level: 0.016}, 0.045, 0, 0, 0, 0)},
	frogs:    {"frogs", 1.2, 4, 4, series(synth.Note{On: synth.Chirp, Pitch: 67, Glide: -5, Length: 0.012, Level: 0.06}, 0.032, 0, 0, 1, 1, 2, 3)},
	drips:    {"drips", 0.7, 2.8, 6, []synth.Note{drip(0, 0.07), drip(0.24, 0.022), drip(0.48, 0.008)}},
	bubbles:  {"bubbles", 0.3, 1.3, 6, series(synth.Note{On: synth.Chirp, Pitch: 53, Glide: 11, Length: 0.07, Level: 0.056}, 0.12, 0, 4)},
	clock:    {"clock", 2, 2, 0, series(synth.Note{On: synth.Chirp, Pitch: 88, Length: 0.008, Level: 0.08}, 1, 0, -4)},
	machines: {"machines", 1.4, 1.7, 2, append(
		series(synth.Note{On: synth.Thump, Pitch: 48, Glide: -5, Length: 0.08, Level: 0.07}, 0.25, 0, 5),
		synth.Note{On: synth.Sweep, After: 0.7, Pitch: 106, Glide: -5, Length: 0.25, Level: 0.022})},
	chimes: {"chimes", 2.5, 6, 3, series(synth.Note{On: synth.Bells, Pitch: 100, Length: 0.3, Level: 0.012}, 0.17, 0, 5, 3)},
	bleeps: {"bleeps", 1, 3, 7, series(synth.Note{On: synth.Chip, Pitch: 86, Glide: 3, Length: 0.04, Level: 0.02}, 0.07, 0, 7, 12)},
}

// wash is a slow swell of noise.
func wash(pitch, glide, level float64) []synth.Note {
	return []synth.Note{{On: synth.Wash, Pitch: pitch, Glide: glide, Length: 2.5, Level: level}}
}

func drip(after, level float64) synth.Note {
	return synth.Note{On: synth.Chirp, After: after, Pitch: 82, Glide: 12, Length: 0.035, Level: level}
}

// series repeats a note every so many seconds, each time so many semitones from the first.
func series(note synth.Note, every float64, semitones ...float64) []synth.Note {
	notes := make([]synth.Note, len(semitones))
	for i, step := range semitones {
		notes[i] = note
		notes[i].After, notes[i].Pitch = every*float64(i), note.Pitch+step
	}
	return notes
}
