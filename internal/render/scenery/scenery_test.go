package scenery

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/groups"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
	"rudi-foodi/internal/sim/rules"
)

const red = 0xff0000

func part(shape level.Shape, x, y, z, side float64) level.Part {
	return level.Part{
		Shape: shape, Center: motion.Vec{X: x, Y: y + side/2, Z: z}, Size: motion.Vec{X: side, Y: side, Z: side},
		Axes: [3]motion.Vec{{X: 1}, {Y: 1}, {Z: 1}}, Material: level.Material{Color: red},
	}
}

func levelOf(parts ...level.Part) *level.Level { return &level.Level{Reach: 200, Parts: parts} }

// tally counts the red triangles that are chosen: those of the test's own parts.
type tally struct {
	geometry  *Geometry
	triangles int
}

func (t *tally) Add(first, count int32) {
	if count > 0 && t.geometry.Vertices[t.geometry.Indices[first]].Color[0] == 0xff {
		t.triangles += int(count) / 3
	}
}

func noneBurst(int) bool { return false }

// look returns how many triangles are drawn solid and fading, from the eye toward a dog at the origin.
func look(l *level.Level, eye mgl32.Vec3, time float64, burst Burst) (solid, fading int) {
	s, geometry := New(l)
	s.Move(groups.New(l, collide.NewField(nil, l.Movers, l.Floor)), time)
	kept, faded := &tally{geometry: &geometry}, &tally{geometry: &geometry}
	choice := Choice{Distant: kept, Ghosts: &tally{geometry: &geometry}, Occluders: &tally{geometry: &geometry}}
	for family := range Families {
		choice.Solid[family], choice.Floor[family], choice.Fading[family] = kept, kept, faded
	}
	view := mgl32.Perspective(1, 16.0/9, 1, 1000).Mul4(mgl32.LookAtV(eye, mgl32.Vec3{}, mgl32.Vec3{0, 1, 0}))
	s.Choose(&Sight{Frustum: NewFrustum(view), Eye: eye, Pixel: referencePixel, Window: 4, Open: true}, burst, &choice)
	return kept.triangles, faded.triangles
}

var behindTheDog = mgl32.Vec3{0, 8, -20}

func TestOnlyWhatIsInViewIsDrawnAndOnlyWhatIsInTheWayFades(t *testing.T) {
	for name, test := range map[string]struct {
		part          level.Part
		solid, fading bool
	}{
		"beyond the dog":    {part(level.Box, 0, 0, 30, 6), true, false},
		"beside the line":   {part(level.Box, 12, 0, -2, 4), true, false},
		"behind the camera": {part(level.Box, 0, 0, -60, 6), false, false},
		"off to the side":   {part(level.Box, 150, 0, 30, 6), false, false},
		"a speck":           {part(level.Box, 0, 0, 190, 0.2), false, false},
		"before the dog":    {part(level.Box, 0, 0, -8, 6), false, true},
		"round the camera":  {part(level.Sphere, 0, 0, -20, 20), false, true},
		"under his feet":    {part(level.Box, 0, -5.8, 0, 6), true, false},
	} {
		solid, fading := look(levelOf(test.part), behindTheDog, 0, noneBurst)
		if solid > 0 != test.solid || fading > 0 != test.fading {
			t.Errorf("%s: %d triangles are solid and %d fade", name, solid, fading)
		}
	}
}

func TestWhatHeStandsOnFadesWhenSeenFromBeneath(t *testing.T) {
	if solid, fading := look(levelOf(part(level.Box, 0, -6, 0, 6)), mgl32.Vec3{0, -4, -20}, 0, noneBurst); solid > 0 || fading == 0 {
		t.Errorf("%d triangles are solid and %d fade", solid, fading)
	}
}

func TestFarShapesHaveFewerTriangles(t *testing.T) {
	before := math.MaxInt
	for _, z := range []float64{15, 60, 200, 700} {
		triangles, _ := look(levelOf(part(level.Sphere, 0, 1, z, 4)), behindTheDog, 0, noneBurst)
		if triangles == 0 || triangles >= before {
			t.Errorf("%d triangles at %v, and %d nearer", triangles, z, before)
		}
		before = triangles
	}
}

// The vertex shader moves a plain corner by its UV.
func TestOnlyLeavesHaveAUVWithoutAPattern(t *testing.T) {
	for shape := range level.Leaf + 1 {
		if shape == level.Terrain {
			continue
		}
		_, g := New(levelOf(part(shape, 0, 20, 0, 10)))
		moved := slices.ContainsFunc(g.Vertices, func(v Vertex) bool { return v.Pattern() == 0 && v.UV != mgl32.Vec2{} })
		if moved != (shape == level.Foliage) {
			t.Errorf("shape %d has billboards: %v", shape, moved)
		}
	}
}

func TestAModelsFoliageIsWholeWithoutBillboards(t *testing.T) {
	bush := part(level.Foliage, 0, 0, 0, 6)
	g, flat := PartGeometry(&bush, 0, 10), 0
	for corners := range slices.Chunk(g.Indices, 3) {
		if a := g.Vertices[corners[0]].Position; g.Vertices[corners[1]].Position.Sub(a).Len()+g.Vertices[corners[2]].Position.Sub(a).Len() == 0 {
			flat++
		}
	}
	if flat > 0 || len(g.Indices) == 0 {
		t.Errorf("%d of %d triangles are points", flat, len(g.Indices)/3)
	}
}

func TestABurstCrateIsGone(t *testing.T) {
	crate := part(level.Box, 0, 0, 30, 6)
	crate.Crate = 2
	for burst, wanted := range map[int]bool{1: true, 2: false} {
		if solid, _ := look(levelOf(crate), behindTheDog, 0, func(c int) bool { return c == burst }); solid > 0 != wanted {
			t.Errorf("with crate %d burst, crate 2 has %d triangles", burst, solid)
		}
	}
}

func TestAMovingPropIsCulledWhereItIsNow(t *testing.T) {
	ferry := part(level.Box, 0, 0, -100, 6)
	ferry.Mover = 1
	l := levelOf(ferry)
	for _, mover := range []collide.Mover{{By: motion.Vec{Z: 150}, Period: 2}, {Spin: math.Pi}} {
		l.Movers = []collide.Mover{mover}
		away, _ := look(l, behindTheDog, 0, noneBurst)
		if come, _ := look(l, behindTheDog, 1, noneBurst); away != 0 || come == 0 {
			t.Errorf("%+v: %d triangles while behind the camera, and %d once in view", mover, away, come)
		}
	}
}

func TestAWallIsNotSeenFromOutside(t *testing.T) {
	l := levelOf()
	l.Reach, l.Look.WallHeight, l.Look.Wall.Color = 20, 30, red
	if _, fading := look(l, mgl32.Vec3{0, 8, -40}, 0, noneBurst); fading != 0 {
		t.Errorf("%d triangles of wall stand between the camera and the dog", fading)
	}
	if solid, _ := look(l, mgl32.Vec3{0, 8, -15}, 0, noneBurst); solid == 0 {
		t.Error("no wall is seen from inside")
	}
}

func TestTheLastingShadowMapLeavesOutWhatMayMoveOrGo(t *testing.T) {
	still, crate := part(level.Box, 0, 0, 0, 6), part(level.Box, 10, 0, 0, 6)
	crate.Crate = 1
	s, geometry := New(levelOf(still, crate))
	everything := NewFrustum(mgl32.Ortho(-99, 99, -99, 99, -99, 99))
	lasting, passing := tally{geometry: &geometry}, tally{geometry: &geometry}
	s.ChooseCasters(&Sun{Frustum: everything, Texel: 0.1}, noneBurst, &lasting)
	s.ChooseCasters(&Sun{Frustum: everything, Texel: 0.1, ToLight: mgl32.Vec3{0, 1, 0}, ViewFrustum: &everything}, noneBurst, &passing)
	if lasting.triangles == 0 || passing.triangles != 2*lasting.triangles {
		t.Errorf("%d triangles cast for good and %d for now; want one box and two", lasting.triangles, passing.triangles)
	}
}

func TestACrowdedLevelIsMadeCoarserToFitInMemory(t *testing.T) {
	l := levelOf()
	for i := range 4000 {
		l.Parts = append(l.Parts, part(level.Sphere, float64(i%64), 1, float64(i/64), 40))
	}
	if _, geometry := New(l); len(geometry.Vertices) > 1_200_000 { // at full detail there would be six million
		t.Errorf("%d vertices", len(geometry.Vertices))
	}
}

func groundAt(picture *image.NRGBA, l *level.Level, x, z float32) (brightness int, height float32) {
	plan := newPlan(l, lampMapSide)
	texel := picture.Pix[4*plan.at(mgl32.Vec2{x, z}):]
	return int(texel[0]), float32(texel[3]) * heightStep
}

func TestTheGroundIsLitBesideALampAtTheHeightWhereItStands(t *testing.T) {
	lamp, stage := part(level.Sphere, 100, 0, 0, 6), part(level.Box, 0, -30, 100, 40)
	lamp.Material.Glow = 1
	raised := lamp
	raised.Center = lamp.Center.Add(motion.Vec{X: -100, Y: 10, Z: 100})
	l := levelOf(part(level.Box, 0, 0, 0, 8), lamp, stage, raised)
	picture := LampMap(l)
	for name, test := range map[string]struct {
		x, z, height float32
		least, most  int
	}{
		"beside the box":         {4.5, 0, 0, 0, 0},
		"in the open":            {50, 0, 0, 0, 0},
		"beside the lamp":        {104, 0, 0, 80, 255},
		"beside the raised lamp": {4.5, 100, 10, 80, 255},
		"on the open stage":      {25, 100, 0, 0, 0},
	} {
		brightness, height := groundAt(picture, l, test.x, test.z)
		if brightness < test.least || brightness > test.most || height != test.height {
			t.Errorf("%s: brightness %d at height %v", name, brightness, height)
		}
	}
}

func TestEveryPatternHasADesignAndEveryGrainATile(t *testing.T) {
	tiles := len(Grain()) / (2 * GrainSide * GrainSide)
	for pattern := level.Checker; pattern <= icing; pattern++ {
		d := designs[pattern]
		if d.family == Plain || d.scale.X() <= 0 || d.family >= Grained && int(d.rows[0].X()) >= tiles {
			t.Errorf("pattern %d: %+v", pattern, d)
		}
	}
}

func TestTheSkyHasAsManyCloudsAndStarsAsTheLevelAsks(t *testing.T) {
	cover := func(share float64) (clouds, stars int) {
		sky := Panorama(&level.Level{Look: level.Look{Clouds: share, Stars: share}})
		for i := 0; i < len(sky.Pix); i += 4 {
			clouds, stars = clouds+int(sky.Pix[i]), stars+int(sky.Pix[i+2])
		}
		return clouds, stars
	}
	noClouds, noStars := cover(0)
	fewClouds, fewStars := cover(0.2)
	clouds, stars := cover(0.8)
	if noClouds+noStars != 0 || fewClouds == 0 || fewStars == 0 || clouds < 2*fewClouds || stars < 2*fewStars {
		t.Errorf("clouds %d, %d, %d; stars %d, %d, %d", noClouds, fewClouds, clouds, noStars, fewStars, stars)
	}
}

func TestOnlyABroadShapeOnTheLineOfSightHidesTheDog(t *testing.T) {
	pole, wire, hoop := part(level.Box, 0, 0, -10, 0.4), part(level.Box, 0, 0, -10, 0.15), part(level.Arch, 0, 0, -10, 20)
	wire.Size.Y, pole.Size.Y, hoop.Size.Z, hoop.Hole = 30, 30, 3, 0.8
	for name, test := range map[string]struct {
		part  level.Part
		hides bool
	}{
		"a box":            {part(level.Box, 0, 0, -10, 8), true},
		"a box aside":      {part(level.Box, 5, 0, -10, 8), false},
		"a low box":        {part(level.Box, 0, 0, -6, 3), false},
		"a pole":           {pole, true},
		"a wire":           {wire, false},
		"an arch over him": {hoop, false},
	} {
		s, _ := New(levelOf(test.part))
		if got := s.Hides(behindTheDog, mgl32.Vec3{1: 2}, func(int) bool { return false }); got != test.hides {
			t.Errorf("%s: hides is %v", name, got)
		}
	}
}

func TestACrystalIsLuminousTowardItsTipAndAStoneOfItsShapeIsNot(t *testing.T) {
	lightAt := func(gloss float64) (root, tip int) {
		gem := part(level.Gem, 0, 0, 0, 10)
		gem.Material = level.Material{Color: 0x4060c0, Gloss: gloss}
		_, geometry := New(levelOf(gem))
		for _, v := range geometry.Vertices {
			switch light := int(v.Color[0]) + int(v.Color[3]); {
			case v.Position.Len() > 12 || v.Color[2] < 0x80: // the walls and the floor
			case v.Position.Y() > 9:
				tip = max(tip, light)
			case v.Position.Y() < 1:
				root = max(root, light)
			}
		}
		return root, tip
	}
	if root, tip := lightAt(1); root == 0 || tip < root+50 {
		t.Errorf("a crystal's root has %d of light, and its tip %d", root, tip)
	}
	if root, tip := lightAt(0); root != 0x40 || tip != 0x40 {
		t.Errorf("a stone's root has %d of light, and its tip %d", root, tip)
	}
}

func TestEveryLevelKeepsToItsVertices(t *testing.T) {
	book := level.BuiltIn()
	for number := book.First(); book.Has(number); number++ {
		if _, g := New(book.LevelFor(rules.Adventure, number)); len(g.Vertices) > 700_000 {
			t.Errorf("level %d takes %d", number, len(g.Vertices))
		}
	}
}

func TestAHillFadesForAnEyeAtItsSurfaceAndNotForOneThatIsOnlyInItsBox(t *testing.T) {
	hill := newPiece(new(slab(level.Hill, 0, motion.Vec{X: 100, Y: 20, Z: 100}, level.Grass)))
	for eye, fades := range map[mgl32.Vec3]bool{{0, 10, -48}: false, {0, 8, -40}: true, {0, 1, -70}: false} {
		sight := Sight{Eye: eye, Feet: mgl32.Vec3{2: eye.Z() - 12}, Window: 4}
		if sight.blockedBy(&hill, 0) != fades {
			t.Errorf("from %v, want %v", eye, fades)
		}
	}
}
