package moves

import "rudi-foodi/internal/sim/motion"

// NoseAction is what a dog would do here, when Nose is pressed.
type NoseAction uint8

// The actions.
const (
	NoNose NoseAction = iota
	Sniffing
	Digging
	Grabbing // picking a thing up, or dropping it
	Greeting
	noseActions
)

var noseSeconds = [noseActions]float64{Sniffing: 0.9, Digging: 0.7, Grabbing: 0.25, Greeting: 0.6}

// Seconds returns how long the action shows.
func (a NoseAction) Seconds() float64 { return noseSeconds[a] }

// Act begins an action of the nose.
func (s *State) Act(action NoseAction) { s.Nose, s.NoseLeft = action, action.Seconds() }

// Rooted reports whether he is too busy to be steered.
func (s *State) Rooted() bool { return s.Nose == Digging }

// UseMuzzle runs the timers of bark and nose for dt seconds, and returns those that began. Nose begins as a sniff,
// which a guest can predict; the World makes it another action if something is near.
func (s *State) UseMuzzle(in Input, dt float64) (began Set) {
	s.Bark, s.NoseLeft = motion.CountDown(s.Bark, dt), motion.CountDown(s.NoseLeft, dt)
	if s.NoseLeft == 0 {
		s.Nose = NoNose
	}
	if in.Bark && s.Bark == 0 {
		s.Bark, began = BarkSeconds, began|Bark
	}
	if in.Nose && !s.Rooted() {
		s.Act(Sniffing)
		began |= Nose
	}
	return began
}
