package audiotest

import (
	"math"
	"testing"

	"rudi-foodi/internal/audio/synth"
)

func TestAQuietToneIsMeasuredAndAGapInItClicks(t *testing.T) {
	tone := make(Sound, synth.Rate/2)
	for i := range tone {
		tone[i][0] = float32(0.02 * math.Sin(2*math.Pi*440*float64(i)/synth.Rate))
	}
	tone.Clean(t, "a sine")
	if pitch, peak := tone.Pitch(), tone.Peak(); pitch != 69 || math.Abs(peak-0.02) > 1e-4 {
		t.Errorf("pitch %d and peak %v, want 69 and 0.02", pitch, peak)
	}
	clear(tone.Between(0.2005, 0.5))
	if clicks := tone.Clicks(); len(clicks) == 0 || math.Abs(clicks[0]-0.2005) > 0.001 {
		t.Errorf("clicks at %v, want one at 0.2005", clicks)
	}
}
