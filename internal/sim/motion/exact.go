// Package motion is the simulation's arithmetic: vectors, rates and easing that give the same bits on every processor.
//
// Go fuses a multiplication with a following addition on some processors and not on others, and its sine differs in
// the last bit between them. Code that a replay depends on therefore multiplies through [Mul] or [Vec] wherever a sum
// follows, and takes angles from [Sincos]. A test reads the compiled simulation and fails on any fused instruction.
package motion

import "math"

const (
	// StateGrid is the steps per unit of stored state. A coarser grid misses the reference traces.
	StateGrid  = 1 << 20
	factorGrid = 1 << 26 // steps per unit of a sine or an exponential: far above their last bit, far below the state's
)

// Mul returns a × b, rounded. The conversion is what forbids fusing it with an addition.
func Mul(a, b float64) float64 { return float64(a * b) }

// Snap rounds x to the grid of the simulation's state, 2⁻²⁰.
func Snap(x float64) float64 { return round(x, StateGrid) }

// CountDown returns what is left of a timer or a meter, on the grid and never below 0.
// Rounding it first lets a copy that has crossed the network run out on the same tick.
func CountDown(left, spent float64) float64 { return max(Snap(Snap(left)-spent), 0) }

// Sincos returns the sine and cosine of angle, without the bits on which processors disagree.
func Sincos(angle float64) (sin, cos float64) {
	sin, cos = math.Sincos(angle)
	return round(sin, factorGrid), round(cos, factorGrid)
}

// Sin returns the sine as Sincos does.
func Sin(angle float64) float64 { return round(math.Sin(angle), factorGrid) }

func round(x, grid float64) float64 { return float64(math.Floor(Mul(x, grid)+0.5) / grid) }
