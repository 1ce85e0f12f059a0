// Package mesh builds triangle meshes: every primitive of a level, and the sheets and lathes that they are made from.
package mesh

import (
	"github.com/go-gl/mathgl/mgl32"
)

// Vertex is a corner of a triangle.
type Vertex struct {
	Position mgl32.Vec3
	Normal   mgl32.Vec3
	UV       mgl32.Vec2 // where it lies in a pattern, in the units of Position
	Shade    float32    // the share by which its paint is lighter
}

// Mesh is a list of triangles, anticlockwise from outside. The methods that change it return it, to be chained.
type Mesh struct {
	Vertices []Vertex
	Indices  []uint32
}

// Triangles returns how many triangles there are.
func (m *Mesh) Triangles() int { return len(m.Indices) / 3 }

// Add appends copies of other meshes.
func (m *Mesh) Add(others ...*Mesh) *Mesh {
	for _, other := range others {
		first := uint32(len(m.Vertices))
		m.Vertices = append(m.Vertices, other.Vertices...)
		for _, index := range other.Indices {
			m.Indices = append(m.Indices, first+index)
		}
	}
	return m
}

// Each calls change for every vertex.
func (m *Mesh) Each(change func(*Vertex)) *Mesh {
	for i := range m.Vertices {
		change(&m.Vertices[i])
	}
	return m
}

// Move shifts the mesh.
func (m *Mesh) Move(x, y, z float32) *Mesh {
	return m.Each(func(v *Vertex) { v.Position = v.Position.Add(mgl32.Vec3{x, y, z}) })
}

// Scale stretches the mesh from the origin. A negative factor mirrors it.
func (m *Mesh) Scale(x, y, z float32) *Mesh { return m.Transform(mgl32.Scale3D(x, y, z)) }

// Turn rotates the mesh about an axis through the origin, by radians.
func (m *Mesh) Turn(angle float32, axis mgl32.Vec3) *Mesh {
	return m.Transform(mgl32.HomogRotate3D(angle, axis.Normalize()))
}

// Transform applies a matrix, keeping normals at right angles to the surface and triangles facing out.
func (m *Mesh) Transform(matrix mgl32.Mat4) *Mesh {
	linear, shift := matrix.Mat3(), matrix.Col(3).Vec3()
	x, y, z := linear.Cols()
	// The cofactors turn normals as the inverse transpose does, and exist for the flattest of shapes.
	normals := mgl32.Mat3FromCols(y.Cross(z), z.Cross(x), x.Cross(y))
	if linear.Det() < 0 {
		normals = normals.Mul(-1)
		m.turnInsideOut()
	}
	return m.Each(func(v *Vertex) {
		v.Position = linear.Mul3x1(v.Position).Add(shift)
		v.Normal = unit(normals.Mul3x1(v.Normal))
	})
}

func (m *Mesh) turnInsideOut() {
	for i := 0; i < len(m.Indices); i += 3 {
		m.Indices[i], m.Indices[i+1] = m.Indices[i+1], m.Indices[i]
	}
}

// pruned returns the mesh without the vertices that no triangle uses.
func (m *Mesh) pruned() *Mesh {
	kept, places := &Mesh{make([]Vertex, 0, len(m.Vertices)), make([]uint32, len(m.Indices))}, make([]uint32, len(m.Vertices)) // 1 + an index
	for i, index := range m.Indices {
		if places[index] == 0 {
			kept.Vertices = append(kept.Vertices, m.Vertices[index])
			places[index] = uint32(len(kept.Vertices))
		}
		kept.Indices[i] = places[index] - 1
	}
	return kept
}

// Bounds returns the corners of the box around the mesh.
func (m *Mesh) Bounds() (low, high mgl32.Vec3) {
	for i, v := range m.Vertices {
		if i == 0 {
			low, high = v.Position, v.Position
		}
		for axis, at := range v.Position {
			low[axis], high[axis] = min(low[axis], at), max(high[axis], at)
		}
	}
	return low, high
}

// faceNormal returns the normal of the triangle whose indices start at first, twice as long as its area.
func (m *Mesh) faceNormal(first int) mgl32.Vec3 {
	a := m.Vertices[m.Indices[first]].Position
	return m.Vertices[m.Indices[first+1]].Position.Sub(a).Cross(m.Vertices[m.Indices[first+2]].Position.Sub(a))
}

// unit is Normalize, but makes up a direction where there is none.
func unit(v mgl32.Vec3) mgl32.Vec3 {
	if length := v.Len(); length > 0 {
		return v.Mul(1 / length)
	}
	return mgl32.Vec3{0, 1, 0}
}
