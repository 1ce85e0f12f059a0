package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
)

// gradeRows returns a grade as shaders/finish.frag takes it.
func gradeRows(g *level.Grade) [3]mgl32.Vec4 {
	const lift, gain, stops, darkestCorner = 0.16, 0.22, 0.5, 1.1
	const firmness = 0.2 // the contrast that every level has, besides its own
	hue := func(color level.Color) mgl32.Vec3 {
		c := scenery.Shown(color)
		grey := c.Dot(luma)
		return c.Sub(mgl32.Vec3{grey, grey, grey})
	}
	white := hue(g.Highlights).Mul(gain).Add(mgl32.Vec3{1, 1, 1})
	return [...]mgl32.Vec4{
		hue(g.Shadows).Mul(lift).Vec4(float32(g.Contrast) + firmness),
		white.Vec4(float32(1 + g.Saturation)),
		{float32(g.Vignette) * darkestCorner, float32(math.Exp2(stops*g.Exposure) - 1)},
	}
}
