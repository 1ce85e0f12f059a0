package synth

// echoFrames are the reverb's four delays. They are primes, so that their echoes seldom coincide.
var echoFrames = [4]uint{1087, 1493, 1999, 2663}

const (
	roomFrames   = 4096  // a power of two above the longest delay
	roomFeedback = 0.72  // what an echo keeps on each trip
	roomTreble   = 0.35  // the low-pass filter's step: walls swallow high notes first
	roomLevel    = 0.16  // of the echoes beside the sound itself
	roomFloor    = 1e-20 // keeps dying echoes clear of denormal numbers, which are slow
)

// Reverb adds soft reverberation: four delay lines that feed each other. The zero value is silent and ready.
type Reverb struct {
	lines  [roomFrames][4]float32
	echoes [4]float32
	now    uint
}

// Echo adds the reverb's echoes to block.
func (r *Reverb) Echo(block *Block) {
	const share = roomFeedback / 2 // the mixing below doubles the level
	for i, frame := range block {
		for line, delay := range echoFrames {
			r.echoes[line] += roomTreble * (r.lines[(r.now-delay)%roomFrames][line] - r.echoes[line])
		}
		a, b, c, d := r.echoes[0], r.echoes[1], r.echoes[2], r.echoes[3]
		left, right := frame[0]+roomFloor, frame[1]+roomFloor
		r.lines[r.now%roomFrames] = [4]float32{
			left + share*(a+b+c+d), right + share*(a-b+c-d), right + share*(a+b-c-d), left + share*(a-b-c+d),
		}
		r.now++
		block[i] = Frame{frame[0] + roomLevel*(a-c), frame[1] + roomLevel*(b-d)}
	}
}
