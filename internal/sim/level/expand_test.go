package level

import (
	"math"
	"testing"

	"rudi-foodi/internal/sim/collide"
	"rudi-foodi/internal/sim/motion"
)

func TestAModelIsPlacedTurnedScaledAndMirrored(t *testing.T) {
	level := load(t, prop("model = 'm', at = [10, 0], turn = 90, scale = 2, mirror = 'x'")+
		"models.m = [{ shape = 'ramp', at = [0, 3], size = [1, 2, 3] }]")
	expect(t, each(level.Parts, center), []motion.Vec{vec(16, 2, 0), vec(-16, 2, 0)})
	expect(t, level.Parts[1].Size, vec(2, 4, 6))
	expect(t, level.Parts[0].Axes, [3]motion.Vec{vec(0, 0, -1), motion.Up, vec(1, 0, 0)})
	expect(t, level.Parts[1].Axes, [3]motion.Vec{vec(0, 0, 1), motion.Up, vec(-1, 0, 0)})
}

func TestARodRunsFromOnePlaceToTheOther(t *testing.T) {
	rod := load(t, prop("shape = 'cone', at = [1, 0], to = [4, 4, 0], size = 2")).Parts[0]
	expect(t, []motion.Vec{rod.Center, rod.Size, rod.Axes[1]}, []motion.Vec{vec(2.5, 2, 0), vec(2, 5, 2), vec(0.6, 0.8, 0)})
}

func TestAShapeOnItsSideFillsTheSameBox(t *testing.T) {
	log := load(t, prop("shape = 'cylinder', size = [20, 4, 6], axis = '-x'")).Parts[0]
	expect(t, []motion.Vec{log.Center, log.Size, log.Axes[1]}, []motion.Vec{vec(0, 2, 0), vec(4, 20, 6), vec(-1, 0, 0)})
}

func TestPartsTakeThePaintThatTheirModelIsPlacedWith(t *testing.T) {
	level := load(t, `palette = { Moss = "#102030" }
props = [{ model = "m" }, { model = "M", colors = ["moss", "#000004"], accent = "#000005", glow = 1, spots = [[0, 0], [9, 9]] }]
models.m = { color = "#000001", accent = "#000002", parts = [
  { shape = "box" }, { shape = "box", color = "accent" }, { shape = "box", color = "#000003" }] }`)
	expect(t, each(level.Parts, func(p Part) Color { return p.Material.Color }), []Color{1, 2, 3, 0x102030, 5, 3, 4, 5, 3})
	expect(t, each(level.Parts, func(p Part) float64 { return p.Material.Glow }), []float64{0, 0, 0, 1, 0, 0, 1, 0, 0})
}

func TestADarkSkyHasStarsAndNoSun(t *testing.T) {
	night, day := load(t, "sky = '#050510'").Look, load(t, "sky = '#98dfff'").Look
	expect(t, []bool{night.Sun, night.Stars > 0, day.Sun, day.Stars > 0}, []bool{false, true, true, false})
	expect(t, load(t, "light = { from = 90, height = 30 }").Look.ToLight, vec(math.Sqrt(0.75), 0.5, 0))
}

func TestTheGroundFollowsWhatIsDrawn(t *testing.T) {
	for keys, want := range map[string]float64{ // the height at x = 3, z = 0
		"shape = 'box', size = [8, 2]":                                 2,
		"shape = 'box', size = [8, 2], hidden = true":                  2,
		"shape = 'box', size = [8, 2], solid = false":                  0,
		"shape = 'ramp', size = [12, 4], turn = 90":                    3,
		"shape = 'ramp', at = [0, 8, 0], to = [12, 0, 0], size = 4":    6,
		"shape = 'box', to = [12, 5, 0], size = [4, 0.12]":             1.38,
		"shape = 'box', at = [-9, 0], to = [[2, 0], [2, 9]], size = 4": 4.02,
		"shape = 'hill', size = [12, 4]":                               3,
		"shape = 'dome', size = [10, 5]":                               4,
		"shape = 'sphere', size = 10, axis = 'x'":                      9,
		"shape = 'cone', size = [12, 4]":                               2,
		"shape = 'cone', size = [12, 40]":                              40,
		"shape = 'cone', size = [12, 4], axis = '-y'":                  4,
		"shape = 'tube', size = [7, 2]":                                2,
		"shape = 'tube', size = [20, 2]":                               0,
		"shape = 'cylinder', size = [20, 3, 3], axis = 'x'":            3,
	} {
		t.Run(keys, func(t *testing.T) { expect(t, fieldOf(load(t, prop(keys))).Ground(vec(3, 99, 0)).Height, want) })
	}
}

func TestADogPassesThroughHollowShapesButNotTheirSides(t *testing.T) {
	for _, keys := range []string{
		"shape = 'arch', size = [10, 10, 2]", "shape = 'tube', size = [10, 10, 30], axis = 'z'", "shape = 'torus', size = [10, 10, 2], axis = 'z'",
	} {
		field := fieldOf(load(t, prop(keys)))
		if !field.Fits(vec(0, 1.6, 0), dog) || field.Fits(vec(4, 1.6, 0), dog) || field.Fits(vec(0, 6, 0), dog) {
			t.Errorf("%s has no opening, no side or no top", keys)
		}
	}
}

func TestASurfaceReachesSolidPartsAndMakesZonesOfOthers(t *testing.T) {
	level := load(t, `props = [
{ bounce = 20, parts = [{ shape = "box" }, { shape = "box", solid = false }] },
{ shape = "box", flow = 5, turn = 90, solid = false },
{ shape = "box", flow = 5, to = [0, -9] }]`)
	expect(t, each(level.Solids, func(s collide.Solid) bool { return s.Zone }), []bool{false, true, false})
	expect(t, each(level.Solids, func(s collide.Solid) collide.Surface { return s.Surface }), []collide.Surface{
		{Kind: collide.Spring, Bounce: 20}, {Kind: collide.Flow, Flow: vec(5, 0, 0)}, {Kind: collide.Flow, Flow: vec(0, 0, -5)},
	})
}

func TestEachCopyIsItsOwnCrateAndMover(t *testing.T) {
	level := load(t, prop("parts = [{ shape = 'box' }, { shape = 'box' }], crate = true, spin = 180, move = { by = [0, 4], stagger = 0.25 }, ring = { count = 2, radius = 9 }"))
	expect(t, each(level.Parts, func(p Part) [2]int { return [2]int{p.Crate, p.Mover} }), [][2]int{{1, 1}, {1, 1}, {2, 2}, {2, 2}})
	expect(t, each(level.Solids, func(s collide.Solid) [2]int { return [2]int{s.Crate, s.Mover} }), [][2]int{{1, 1}, {1, 1}, {2, 2}, {2, 2}})
	expect(t, level.Movers[1], collide.Mover{Pivot: vec(0, 0, -9), By: vec(0, 0, -4), Period: 6, Phase: 0.25, Spin: math.Pi})
}

func TestSceneryBeyondTheWallHasNoSolids(t *testing.T) {
	level := load(t, "reach = 50\n"+prop("shape = 'box', size = 10, spots = [[54, 0], [90, 0]]"))
	expect(t, []int{len(level.Parts), len(level.Solids)}, []int{2, 1})
}
