package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
)

// footprint is a piece as seen from above: a rectangle with round corners, perhaps with a hole.
type footprint struct {
	center, along, half mgl32.Vec2 // along is the direction of the first of its halves
	corner, hole        float32    // radii
}

func (p *piece) footprint() footprint {
	x, _, z := p.axes.Cols()
	if mgl32.Abs(x.Y()) > mgl32.Abs(z.Y()) {
		x = z
	}
	along := mgl32.Vec3{x.X(), 0, x.Z()}.Normalize()
	f := footprint{
		center: mgl32.Vec2{p.center.X(), p.center.Z()}, along: mgl32.Vec2{along.X(), along.Z()},
		half: mgl32.Vec2{p.reach(along), p.reach(mgl32.Vec3{-along.Z(), 0, along.X()})},
	}
	narrow := min(f.half[0], f.half[1])
	switch {
	case p.Shape == level.Box, p.Shape == level.Ramp, p.Shape == level.Pyramid, p.Shape == level.Terrain:
		f.corner = min(float32(p.Round), narrow)
	case p.upright() && (p.Shape == level.Tube || p.Shape == level.Torus):
		f.corner, f.hole = narrow, narrow*float32(p.Hole)
	case p.upright():
		f.corner = narrow
	default:
		f.corner = narrow / 2
	}
	return f
}

func (p *piece) upright() bool { return p.Axes[1].Y > 0.99 }

// outside returns how far a point lies from the footprint; inside, it is below 0.
func (f *footprint) outside(x, z float32) float32 {
	x, z = x-f.center[0], z-f.center[1]
	a := mgl32.Abs(x*f.along[0]+z*f.along[1]) - f.half[0] + f.corner
	b := mgl32.Abs(z*f.along[0]-x*f.along[1]) - f.half[1] + f.corner
	distance := max(a, b) - f.corner
	if a > 0 && b > 0 {
		distance = float32(math.Sqrt(float64(a*a+b*b))) - f.corner
	}
	if f.hole > 0 {
		return max(distance, f.hole-f.corner-distance)
	}
	return distance
}

// plan is a square of texels over the room.
type plan struct {
	side  int     // texels
	texel float32 // world units
	work  int     // texels visited so far
}

// Extent returns how far from the middle of a level its maps reach.
func Extent(l *level.Level) float32 {
	const margin = 24
	return float32(l.Reach) + margin
}

func newPlan(l *level.Level, side int) plan {
	return plan{side: side, texel: 2 * Extent(l) / float32(side)}
}

// around visits the texels within a margin of a footprint. The border is left alone, as it stands for all beyond.
func (p *plan) around(f footprint, margin float32, visit func(texel int, outside float32)) {
	const mostWork = 12_000_000 // a level of countless huge parts loses some shading, and still loads at once
	if p.work > mostWork {
		return
	}
	span := func(center, reach float32) (from, to int) {
		middle := float32(p.side / 2)
		return max(1, int((center-reach-margin)/p.texel+middle)), min(p.side-2, int((center+reach+margin)/p.texel+middle))
	}
	cos, sin := mgl32.Abs(f.along[0]), mgl32.Abs(f.along[1])
	left, right := span(f.center[0], f.half[0]*cos+f.half[1]*sin)
	near, far := span(f.center[1], f.half[0]*sin+f.half[1]*cos)
	for row := near; row <= far; row++ {
		for column := left; column <= right; column++ {
			if outside := f.outside(p.place(column), p.place(row)); outside < margin {
				visit(row*p.side+column, outside)
			}
			p.work++
		}
	}
}

// at returns the texel nearest to a point.
func (p *plan) at(point mgl32.Vec2) int {
	index := func(along float32) int { return max(0, min(p.side-1, int(along/p.texel)+p.side/2)) }
	return index(point[1])*p.side + index(point[0])
}

func (p *plan) place(index int) float32 { return (float32(index-p.side/2) + 0.5) * p.texel }
