package scenery

import (
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/level"
	"rudi-foodi/internal/sim/motion"
)

func slab(shape level.Shape, x float64, size motion.Vec, pattern level.Pattern) level.Part {
	p := part(shape, x, 0, 0, 1)
	p.Center.Y, p.Size, p.Material.Pattern = size.Y/2, size, pattern
	return p
}

// sprigsNear looks down on a place from 10 above it.
func sprigsNear(c *Cover, x float32) []Sprig {
	var chosen [SprigForms][]Sprig
	c.Choose(&Sight{Eye: mgl32.Vec3{x, 10, 0}, Frustum: NewFrustum(mgl32.Ortho(-1e3, 1e3, -1e3, 1e3, -1e3, 1e3))}, 60, &chosen)
	return append(chosen[Blades], chosen[Lump]...)
}

func TestGrassGrowsOnTopOfTerrainAndKeepsOffAPath(t *testing.T) {
	bank := slab(level.Terrain, 20, motion.Vec{X: 24, Y: 6, Z: 24}, level.Grass)
	bank.Relief = &collide.Relief{Columns: 2, Heights: []float64{1, 0.5, 1, 0}}
	l := levelOf(slab(level.Box, 0, motion.Vec{X: 8, Y: 0.1, Z: 400}, level.Plain), bank)
	l.Look.Floor.Pattern = level.Grass
	raised := 0
	for _, s := range sprigsNear(NewCover(l), 10) {
		ground, _ := bank.Relief.Surface(bank.Size, motion.Vec{X: float64(s.At.X() - 20), Z: float64(s.At.Z())})
		if mgl32.Abs(s.At.X()) < 3.5 || mgl32.Abs(s.At.Y()-float32(ground.Y)) > 0.05 {
			t.Fatalf("a sprig stands at %v, where the ground is at %v", s.At, ground.Y)
		}
		if ground.Y > 1 {
			raised++
		}
	}
	if raised < 20 {
		t.Errorf("%d sprigs stand on the terrain", raised)
	}
}

func TestCoverIsTheSameOnComingBackAndAbsentFromPlanks(t *testing.T) {
	l := levelOf()
	l.Look.Floor.Pattern = level.Grass
	cover := NewCover(l)
	first := sprigsNear(cover, 0)
	sprigsNear(cover, patchSide*patchesKept) // which takes the same places in its memory
	if len(first) == 0 || !reflect.DeepEqual(first, sprigsNear(cover, 0)) {
		t.Errorf("the %d sprigs changed", len(first))
	}
	if l.Look.Floor.Pattern = level.Planks; len(sprigsNear(NewCover(l), 0)) > 0 {
		t.Error("something grows on planks")
	}
}

func TestFoamLiesWhereAnIslandLeavesTheWaterAndNotUnderABridge(t *testing.T) {
	island := slab(level.Hill, 0, motion.Vec{X: 80, Y: 8, Z: 80}, level.Plain)
	island.Center.Y -= 6 // so that its waterline has half its radius
	l := levelOf(island, part(level.Box, 100, 3, 0, 10))
	l.Look.Floor.Pattern = level.Waves
	shore, plan := ShoreMap(l), newPlan(l, shoreMapSide)
	for x, want := range map[float32]int{20: 255, 20 + shallows/2.0: 128, 40: 0, 105: 0} {
		if got := int(shore.Pix[plan.at(mgl32.Vec2{x, 0})]); got < want-30 || got > want+30 {
			t.Errorf("at %v the shore map has %d, want about %d", x, got, want)
		}
	}
}

func TestSandSnowAndIcingEachHaveADesign(t *testing.T) {
	for color, want := range map[level.Color]level.Pattern{0xecc35c: level.Dunes, 0xd3e1f7: snow, 0xffb6cf: icing} {
		if got := designOf(&level.Material{Color: color, Pattern: level.Dunes}); got != want {
			t.Errorf("%06x has design %d, want %d", color, got, want)
		}
	}
}

func TestSpecksThatGlowAreStarsAndHaveNoPebbles(t *testing.T) {
	for glow, want := range map[float64]bool{0: true, 0.6: false} {
		l := levelOf()
		l.Look.Floor.Pattern, l.Look.Floor.Glow = level.Speckle, glow
		if pebbles := len(sprigsNear(NewCover(l), 0)); (pebbles > 0) != want {
			t.Errorf("with a glow of %v there are %d pebbles", glow, pebbles)
		}
	}
}

func TestEachKindOfFlowersIsItsOwnAndLeavesTheGrassAsItIs(t *testing.T) {
	var lawns [][]Sprig
	for kind := range flowers {
		l := levelOf()
		l.Look.Floor.Pattern, l.Look.Flowers = level.Grass, level.Flowers(kind)
		lawn := sprigsNear(NewCover(l), 0)
		if slices.ContainsFunc(lawns, func(other []Sprig) bool { return slices.Equal(other, lawn) }) {
			t.Errorf("kind %d is like an earlier one", kind)
		}
		lawns = append(lawns, lawn)
	}
	bare := lawns[level.NoFlowers]
	for kind, lawn := range lawns[:level.NoFlowers] {
		if len(lawn) <= len(bare) || !slices.Contains(lawn, bare[0]) || !slices.Contains(lawn, bare[len(bare)-1]) {
			t.Errorf("kind %d has %d sprigs, and a bare lawn %d", kind, len(lawn), len(bare))
		}
	}
}
