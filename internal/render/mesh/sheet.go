package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Sheet joins a grid of (columns+1) × (rows+1) vertices. Seen from outside, columns run to the right and rows upward.
// Triangles with two corners in one place are left out, so a sheet may close to a point or repeat a row for a crease.
func Sheet(columns, rows int, at func(column, row int) Vertex) *Mesh {
	m := &Mesh{
		Vertices: make([]Vertex, 0, (columns+1)*(rows+1)),
		Indices:  make([]uint32, 0, 6*columns*rows),
	}
	for row := range rows + 1 {
		for column := range columns + 1 {
			m.Vertices = append(m.Vertices, at(column, row))
		}
	}
	for row := range rows {
		for column := range columns {
			below := uint32(row*(columns+1) + column)
			above := below + uint32(columns+1)
			m.triangle(below, below+1, above+1)
			m.triangle(below, above+1, above)
		}
	}
	return m
}

// Polygon returns one flat convex face. Its corners run anticlockwise, seen from outside.
func Polygon(corners ...mgl32.Vec3) *Mesh {
	normal := unit(corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])))
	m := &Mesh{}
	for i, corner := range corners {
		m.Vertices = append(m.Vertices, Vertex{Position: corner, Normal: normal})
		if i >= 2 {
			m.triangle(0, uint32(i-1), uint32(i))
		}
	}
	return m
}

func (m *Mesh) triangle(a, b, c uint32) {
	p, q, r := m.Vertices[a].Position, m.Vertices[b].Position, m.Vertices[c].Position
	if p != q && q != r && r != p {
		m.Indices = append(m.Indices, a, b, c)
	}
}

// Facet gives every triangle its own flat normal.
func (m *Mesh) Facet() *Mesh {
	corners := make([]Vertex, len(m.Indices))
	for i, index := range m.Indices {
		corners[i] = m.Vertices[index]
		corners[i].Normal = unit(m.faceNormal(i - i%3))
	}
	m.Vertices = corners
	for i := range m.Indices {
		m.Indices[i] = uint32(i)
	}
	return m
}

// sincos takes a share of a full turn. Quarter turns come out exact, so that seams and poles close.
func sincos(turn float32) (sin, cos float32) {
	const grid = 1 << 22
	s, c := math.Sincos(2 * math.Pi * float64(turn))
	return float32(math.Round(s*grid) / grid), float32(math.Round(c*grid) / grid)
}

func share(part, whole int) float32 { return float32(part) / float32(whole) }
