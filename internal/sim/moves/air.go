package moves

import "rudi-foodi/internal/sim/motion"

// justJumped marks Rising as begun, and is too short to count.
const justJumped = 1.0 / motion.StateGrid

// Jump notes that he has left the ground by himself, so that holding the button takes him higher.
func (s *State) Jump() { s.Rising, s.Skid = justJumped, 0 }

// Land ends everything that he does in the air.
func (s *State) Land() { s.Rising, s.Gliding, s.Scrambled = 0, false, false }

// SteerInAir reads the jump button while he is off the ground, and returns the moves that began.
func (s *State) SteerInAir(rise float64, pressed, held bool) (began Set) {
	if !held || rise <= 0 {
		s.Rising = 0
	}
	spreads := held && (s.Gliding || rise <= -earsOpenAt || pressed && rise <= 0)
	if spreads && !s.Gliding {
		began = Glide
	}
	s.Gliding = spreads
	return began
}

// Fall returns his vertical speed after dt seconds of gravity.
func (s *State) Fall(rise, gravity, dt float64) float64 {
	if s.Gliding && rise <= -GlideFall {
		return glideRate.Approach(rise, -GlideFall, dt)
	}
	pulled := dt
	if s.Rising > 0 {
		pulled -= max(min(s.Rising+dt, TapSeconds+SustainSeconds)-max(s.Rising, TapSeconds), 0)
		s.Rising = motion.Snap(min(s.Rising+dt, TapSeconds+SustainSeconds))
	}
	return max(rise-motion.Mul(gravity, pulled), -FastestFall)
}
