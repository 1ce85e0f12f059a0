package synth

import "math"

const (
	waveBits  = 10
	waveSize  = 1 << waveBits
	phaseBits = 32 // a phase is a uint32, which wraps once a cycle
)

// wave is one cycle, with the first sample repeated at the end.
type wave [waveSize + 1]float32

// harmonics sums sines of the given strengths, from the fundamental up. Having no others, the wave does not alias.
func harmonics(strengths ...float64) *wave {
	var w wave
	for i := range w {
		for n, strength := range strengths {
			w[i] += float32(strength * math.Sin(2*math.Pi*float64((n+1)*i)/waveSize))
		}
	}
	return &w
}

func (w *wave) at(phase uint32) float32 {
	const fractionBits = phaseBits - waveBits
	i := phase >> fractionBits
	fraction := float32(phase&(1<<fractionBits-1)) / (1 << fractionBits)
	return w[i] + (w[i+1]-w[i])*fraction
}

// phaseStep returns how far a wave of that frequency moves in a frame.
func phaseStep(hertz float64) uint32 { return uint32(min(hertz, Rate/2) / Rate * (1 << phaseBits)) }

// noise is white noise through a band-pass state-variable filter, and then a low-pass that takes off the hiss.
type noise struct {
	random          uint32
	band, low, soft float32
}

// add puts noise around hertz into out. Its loudness is about level, whatever the band's place and width.
func (n *noise) add(out *[BlockFrames]float32, hertz, width, level float64) {
	const highest = Rate / 4                          // above this the filter's band grows lopsided
	const multiplier, increment = 1664525, 1013904223 // of a linear congruential generator
	const softenAbove = 3                             // sets the low-pass about an octave over the band
	tangent := math.Tan(math.Pi * min(hertz, highest) / Rate)
	g, feedback := float32(tangent), float32(1/(1+tangent*(tangent+width)))
	soften := min(softenAbove*g, 1)
	gain := float32(level * math.Sqrt(width/tangent) / math.MaxInt32)
	for i := range out {
		n.random = n.random*multiplier + increment
		band := feedback * (n.band + g*(float32(int32(n.random))*gain-n.low))
		n.low += 2 * g * band
		n.band = 2*band - n.band
		n.soft += soften * (band - n.soft)
		out[i] += n.soft
	}
}
