package audio

import (
	"slices"

	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/scene"
)

// effect is the sound of a cue.
type effect struct {
	notes  []synth.Note
	voice  []synth.Syllable
	varies float64 // semitones either way, so that it is never twice alike
	placed bool    // it comes from its event's place; any other is heard everywhere
	rest   float64 // seconds before it can sound again, if not usualRest
	inKey  bool    // it moves from homeKey to the tune's
	climbs bool    // it rises with each of a streak
	hushes bool    // it ends all other effects
}

// meteorSeconds is how long the meteor falls.
const meteorSeconds = 6.1

// effects is a row for each cue. Pitches are semitones: 65 is the F at 349 Hz.
var effects = withFamilies([cueCount]effect{
	scene.RunBegan:     {hushes: true, rest: 0.3, notes: chest(), voice: slices.Concat(woof(0, 0, 0, 0.3), woof(0.18, 3, 0, 0.3))},
	scene.LevelBegan:   {inKey: true, rest: 0.5, notes: run(synth.Vibes, 0.08, 0.12, 72, 77, 79, 84)},
	scene.LevelCleared: {inKey: true, rest: 0.5, notes: join(run(synth.Horn, 0.08, 0.22, 65, 69, 72, 77), later(0.32, chord(synth.Bells, 0.5, 0.08, 69, 72, 77, 81)))},

	scene.Ate: {placed: true, inKey: true, climbs: true, notes: join(slide(synth.Triangle, 65, 0, 0.1, 0.36), slide(synth.Tap, 96, -6, 0.03, 0.06))},
	cloneAte:  {placed: true, inKey: true, climbs: true, rest: 0.09, notes: slide(synth.Sine, 53, 0, 0.07, 0.24)},

	scene.PoweredUp:   {placed: true, inKey: true, rest: 0.15, notes: run(synth.Bells, 0.055, 0.13, 77, 81, 84, 89)},
	tookSpeed:         {placed: true, inKey: true, rest: 0.15, notes: join(run(synth.Chip, 0.04, 0.2, 65, 72, 77, 84), slide(synth.Sweep, 88, 20, 0.2, 0.08))},
	tookBig:           {placed: true, inKey: true, rest: 0.15, notes: join(run(synth.Horn, 0.11, 0.26, 41, 48, 53), later(0.33, slide(synth.Horn, 55, 2, 0.2, 0.26)))},
	tookSmall:         {placed: true, inKey: true, rest: 0.15, notes: run(synth.Marimba, 0.06, 0.13, 93, 89, 86, 84, 81, 77)},
	scene.SizeWoreOff: {placed: true, inKey: true, rest: 0.2, notes: run(synth.Flute, 0.11, 0.22, 72, 69, 65)},
	scene.Cloned:      {placed: true, rest: 0.12, notes: slide(synth.Sine, 62, 17, 0.06, 0.22), voice: woof(0.09, 7, 0, 0.18)},
	scene.CloneFlew:   {rest: 1, notes: join(slide(synth.Flute, 72, 24, 0.9, 0.2), later(0.95, slide(synth.Bells, 96, 0, 0.2, 0.08)))},

	scene.Jumped:  {placed: true, varies: 1, notes: slide(synth.Sine, 68, 9, 0.1, 0.24)},
	scene.Landed:  {placed: true, varies: 1.5, rest: 0.1, notes: join(slide(synth.Thump, 50, -9, 0.06, 0.22), slide(synth.Tap, 78, 0, 0.03, 0.05))},
	landedHard:    {placed: true, rest: 0.1, notes: join(slide(synth.Thump, 48, -12, 0.12, 0.42), slide(synth.Tap, 72, -8, 0.1, 0.14))},
	scene.Bumped:  {placed: true, rest: 0.2, notes: join(slide(synth.Thump, 57, -7, 0.08, 0.3), slide(synth.Marimba, 55, -1, 0.04, 0.1))},
	scene.Sprang:  {placed: true, rest: 0.15, notes: slide(synth.Spring, 52, 21, 0.35, 0.34)},
	scene.Rescued: {placed: true, rest: 0.3, notes: join(slide(synth.Sweep, 98, -20, 0.2, 0.14), slide(synth.Sine, 76, -16, 0.15, 0.2), later(0.22, slide(synth.Sine, 64, 15, 0.07, 0.24)))},
	scene.Burst:   {placed: true, rest: 0.1, notes: join(slide(synth.Thump, 50, -12, 0.1, 0.32), run(synth.Tap, 0.04, 0.15, 86, 93, 82), later(0.06, run(synth.Marimba, 0.05, 0.06, 66, 61, 70, 63)))},

	scene.Knocked:  {placed: true, varies: 4, rest: 0.07, notes: join(slide(synth.Marimba, 67, -2, 0.03, 0.1), slide(synth.Tap, 88, -4, 0.02, 0.08))},
	knockedHard:    {placed: true, varies: 3, rest: 0.12, notes: join(slide(synth.Thump, 53, -8, 0.07, 0.24), run(synth.Marimba, 0.045, 0.1, 62, 69, 65), slide(synth.Tap, 84, -6, 0.04, 0.12))},
	scene.Bounced:  {placed: true, varies: 3, rest: 0.08, notes: join(slide(synth.Sine, 55, 7, 0.08, 0.24), slide(synth.Thump, 52, -5, 0.04, 0.12))},
	scene.PickedUp: {placed: true, rest: 0.15, notes: join(slide(synth.Tap, 80, -8, 0.03, 0.1), slide(synth.Sine, 62, 10, 0.08, 0.22))},
	scene.Dropped:  {placed: true, rest: 0.15, notes: slide(synth.Sine, 70, -10, 0.09, 0.22)},
	scene.Returned: {placed: true, inKey: true, rest: 0.4, notes: join(slide(synth.Sine, 65, 19, 0.05, 0.2), later(0.08, run(synth.Bells, 0.06, 0.06, 84, 89)))},

	scene.ZoomBegan:  {placed: true, rest: 0.15, notes: join(slide(synth.Saw, 49, 14, 0.22, 0.22), slide(synth.Sweep, 80, 24, 0.3, 0.12))},
	scene.ZoomEnded:  {placed: true, rest: 0.15, notes: join(slide(synth.Saw, 52, -10, 0.2, 0.17), slide(synth.Sweep, 96, -20, 0.2, 0.06))},
	scene.ShakeAsked: {inKey: true, rest: 0.2, notes: run(synth.Marimba, 0.1, 0.16, 67, 72)},
	scene.ShookOff:   {placed: true, rest: 0.4, notes: join(run(synth.Tap, 0.06, 0.2, 96, 91, 95, 89, 93, 86, 88), slide(synth.Spring, 72, -17, 0.4, 0.16))},
	scene.HomeAsked:  {inKey: true, rest: 0.2, notes: slide(synth.Flute, 84, 7, 0.15, 0.16)},
	scene.SentHome:   {placed: true, inKey: true, rest: 0.4, notes: join(slide(synth.Flute, 84, 7, 0.1, 0.16), later(0.17, slide(synth.Flute, 91, -14, 0.28, 0.16)), slide(synth.Sweep, 90, -14, 0.3, 0.07))},
	scene.SpinBegan:  {inKey: true, rest: 0.5, notes: run(synth.Vibes, 0.06, 0.07, 77, 81, 84, 81, 77, 81, 84, 89)},
	scene.DanceBegan: {inKey: true, rest: 0.5, notes: join(chord(synth.Horn, 0.08, 0.1, 69, 74, 77), later(0.2, chord(synth.Horn, 0.22, 0.1, 72, 77, 81)))},

	scene.Skidded:   {placed: true, rest: 0.15, varies: 1.5, notes: join(slide(synth.Squeal, 88, -5, 0.18, 0.09), slide(synth.Tap, 92, -8, 0.05, 0.12), slide(synth.Sweep, 94, -12, 0.16, 0.1))},
	scene.Braked:    {placed: true, rest: 0.3, varies: 1, notes: join(slide(synth.Squeal, 84, -9, 0.34, 0.07), run(synth.Tap, 0.055, 0.12, 86, 83, 80, 77, 74), slide(synth.Sweep, 90, -18, 0.35, 0.1))},
	scene.Glided:    {placed: true, rest: 0.15, varies: 1, notes: join(slide(synth.Tap, 74, 10, 0.06, 0.2), slide(synth.Thump, 48, 10, 0.08, 0.2), later(0.05, slide(synth.Flute, 77, 5, 0.16, 0.08)))},
	scene.Scrambled: {placed: true, rest: 0.2, varies: 1, notes: run(synth.Click, 0.04, 0.17, 92, 98, 94, 100, 96, 102), voice: whine(0.16, 0.13, pitches{66, 70, 75}, 0, 0.14)},
	scene.Teetered:  {placed: true, rest: 0.4, notes: slide(synth.Tap, 90, -6, 0.04, 0.12), voice: slices.Concat(whine(0, 0.24, pitches{76, 83, 77}, 0.4, 0.13), whine(0.26, 0.3, pitches{77, 85, 78}, 0.5, 0.13))},
	scene.Sniffed:   {placed: true, rest: 0.3, varies: 1.5, notes: sniffs()},
	scene.Barked:    {placed: true, varies: 1, notes: chest(), voice: answered(0)},
	barkedWithOne:   {varies: 1, notes: chest(), voice: answered(1)},
	barkedWithFew:   {varies: 1, notes: chest(), voice: answered(3)},
	barkedWithMany:  {varies: 1, notes: chest(), voice: answered(7)},

	packPaws: {varies: 4, rest: 0.04, notes: join(slide(synth.Thump, 54, -6, 0.02, 0.17), slide(synth.Tap, 84, 0, 0.015, 0.06))},
	dug:      {varies: 3, notes: join(slide(synth.Tap, 80, 12, 0.05, 0.2), slide(synth.Thump, 46, -4, 0.03, 0.12), later(0.2, slide(synth.Click, 84, 0, 0.01, 0.07)))},
	shoved:   {varies: 2, notes: join(slide(synth.Tap, 62, 2, 0.1, 0.2), slide(synth.Sweep, 66, -2, 0.18, 0.16), slide(synth.Thump, 45, -3, 0.04, 0.12))},
	flapped:  {varies: 2, notes: join(slide(synth.Sniff, 66, -5, 0.05, 0.19), slide(synth.Sweep, 88, 0, 0.16, 0.07))},
	rushed:   {varies: 1, notes: join(slide(synth.Sweep, 78, 2, 0.16, 0.14), slide(synth.Sniff, 60, 0, 0.08, 0.11))},
	greeted:  {rest: 0.3, notes: slide(synth.Sniff, 96, 6, 0.05, 0.08), voice: slices.Concat(whine(0.05, 0.2, pitches{69, 72, 81}, 0, 0.16), woof(0.3, 6, 0, 0.14))},

	scene.StarTaken: {rest: 1, notes: join(
		run(synth.Bells, 0.07, 0.1, 84, 88, 90, 94, 96),
		slide(synth.Saw, 39.5, -3, meteorSeconds, 0.2),
		slide(synth.Roar, 50, 20, meteorSeconds, 0.18),
		later(1, slide(synth.Strings, 91, -26, meteorSeconds-1, 0.07)),
	)},
	scene.Struck:         {hushes: true, rest: 1, notes: blast(3, 0.7)},
	scene.TookOff:        {rest: 1, notes: join(slide(synth.Flute, 69, 24, 1.7, 0.24), slide(synth.Sweep, 76, 30, 1.5, 0.14), later(1.9, run(synth.Bells, 0.09, 0.09, 93, 100)))},
	scene.Caught:         {rest: 0.5, notes: join(slide(synth.Thump, 52, -12, 0.1, 0.3), run(synth.Horn, 0.22, 0.26, 58, 57, 56), later(0.66, slide(synth.Horn, 55, -1.5, 0.6, 0.26)))},
	scene.StarThrown:     {rest: 0.5, notes: join(slide(synth.Sweep, 82, 18, 0.4, 0.18), run(synth.Bells, 0.12, 0.08, 77, 84, 89, 93, 96, 93, 89, 84))},
	scene.CatcherBlasted: {rest: 1, notes: join(blast(1.4, 0.48), later(0.15, slide(synth.Spring, 60, 26, 0.9, 0.24)))},
	scene.RunEnded:       {inKey: true, rest: 1, notes: run(synth.Bells, 0.06, 0.08, 65, 69, 72, 74, 79, 84)},
	scene.Joined:         {rest: 0.2, notes: join(chest(), later(0.16, run(synth.Vibes, 0.08, 0.14, 72, 79))), voice: woof(0, 2, 0, 0.28)},
	scene.Left:           {rest: 0.2, notes: run(synth.Vibes, 0.12, 0.16, 79, 72, 67)},

	MenuMove:    {inKey: true, rest: 0.03, notes: slide(synth.Thump, 77, 0, 0.03, 0.17)},
	MenuConfirm: {inKey: true, notes: run(synth.Triangle, 0.06, 0.22, 65, 72, 77)},
	MenuBack:    {inKey: true, notes: run(synth.Triangle, 0.07, 0.2, 67, 60)},
})

// withFamilies fills in the rows of the cues that come in sets.
func withFamilies(rows [cueCount]effect) [cueCount]effect {
	for stuff, notes := range pawSounds {
		rows[paws+Cue(stuff)] = effect{varies: 2, notes: notes}
	}
	for i, voice := range voices {
		rows[calls+Cue(i)] = effect{placed: true, rest: 0.13, voice: voice} // the rest makes a flock a ragged chorus
	}
	copy(rows[signals:], signalEffects[:])
	copy(rows[sounds:], soundEffects[:])
	copy(rows[puffs:], puffEffects[:])
	return rows
}

// slide is one note whose pitch moves by glide.
func slide(on *synth.Instrument, pitch, glide, seconds, level float64) []synth.Note {
	return []synth.Note{{On: on, Pitch: pitch, Glide: glide, Length: seconds, Level: level}}
}

// chord is notes played together.
func chord(on *synth.Instrument, seconds, level float64, pitches ...float64) []synth.Note {
	notes := make([]synth.Note, len(pitches))
	for i, pitch := range pitches {
		notes[i] = synth.Note{On: on, Pitch: pitch, Length: seconds, Level: level}
	}
	return notes
}

// run is notes played one after another.
func run(on *synth.Instrument, secondsEach, level float64, pitches ...float64) []synth.Note {
	notes := chord(on, secondsEach, level, pitches...)
	for i := range notes {
		notes[i].After = secondsEach * float64(i)
	}
	return notes
}

// blast is a crack, a long low rumble, and pieces coming down.
func blast(seconds, level float64) []synth.Note {
	return join(
		slide(synth.Boom, 38, -12, seconds, level),
		slide(synth.Boom, 62, -26, seconds/2, level/3),
		slide(synth.Tap, 88, -20, 0.15, level/2),
		later(0.4, run(synth.Tap, seconds/12, level/10, 84, 75, 90, 79, 72, 86, 77)),
	)
}

func later(seconds float64, notes []synth.Note) []synth.Note {
	for i := range notes {
		notes[i].After += seconds
	}
	return notes
}

func join(phrases ...[]synth.Note) []synth.Note { return slices.Concat(phrases...) }
