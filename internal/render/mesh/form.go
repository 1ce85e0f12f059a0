package mesh

import (
	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
)

// Form is a primitive about the origin. Its fields mean what those of a level.Part do.
type Form struct {
	Shape              level.Shape
	Relief             *collide.Relief
	Size               mgl32.Vec3
	Round, Taper, Hole float32
	Repeat             float32 // the size of a pattern that must meet itself round the shape, or 0
	Belt               float32 // the longest that a facet may be along a straight side, or 0 for any length
	Billboards         bool    // a corner's UV is how far across and up the view it is to be moved, and no place in a pattern
}

// FewestSegments is the coarsest level of detail.
const FewestSegments = 4

// plainSegments is the most at which shapes go without their trimmings, such as rounded edges.
const plainSegments = 6

// thinnest keeps a shape from collapsing, which would lose its faces.
const thinnest = 1e-3

// Mesh builds the form with so many segments to a full circle, which is its level of detail.
func (f Form) Mesh(segments int) *Mesh {
	segments = max(segments, FewestSegments)
	for axis, side := range f.Size {
		f.Size[axis] = max(side, thinnest)
	}
	builders := [...]func(Form, int) *Mesh{
		level.Box: box, level.Ramp: ramp, level.Pyramid: pyramid, level.Gem: gem, level.Rock: rock,
		level.Cylinder: cylinder, level.Tube: tube, level.Cone: cone, level.Sphere: sphere, level.Dome: dome,
		level.Hill: hill, level.Capsule: capsule, level.Torus: torus, level.Arch: arch,
		level.Terrain: terrain, level.Cloud: cloud, level.Foliage: foliage, level.Leaf: leaf,
	}
	return builders[f.Shape](f, segments)
}

// Ellipsoid returns a ball with these radii.
func Ellipsoid(x, y, z float32, segments int) *Mesh {
	return sphere(Form{Size: mgl32.Vec3{2 * x, 2 * y, 2 * z}}, max(segments, FewestSegments))
}

// edgeSteps returns how many facets a rounded edge gets. One is enough to look round, as its normals are smooth.
func (f Form) edgeSteps(segments int) int {
	const segmentsPerStep = 10
	if f.Round <= 0 || segments <= plainSegments {
		return 0
	}
	// An edge that is a large part of the shape is its outline too, and needs as many facets as a circle would.
	outline := int(float32(segments) * f.Round / max(f.Size[0], f.Size[1], f.Size[2]) / 2)
	return max(1, segments/segmentsPerStep-1, min(outline, segments/4))
}

// taper narrows the top or the bottom, leaving the wider end at full size.
func (f Form) taper(m *Mesh) *Mesh {
	if f.Taper == 0 {
		return m
	}
	widest := max(1, 1-f.Taper)
	slope := -f.Taper / f.Size.Y() / widest
	return m.Each(func(v *Vertex) {
		p, n := v.Position, v.Normal
		width := max(thinnest, (1-f.Taper/2)/widest+slope*p.Y())
		v.Position = mgl32.Vec3{p[0] * width, p[1], p[2] * width}
		v.Normal = unit(mgl32.Vec3{n[0], n[1]*width - slope*(n[0]*p[0]+n[2]*p[2]), n[2]})
	})
}

// fill stretches a mesh to the form's box.
func (f Form) fill(m *Mesh) *Mesh {
	low, high := m.Bounds()
	middle, size := low.Add(high).Mul(0.5), high.Sub(low)
	return m.Move(-middle[0], -middle[1], -middle[2]).Scale(f.Size[0]/size[0], f.Size[1]/size[1], f.Size[2]/size[2])
}
