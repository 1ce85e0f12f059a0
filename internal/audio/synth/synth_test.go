package synth_test

import (
	"math"
	"testing"

	"rudi-foodi/internal/audio/audiotest"
	"rudi-foodi/internal/audio/synth"
)

func TestTheLimiterPassesQuietSoundAndTurnsDownASuddenRoar(t *testing.T) {
	var in, out audiotest.Sound
	var limiter synth.Limiter
	for n := range synth.Rate / synth.BlockFrames {
		var block synth.Block
		for i := range block {
			seconds := float64(n*synth.BlockFrames+i) / synth.Rate
			late := (seconds - 0.5) / 0.01
			level := 0.5 + 20*math.Exp(-late*late)
			block[i][0] = float32(level * math.Sin(2*math.Pi*220*seconds))
		}
		in = append(in, block[:]...)
		limiter.Limit(&block)
		out = append(out, block[:]...)
	}
	out.Clean(t, "the limited roar")
	for i, frame := range in.Between(0, 0.4) {
		if out[i+synth.BlockFrames] != frame {
			t.Fatalf("quiet frame %d was changed", i)
		}
	}
	if peak := out.Between(0.95, 1).Peak(); peak < 0.4 {
		t.Errorf("half a second on, the level is still down at %.2f", peak)
	}
}

func TestHushFadesWhatPlaysAndForgetsWhatWaits(t *testing.T) {
	var voices synth.Voices
	for i := range 1000 { // far more than there are voices
		voices.Play(synth.Note{On: synth.Organ, After: float64(i%2) / 2, Length: 5, Pitch: 60, Level: 0.01})
	}
	var sound audiotest.Sound
	for n := range 750 {
		if n == 150 {
			voices.FadeOut()
		}
		var block synth.Block
		voices.Render(&block)
		sound = append(sound, block[:]...)
	}
	sound.Clean(t, "the hush")
	if pitch, left := sound.Pitch(), sound.Between(0.26, 1).Peak(); pitch != 60 || left != 0 {
		t.Errorf("pitch %d, and %g left after the hush", pitch, left)
	}
}
