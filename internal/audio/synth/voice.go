package synth

import "math"

// Note is one sound to make.
type Note struct {
	On     *Instrument
	After  float64 // seconds until it starts
	Length float64 // seconds, without the instrument's release
	Pitch  float64 // see Hertz
	Glide  float64 // semitones by which the pitch moves over Length
	Level  float64
	Pan    float64 // from −1, left, to 1, right
}

const (
	wobbleHertz  = 5.4  // of vibrato and tremolo
	vibratoOnset = 0.3  // seconds for vibrato to grow in, as a player's does
	hushSeconds  = 0.05 // for a hushed voice to fade
)

// voice is a note being played.
type voice struct {
	Note
	age                    float64 // seconds; below 0 while it waits
	hushedAt               float64 // the age at which it fades early
	gain                   float32 // at the end of the last block
	bodyPhase, strikePhase uint32
	noise                  noise
}

// render adds the next block to out and reports whether there is more to come.
func (v *voice) render(out *Block) bool {
	v.age += BlockSeconds
	if v.age <= 0 {
		return v.age < v.hushedAt
	}
	var sound [BlockFrames]float32
	wobble := math.Sin(2 * math.Pi * wobbleHertz * v.age)
	v.oscillate(&sound, Hertz(v.Pitch+v.Glide*min(v.age/v.Length, 1)+v.On.vibrato*wobble*min(v.age/vibratoOnset, 1)))

	envelope := v.On.envelope(v.age, v.Length) * min(max(1-(v.age-v.hushedAt)/hushSeconds, 0), 1)
	next := float32(v.Level * envelope * (1 + v.On.tremolo*wobble))
	gain, slope := v.gain, (next-v.gain)/BlockFrames
	left, right := float32(math.Sqrt(1-v.Pan)), float32(math.Sqrt(1+v.Pan))
	for i, sample := range &sound {
		gain += slope
		out[i][0] += sample * gain * left
		out[i][1] += sample * gain * right
	}
	v.gain = next
	return envelope > 0
}

func (v *voice) oscillate(sound *[BlockFrames]float32, hertz float64) {
	in := v.On
	if in.body != nil {
		phase, step := v.bodyPhase, phaseStep(hertz)
		for i := range sound {
			sound[i] = in.body.at(phase)
			phase += step
		}
		v.bodyPhase = phase
	}
	if in.strike != nil {
		phase, step := v.strikePhase, phaseStep(hertz*in.strikeRatio)
		gain, keep := float32(math.Exp(-v.age/in.strikeDecay)), float32(math.Exp(-1/(Rate*in.strikeDecay)))
		const inaudible = 1e-5
		for i := 0; i < BlockFrames && gain > inaudible; i++ {
			sound[i] += gain * in.strike.at(phase)
			phase += step
			gain *= keep
		}
		v.strikePhase = phase
	}
	if in.breath > 0 {
		v.noise.add(sound, hertz*in.breathRatio, in.breathWidth, in.breath)
	}
}

// maxVoices bounds the work in a block.
const maxVoices = 64

// Voices plays notes together. The zero value is silent and ready.
type Voices struct {
	voices  [maxVoices]voice
	playing int
	started uint32
}

// Play starts a note. If every voice is busy it is left out, since cutting another short would click.
func (vs *Voices) Play(note Note) {
	if vs.playing == maxVoices {
		return
	}
	vs.started++ // gives each voice noise of its own
	vs.voices[vs.playing] = voice{Note: note, age: -note.After, hushedAt: math.Inf(1), noise: noise{random: vs.started}}
	vs.playing++
}

// FadeOut fades out all that is playing and forgets all that is waiting.
func (vs *Voices) FadeOut() {
	for i := range vs.playing {
		v := &vs.voices[i]
		v.hushedAt = min(v.hushedAt, v.age)
	}
}

// Render replaces out with the next block.
func (vs *Voices) Render(out *Block) {
	*out = Block{}
	for i := vs.playing - 1; i >= 0; i-- {
		if !vs.voices[i].render(out) {
			vs.playing--
			vs.voices[i] = vs.voices[vs.playing]
		}
	}
}
