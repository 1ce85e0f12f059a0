package audio

import (
	"math"
	"sync/atomic"

	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/scene"
)

// dueCalls passes creatures' calls to the sound thread. Any number in one voice between two blocks are one.
type dueCalls [level.Voices]atomic.Uint32 // 0, or the pitch in sixteenths of a semitone above pitchFloor

const pitchFloor, pitchSteps = -37, 16

// add takes a scene.Called event, which may have come over the network.
func (d *dueCalls) add(event scene.Event) {
	if event.Index >= 0 && event.Index < len(d) {
		d[event.Index].Store(uint32((motion.Clamp(event.Force, pitchFloor+1, -pitchFloor) - pitchFloor) * pitchSteps))
	}
}

// voicePlayer plays creatures' voices.
type voicePlayer struct {
	throats synth.Throats
	random  motion.Random
	now     float64 // seconds
	readyAt [level.Voices]float64
	last    float64 // when any last began
}

// add starts the calls that are due, and mixes the next block into out.
func (p *voicePlayer) add(due *dueCalls, out *synth.Block) {
	const rest = 0.13 // seconds before a voice sounds again, which makes a flock a ragged chorus
	p.now += synth.BlockSeconds
	for voice := range due {
		if p.now >= p.readyAt[voice] && due[voice].Load() != 0 {
			p.readyAt[voice] = p.now + rest
			p.call(level.Voice(voice), float64(due[voice].Swap(0))/pitchSteps+pitchFloor)
		}
	}
	p.throats.Add(out)
}

// call sings a voice, never twice alike. One that joins in with another is quieter.
func (p *voicePlayer) call(voice level.Voice, semitones float64) {
	const octave, mouthShare, chorus, joining = 12, 0.5, 0.5, 0.6
	r := &p.random
	semitones += r.Between(-1.5, 1.5)
	pace, bend, pan := r.Between(0.85, 1.15), r.Between(-1, 1), r.Between(-0.3, 0.3)
	size, loudness := math.Exp2(mouthShare*semitones/octave), 1.0
	if p.last > 0 && p.now < p.last+chorus {
		loudness = joining
	}
	p.last = p.now
	for _, s := range voices[voice] {
		s.After, s.Length, s.TremorHertz = s.After*pace, s.Length*pace, s.TremorHertz/pace
		s.Level, s.Pan = s.Level*loudness, pan
		for i := range s.Pitch {
			s.Pitch[i] += semitones + bend*float64(i-1)
			s.Mouth[i] = synth.Vowel{Low: s.Mouth[i].Low * size, High: s.Mouth[i].High * size}
		}
		p.throats.Sing(s)
	}
}
