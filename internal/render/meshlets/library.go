// Package meshlets lets one instanced call draw any mix of a level's models. Every model is cut into meshlets: triangle
// strips of one length, whose vertices the shader reads from a buffer texture. An instance is a meshlet and its bones.
package meshlets

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/render/sculpt"
)

const (
	// Vertices is how many a meshlet has.
	Vertices  = 48
	triangles = Vertices - 2 // the last two vertices are also the first of the next meshlet
)

// lodDistances are those from which each level of detail is fine enough.
var lodDistances = [...]float32{0, 22, 45, 90, 180, 360}

// Indices returns the triangles of any meshlet.
func Indices() []uint32 {
	var indices []uint32
	for i := range uint32(triangles) {
		indices = append(indices, i+i%2, i+1-i%2, i+2)
	}
	return indices
}

// Library holds the meshlets of a level's models.
type Library struct {
	Texels []mgl32.Vec4 // as shaders/model.vert reads them
	models []model
}

type model struct {
	radius  float64 // about its origin
	details [len(lodDistances)]detail
}

// detail is one version of a model: its meshlets for each family of patterns.
type detail [scenery.Families]span

// span is meshlets that follow each other.
type span struct {
	firstTexel, count int
	stride            int     // texels for each vertex: the third is only for a pattern
	facet             float32 // the longest edge of the triangle that a point of the surface lies in, on average
}

func (d *detail) count() (meshlets int) {
	for _, s := range d {
		meshlets += s.count
	}
	return meshlets
}

// NewLibrary builds models from the coarsest level of detail to the finest, for as long as they fit in memory.
func NewLibrary(models []*sculpt.Figure) *Library {
	const budget = 1_100_000 // texels
	l := &Library{models: make([]model, len(models))}
	for lod := len(lodDistances) - 1; lod >= 0; lod-- {
		for i := range models {
			details := &l.models[i].details
			if lod < len(details)-1 && len(l.Texels) > budget {
				details[lod] = details[lod+1]
			} else {
				details[lod] = l.build(models[i].Pieces(lodDistances[lod]))
			}
		}
	}
	for i := range models {
		for _, part := range models[i].Parts {
			l.models[i].radius = max(l.models[i].radius, part.Center.Len()+part.Size.Len()/2)
		}
	}
	return l
}

// Radius returns that of a ball about a model's origin that holds all of it.
func (l *Library) Radius(model int) float64 { return l.models[model].radius }

func (l *Library) build(pieces []sculpt.Piece) (d detail) {
	for family := range scenery.Families {
		first, stride, facets := len(l.Texels), 3, mean{}
		if family == scenery.Plain {
			stride = 2
		}
		for i := range pieces {
			if piece := &pieces[i]; piece.Family == family {
				facets.addEdges(&piece.Geometry)
				for _, index := range strip(piece.Indices) {
					texels := texelsOf(&piece.Vertices[index], piece.Joint, piece.Fur)
					l.Texels = append(l.Texels, texels[:stride]...)
				}
			}
		}
		if added := (len(l.Texels) - first) / stride; added > 0 {
			d[family] = span{first, (added - 2 + triangles - 1) / triangles, stride, facets.sum / max(facets.weight, 1e-6)}
			for range d[family].count*triangles + 2 - added {
				l.Texels = append(l.Texels, l.Texels[len(l.Texels)-stride:]...)
			}
		}
	}
	return d
}

type mean struct{ sum, weight float32 }

// addEdges adds each triangle's longest edge, weighted by its area.
func (m *mean) addEdges(g *scenery.Geometry) {
	for corners := range slices.Chunk(g.Indices, 3) {
		a, b, c := g.Vertices[corners[0]].Position, g.Vertices[corners[1]].Position, g.Vertices[corners[2]].Position
		area := b.Sub(a).Cross(c.Sub(a)).Len()
		m.sum, m.weight = m.sum+area*max(b.Sub(a).Len(), c.Sub(b).Len(), a.Sub(c).Len()), m.weight+area
	}
}

func texelsOf(v *scenery.Vertex, bone int, fur float32) [3]mgl32.Vec4 {
	unsigned := func(n int8) uint8 { return uint8(int(n) + 128) }
	return [...]mgl32.Vec4{
		v.Position.Vec4(float32(bone) + v.Shade()),
		{
			pack(unsigned(v.Normal[0]), unsigned(v.Normal[1]), unsigned(v.Normal[2])),
			pack(v.Color[0], v.Color[1], v.Color[2]), pack(v.Color[3], v.Accent[3], 2*uint8(max(v.Normal[3], 0))), fur,
		},
		v.UV.Vec4(pack(v.Accent[0], v.Accent[1], v.Accent[2]), float32(v.Pattern())),
	}
}

// pack stores three bytes in the 24 bits that a float32 holds exactly.
func pack(a, b, c uint8) float32 { return float32(uint32(a) | uint32(b)<<8 | uint32(c)<<16) }
