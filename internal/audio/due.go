package audio

import (
	"math"
	"sync/atomic"

	"rudi-foodi/internal/sim/motion"
)

// delivery is how a cue is to sound this time.
type delivery struct {
	loudness  float64 // from 0 to 1
	pan       float64 // from −1, left, to 1, right
	semitones float64
}

// asWritten is a cue at full strength, from the middle.
var asWritten = delivery{loudness: 1}

const (
	panSteps, pitchSteps = math.MaxInt8, 16
	furthestPitch        = 36 // semitones; a creature's pitch may have come over the network
)

// pack puts the loudness in the top byte, so that the louder of two words is the greater.
func (d delivery) pack() uint32 {
	pitch := int16(motion.Clamp(d.semitones, -furthestPitch, furthestPitch) * pitchSteps)
	return uint32(d.loudness*math.MaxUint8)<<24 | uint32(uint8(int8(d.pan*panSteps)))<<16 | uint32(uint16(pitch))
}

func unpack(word uint32) delivery {
	return delivery{float64(word>>24) / math.MaxUint8, float64(int8(word>>16)) / panSteps, float64(int16(word)) / pitchSteps}
}

// dueCues passes cues to the sound thread. Of any number alike between two blocks, only the loudest is kept.
type dueCues [cueCount]atomic.Uint32

func (d *dueCues) add(cue Cue, how delivery) {
	if word := how.pack(); word>>24 > d[cue].Load()>>24 {
		d[cue].Store(word)
	}
}

// take returns each cue's packed delivery, or 0, and leaves none due.
func (d *dueCues) take() (words [cueCount]uint32) {
	for cue := range d {
		if d[cue].Load() != 0 {
			words[cue] = d[cue].Swap(0)
		}
	}
	return words
}
