package autoplay

import (
	"math"

	"rudi-foodi/internal/clock"
	"rudi-foodi/internal/input"
	"rudi-foodi/internal/sim/motion"
)

const (
	lateTicks = clock.StepsPerSecond / 4
	mostError = 15 * math.Pi / 180

	// Seconds for which his aim stays off by one angle.
	leastErrorSeconds = 0.5
	mostErrorSeconds  = 1.5
)

// smallHands stand between a child's decisions and his pad. Nothing that decides knows of them, so he never allows for
// his lateness or his error: he only sees what came of them.
type smallHands struct {
	waiting [lateTicks]input.Command // the oldest first
	error   float64                  // radians
	left    float64                  // seconds until the next one
	random  motion.Random
}

// fumble takes the command that he means now, and returns the one that reaches the pad. Its stick is where he put it for
// the camera as it was then, however that has swung since.
func (h *smallHands) fumble(meant input.Command) input.Command {
	if h.left -= tick; h.left <= 0 {
		h.error, h.left = h.random.Between(-mostError, mostError), h.random.Between(leastErrorSeconds, mostErrorSeconds)
	}
	meant.Steer(meant.Steering().Turn(motion.Heading(h.error)))
	late := h.waiting[0]
	copy(h.waiting[:], h.waiting[1:])
	h.waiting[lateTicks-1], late.Yaw = meant, meant.Yaw
	return late
}
