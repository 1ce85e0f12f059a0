package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

func girth(radius float32) float32 { return 2 * math.Pi * radius }

func mapFromAbove(v *Vertex) { v.UV = mgl32.Vec2{v.Position.X(), v.Position.Z()} }

// closeSeam stretches U so that a pattern of this size goes round a whole number of times.
func (m *Mesh) closeSeam(repeat float32) *Mesh {
	around := m.Vertices[len(m.Vertices)-1].UV.X()
	if repeat <= 0 || around <= 0 {
		return m
	}
	stretch := max(1, float32(math.Round(float64(around/repeat)))) * repeat / around
	return m.Each(func(v *Vertex) { v.UV[0] *= stretch })
}

// mapBySide lays the pattern flat on each triangle, along the axis that it faces most. On the sides V counts from the
// bottom, so that courses of bricks start whole. A vertex is split where its triangles disagree.
func (m *Mesh) mapBySide(height float32) *Mesh {
	mapped := make([]Vertex, 0, 2*len(m.Vertices))
	copies := make([][3]uint32, len(m.Vertices)) // for each axis, 1 + an index into mapped
	for first := 0; first < len(m.Indices); first += 3 {
		axis := facing(m.faceNormal(first))
		for i := first; i < first+3; i++ {
			slot := &copies[m.Indices[i]][axis]
			if *slot == 0 {
				v := m.Vertices[m.Indices[i]]
				x, y, z := v.Position.Elem()
				v.UV = [3]mgl32.Vec2{{z, y + height/2}, {x, z}, {x, y + height/2}}[axis]
				mapped = append(mapped, v)
				*slot = uint32(len(mapped))
			}
			m.Indices[i] = *slot - 1
		}
	}
	m.Vertices = mapped
	return m
}

// facing returns the axis that a normal is nearest to. The margin settles bevels, which lie exactly between two.
func facing(normal mgl32.Vec3) int {
	const margin = 1.01
	x, y, z := mgl32.Abs(normal[0]), mgl32.Abs(normal[1]), mgl32.Abs(normal[2])
	switch {
	case y*margin >= max(x, z):
		return 1
	case z*margin >= x:
		return 2
	}
	return 0
}
