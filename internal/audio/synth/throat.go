package synth

import "math"

// Vowel is the two lowest resonances of a mouth, in hertz.
type Vowel struct{ Low, High float64 }

// Syllable is one sound of an animal's voice: a buzz whose harmonics a moving mouth shapes.
type Syllable struct {
	After, Length float64    // seconds
	Pitch         [3]float64 // at its start, middle and end: see Hertz
	Mouth         [3]Vowel   // likewise
	Tremor        float64    // the share of the level that a bleat or a rattle takes away
	TremorHertz   float64
	Breath        float64 // how much noise there is at the higher resonance
	Level         float64
	Pan           float64
}

const (
	mostHarmonics = 28
	highestHertz  = 5500 // above this a voice only hisses
	mostSyllables = 32
)

// throat is a Syllable being sung.
type throat struct {
	Syllable
	age     float64 // seconds; below 0 while it waits
	phase   uint32
	weights [mostHarmonics]float32 // at the end of the last block, with the level
	gain    float32                // likewise, for the breath
	noise   noise
}

// through returns the value at t, from 0 to 1, of the parabola through a start, a middle and an end.
func through(start, middle, end, t float64) float64 {
	return start*(1-t)*(1-2*t) + middle*4*t*(1-t) + end*t*(2*t-1)
}

// resonance returns how much of a frequency a resonance lets through.
func resonance(hertz, middle float64) float64 {
	const sharpness = 3.5
	off := sharpness * (hertz/middle - middle/hertz)
	return 1 / math.Sqrt(1+off*off)
}

// spectrum returns the strength of each harmonic, which together are as loud as a sine of that level.
func spectrum(hertz float64, mouth Vowel, level float64) (weights [mostHarmonics]float32) {
	var strengths [mostHarmonics]float64
	var power float64
	for i := range strengths {
		n := float64(i + 1)
		fading := min(max(4*(1-n*hertz/highestHertz), 0), 1)
		strengths[i] = fading * (0.25/n + resonance(n*hertz, mouth.Low) + 0.8*resonance(n*hertz, mouth.High)) / math.Sqrt(n)
		power += strengths[i] * strengths[i]
	}
	for i, strength := range strengths {
		weights[i] = float32(level * strength / math.Sqrt(max(power, 1e-9)))
	}
	return weights
}

// render adds the next block to out and reports whether there is more to come.
func (v *throat) render(out *Block) bool {
	const longestAttack, longestRelease, wobble = 0.03, 0.12, 0.9 // seconds; semitones for a full tremor
	v.age += BlockSeconds
	if v.age <= 0 {
		return true
	}
	t := min(v.age/v.Length, 1)
	rise, fall := min(v.age/min(longestAttack, v.Length/4), 1), min(v.Length*(1-t)/min(longestRelease, v.Length/2), 1)
	tremor := v.Tremor * (0.5 - 0.5*math.Cos(2*math.Pi*v.TremorHertz*v.age))
	level := v.Level * rise * rise * (3 - 2*rise) * fall * fall * (3 - 2*fall) * (1 - tremor)
	hertz := Hertz(through(v.Pitch[0], v.Pitch[1], v.Pitch[2], t) - wobble*tremor)
	m := &v.Mouth
	mouth := Vowel{through(m[0].Low, m[1].Low, m[2].Low, t), through(m[0].High, m[1].High, m[2].High, t)}

	var sound [BlockFrames]float32
	if v.Breath > 0 {
		v.noise.add(&sound, mouth.High, 0.5, v.Breath)
		for i := range sound {
			sound[i] *= v.gain + (float32(level)-v.gain)*float32(i+1)/BlockFrames
		}
	}
	v.gain = float32(level)
	v.buzz(&sound, hertz, spectrum(hertz, mouth, level))
	left, right := float32(math.Sqrt(1-v.Pan)), float32(math.Sqrt(1+v.Pan))
	for i, sample := range &sound {
		out[i][0] += sample * left
		out[i][1] += sample * right
	}
	return t < 1
}

// buzz adds the harmonics, each sliding to its new weight.
func (v *throat) buzz(sound *[BlockFrames]float32, hertz float64, weights [mostHarmonics]float32) {
	const spread = 0x0b000000 // of the harmonics' phases, which keeps their peaks from adding up
	step := phaseStep(hertz)
	for i, to := range weights {
		weight, n := v.weights[i], uint32(i+1)
		if weight == 0 && to == 0 {
			continue
		}
		slope, phase := (to-weight)/BlockFrames, v.phase*n+spread*n*n
		for frame := range sound {
			weight += slope
			sound[frame] += weight * sine.at(phase)
			phase += step * n
		}
	}
	v.phase, v.weights = v.phase+step*BlockFrames, weights
}

// Throats sings syllables together. The zero value is silent and ready.
type Throats struct {
	throats [mostSyllables]throat
	singing int
	started uint32
}

// Sing starts a syllable. If every throat is busy it is left out.
func (ts *Throats) Sing(s Syllable) {
	if ts.singing < mostSyllables {
		ts.started++
		ts.throats[ts.singing] = throat{Syllable: s, age: -s.After, noise: noise{random: ts.started}}
		ts.singing++
	}
}

// Add mixes the next block into out.
func (ts *Throats) Add(out *Block) {
	for i := ts.singing - 1; i >= 0; i-- {
		if !ts.throats[i].render(out) {
			ts.singing--
			ts.throats[i] = ts.throats[ts.singing]
		}
	}
}
