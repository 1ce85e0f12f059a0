package audio

import (
	"cmp"
	"math"

	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/notation"
)

// homeKey is the key in which the effects are written: F major.
var homeKey = notation.Key{Tonic: 5}

// streakSteps are the semitones by which a streak climbs: a pentatonic scale, which suits any chord of the key.
var streakSteps = [...]int{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24}

const (
	streakSeconds = 1.6  // a longer wait ends a streak
	streakTop     = 4    // a long streak circles among this many of the highest notes
	usualRest     = 0.05 // seconds
)

// effectPlayer plays the effects.
type effectPlayer struct {
	world, menus synth.Voices
	throats      synth.Throats
	random       motion.Random
	now          float64 // seconds
	last         [cueCount]struct {
		readyAt, streakEnd, loudness float64
		streak                       int
	}
}

// start plays the cues that are due, and moves on by a block. A faint sound's rest does not keep out a loud one.
func (p *effectPlayer) start(due *[cueCount]uint32, key notation.Key) {
	p.now += synth.BlockSeconds
	for cue, word := range due {
		if word == 0 {
			continue
		}
		if how, last := unpack(word), &p.last[cue]; p.now >= last.readyAt || how.loudness > 2*last.loudness {
			p.play(Cue(cue), how, key)
		}
	}
}

func (p *effectPlayer) play(cue Cue, how delivery, key notation.Key) {
	effect, last := &effects[cue], &p.last[cue]
	if p.now >= last.streakEnd {
		last.streak = 0
	} else if last.streak++; last.streak == len(streakSteps) {
		last.streak -= streakTop
	}
	last.readyAt, last.streakEnd, last.loudness = p.now+cmp.Or(effect.rest, usualRest), p.now+streakSeconds, how.loudness

	how.semitones += p.random.Between(-effect.varies, effect.varies)
	if effect.inKey {
		const furthestDown = -5
		how.semitones += float64(notation.Fold(key.Major()-homeKey.Tonic, furthestDown))
	}
	if effect.climbs {
		how.semitones += float64(streakSteps[last.streak])
	}
	voices := &p.world
	if cue >= MenuMove {
		voices = &p.menus
	}
	if effect.hushes {
		voices.FadeOut()
	}
	for _, note := range effect.notes {
		note.Pitch, note.Level, note.Pan = note.Pitch+how.semitones, note.Level*how.loudness, motion.Clamp(note.Pan+how.pan, -1, 1)
		voices.Play(note)
	}
	p.sing(effect.voice, how)
}

// sing sounds a voice, never twice alike. A higher one comes from a smaller mouth.
func (p *effectPlayer) sing(voice []synth.Syllable, how delivery) {
	const octave, mouthShare = 12, 0.5
	r := &p.random
	semitones, pace, bend := how.semitones+r.Between(-1.5, 1.5), r.Between(0.85, 1.15), r.Between(-1.5, 1.5)
	size := math.Exp2(mouthShare*semitones/octave) * r.Between(0.92, 1.08)
	for _, s := range voice {
		s.After, s.Length, s.TremorHertz = s.After*pace, s.Length*pace, s.TremorHertz/pace
		s.Level, s.Pan = s.Level*how.loudness, motion.Clamp(s.Pan+how.pan, -1, 1)
		for i := range s.Pitch {
			s.Pitch[i] += semitones + bend*float64(i-1)
			s.Mouth[i] = synth.Vowel{Low: s.Mouth[i].Low * size, High: s.Mouth[i].High * size}
		}
		p.throats.Sing(s)
	}
}

// render replaces out with the next block of the world's effects.
func (p *effectPlayer) render(out *synth.Block) {
	p.world.Render(out)
	p.throats.Add(out)
}
