package audio

import "rudi-foodi/internal/sim/motion"

// Listener is a player at this machine. He hears from where his dog is, with his camera's left and right.
type Listener struct {
	Present bool
	At      motion.Vec
	Facing  motion.Vec // of the camera; its length and its tilt do not count
}

// Distances from a listener's dog.
const (
	closeBy = 16 // within it a sound is at full strength; beyond, it falls by half with each doubling
	earshot = 160
)

// place returns how a sound from somewhere reaches the nearest listener. With none, everything is close by.
func (s *State) place(at motion.Vec) delivery {
	const widest = 0.8 // no sound is in one ear alone
	var nearest *Listener
	count := 0.0
	for i := range s.Listeners {
		if l := &s.Listeners[i]; l.Present {
			if count++; nearest == nil || l.At.Distance(at) < nearest.At.Distance(at) {
				nearest = l
			}
		}
	}
	if nearest == nil {
		return asWritten
	}
	to, right := at.Sub(nearest.At), motion.Vec{X: -nearest.Facing.Z, Z: nearest.Facing.X}.Unit()
	distance := max(to.Len(), closeBy)
	return delivery{
		loudness: closeBy / distance * motion.Progress(distance, earshot, earshot/2),
		pan:      widest / count * to.Dot(right) / distance, // one player's left may be another's right
	}
}
