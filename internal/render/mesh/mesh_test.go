package mesh

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
)

func eachForm(t *testing.T, check func(*testing.T, Form, int)) {
	for shape := level.Box; shape <= level.Rock; shape++ {
		for _, segments := range []int{FewestSegments, 6, 12, 32} {
			for _, form := range []Form{
				{Shape: shape, Size: mgl32.Vec3{4, 10, 4}, Hole: 0.5},
				{Shape: shape, Size: mgl32.Vec3{9, 3, 5}, Hole: 0.7, Round: 0.5, Repeat: 2},
				{Shape: shape, Size: mgl32.Vec3{4, 4, 4}, Hole: 0.3, Round: 9},
				{Shape: shape, Size: mgl32.Vec3{4, 6, 8}, Hole: 0.5, Taper: 0.4},
				{Shape: shape, Size: mgl32.Vec3{4, 6, 8}, Hole: 0.5, Taper: -0.5},
			} {
				t.Run(fmt.Sprint(form, segments), func(t *testing.T) { check(t, form, segments) })
			}
		}
	}
}

func TestEveryShapeFillsItsBoxAndStaysInside(t *testing.T) {
	eachForm(t, func(t *testing.T, form Form, segments int) {
		low, high := form.Mesh(segments).Bounds()
		for axis, side := range form.Size {
			for _, reach := range []float32{-2 * low[axis] / side, 2 * high[axis] / side} {
				if !(reach > 0.85 && reach < 1.001) {
					t.Errorf("along axis %d it reaches %v of the way to its box", axis, reach)
				}
			}
		}
	})
}

func TestEveryShapeIsClosedAndFacesOutward(t *testing.T) {
	eachForm(t, func(t *testing.T, form Form, segments int) {
		m := form.Mesh(segments)
		var opening mgl32.Vec3
		for first := 0; first < len(m.Indices); first += 3 {
			face := m.faceNormal(first)
			opening = opening.Add(face)
			for _, index := range m.Indices[first : first+3] {
				if normal := m.Vertices[index].Normal; !(normal.Dot(face) > 0) {
					t.Fatalf("a triangle facing %v has the normal %v", unit(face), normal)
				}
			}
		}
		if opening.Len() > 0.01 || volume(m) <= 0 {
			t.Errorf("it is open toward %v and holds %v", opening, volume(m))
		}
	})
}

func volume(m *Mesh) (sum float32) {
	for first := 0; first < len(m.Indices); first += 3 {
		sum += m.Vertices[m.Indices[first]].Position.Dot(m.faceNormal(first)) / 6
	}
	return sum
}

func TestShapesHoldWhatGeometrySays(t *testing.T) {
	for shape, want := range map[level.Shape]float64{
		level.Box: 8, level.Ramp: 4, level.Pyramid: 8.0 / 3, level.Cylinder: 2 * math.Pi, level.Tube: 1.5 * math.Pi,
		level.Cone: 2 * math.Pi / 3, level.Sphere: 4 * math.Pi / 3, level.Dome: 4 * math.Pi / 3, level.Hill: math.Pi,
	} {
		got := float64(volume(Form{Shape: shape, Size: mgl32.Vec3{2, 2, 2}, Hole: 0.5}.Mesh(64)))
		if math.Abs(got/want-1) > 0.01 {
			t.Errorf("shape %d holds %v, want %v", shape, got, want)
		}
	}
}

func TestMirroringKeepsAMeshRightSideOut(t *testing.T) {
	m := Ellipsoid(1, 2, 3, 12).Scale(-1, 1, 1)
	if v := m.Vertices[len(m.Vertices)/2]; volume(m) <= 0 || v.Normal.Dot(v.Position) <= 0 {
		t.Errorf("it holds %v, and at %v faces %v", volume(m), v.Position, v.Normal)
	}
}

func TestAPatternMeetsItselfRoundACylinder(t *testing.T) {
	side := Form{Shape: level.Cylinder, Size: mgl32.Vec3{5, 1, 5}, Repeat: 3}.Mesh(12)
	if around := side.Vertices[12].UV.X(); mgl32.Abs(around-15) > 1e-4 {
		t.Errorf("U runs to %v, want five repeats of 3", around)
	}
}

func TestPlantsFillTheirBoxAndGetSimplerFromAfar(t *testing.T) {
	for _, shape := range []level.Shape{level.Cloud, level.Foliage, level.Leaf} {
		form, finer := Form{Shape: shape, Size: mgl32.Vec3{4, 10, 6}}, math.MaxInt
		for _, segments := range []int{32, 12, FewestSegments} {
			m := form.Mesh(segments)
			if low, high := m.Bounds(); high.Sub(low).Sub(form.Size).Len() > 0.01 || high.Add(low).Len() > 0.01 {
				t.Errorf("shape %d with %d segments reaches from %v to %v", shape, segments, low, high)
			}
			if m.Triangles() >= finer {
				t.Errorf("shape %d has %d triangles with %d segments, and %d with more", shape, m.Triangles(), segments, finer)
			}
			finer = m.Triangles()
		}
	}
}

func TestLeavesFaceTheViewAndTheirCoreStaysPut(t *testing.T) {
	m := Form{Shape: level.Foliage, Size: mgl32.Vec3{8, 6, 8}, Billboards: true}.Mesh(24)
	leaves, core := 0, 0
	for corners := range slices.Chunk(m.Indices, 3) {
		a, b, c := m.Vertices[corners[0]], m.Vertices[corners[1]], m.Vertices[corners[2]]
		first, second := b.UV.Sub(a.UV), c.UV.Sub(a.UV)
		switch {
		case a.UV == mgl32.Vec2{} && first == mgl32.Vec2{} && second == mgl32.Vec2{}:
			core++
		case a.Position == b.Position && b.Position == c.Position && first.X()*second.Y() > first.Y()*second.X():
			leaves++
		default:
			t.Fatalf("a triangle is neither still nor an anticlockwise billboard: %v, %v, %v", a, b, c)
		}
	}
	if leaves < 400 || core < 50 {
		t.Errorf("%d triangles are leaves, and %d the core", leaves, core)
	}
}

func TestBeltsKeepAShapeAndShortenItsFacets(t *testing.T) {
	for _, shape := range []level.Shape{level.Cylinder, level.Cone, level.Capsule} {
		form := Form{Shape: shape, Size: mgl32.Vec3{2, 10, 2}}
		whole := form.Mesh(12)
		form.Belt = 1
		if belted := form.Mesh(12); belted.Triangles() <= whole.Triangles() || mgl32.Abs(volume(belted)-volume(whole)) > 0.01 {
			t.Errorf("shape %d has %d triangles that hold %v, and had %d that held %v", shape, belted.Triangles(), volume(belted), whole.Triangles(), volume(whole))
		}
	}
}

func TestAWideFlatConeHasOnlySoManyBelts(t *testing.T) {
	if count := (Form{Shape: level.Cone, Size: mgl32.Vec3{300, 0.01, 300}, Belt: 0.2}).Mesh(44).Triangles(); count > 5000 {
		t.Errorf("it has %d triangles", count)
	}
}

func TestAHeapOfPuffsHasNoHoles(t *testing.T) {
	const rays = 200
	for _, size := range []mgl32.Vec3{{10, 10, 10}, {27, 12, 17}, {4, 10, 6}} {
		for _, segments := range []int{12, 16, 32} {
			m := Form{Shape: level.Cloud, Size: size}.Mesh(segments)
			for i := range rays {
				if way := spread(i); !facesOutAlong(m, way) {
					t.Fatalf("a cloud of %v with %d segments is open toward %v", size, segments, way)
				}
			}
		}
	}
}

// facesOutAlong reports whether a ray from the origin leaves through the back of a triangle.
func facesOutAlong(m *Mesh, way mgl32.Vec3) bool {
	for first := 0; first < len(m.Indices); first += 3 {
		a, b, c := m.Vertices[m.Indices[first]].Position, m.Vertices[m.Indices[first+1]].Position, m.Vertices[m.Indices[first+2]].Position
		if min(a.Cross(b).Dot(way), b.Cross(c).Dot(way), c.Cross(a).Dot(way)) >= -1e-4 {
			return true
		}
	}
	return false
}
