// Package synth makes sound: instruments, the voices that play them, a reverb and a limiter.
// Nothing in it allocates while it plays.
package synth

import "math"

// Sound is made a block at a time. Envelopes and pitches are worked out once a block, and gains slide across it.
const (
	Rate         = 48000 // frames per second
	BlockFrames  = 64
	BlockSeconds = float64(BlockFrames) / Rate
)

// Frame is one sample for the left ear and one for the right.
type Frame [2]float32

// Block is a short stretch of sound.
type Block [BlockFrames]Frame

// Hertz returns the frequency of a pitch, which counts semitones as MIDI does: 60 is middle C.
func Hertz(pitch float64) float64 {
	const concertPitch, concertHertz, octave = 69, 440, 12
	return concertHertz * math.Exp2((pitch-concertPitch)/octave)
}

// fadeSeconds is how long a Fader takes from silence to full.
const fadeSeconds = 0.04

// Fader is a gain that slides to where it is sent, so that no change of volume clicks. It starts shut.
type Fader struct{ gain float32 }

// Mix adds in to out, with the gain one block's worth closer to target.
func (f *Fader) Mix(out, in *Block, target float32) {
	const reach = BlockSeconds / fadeSeconds
	next := min(max(target, f.gain-float32(reach)), f.gain+float32(reach))
	gain, slope := f.gain, (next-f.gain)/BlockFrames
	for i := range out {
		gain += slope
		out[i][0] += gain * in[i][0]
		out[i][1] += gain * in[i][1]
	}
	f.gain = next
}

// Silent reports whether nothing gets through.
func (f *Fader) Silent() bool { return f.gain == 0 }
