package audio

import (
	"cmp"

	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/audio/tune"
)

// homeKey is the key in which the effects are written: F major.
var homeKey = tune.Key{Tonic: 5}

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
	now          float64 // seconds
	last         [cueCount]struct {
		readyAt, streakEnd float64
		streak             int
	}
}

// start plays the cues whose bits are set, and moves on by a block.
func (p *effectPlayer) start(cues uint64, key tune.Key) {
	p.now += synth.BlockSeconds
	for cue := range cueCount {
		if cues&(1<<cue) != 0 && p.now >= p.last[cue].readyAt {
			p.play(cue, key)
		}
	}
}

func (p *effectPlayer) play(cue Cue, key tune.Key) {
	effect, last := &effects[cue], &p.last[cue]
	if p.now >= last.streakEnd {
		last.streak = 0
	} else if last.streak++; last.streak == len(streakSteps) {
		last.streak -= streakTop
	}
	last.readyAt, last.streakEnd = p.now+cmp.Or(effect.rest, usualRest), p.now+streakSeconds

	semitones := 0
	if effect.inKey {
		const furthestDown = -5
		semitones = tune.Fold(key.Major()-homeKey.Tonic, furthestDown)
	}
	if effect.climbs {
		semitones += streakSteps[last.streak]
	}
	voices := &p.world
	if cue >= MenuMove {
		voices = &p.menus
	}
	if effect.hushes {
		voices.FadeOut()
	}
	for _, note := range effect.notes {
		note.Pitch += float64(semitones)
		voices.Play(note)
	}
}
