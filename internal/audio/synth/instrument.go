package synth

import "math"

// Instrument is a way of sounding a note: a steady body, a strike that dies away sooner, and breath, in one envelope.
type Instrument struct {
	body *wave // nil for an instrument that is all breath

	strike      *wave   // nil for none
	strikeRatio float64 // of its frequency to the note's
	strikeDecay float64 // seconds to fall to 1/e

	breath      float64 // how much noise
	breathRatio float64 // of its middle frequency to the note's
	breathWidth float64 // of its band, as a share of the middle frequency

	attack  float64 // seconds to rise
	decay   float64 // seconds to fall 1/e of the way to sustain
	sustain float64 // share of the peak
	release float64 // seconds from the note's end to silence

	vibrato float64 // semitones either way
	tremolo float64 // share of the level
}

// envelope returns the level at age seconds into a note of that length. It starts and ends at exactly 0.
func (in *Instrument) envelope(age, length float64) float64 {
	rise := min(age/in.attack, 1)
	left := min(max(1-(age-length)/in.release, 0), 1)
	return rise * rise * (3 - 2*rise) * (in.sustain + (1-in.sustain)*math.Exp(-age/in.decay)) * left * left
}

var sine = harmonics(1)

// Instruments that play tunes.
var (
	Bass = &Instrument{
		body: harmonics(1, 0.5, 0.18, 0.06), strike: harmonics(0, 0.3, 0.35, 0.25, 0.14, 0.08, 0.04), strikeRatio: 1, strikeDecay: 0.1,
		attack: 0.008, decay: 0.45, sustain: 0.2, release: 0.08,
	}
	Piano = &Instrument{
		body: harmonics(1, 0.3, 0.1, 0.03), strike: harmonics(0.2, 0.4, 0.3, 0.16, 0.1, 0.05, 0.03), strikeRatio: 1.002, strikeDecay: 0.25,
		attack: 0.005, decay: 0.7, sustain: 0.08, release: 0.16, tremolo: 0.08,
	}
	Guitar = &Instrument{
		body: harmonics(1, 0.45, 0.2, 0.05), strike: harmonics(0, 0.3, 0.4, 0.3, 0.1, 0.14, 0.08, 0.04), strikeRatio: 1, strikeDecay: 0.09,
		attack: 0.005, decay: 0.5, sustain: 0.06, release: 0.1,
	}
	Organ = &Instrument{
		body: harmonics(0.55, 0.32, 0.24, 0.1, 0, 0.05, 0, 0.02), strike: harmonics(0.25), strikeRatio: 3, strikeDecay: 0.08,
		attack: 0.012, decay: 0.3, sustain: 0.8, release: 0.07, vibrato: 0.06, tremolo: 0.14,
	}
	Strings = &Instrument{
		body: harmonics(0.5, 0.2, 0.12, 0.06, 0.03), strike: harmonics(0.2, 0.12, 0.06, 0.04), strikeRatio: 1.004, strikeDecay: 8,
		attack: 0.2, decay: 1, sustain: 0.85, release: 0.45, vibrato: 0.05,
	}
	Vibes = &Instrument{
		body: harmonics(1, 0.04), strike: harmonics(0.35), strikeRatio: 4, strikeDecay: 0.16,
		attack: 0.004, decay: 0.9, release: 0.35, tremolo: 0.22,
	}
	Marimba = &Instrument{
		body: harmonics(1.45, 0.05, 0.08), strike: harmonics(0.6), strikeRatio: 3.98, strikeDecay: 0.035,
		attack: 0.004, decay: 0.24, release: 0.2,
	}
	Bells = &Instrument{
		body: harmonics(1, 0.2), strike: harmonics(0.24, 0.08), strikeRatio: 3.01, strikeDecay: 0.25,
		attack: 0.004, decay: 0.6, release: 0.6,
	}
	Flute = &Instrument{
		body: harmonics(0.8, 0.2, 0.07, 0.02), breath: 0.03, breathRatio: 2, breathWidth: 0.2,
		attack: 0.035, decay: 0.4, sustain: 0.8, release: 0.09, vibrato: 0.14, tremolo: 0.08,
	}
	Clarinet = &Instrument{
		body: harmonics(0.72, 0.04, 0.33, 0.04, 0.14, 0.02, 0.04), breath: 0.015, breathRatio: 3, breathWidth: 0.3,
		attack: 0.025, decay: 0.4, sustain: 0.75, release: 0.07, vibrato: 0.1,
	}
	Horn = &Instrument{
		body: harmonics(0.62, 0.42, 0.26, 0.13, 0.06, 0.03), strike: harmonics(0, 0, 0.1, 0.12, 0.1, 0.07, 0.04), strikeRatio: 1, strikeDecay: 0.15,
		attack: 0.025, decay: 0.25, sustain: 0.7, release: 0.07, vibrato: 0.13,
	}
	Chip = &Instrument{
		body:   harmonics(0.8, 0, 0.26, 0, 0.14, 0, 0.07, 0, 0.03),
		attack: 0.005, decay: 0.15, sustain: 0.65, release: 0.05, vibrato: 0.18,
	}
)

// Instruments for drums and effects.
var (
	Sine     = &Instrument{body: sine, attack: 0.006, decay: 0.2, sustain: 0.4, release: 0.08}
	Triangle = &Instrument{
		body: harmonics(1, 0, -1.0/9, 0, 1.0/25), strike: harmonics(0.3, 0.12), strikeRatio: 2, strikeDecay: 0.07,
		attack: 0.004, decay: 0.13, release: 0.14,
	}
	Saw = &Instrument{
		body: harmonics(0.6, 0.3, 0.2, 0.15, 0.12, 0.1, 0.08, 0.06, 0.04, 0.02), strike: harmonics(0.3, 0.15, 0.1, 0.07), strikeRatio: 1.02, strikeDecay: 8,
		attack: 0.05, decay: 1, sustain: 0.8, release: 0.15,
	}
	Spring = &Instrument{body: harmonics(1, 0.3, 0.1), attack: 0.006, decay: 0.25, release: 0.12, vibrato: 3}
	Thump  = &Instrument{body: harmonics(1, 0.3, 0.1), attack: 0.004, decay: 0.07, release: 0.06}
	Boom   = &Instrument{body: harmonics(0.7, 0.2), breath: 0.7, breathRatio: 2, breathWidth: 0.7, attack: 0.008, decay: 1, release: 1}
	Tap    = &Instrument{breath: 1, breathRatio: 1, breathWidth: 0.7, attack: 0.004, decay: 0.04, release: 0.08}
	Sweep  = &Instrument{breath: 1, breathRatio: 1, breathWidth: 0.5, attack: 0.09, decay: 0.3, sustain: 0.2, release: 0.16}
	Roar   = &Instrument{breath: 1, breathRatio: 1, breathWidth: 0.4, attack: 5, decay: 1, sustain: 1, release: 0.2}
	Click  = &Instrument{breath: 1, breathRatio: 1, breathWidth: 0.35, attack: 0.004, decay: 0.012, release: 0.02}
	Sniff  = &Instrument{breath: 1, breathRatio: 1, breathWidth: 0.3, attack: 0.03, decay: 1, sustain: 1, release: 0.025}
	Chirp  = &Instrument{body: harmonics(1, 0.08), attack: 0.005, decay: 0.1, sustain: 0.5, release: 0.02}
	Squeal = &Instrument{body: harmonics(0.7, 0.3, 0.1), strike: harmonics(0.5, 0.2), strikeRatio: 1.045, strikeDecay: 1, attack: 0.015, decay: 0.3, sustain: 0.5, release: 0.06, vibrato: 0.6}
	Cymbal = &Instrument{breath: 1, breathRatio: 1, breathWidth: 0.15, attack: 0.004, decay: 0.13, release: 0.25}
)

// Instruments for ambience, which swell and fade so slowly that their notes run together.
var (
	Wash    = &Instrument{breath: 1, breathRatio: 1, breathWidth: 0.9, attack: 1.3, decay: 1, sustain: 1, release: 2.2}
	Whistle = &Instrument{breath: 1, breathRatio: 1, breathWidth: 0.04, attack: 1.3, decay: 1, sustain: 1, release: 2}
	Drone   = &Instrument{body: harmonics(1, 0.5, 0.3, 0.1), attack: 1, decay: 1, sustain: 1, release: 1.6}
)
