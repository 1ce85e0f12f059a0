package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/mesh"
	"rudi-foodi/internal/sim/level"
)

const levelsOfDetail = 4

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
		return p.rounding()
	case level.Sphere, level.Arch, level.Foliage, level.Leaf:
		return max(p.half[0], p.half[1], p.half[2])
	case level.Cloud:
		return 2 * max(p.half[0], p.half[1], p.half[2]) // its lobes take more segments than a ball of its size
	}
	return max(p.half[0], p.half[2])
}

// rounding returns the radius of the piece's edges. A chunky prop that asks for none gets a little, to catch the light.
func (p *piece) rounding() float32 {
	const chunky, share, most = 0.6, 0.16, 0.22
	least := min(p.half[0], p.half[1], p.half[2])
	if p.Round > 0 || p.role != prop || least < chunky {
		return min(float32(p.Round), least)
	}
	return min(share*least, most)
}

// finest returns the segments that the piece needs when the camera is as near as it usually comes.
func (p *piece) finest() float32 {
	const nearest, most = 12, 48
	return min(most, float32(math.Sqrt(float64(roundness*p.curve()/(nearest+p.curve())))))
}

// recipe is what one version of a piece is built from.
type recipe struct {
	form     mesh.Form
	segments int
}

// cookbook keeps the meshes that have been built.
type cookbook map[recipe]*mesh.Mesh

// of returns a recipe's mesh. Clouds and crowns are slow to build, so those of about one size share theirs, and
// addVertices stretches it to fit.
func (c cookbook) of(r recipe) *mesh.Mesh {
	r.form.Size = builtSize(r.form.Shape, r.form.Size)
	if c[r] == nil {
		c[r] = r.form.Mesh(r.segments)
	}
	return c[r]
}

// builtSize returns the size at which a piece's mesh is built.
func builtSize(shape level.Shape, size mgl32.Vec3) mgl32.Vec3 {
	const steps = 3 // to twice the size
	if shape != level.Cloud && shape != level.Foliage || min(size[0], size[1], size[2]) <= 0 {
		return size
	}
	for axis, side := range size {
		size[axis] = float32(math.Exp2(math.Round(steps*math.Log2(float64(side))) / steps))
	}
	return size
}

// recipe returns a level of detail, of whose segments thrift keeps a share, and the distance from which it will do.
func (p *piece) recipe(lod int, thrift float32) (r recipe, from float32) {
	const (
		fewestNear   = 8 // so that a near piece keeps its rounded edges
		thinRing     = 0.8
		diamondShows = 1.6 // how much further off a ball must be before it can be eight flat faces
		puffsShow    = 0.6 // likewise a cloud, whose puffs are smaller than it is
		edgeShows    = 260 // distance, for each unit of an edge's radius, within which its rounding is seen
	)
	if p.Shape == level.Leaf || p.Shape == level.Torus && p.Hole > thinRing { // it is all outline, and has few vertices
		thrift = min(2*thrift, 1.3)
	}
	if p.Shape == level.Cloud && lod == 0 { // facets on its outline would make it a rock
		thrift = min(1.35*thrift, 1)
	}
	if lod == 0 && (p.Shape == level.Cylinder || p.Shape == level.Cone || p.Shape == level.Tube) { // a wheel shows every facet, and each costs little
		thrift = (1 + thrift) / 2
	}
	ladder := [...]int{48, 40, 32, 24, 20, 16, 12, 8, 6, mesh.FewestSegments}
	wanted := max(fewestNear, p.finest()*thrift) * [levelsOfDetail]float32{1, 0.58, 0.33, 0.19}[lod]
	r = recipe{FormOf(p.Part), mesh.FewestSegments}
	r.form.Round = p.rounding()
	for _, segments := range ladder {
		if p.curve() > 0 && float32(segments) <= 1.15*wanted {
			r.segments = segments
			break
		}
	}
	from = roundness * p.curve() / float32(r.segments*r.segments)
	switch {
	case p.Shape == level.Box && lod == levelsOfDetail-1:
		r.segments, from = mesh.FewestSegments, edgeShows*p.curve()
	case p.Shape == level.Box:
		r.segments = max(r.segments, fewestNear)
	case p.Shape == level.Cloud && r.segments > fewestNear:
		from *= puffsShow
	case r.segments == mesh.FewestSegments && p.Shape.Ball():
		from *= diamondShows
	case lod > 0 && from > edgeShows*r.form.Round:
		r.form.Round = 0
	}
	return r, from
}

// thrift returns the share of their segments that pieces may keep, so that a crowded level still fits in memory.
func thrift(l *level.Level) float32 {
	const budget = 350_000 // vertices
	return min(1, float32(math.Sqrt(float64(budget/Weight(l)))))
}

// Weight returns roughly how many vertices a level would take with every curve at its finest.
func Weight(l *level.Level) (vertices float32) {
	for _, p := range piecesOf(l) {
		switch p.Shape {
		case level.Sphere, level.Capsule, level.Torus, level.Dome, level.Hill, level.Arch, level.Terrain:
			vertices += 0.7 * p.finest() * p.finest()
		case level.Cloud: // a ball for each puff
			vertices += 1.6 * p.finest() * p.finest()
		case level.Foliage: // six for each leaf, at several levels of detail
			vertices += 1.9 * p.finest() * (p.finest() + 8)
		default:
			vertices += 10 * p.finest()
		}
	}
	return vertices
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
