package motion

import "math"

// Cross returns the cross product.
func (v Vec) Cross(w Vec) Vec {
	return Vec{Mul(v.Y, w.Z) - Mul(v.Z, w.Y), Mul(v.Z, w.X) - Mul(v.X, w.Z), Mul(v.X, w.Y) - Mul(v.Y, w.X)}
}

// AddScaled returns v + w × s.
func (v Vec) AddScaled(w Vec, s float64) Vec {
	return Vec{v.X + Mul(w.X, s), v.Y + Mul(w.Y, s), v.Z + Mul(w.Z, s)}
}

// Rotation is a unit quaternion.
type Rotation struct{ X, Y, Z, W float64 }

// Unrotated leaves everything as it is.
var Unrotated = Rotation{W: 1}

// RotationAbout returns the rotation by angle about a unit vector. About Up, it takes +z to Heading(angle).
func RotationAbout(axis Vec, angle float64) Rotation {
	sin, cos := Sincos(Mul(angle, 0.5))
	v := axis.Scale(sin)
	return Rotation{v.X, v.Y, v.Z, cos}.Unit()
}

func (r Rotation) vec() Vec { return Vec{r.X, r.Y, r.Z} }

// Dot returns the cosine of half the angle between two rotations, or its negative.
func (r Rotation) Dot(s Rotation) float64 { return r.vec().Dot(s.vec()) + Mul(r.W, s.W) }

// Unit returns r with length 1. The zero value becomes Unrotated.
func (r Rotation) Unit() Rotation {
	squared := r.Dot(r)
	if squared == 0 {
		return Unrotated
	}
	scale := 1 / math.Sqrt(squared)
	return Rotation{Mul(r.X, scale), Mul(r.Y, scale), Mul(r.Z, scale), Mul(r.W, scale)}
}

// Then returns the rotation that makes r first and next after it.
func (r Rotation) Then(next Rotation) Rotation {
	v := next.vec().Cross(r.vec()).AddScaled(r.vec(), next.W).AddScaled(next.vec(), r.W)
	return Rotation{v.X, v.Y, v.Z, Mul(next.W, r.W) - next.vec().Dot(r.vec())}.Unit()
}

// Spun returns r turned further about a vector whose length is a small angle.
func (r Rotation) Spun(by Vec) Rotation {
	half := by.Scale(0.5)
	return r.Then(Rotation{half.X, half.Y, half.Z, 1})
}

// Lerp returns the rotation that lies about the share t of the short way from r to s.
func (r Rotation) Lerp(s Rotation, t float64) Rotation {
	if r.Dot(s) < 0 {
		s = Rotation{-s.X, -s.Y, -s.Z, -s.W}
	}
	v := r.vec().Lerp(s.vec(), t)
	return Rotation{v.X, v.Y, v.Z, Lerp(r.W, s.W, t)}.Unit()
}

// Apply returns v rotated.
func (r Rotation) Apply(v Vec) Vec {
	t := r.vec().Cross(v).Scale(2)
	return v.AddScaled(t, r.W).Add(r.vec().Cross(t))
}

// Axes returns where r takes x, y and z.
func (r Rotation) Axes() [3]Vec {
	twice := r.vec().Scale(2)
	xx, yy, zz := Mul(r.X, twice.X), Mul(r.Y, twice.Y), Mul(r.Z, twice.Z)
	xy, xz, yz := Mul(r.X, twice.Y), Mul(r.X, twice.Z), Mul(r.Y, twice.Z)
	w := twice.Scale(r.W)
	return [3]Vec{{1 - yy - zz, xy + w.Z, xz - w.Y}, {xy - w.Z, 1 - xx - zz, yz + w.X}, {xz + w.Y, yz - w.X, 1 - xx - yy}}
}
