package motion

import "math"

// FullTurn is 360° in radians.
const FullTurn = 2 * math.Pi

// Lerp returns the value that lies the share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + Mul(b-a, t) }

// LerpAngle is Lerp the short way round a circle.
func LerpAngle(a, b, t float64) float64 { return a + Mul(WrapAngle(b-a), t) }

// WrapAngle returns the same angle within ±π.
func WrapAngle(angle float64) float64 { return math.Remainder(angle, FullTurn) }

// Clamp keeps x between low and high.
func Clamp(x, low, high float64) float64 { return max(low, min(high, x)) }

// Progress returns how far x has come from start to end, from 0 to 1.
func Progress(x, start, end float64) float64 { return Clamp(float64((x-start)/(end-start)), 0, 1) }

// EaseInOut starts and stops gently, on two parabolas.
func EaseInOut(t float64) float64 {
	if t < 0.5 {
		return Mul(2*t, t)
	}
	return 1 - Mul(2*(1-t), 1-t)
}

// EaseOutBack starts fast, overshoots by a tenth and settles.
func EaseOutBack(t float64) float64 {
	const overshoot = 1.70158
	u := t - 1
	return 1 + Mul(u*u, Mul(overshoot+1, u)+overshoot)
}
