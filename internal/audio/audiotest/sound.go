// Package audiotest measures sound for tests.
package audiotest

import (
	"encoding/binary"
	"io"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"rudi-foodi/internal/audio/synth"
)

// Silence is a level that nobody hears: 100 dB below full scale.
const Silence = 1e-5

// Sound is a recording.
type Sound []synth.Frame

// Record reads that many seconds of stereo float32 from source.
func Record(t testing.TB, source io.Reader, seconds float64) Sound {
	t.Helper()
	samples := make([]float32, 2*frames(seconds))
	if err := binary.Read(source, binary.LittleEndian, samples); err != nil {
		t.Fatal(err)
	}
	sound := make(Sound, frames(seconds))
	for i := range sound {
		sound[i] = synth.Frame(samples[2*i:])
	}
	return sound
}

func frames(seconds float64) int { return int(math.Round(seconds * synth.Rate)) }

// Between returns the part between two times, in seconds.
func (s Sound) Between(from, to float64) Sound { return s[frames(from):frames(to)] }

// Peak returns the greatest sample.
func (s Sound) Peak() float64 {
	var peak float32
	for _, frame := range s {
		peak = max(peak, frame[0], -frame[0], frame[1], -frame[1])
	}
	return float64(peak)
}

// Onset returns the time of the first thing heard, or a time below 0 if there is none.
func (s Sound) Onset() float64 {
	const faint = 0.005
	return float64(slices.IndexFunc(s, func(f synth.Frame) bool { return f[0] > faint || f[0] < -faint })) / synth.Rate
}

// Pitch returns the strongest pitch in the five octaves around middle C, to a semitone.
func (s Sound) Pitch() int {
	const lowest, highest = 36, 96
	best, strongest := 0, 0.0
	for pitch := lowest; pitch <= highest; pitch++ {
		turn := cmplx.Rect(1, 2*math.Pi*synth.Hertz(float64(pitch))/synth.Rate)
		var sum complex128
		for _, frame := range s {
			sum = sum*turn + complex(float64(frame[0]), 0)
		}
		if strength := cmplx.Abs(sum); strength > strongest {
			best, strongest = pitch, strength
		}
	}
	return best
}

// Clicks returns the times at which the wave breaks. A break reaches the very top of the spectrum,
// where notes have nothing, and stands alone there, as noise does not.
func (s Sound) Clicks() []float64 {
	const order, window, reach, standsOut, faintest = 8, 16, 8, 6, 2e-4
	top := make([]float32, len(s))
	for i, frame := range s {
		top[i] = frame[0]
	}
	for range order { // each difference takes out more of what lies below the top
		for i := range len(top) - 1 {
			top[i] = (top[i+1] - top[i]) / 2
		}
		top = top[:len(top)-1]
	}
	var peaks []float32
	for part := range slices.Chunk(top, window) {
		peaks = append(peaks, max(slices.Max(part), -slices.Min(part)))
	}
	var clicks []float64
	for i := reach; i < len(peaks)-reach; i++ {
		if peaks[i] > faintest && peaks[i] > standsOut*max(slices.Max(peaks[i-reach:i-1]), slices.Max(peaks[i+2:i+reach])) {
			clicks = append(clicks, float64(i*window)/synth.Rate)
		}
	}
	return clicks
}

// Clean fails the test if the sound clicks, or goes past the limiter's ceiling.
func (s Sound) Clean(t testing.TB, what string) {
	t.Helper()
	if peak := s.Peak(); !(peak <= synth.Ceiling+Silence) {
		t.Errorf("%s peaks at %.3f", what, peak)
	}
	if clicks := s.Clicks(); len(clicks) > 0 {
		t.Errorf("%s clicks at %.4f s", what, clicks)
	}
}

// Ears returns the root mean square of the left samples and of the right.
func (s Sound) Ears() (left, right float64) {
	for _, frame := range s {
		left, right = left+float64(frame[0]*frame[0]), right+float64(frame[1]*frame[1])
	}
	return math.Sqrt(left / float64(len(s))), math.Sqrt(right / float64(len(s)))
}

// Loudness returns how loud the whole sound is, in LUFS: K-weighted as in ITU-R BS.1770, but without its gate.
func (s Sound) Loudness() float64 {
	weighted := slices.Clone(s)
	for _, f := range [...]struct{ b0, b1, b2, a1, a2 float64 }{
		{1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585}, // a shelf, for the head
		{1, -2, 1, -1.99004745483398, 0.99007225036621},                                              // a high-pass
	} {
		var first, second [2]float64
		for i, frame := range weighted {
			for ear, sample := range frame {
				in := float64(sample)
				out := f.b0*in + first[ear]
				first[ear], second[ear], weighted[i][ear] = f.b1*in-f.a1*out+second[ear], f.b2*in-f.a2*out, float32(out)
			}
		}
	}
	left, right := weighted.Ears()
	return -0.691 + 10*math.Log10(left*left+right*right)
}
