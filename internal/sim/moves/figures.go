// Package moves is how the dog moves in Adventure: every figure of the feel, and the state that his moves keep.
// entities.Dog takes him through the level's solids with them.
package moves

import "rudi-foodi/internal/sim/motion"

// Running. Speeds are per second.
const (
	slowestTrot = 14 // with no stacks
	fastestTrot = 26
	trotStacks  = 10 // from which the trot gets no faster

	zoomFactor   = 1.8 // times the trot
	zoomPerStack = 2.4 // and this much more
	fastestZoom  = 120
	ZoomKick     = 0.45 // the charge that they start with, so that the button answers at once
	buildSeconds = 1.5
	brakeSeconds = 0.5
	boostDrain   = 16 // of 100, per second
	boostRefill  = 30
	secondWind   = 50 // the boost at which zoomies that ran out, and are still held, start again

	PaddleShare = 0.6 // of his speed on land

	skidFrom    = 10   // the speed from which reversing is a skid
	skidAngle   = -0.6 // the cosine between his way and the stick, below which he is reversing
	SkidSeconds = 0.22
)

// How fast he takes up the speed that he is steered to.
const (
	trotGrip motion.Rate = 11
	stopGrip motion.Rate = 14
	zoomGrip motion.Rate = 6
	skidGrip motion.Rate = 8
	airGrip  motion.Rate = 6
	iceGrip  motion.Rate = 1.8
)

// In the air.
const (
	TapSeconds     = 0.1  // a press no longer than this gives the plain jump, 2.85 high
	SustainSeconds = 0.16 // for which holding it then keeps gravity off, which makes that 4.5
	FastestFall    = 42
	GlideFall      = 3.4
	earsOpenAt     = 6    // the falling speed at which a button held since the jump spreads them
	EarLift        = 1.25 // times an updraft's speed, with them spread
	MostCarried    = 60   // of a platform's speed

	glideRate motion.Rate = 14
)

// Kindness.
const (
	ScrambleReach   = 2 // a ledge this far above his paws is one that he nearly made
	ScrambleSeconds = 0.3
	TeeterSeconds   = 0.6 // for which an edge holds him back
	SpringMargin    = 2.5 // he is pulled toward a spring that he would miss by less
	SpringDepth     = 16
	SpringWidest    = 16 // a wider one is a floor, and has no middle to speak of
	SpringPull      = 7
)

// Bark and nose.
const (
	BarkReach   = 15
	BarkSeconds = 0.25 // until he can bark again
	NoseReach   = 6    // from his feet to the edge of what he digs, takes or greets
	treatPull   = 4    // how much further he reaches for treats at full zoomies
)

// Trot returns his speed at full stick without zoomies.
func Trot(stacks int) float64 {
	missing := 1 - float64(min(stacks, trotStacks))/trotStacks
	return motion.Lerp(fastestTrot, slowestTrot, motion.Mul(missing, motion.Mul(1+missing, 0.5)))
}

// Zoom returns the speed to which zoomies build.
func Zoom(stacks int) float64 {
	return min(motion.Mul(zoomFactor, Trot(stacks))+motion.Mul(zoomPerStack, float64(stacks)), fastestZoom)
}
