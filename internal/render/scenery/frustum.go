package scenery

import "github.com/go-gl/mathgl/mgl32"

// Frustum is the four sides of what a camera sees, as planes facing in. Depth is left out: whatever lies toward the
// sun casts a shadow, however far off.
type Frustum [4]mgl32.Vec4

// NewFrustum returns the sides of a view, given its projection times its view matrix.
func NewFrustum(viewProjection mgl32.Mat4) Frustum {
	x, y, _, w := viewProjection.Rows()
	f := Frustum{w.Add(x), w.Sub(x), w.Add(y), w.Sub(y)}
	for i, plane := range f {
		f[i] = plane.Mul(1 / plane.Vec3().Len())
	}
	return f
}

// Touches reports whether any of a ball may be in view.
func (f *Frustum) Touches(center mgl32.Vec3, radius float32) bool {
	for i := range f {
		if f[i][0]*center[0]+f[i][1]*center[1]+f[i][2]*center[2]+f[i][3] < -radius {
			return false
		}
	}
	return true
}
