package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// column returns the heights between which a piece fills the vertical through a point of its footprint. They are
// exact for an upright hill, dome, ball, ramp, cone or terrain, and those of its box otherwise.
func (p *piece) column(x, z float32) (bottom, top float32) {
	bottom, top = p.bottom(), p.top()
	if !p.upright() {
		return bottom, top
	}
	to := mgl32.Vec3{x - p.center.X(), 0, z - p.center.Z()}
	x, z = to.Dot(p.axes.Col(0))/p.half.X(), to.Dot(p.axes.Col(2))/p.half.Z()
	inward := max(0, 1-x*x-z*z)
	root := func(x float32) float32 { return float32(math.Sqrt(float64(x))) }
	share := float32(1)
	switch p.Shape {
	case level.Sphere, level.Rock, level.Cloud, level.Foliage:
		return p.center.Y() - p.half.Y()*root(inward), p.center.Y() + p.half.Y()*root(inward)
	case level.Hill:
		share = inward
	case level.Terrain:
		height, _ := p.Relief.At(motion.Vec{X: float64(x), Z: float64(z)})
		share = float32(height)
	case level.Dome:
		share = root(inward)
	case level.Cone:
		share = 1 - root(1-inward)
	case level.Ramp:
		share = (z + 1) / 2
	}
	return bottom, bottom + (top-bottom)*share
}

// rolls reports whether the piece is ground that rises and falls.
func (p *piece) rolls() bool {
	return p.upright() && (p.Shape == level.Hill || p.Shape == level.Terrain)
}
