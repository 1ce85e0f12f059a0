package models

import (
	"fmt"
	"math"
	"testing"

	"rudi-foodi/internal/sim/outfit"
	"rudi-foodi/powerups"
)

// rigged is a mesh and the number of bones that pose it.
type rigged struct {
	*Mesh
	bones uint8
}

func models() map[string]rigged {
	all := map[string]rigged{"catcher": {CatcherMesh(), catcherBones}, "meteor": {MeteorMesh(), 1}, "star": {StarMesh(), 1}}
	for detail := range Details {
		all[fmt.Sprint("dog ", detail)] = rigged{DogMesh(detail), dogBones}
		all[fmt.Sprint("puppy ", detail)] = rigged{PuppyMesh(detail), dogBones}
		all[fmt.Sprint("treat ", detail)] = rigged{TreatMesh(detail), 1}
	}
	for kind := range powerups.Kind(powerups.Kinds) {
		all[kind.String()] = rigged{PowerUpMesh(kind), 1}
	}
	for item := range outfit.Items {
		if HasMesh(item) {
			all[item.ID()], all["coarse "+item.ID()] = rigged{WearableMesh(item, false), wearableBones}, rigged{WearableMesh(item, true), wearableBones}
		}
	}
	return all
}

func widen(v [3]float32) vec { return xyz(float64(v[0]), float64(v[1]), float64(v[2])) }

func TestEveryModelFacesOutwardAndFollowsItsOwnBones(t *testing.T) {
	for name, m := range models() {
		for _, v := range m.Vertices {
			if length := widen(v.Normal).Len(); !(math.Abs(length-1) < 1e-3) || max(v.Bones[0], v.Bones[1]) >= m.bones {
				t.Fatalf("%s has a vertex with a normal of length %v and bones %v", name, length, v.Bones[:2])
			}
		}
		var volume, area, agreeing float64
		for i := 0; i < len(m.Indices); i += 3 {
			a, b, c := m.point(m.Indices[i]), m.point(m.Indices[i+1]), m.point(m.Indices[i+2])
			face, smooth := cross(b.Sub(a), c.Sub(a)), vec{}
			for _, index := range m.Indices[i : i+3] {
				smooth = smooth.Add(widen(m.Vertices[index].Normal))
			}
			volume, area, agreeing = volume+a.Dot(face), area+face.Len(), agreeing+face.Len()*oneIf(face.Dot(smooth) > 0)
		}
		if volume <= 0 || agreeing < 0.9*area {
			t.Errorf("%s encloses %.2f, and its normals agree with %.0f%% of its faces", name, volume/6, 100*agreeing/area)
		}
	}
}

func TestEachDetailOfTheDogKeepsItsBudgetAndHisSize(t *testing.T) {
	for detail, budget := range [Details]int{Portrait: 17000, Near: 3800, Puppy: 1300, Middle: 500, Far: 135} {
		m := DogMesh(Detail(detail))
		if triangles := len(m.Indices) / 3; triangles > budget {
			t.Errorf("detail %d has %d triangles, want at most %d", detail, triangles, budget)
		}
		low, high := bounds(m, standing(0).bones())
		if length := high.Z - low.Z; length < 3.6 || length > 4.3 || high.Y > 3.5 || high.Y < 2.9 || math.Abs(low.Y) > 0.1 {
			t.Errorf("detail %d is %.2f long, and reaches from %.2f to %.2f up", detail, length, low.Y, high.Y)
		}
	}
}

// bounds returns the corners of the box round a posed mesh.
func bounds(m *Mesh, bones []Frame) (low, high vec) {
	low, high = xyz(1e9, 1e9, 1e9), xyz(-1e9, -1e9, -1e9)
	for i, v := range m.Vertices {
		rest := m.point(uint32(i))
		p := bones[v.Bones[0]].Place(rest).Lerp(bones[v.Bones[1]].Place(rest), float64(v.Bones[2])/255)
		low, high = xyz(min(low.X, p.X), min(low.Y, p.Y), min(low.Z, p.Z)), xyz(max(high.X, p.X), max(high.Y, p.Y), max(high.Z, p.Z))
	}
	return low, high
}
