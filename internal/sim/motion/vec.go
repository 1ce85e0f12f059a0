package motion

import "math"

// Vec is a point or a direction. Y is up.
type Vec struct{ X, Y, Z float64 }

// Up is one unit upward.
var Up = Vec{Y: 1}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v × s.
func (v Vec) Scale(s float64) Vec { return Vec{Mul(v.X, s), Mul(v.Y, s), Mul(v.Z, s)} }

// Times multiplies axis by axis.
func (v Vec) Times(w Vec) Vec { return Vec{Mul(v.X, w.X), Mul(v.Y, w.Y), Mul(v.Z, w.Z)} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return Mul(v.X, w.X) + Mul(v.Y, w.Y) + Mul(v.Z, w.Z) }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Distance returns how far w is from v.
func (v Vec) Distance(w Vec) float64 { return v.Sub(w).Len() }

// DistanceToNearest returns how far v is from the nearest of some points.
func (v Vec) DistanceToNearest(points []Vec) float64 {
	nearest := math.Inf(1)
	for _, point := range points {
		nearest = min(nearest, v.Distance(point))
	}
	return nearest
}

// Flat returns v without its height.
func (v Vec) Flat() Vec { return Vec{X: v.X, Z: v.Z} }

// Raised returns v moved up by height.
func (v Vec) Raised(height float64) Vec { return Vec{v.X, v.Y + height, v.Z} }

// Unit returns v with length 1. The zero vector stays as it is.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return v
	}
	return v.Scale(1 / length)
}

// Limit shortens v to at most length.
func (v Vec) Limit(length float64) Vec {
	if actual := v.Len(); actual > length {
		return v.Scale(length / actual)
	}
	return v
}

// Lerp returns the point that lies the share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Snap rounds v to the grid of the simulation's state.
func (v Vec) Snap() Vec { return Vec{Snap(v.X), Snap(v.Y), Snap(v.Z)} }

// Yaw returns the heading of v: 0 along +z, a quarter turn along +x.
func (v Vec) Yaw() float64 { return Snap(math.Atan2(v.X, v.Z)) }

// Heading returns the flat unit vector whose Yaw is yaw.
func Heading(yaw float64) Vec {
	sin, cos := Sincos(yaw)
	return Vec{X: sin, Z: cos}
}

// Turn rotates v about the vertical, so that +z comes to lie along the flat unit vector heading.
func (v Vec) Turn(heading Vec) Vec {
	return Vec{Mul(v.X, heading.Z) + Mul(v.Z, heading.X), v.Y, Mul(v.Z, heading.Z) - Mul(v.X, heading.X)}
}

// Unturn is the inverse of Turn.
func (v Vec) Unturn(heading Vec) Vec { return v.Turn(Vec{X: -heading.X, Z: heading.Z}) }
