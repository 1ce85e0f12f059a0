package sculpt

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"rudi-foodi/internal/render/scenery"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

const fur level.Color = 0xf29a42

func ball(center, size motion.Vec, color level.Color, joint int) level.Part {
	return level.Part{
		Shape: level.Sphere, Center: center, Size: size, Axes: [3]motion.Vec{{X: 1}, {Y: 1}, {Z: 1}},
		Material: level.Material{Color: color}, Joint: joint,
	}
}

func cube(side float64) motion.Vec { return motion.Vec{X: side, Y: side, Z: side} }

// snowman is a small ball sunk into a large one.
func snowman() level.Model {
	return level.Model{Parts: []level.Part{ball(motion.Vec{}, cube(4), fur, 0), ball(motion.Vec{Y: 2}, cube(2), fur, 0)}}
}

func face(parts ...level.Part) level.Model {
	return level.Model{
		Joints: []level.Joint{{Kind: level.Eye, Pivot: motion.Vec{Z: 2}}},
		Parts:  append(parts, ball(motion.Vec{}, cube(4), fur, 0), ball(motion.Vec{Z: 2}, motion.Vec{X: 0.6, Y: 0.7, Z: 0.4}, ink, 1)),
	}
}

func normalOf(v *scenery.Vertex) vec {
	return unit(vec{float32(v.Normal[0]), float32(v.Normal[1]), float32(v.Normal[2])})
}

func triangles(pieces []Piece) (count int) {
	for _, p := range pieces {
		count += len(p.Indices) / 3
	}
	return count
}

func TestASmallPartIsLitAsTheLargeOneIsWhereTheyMeet(t *testing.T) {
	kink := func(f *Figure) (least float32) {
		least = 1
		for _, v := range f.Pieces(0)[1].Vertices {
			if out := v.Position.Len(); out > 1.85 && out < 2.1 {
				least = min(least, normalOf(&v).Dot(unit(v.Position)))
			}
		}
		return least
	}
	if asBuilt, reworked := kink(plain(snowman())), kink(sculpted(snowman(), 1)); asBuilt > 0.5 || reworked < 0.8 || reworked == 1 {
		t.Errorf("at the seam the normals agree by %.2f as built, and by %.2f when sculpted", asBuilt, reworked)
	}
}

func TestWhatIsBuriedIsLeftOutUnlessItCanMove(t *testing.T) {
	m := snowman()
	m.Parts[1].Center.Y, m.Joints = 0, []level.Joint{{Kind: level.Jaw}}
	buried := triangles(sculpted(m, 1).Pieces(0)[1:])
	m.Parts[1].Joint = 1
	if moving := triangles(sculpted(m, 1).Pieces(0)[1:]); buried > 0 || moving == 0 {
		t.Errorf("it has %d triangles, and %d on a joint", buried, moving)
	}
}

func TestSculptingLeavesTheSimulationsModelAlone(t *testing.T) {
	m := face()
	sculpted(m, 1).Pieces(0)
	if !reflect.DeepEqual(m, face()) {
		t.Errorf("it is now %+v", m)
	}
}

func TestAnEyeLiesOnItsHeadAndHasLidsOfItsColour(t *testing.T) {
	f := sculpted(face(), 1)
	if len(f.Eyes) != 1 || len(f.Parts) != 1 || len(f.Joints) != 3 {
		t.Fatalf("it has %d eyes, %d parts and %d joints", len(f.Eyes), len(f.Parts), len(f.Joints))
	}
	if skin := f.Eyes[0].skin.Color; skin != fur {
		t.Errorf("its lids are %06x", skin)
	}
	for _, p := range f.Pieces(0) {
		for _, v := range p.Vertices {
			if out := v.Position.Len(); p.Joint == f.Eyes[0].Iris && (out < 2 || out > 2.2) {
				t.Fatalf("its iris is %.2f from the middle of its head", out)
			}
		}
	}
}

func TestAWhiteBehindABeadShutsWithIt(t *testing.T) {
	f := sculpted(face(ball(motion.Vec{Z: 1.9}, motion.Vec{X: 1, Y: 1.1, Z: 0.4}, 0xffffff, 0)), 1)
	if len(f.Parts) != 1 || f.Eyes[0].width < 0.45 {
		t.Errorf("%d parts are left, and the eye is %.2f wide", len(f.Parts), 2*f.Eyes[0].width)
	}
}

func TestALidGoesAndABrowStays(t *testing.T) {
	for color, want := range map[level.Color]int{fur: 1, ink: 2} {
		above := ball(motion.Vec{Y: 0.35, Z: 2}, motion.Vec{X: 0.6, Y: 0.2, Z: 0.4}, color, 1)
		above.Shape = level.Dome
		if left := len(sculpted(face(above), 1).Parts); left != want {
			t.Errorf("with a dome of %06x, %d parts are left", color, left)
		}
	}
}

func TestModelsAreLeftAsTheyAreOnceALevelHasTakenTooMuchWork(t *testing.T) {
	huge, heavy := face(slices.Repeat(snowman().Parts, 1000)...), face(slices.Repeat(snowman().Parts, 40)...)
	models := append([]level.Model{huge}, slices.Repeat([]level.Model{heavy}, 50)...)
	figures := All(models, slices.Repeat([]float64{1}, len(models)))
	for i, want := range map[int]bool{0: false, 1: true, 50: false} {
		if got := figures[i].lumps != nil; got != want {
			t.Errorf("for model %d, sculpted is %v", i, got)
		}
	}
}

func TestASquareEyeIsKept(t *testing.T) {
	m := face()
	m.Parts[1].Shape = level.Box
	if f := sculpted(m, 1); len(f.Eyes) > 0 || len(f.Parts) != 2 {
		t.Errorf("it has %d eyes and %d parts", len(f.Eyes), len(f.Parts))
	}
}

func TestAWhiskerIsNeverThinnerThanAPixel(t *testing.T) {
	whisker := ball(motion.Vec{}, motion.Vec{X: 0.04, Y: 1.5, Z: 0.04}, fur, 0)
	for distance, want := range map[float32]bool{0: true, 30: true, 200: false} {
		part, shown := unbroken(whisker, distance)
		if shown != want || shown && part.Size.X < 1.5*pixel*float64(distance) {
			t.Errorf("from %v it is %.3f thick, and shown is %v", distance, part.Size.X, shown)
		}
	}
}

func TestEveryCreatureOfSomeLevelsIsSoundAndNoHeavierFromAfar(t *testing.T) {
	for _, number := range []int{3, 14} {
		var asBuilt, reworked int
		for _, m := range level.BuiltIn().LevelFor(rules.Adventure, number).Models {
			if len(m.Joints) == 0 {
				continue
			}
			f := sculpted(m, 1)
			asBuilt, reworked = asBuilt+triangles(plain(m).Pieces(45)), reworked+triangles(f.Pieces(45))
			for _, p := range f.Pieces(0) {
				broken := func(v scenery.Vertex) bool { return math.IsNaN(float64(v.Position.Len())) || normalOf(&v).Len() < 0.9 }
				if p.Joint > len(f.Joints) || slices.ContainsFunc(p.Vertices, broken) {
					t.Fatalf("in level %d a piece on joint %d is broken", number, p.Joint)
				}
			}
		}
		if reworked > asBuilt {
			t.Errorf("level %d has %d triangles sculpted, and %d plain", number, reworked, asBuilt)
		}
	}
}
