package scenery

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/rules"
)

func TestOnlyASmallPropBetweenTheEyeAndTheDogMakesWay(t *testing.T) {
	torch := func(x, z float64) []level.Part {
		pole := part(level.Cylinder, x, 0, z, 0.6)
		pole.Size.Y, pole.Center.Y = 4, 2
		return []level.Part{pole, part(level.Sphere, x, 4, z, 1.5)}
	}
	var fence []level.Part
	for x := -9.0; x < 9; x += 3 {
		fence = append(fence, part(level.Box, x, 0, -6, 3))
	}
	rail := part(level.Box, 0, 3, -6, 0.4)
	rail.Size.X = 24
	eye, atTheEye := mgl32.Vec3{0, 6, -14}, mgl32.Vec3{2: -15}
	for name, test := range map[string]struct {
		parts    []level.Part
		velocity mgl32.Vec3
		shrunk   int
	}{
		"a torch before him":       {torch(1, -6), mgl32.Vec3{}, 2},
		"one that he runs at":      {torch(1, -6), atTheEye, 0},
		"a post under a rail":      {append(torch(1, -6), rail), mgl32.Vec3{}, 0},
		"a crate that he leans on": {[]level.Part{part(level.Box, 0, 0, -3.5, 4)}, mgl32.Vec3{}, 0},
		"one beside him":           {torch(2, 0), mgl32.Vec3{}, 0},
		"one well aside":           {torch(9, -6), mgl32.Vec3{}, 0},
		"one beyond him":           {torch(0, 6), mgl32.Vec3{}, 0},
		"a fence of small pieces":  {fence, mgl32.Vec3{}, 0},
	} {
		s, geometry := New(levelOf(test.parts...))
		gone := func() (pieces int) {
			for _, a := range s.areas {
				for i := range a.pieces {
					p := &a.pieces[i]
					row := int(geometry.Vertices[geometry.Indices[p.details[0].first]].Kind[1])
					if scale := s.Movers[2*row].LenSqr(); scale < 0.01 && p.gone(nil) {
						pieces++
					}
				}
			}
			return pieces
		}
		if s.MakeWay(eye, mgl32.Vec3{}, test.velocity); gone() != test.shrunk {
			t.Errorf("%s: %d pieces have gone, want %d", name, gone(), test.shrunk)
		}
		if s.Restore(); gone() != 0 {
			t.Errorf("%s has not come back", name)
		}
	}
}

func TestABushDucksOnlyWhileHeIsInIt(t *testing.T) {
	s, _ := New(levelOf(part(level.Foliage, 0, 0, 0, 3)))
	for feet, ducks := range map[mgl32.Vec3]bool{{}: true, {0: 1}: true, {0: 1.5 + rules.DogRadius}: false, {1: 3}: false} {
		if s.MakeWay(feet.Add(mgl32.Vec3{0, 6, -14}), feet, mgl32.Vec3{}); s.ornaments[0].size < 1 != ducks {
			t.Errorf("with him at %v its size is %v", feet, s.ornaments[0].size)
		}
	}
}
