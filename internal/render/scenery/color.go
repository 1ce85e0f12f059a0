package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
)

// Shown returns a colour's channels from 0 to 1, as the screen shows them.
func Shown(color level.Color) mgl32.Vec3 {
	r, g, b := color.RGB()
	return mgl32.Vec3{float32(r), float32(g), float32(b)}.Mul(1.0 / math.MaxUint8)
}

// Linear returns a colour as light, with the shaders' gamma of 2.
func Linear(color level.Color) mgl32.Vec3 {
	c := Shown(color)
	return mgl32.Vec3{c[0] * c[0], c[1] * c[1], c[2] * c[2]}
}

// channel stores a share in a byte.
func channel(share float64) uint8 { return uint8(max(0, min(1, share))*math.MaxUint8 + 0.5) }
