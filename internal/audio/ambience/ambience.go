// Package ambience is the quiet sound of a place: beds of wind, water, birds and machines, which never repeat.
package ambience

import (
	"rudi-foodi/internal/audio/synth"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/userfile"
)

// Set is some beds, heard together. The zero Set is silence.
type Set uint32

// Parse returns the set of the beds with some names.
func Parse(names ...string) (set Set, err error) {
	for _, name := range names {
		i, err := userfile.Choose("ambience", name, Names())
		if err != nil {
			return 0, err
		}
		set |= 1 << i
	}
	return set, nil
}

// Names returns every bed's name.
func Names() []string {
	names := make([]string, len(beds))
	for i := range beds {
		names[i] = beds[i].name
	}
	return names
}

// Of returns a set that suits a level's look, for a tune that names none.
func Of(look *level.Look) Set {
	switch {
	case look.Floor.Pattern == level.Waves:
		return 1<<breeze | 1<<surf
	case look.Floor.Pattern == level.Cracks:
		return 1<<rumble | 1<<bubbles
	case look.Stars > 0:
		return 1<<breeze | 1<<crickets
	case look.Weather == level.Blowing || look.Weather == level.Falling:
		return 1 << wind
	case look.Sun:
		return 1<<breeze | 1<<birds
	}
	return 1 << room
}

// Player plays sets. Its zero value is silent and ready.
type Player struct {
	voices  synth.Voices
	random  motion.Random
	playing Set
	waits   [len(beds)]float64 // seconds until each sounds again
}

// Render replaces out with the next block of a set.
func (p *Player) Render(out *synth.Block, set Set) {
	if set != p.playing {
		p.voices.FadeOut()
		p.playing, p.waits = set, [len(beds)]float64{}
	}
	for i := range beds {
		if p.waits[i] -= synth.BlockSeconds; set&(1<<i) != 0 && p.waits[i] <= 0 {
			p.waits[i] = p.random.Between(beds[i].soonest, beds[i].latest)
			p.play(&beds[i])
		}
	}
	p.voices.Render(out)
}

// play sounds a bed's phrase once, from somewhere new.
func (p *Player) play(b *bed) {
	const widest = 0.8
	r := &p.random
	semitones, pan, loudness := r.Between(-b.varies, b.varies), r.Between(-widest, widest), r.Between(0.6, 1)
	for _, note := range b.phrase {
		note.Pitch, note.Pan, note.Level = note.Pitch+semitones, pan, note.Level*loudness
		p.voices.Play(note)
	}
}
