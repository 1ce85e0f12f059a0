package moves

import "rudi-foodi/internal/sim/motion"

// Footing is what his paws have to push against.
type Footing uint8

// The footings. Every ground but ice and water is Firm.
const (
	Firm Footing = iota
	Ice
	Air
	Water
)

// Grip returns how fast he takes up the speed that he is steered to.
func (s *State) Grip(footing Footing) motion.Rate {
	switch {
	case footing == Ice:
		return iceGrip
	case footing == Air:
		return airGrip
	case s.Skid > 0:
		return skidGrip
	case s.Charge > 0:
		return zoomGrip
	}
	return trotGrip
}

// Top returns the most that his own speed can be now.
func (s *State) Top(stacks int) float64 { return motion.Lerp(Trot(stacks), Zoom(stacks), s.Charge) }

// Run returns his flat velocity after dt seconds of steering, and the moves that began in them.
func (s *State) Run(velocity, steering motion.Vec, in Input, footing Footing, boost, dt float64) (motion.Vec, Set) {
	steered := steering != motion.Vec{}
	began := s.charge(in.ZoomHeld, steered, boost, dt)

	s.Skid = motion.CountDown(s.Skid, dt)
	if footing != Firm {
		s.Skid = 0
	} else if s.Skid == 0 && velocity.Len() >= skidFrom && velocity.Unit().Dot(steering.Unit()) < skidAngle {
		s.Skid, began = SkidSeconds, began|Skid
	}

	top, grip := s.Top(in.Stacks), s.Grip(footing)
	wanted := steering.Scale(top)
	if s.Paddling = footing == Water; s.Paddling {
		wanted = wanted.Scale(PaddleShare)
	}
	if s.Skid > 0 {
		wanted = motion.Vec{}
	} else if !steered && grip == trotGrip {
		grip = stopGrip
	}
	return grip.ApproachVec(velocity, wanted, dt).Limit(top), began
}

// charge builds the zoomies while he runs with the button held, and lets them run down otherwise.
func (s *State) charge(held, steered bool, boost, dt float64) (began Set) {
	s.Winded = held && (boost == 0 || s.Winded && boost < secondWind)
	sprinting := held && steered && !s.Winded
	if s.Sprinting && !sprinting {
		began = Brake
	}
	s.Sprinting = sprinting
	if sprinting {
		s.Charge = motion.Snap(motion.Clamp(s.Charge+motion.Mul(dt, (1-ZoomKick)/buildSeconds), ZoomKick, 1))
	} else {
		s.Charge = motion.CountDown(s.Charge, motion.Mul(dt, 1/brakeSeconds))
	}
	return began
}

// BoostChange returns how much boost he gains in dt seconds. It drains only while he runs on it.
func (s *State) BoostChange(dt float64) float64 {
	if s.Sprinting {
		return motion.Mul(-boostDrain, dt)
	}
	return motion.Mul(boostRefill, dt)
}
