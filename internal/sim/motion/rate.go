package motion

import "math"

// FramesPerSecond is the frame rate at which the original's per-frame constants are the reference.
const FramesPerSecond = 60

// Rate is how fast a gap closes: after t seconds, e^(−rate·t) of it is left.
type Rate float64

// RatePerSecond converts "closes this share of the gap in every 60 Hz frame" to a Rate.
func RatePerSecond(sharePerFrame float64) Rate {
	return Rate(round(-FramesPerSecond*math.Log(1-sharePerFrame), factorGrid))
}

// Share returns how much of a gap closes in dt seconds.
func (r Rate) Share(dt float64) float64 { return 1 - round(math.Exp(-float64(r)*dt), factorGrid) }

// Approach moves from toward goal for dt seconds.
func (r Rate) Approach(from, goal, dt float64) float64 { return Lerp(from, goal, r.Share(dt)) }

// ApproachVec moves from toward goal for dt seconds.
func (r Rate) ApproachVec(from, goal Vec, dt float64) Vec { return from.Lerp(goal, r.Share(dt)) }

// ApproachAngle turns from toward goal for dt seconds, the short way round.
func (r Rate) ApproachAngle(from, goal, dt float64) float64 {
	return LerpAngle(from, goal, r.Share(dt))
}
