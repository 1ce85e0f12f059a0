package scenery

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/mesh"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

// Vertex is a corner of the scenery, as shaders/include/corner.glsl takes it.
type Vertex struct {
	Position      mgl32.Vec3
	Normal        [4]int8    // the fourth is the gloss or, below 0, how fluffy it is
	UV            mgl32.Vec2 // in repeats of the pattern's formula; with no pattern, its offset as a billboard
	Color, Accent [4]uint8   // the fourth is the glow
	Kind          [2]uint16  // the pattern below the shade; and the number of its pair of rows in Movers
}

// Pattern returns the number of the corner's pattern.
func (v *Vertex) Pattern() uint8 { return uint8(v.Kind[0]) }

// Shade returns how light the corner is, from 0 to below 1. A half is the paint's own lightness.
func (v *Vertex) Shade() float32 { return float32(v.Kind[0]>>8) / 256 }

// Geometry is all of a level's triangles.
type Geometry struct {
	Vertices []Vertex
	Indices  []uint32
}

// job is one level of detail of one piece.
type job struct {
	piece *piece
	level int
	mesh  *mesh.Mesh // nil if the level before serves
}

// build lays the triangles out by level of detail, then by area.
func (s *Scenery) build() Geometry {
	jobs := s.jobs()
	var vertices, indices int
	for _, j := range jobs {
		if j.mesh != nil {
			vertices, indices = vertices+len(j.mesh.Vertices), indices+len(j.mesh.Indices)
		}
	}
	g := Geometry{make([]Vertex, 0, vertices), make([]uint32, 0, indices)}
	for _, j := range jobs {
		d := &j.piece.details[j.level]
		if j.mesh == nil {
			*d = j.piece.details[j.level-1]
			continue
		}
		first, corner := len(g.Indices), len(g.Vertices)
		g.addVertices(j.piece, j.mesh, builtSize(j.piece.Shape, Vec(j.piece.Size)))
		g.addTriangles(j.piece, j.mesh, uint32(corner))
		d.first, d.count = int32(first), int32(len(g.Indices)-first)
	}
	return g
}

func (s *Scenery) jobs() (jobs []job) {
	meshes, thrift := cookbook{}, thrift(s.level)
	finer := map[*piece]*mesh.Mesh{}
	for lod := range levelsOfDetail {
		for _, a := range s.areas {
			for i := range a.pieces {
				p := &a.pieces[i]
				j := job{piece: p, level: lod}
				r, from := p.recipe(lod, thrift)
				r.form.Billboards = p.billboards() // only the scenery's shader spreads them, and not a model's
				if m := meshes.of(r); lod == 0 || m.Triangles() < finer[p].Triangles() {
					j.mesh, finer[p], p.details[lod].from = m, m, from
				}
				jobs = append(jobs, j)
			}
		}
	}
	return jobs
}

// FormOf returns a part's shape about the origin.
func FormOf(p *level.Part) mesh.Form {
	form := mesh.Form{
		Shape: p.Shape, Relief: p.Relief, Size: Vec(p.Size), Round: float32(p.Round), Taper: float32(p.Taper), Hole: float32(p.Hole),
	}
	if p.Material.Pattern != level.Plain {
		form.Repeat = float32(p.Material.PatternSize)
	}
	return form
}

// addTriangles leaves out those that lie under the floor, or face down onto it.
func (g *Geometry) addTriangles(p *piece, m *mesh.Mesh, first uint32) {
	const onFloor, underFloor, facingDown = 0.25, -0.1, -120
	hidden := func(index uint32) bool {
		v := &g.Vertices[first+index]
		return v.Position.Y() < underFloor || v.Position.Y() < onFloor && v.Normal[1] < facingDown
	}
	for corners := range slices.Chunk(m.Indices, 3) {
		if p.Mover != 0 || !hidden(corners[0]) || !hidden(corners[1]) || !hidden(corners[2]) {
			g.Indices = append(g.Indices, first+corners[0], first+corners[1], first+corners[2])
		}
	}
}

// addVertices places and paints a mesh that was built at a size.
func (g *Geometry) addVertices(p *piece, m *mesh.Mesh, built mgl32.Vec3) {
	var grown mgl32.Vec3
	for axis, half := range p.half {
		grown[axis] = 1 + p.margin/max(half, 2*p.margin, 1e-3)
		if built[axis] > 0 {
			grown[axis] *= 2 * half / built[axis]
		}
	}
	place := p.axes.Mul3(mgl32.Diag3(grown))
	design, paint := designs[designOf(&p.Material)], PaintOf(p.Material)
	paint.Kind[1] = uint16(p.Mover)
	if p.ornament != nil {
		paint.Kind[1] = uint16(p.ornament.row)
	}
	paint.finish(p)
	painted := p.painted()
	scale := design.scale.Mul(1 / float32(cmp.Or(p.Material.PatternSize, 1)))
	if p.billboards() {
		scale = once
	}
	for _, v := range m.Vertices {
		corner, normal, uv := paint, p.axes.Mul3x1(v.Normal), v.UV
		corner.Position = place.Mul3x1(v.Position).Add(p.center)
		corner.Kind[0] |= uint16(channel(0.5+float64(v.Shade+p.shadeAt(corner.Position.Y())))) << 8
		if p.crystal() {
			corner.lightWithin(v.Position.Y()/p.half[1], v.Normal)
		}
		if painted && normal.Y() > -0.9 {
			normal = p.axes.Col(1)
		}
		for axis, n := range normal {
			corner.Normal[axis] = int8(n * math.MaxInt8)
		}
		switch pattern := p.Material.Pattern; {
		case pattern == level.Stripes && p.role == wall:
			uv = mgl32.Vec2{uv.Y(), uv.X()} // upright, like wallpaper
		case pattern == level.Windows && mgl32.Abs(normal.Y()) > 0.9:
			uv = mgl32.Vec2{} // a roof is all wall
		}
		corner.UV = mgl32.Vec2{uv[0]*scale[0] + design.phase, uv[1]*scale[1] + design.phase}
		g.Vertices = append(g.Vertices, corner)
	}
}

// finish gives what is round and painted the shine of a toy, and softens the light on a cloud or a tree. Those two also
// glow a little, which keeps the lens's shade out of their creases.
func (v *Vertex) finish(p *piece) {
	const cloudGlow, toyGloss = 8, math.MaxInt8 * 3 / 10
	switch p.Shape {
	case level.Sphere, level.Capsule, level.Torus, level.Dome, level.Cylinder, level.Cone, level.Tube, level.Arch:
		if pattern := p.Material.Pattern; !p.slab() && (pattern == level.Plain || pattern == level.Stripes || pattern == level.Dots) {
			v.Normal[3] = max(v.Normal[3], toyGloss)
		}
	case level.Cloud:
		v.Normal[3], v.Color[3] = -math.MaxInt8, max(v.Color[3], cloudGlow)
	case level.Foliage:
		v.Normal[3], v.Color[3] = -math.MaxInt8/3, max(v.Color[3], cloudGlow)
	case level.Leaf:
		v.Normal[3] = -math.MaxInt8 / 3
	}
}

// lightWithin makes a crystal deep at its root and luminous at its tip, at a height from −1 to 1, with facets that differ.
func (v *Vertex) lightWithin(height float32, facet mgl32.Vec3) {
	const deepest, palest, glow, variety = 0.8, 0.24, 0.3, 0.3
	light := float64(mgl32.Clamp(0.5+0.55*height+variety*float32(math.Sin(float64(9*facet.X()+4*facet.Z()))), 0, 1))
	for i, own := range v.Color[:3] {
		share := float64(own) / math.MaxUint8
		v.Color[i] = channel(motion.Lerp(share*motion.Lerp(1, share, deepest), motion.Lerp(share, 1, palest), light*light*light))
	}
	v.Color[3] = max(v.Color[3], channel(glow*(0.3+light)))
}

// PaintOf returns a vertex with a material and no place.
func PaintOf(m level.Material) Vertex {
	glowing := func(color level.Color, glow float64) [4]uint8 {
		r, g, b := color.RGB()
		return [4]uint8{r, g, b, channel(glow)}
	}
	v := Vertex{
		Normal: [4]int8{3: int8(m.Gloss * math.MaxInt8)},
		Color:  glowing(m.Color, m.Glow), Accent: glowing(m.Accent, m.AccentGlow),
		Kind: [2]uint16{uint16(designOf(&m))},
	}
	if m.Pattern == level.Windows { // the panes are the blocks, each of its own shade, and the wall the lines between
		v.Color, v.Accent = v.Accent, v.Color
	}
	return v
}
