package synth

// Ceiling is the greatest sample that a Limiter lets out: 1 dB below full scale.
const Ceiling = 0.89

// recoverySeconds is how long a limiter takes to let go by about two thirds.
const recoverySeconds = 0.25

// Limiter turns loud passages down instead of clipping them. It holds the sound back by a block,
// so that the gain has already slid down when a peak comes. The zero value is ready.
type Limiter struct {
	held    Block
	heldCut float32 // the cut that the held block needs
	cut     float32 // 1 − gain
}

// Limit takes a block and leaves the one before in its place, kept within Ceiling.
func (l *Limiter) Limit(block *Block) {
	const keep, negligible = 1 - BlockSeconds/recoverySeconds, 1e-7
	peak := float32(Ceiling)
	for _, frame := range block {
		peak = max(peak, frame[0], -frame[0], frame[1], -frame[1])
	}
	needed := 1 - Ceiling/peak
	next := max(needed, l.heldCut, l.cut*float32(keep)-negligible)
	for i, frame := range &l.held {
		gain := 1 - l.cut - (next-l.cut)*float32(i+1)/BlockFrames
		l.held[i], block[i] = block[i], Frame{frame[0] * gain, frame[1] * gain}
	}
	l.cut, l.heldCut = next, needed
}
