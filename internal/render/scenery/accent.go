package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
)

// AccentAt returns how much of a pattern's accent shows at a Vertex's UV, for a picture that is made without a GPU.
// It follows shaders/include/pattern.glsl, but gives grain only its average.
func AccentAt(pattern level.Pattern, uv mgl32.Vec2) float32 {
	off := func(x float32) float32 { return mgl32.Abs(x - float32(math.Round(float64(x)))) }
	within := func(x, reach float32) float32 {
		if x < reach {
			return 1
		}
		return 0
	}
	d := &designs[pattern]
	switch d.family {
	case Ruled:
		lines, weights := d.rows[0], d.rows[1]
		x := within(off(uv[0]+float32(math.Floor(float64(uv[1])))*lines[0]), lines[2]/2)
		y := within(off(uv[1]+off(uv[0])*lines[1]), lines[3]/2)
		return weights.Vec3().Dot(mgl32.Vec3{x, y, x * y})
	case Celled:
		const tall = 1.7320508 // a cell of the honeycomb, for its width
		a := mgl32.Vec2{0.5 - off(uv[0]), (0.5 - off(uv[1]/tall)) * tall}
		far := min(a.Len(), mgl32.Vec2{0.5, tall / 2}.Sub(a).Len())
		return mgl32.Abs(within(d.rows[0][2]-far, d.rows[0][1]) - d.rows[1][3])
	}
	return d.accentShare()
}
