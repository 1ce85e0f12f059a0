package scenery

import (
	"math"

	"rudi-foodi/internal/level"
	"rudi-foodi/internal/mesh"
)

const levelsOfDetail = 3

// detail is one version of a piece: a range of indices, and the distance from which it is fine enough.
type detail struct {
	first, count int32
	from         float32
}

// A circle of radius r, drawn with n segments at distance d, is off by about a pixel when n² = roundness · r / d,
// in a view whose pixels are referencePixel wide at distance 1.
const (
	roundness      = 3000
	referencePixel = 1.0 / 620
)

// curve returns the radius of the piece's widest curve, or 0 if it is all flat.
func (p *piece) curve() float32 {
	switch p.Shape {
	case level.Ramp, level.Pyramid, level.Gem, level.Rock:
		return 0
	case level.Box:
		return min(float32(p.Round), p.half[0], p.half[1], p.half[2])
	case level.Sphere, level.Arch:
		return max(p.half[0], p.half[1], p.half[2])
	}
	return max(p.half[0], p.half[2])
}

// finest returns the segments that the piece needs when the camera is as near as it usually comes.
func (p *piece) finest() float32 {
	const nearest, most = 12, 48
	return min(most, float32(math.Sqrt(float64(roundness*p.curve()/(nearest+p.curve())))))
}

// segments returns how many segments each level of detail has, of which thrift keeps a share.
func (p *piece) segments(thrift float32) (segments [levelsOfDetail]int) {
	const fewestRound = 8 // a near piece keeps its rounded edges
	wanted := p.finest() * thrift
	for i := range segments {
		segments[i] = max(mesh.FewestSegments, 4*int(wanted/4+0.5))
		wanted /= 2
	}
	if p.curve() > 0 {
		segments[0] = max(segments[0], fewestRound)
	}
	if p.Shape == level.Box {
		segments[1], segments[2] = min(segments[0], max(segments[1], fewestRound)), mesh.FewestSegments
	}
	return segments
}

// fineFrom returns the distance beyond which so many segments will do.
func (p *piece) fineFrom(segments int) float32 {
	const sharpEdge = 3.2 // segments that are as far from round as a box's corner is
	n := float32(segments)
	if p.Shape == level.Box && segments == mesh.FewestSegments {
		n = sharpEdge
	}
	return roundness * p.curve() / (n * n)
}

// thrift returns the share of their segments that pieces may keep, so that a crowded level still fits in memory.
func (s *Scenery) thrift() float32 {
	const budget = 600_000 // vertices
	var wanted float32
	for _, a := range s.areas {
		for i := range a.pieces {
			switch p := &a.pieces[i]; p.Shape {
			case level.Sphere, level.Capsule, level.Torus, level.Dome, level.Hill, level.Arch:
				wanted += 0.7 * p.finest() * p.finest()
			default:
				wanted += 10 * p.finest()
			}
		}
	}
	return min(1, float32(math.Sqrt(float64(budget/wanted))))
}

// at returns the coarsest version of the piece that will do at a distance.
func (p *piece) at(distance float32) detail {
	for i := levelsOfDetail - 1; i > 0; i-- {
		if distance >= p.details[i].from {
			return p.details[i]
		}
	}
	return p.details[0]
}
