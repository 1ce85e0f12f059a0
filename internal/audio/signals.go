package audio

import (
	"slices"

	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/quest"
	"rudi-foodi/scene"
)

// signalEffects are the sounds of what a level's script does. Several can come in one tick, such as a step, the job and
// its prize, so all that have a tune keep to the chord of the key.
var signalEffects = [quest.SignalKinds]effect{
	quest.StepBegan:      {inKey: true, rest: 0.4, notes: join(slide(synth.Marimba, 72, 0, 0.1, 0.15), later(0.13, slide(synth.Vibes, 77, 0, 0.3, 0.14)))},
	quest.StepProgressed: {inKey: true, notes: join(slide(synth.Marimba, 72, 0, 0.08, 0.16), later(0.07, slide(synth.Bells, 77, 0, 0.25, 0.16)))},
	quest.StepDone: {inKey: true, rest: 0.4, notes: join(
		run(synth.Marimba, 0.07, 0.16, 65, 69, 72, 77), later(0.28, chord(synth.Bells, 0.5, 0.08, 77, 81, 84)), later(0.28, slide(synth.Cymbal, 112, 0, 0.2, 0.03)),
	)},
	quest.StepFailed:  {inKey: true, rest: 0.5, notes: join(run(synth.Clarinet, 0.18, 0.22, 65, 62), later(0.36, slide(synth.Clarinet, 60, -1, 0.4, 0.22)))},
	quest.OrderBroken: {rest: 0.3, notes: run(synth.Marimba, 0.13, 0.2, 59, 53)},
	quest.JobDone:     {inKey: true, rest: 1, notes: join(slide(synth.Thump, 53, -10, 0.1, 0.3), later(0.28, chord(synth.Strings, 1.1, 0.07, 53, 65, 69, 72)))},

	quest.CelebrationBegan: {inKey: true, rest: 2, notes: victoryTune(), voice: slices.Concat(woof(2.2, 0, 0, 0.26), woof(2.4, 3, 0, 0.26))},

	quest.PrizeWon: {inKey: true, rest: 0.3, notes: join(slide(synth.Bells, 89, 0, 0.1, 0.14), later(0.4, run(synth.Bells, 0.06, 0.09, 84, 89, 93, 96)))},
	quest.ToyFound: {inKey: true, rest: 0.4, notes: join(
		squeak(), later(0.3, run(synth.Flute, 0.1, 0.18, 72, 77, 81)), later(0.6, chord(synth.Vibes, 0.7, 0.08, 69, 77, 84)),
	)},
	quest.Dug:         {placed: true, rest: 0.2, notes: join(slide(synth.Thump, 47, -8, 0.1, 0.28), later(0.12, slide(synth.Sine, 60, 17, 0.07, 0.2)))},
	quest.Tunnelled:   {rest: 0.3, notes: join(slide(synth.Sine, 74, -22, 0.25, 0.24), later(0.3, slide(synth.Sine, 55, 24, 0.12, 0.24)))},
	quest.GateEntered: {inKey: true, rest: 1, notes: join(run(synth.Vibes, 0.05, 0.12, 65, 67, 69, 72, 74, 77, 81, 84), slide(synth.Sweep, 82, 22, 0.5, 0.1))},
	quest.Appeared:    {placed: true, rest: 0.12, varies: 1.5, notes: slide(synth.Sine, 64, 16, 0.06, 0.22)},
	quest.Vanished:    {placed: true, rest: 0.12, varies: 1.5, notes: slide(synth.Sine, 78, -16, 0.07, 0.22)},
	quest.GroupMoved:  {placed: true, rest: 0.3, varies: 1, notes: join(slide(synth.Thump, 45, -3, 0.06, 0.22), slide(synth.Sweep, 62, 4, 0.35, 0.1))},
	quest.Lit:         {placed: true, rest: 0.1, notes: join(slide(synth.Tap, 100, 0, 0.01, 0.12), slide(synth.Thump, 84, 3, 0.02, 0.17))},
	quest.Launched:    {placed: true, rest: 0.15, varies: 1, notes: join(slide(synth.Thump, 52, -9, 0.07, 0.26), slide(synth.Flute, 72, 14, 0.35, 0.09))},
	quest.PageOpened:  {inKey: true, rest: 0.3, notes: run(synth.Vibes, 0.05, 0.15, 72, 77)},
	quest.Said:        {rest: 0.3, varies: 2, notes: run(synth.Triangle, 0.075, 0.18, 69, 72, 67, 71)},
}

// soundEffects are those that a level asks for by name.
var soundEffects = [level.Sounds]effect{
	level.SoundChime: {inKey: true, notes: join(slide(synth.Vibes, 77, 0, 0.5, 0.2), slide(synth.Bells, 89, 0, 0.2, 0.05))},
	level.SoundFanfare: {inKey: true, rest: 0.8, notes: join(
		run(synth.Horn, 0.11, 0.22, 65, 65, 65), later(0.33, chord(synth.Horn, 0.2, 0.12, 65, 72)), later(0.6, chord(synth.Horn, 0.6, 0.1, 69, 72, 77)),
	)},
	level.SoundClick:  {notes: join(slide(synth.Tap, 94, 0, 0.01, 0.2), slide(synth.Thump, 76, -4, 0.02, 0.2), later(0.06, slide(synth.Tap, 86, 0, 0.01, 0.16)))},
	level.SoundThud:   {rest: 0.1, varies: 1, notes: join(slide(synth.Thump, 46, -12, 0.16, 0.48), slide(synth.Tap, 68, -8, 0.1, 0.14))},
	level.SoundBoom:   {rest: 0.25, varies: 1, notes: blast(0.9, 0.44)},
	level.SoundSplash: {rest: 0.15, varies: 2, notes: join(slide(synth.Sine, 58, 14, 0.08, 0.22), slide(synth.Sweep, 100, -18, 0.35, 0.18), later(0.25, run(synth.Sine, 0.06, 0.05, 86, 91, 83, 93)))},
	level.SoundWhoosh: {rest: 0.15, varies: 2, notes: join(slide(synth.Tap, 74, 8, 0.05, 0.1), slide(synth.Sweep, 76, 24, 0.4, 0.28))},
	level.SoundCreak:  {rest: 0.3, varies: 1, notes: join(run(synth.Thump, 0.035, 0.14, 66, 67, 68, 70, 71, 73, 74, 74, 73, 71, 70), slide(synth.Saw, 57, 6, 0.45, 0.09))},
	level.SoundRumble: {rest: 0.6, notes: join(slide(synth.Boom, 36, -3, 1.3, 0.3), run(synth.Thump, 0.14, 0.16, 43, 40, 45, 39, 44, 41, 42, 38))},
	level.SoundPop:    {varies: 0.5, notes: join(slide(synth.Sine, 65, 19, 0.04, 0.28), slide(synth.Tap, 90, 0, 0.01, 0.1))},
	level.SoundSqueak: {rest: 0.15, varies: 0.5, notes: squeak()},
	level.SoundBell:   {inKey: true, rest: 0.1, notes: join(slide(synth.Bells, 65, 0, 1.1, 0.22), chord(synth.Bells, 0.6, 0.06, 53, 80, 84))},
	level.SoundWrong:  {rest: 0.3, notes: join(chord(synth.Chip, 0.12, 0.13, 50, 51), later(0.18, chord(synth.Chip, 0.3, 0.13, 46, 47)))},
}

// puffEffects are slight, since a level often has a sound of its own for the same moment.
var puffEffects = [level.Puffs]effect{
	level.PuffConfetti: {placed: true, rest: 0.2, notes: join(slide(synth.Thump, 62, -10, 0.04, 0.22), slide(synth.Cymbal, 108, -4, 0.25, 0.07))},
	level.PuffSparkles: {placed: true, rest: 0.2, inKey: true, notes: run(synth.Bells, 0.045, 0.08, 89, 96, 93, 101)},
	level.PuffSmoke:    {placed: true, rest: 0.2, notes: join(slide(synth.Thump, 49, -4, 0.05, 0.18), slide(synth.Sweep, 80, -12, 0.3, 0.1))},
	level.PuffSplash:   {placed: true, rest: 0.2, notes: join(slide(synth.Sine, 63, 12, 0.05, 0.19), slide(synth.Sweep, 102, -12, 0.2, 0.08))},
	level.PuffEarth:    {placed: true, rest: 0.2, notes: join(slide(synth.Thump, 48, -6, 0.06, 0.2), run(synth.Tap, 0.07, 0.07, 76, 82, 73, 79))},
	level.PuffHearts:   {placed: true, rest: 0.3, inKey: true, notes: run(synth.Vibes, 0.12, 0.13, 81, 84)},
	level.PuffFire:     {placed: true, rest: 0.2, notes: join(slide(synth.Thump, 44, 4, 0.06, 0.19), slide(synth.Sweep, 64, 14, 0.4, 0.14))},
}

// squeak is a rubber toy, pressed and let go.
func squeak() []synth.Note {
	return join(slide(synth.Triangle, 88, 7, 0.09, 0.2), later(0.14, slide(synth.Triangle, 96, -6, 0.11, 0.18)))
}

// victoryTune lasts as long as the celebration: a call on the horn over a marching bass, and a last chord.
func victoryTune() []synth.Note {
	const beat = 0.11
	return join(
		run(synth.Horn, beat, 0.22, 65, 69, 72), later(3*beat, slide(synth.Horn, 77, 0, 2.5*beat, 0.24)),
		later(6*beat, run(synth.Horn, beat, 0.22, 70, 74, 77)), later(9*beat, run(synth.Horn, 1.5*beat, 0.24, 79, 76)),
		later(12*beat, chord(synth.Horn, 7*beat, 0.11, 69, 72, 77, 81)),
		run(synth.Marimba, 3*beat, 0.12, 53, 57, 58, 60, 53),
		later(12*beat, slide(synth.Cymbal, 110, 0, 0.6, 0.06)), later(13*beat, run(synth.Bells, 0.07, 0.06, 84, 89, 93, 96, 101)),
	)
}

func cueOfSignal(signal quest.Signal) Cue {
	switch signal.Kind {
	case quest.Sounded:
		return sounds + Cue(signal.Index)
	case quest.Puffed:
		return puffs + Cue(signal.Index)
	}
	return signals + Cue(signal.Kind)
}

// deliverSignal adjusts how a signal is heard. A sound that a level asks for is never lost, however far off it is.
func (s *State) deliverSignal(event scene.Event, how delivery) delivery {
	const faintest = 0.5
	switch signal := event.Signal; signal.Kind {
	case quest.Sounded:
		how = s.place(event.At)
		how.loudness, how.semitones = max(how.loudness, faintest), float64(signal.Note)
	case quest.StepProgressed:
		how.semitones = float64(streakSteps[max(0, signal.Index-1)%len(streakSteps)])
	}
	return how
}
