package level

import (
	"testing"

	"rudi-foodi/internal/sim/motion"
)

func TestPatternsLayTheirPlaces(t *testing.T) {
	const chart = "\n[maps.m]\ncell = 10\nrows = '''\no.#\n..o'''"
	for keys, want := range map[string][]motion.Vec{
		"at = [1, 2], row = { count = 2, step = [3, 1, 0] }":                      {vec(1, 0, 2), vec(4, 1, 2)},
		"grid = { count = [2, 2], step = [2, 4] }":                                {vec(-1, 0, -2), vec(1, 0, -2), vec(-1, 0, 2), vec(1, 0, 2)},
		"grid = { count = [1, 2, 1], step = [0, 5, 0] }":                          {vec(0, 0, 0), vec(0, 5, 0)},
		"ring = { count = 4, radius = [2, 3] }":                                   {vec(0, 0, 3), vec(2, 0, 0), vec(0, 0, -3), vec(-2, 0, 0)},
		"ring = { count = 2, radius = 2, arc = 90, rise = 5, widen = 1 }":         {vec(0, 0, 2), vec(3, 5, 0)},
		"path = [[0, 2, 0], [10, 0], [10, 10]]":                                   {vec(0, 2, 0), vec(10, 2, 0), vec(10, 2, 10)},
		"path = { points = [[0, 0], [8, 0]], count = 3, hop = 2 }":                {vec(0, 0, 0), vec(4, 2, 0), vec(8, 0, 0)},
		"path = { points = [[0, 0], [8, 0], [0, 0]], count = 2 }":                 {vec(0, 0, 0), vec(8, 0, 0)},
		"path = { points = [[0, 0], [9, 9], [18, 0]], count = 3, smooth = true }": {vec(0, 0, 0), vec(9, 0, 9), vec(18, 0, 0)},
		"at = [1, 2], mirror = 'xz'":                                              {vec(1, 0, 2), vec(-1, 0, 2), vec(1, 0, -2), vec(-1, 0, -2)},
		"map = { name = 'M', mark = 'o' }":                                        {vec(-10, 0, -5), vec(10, 0, 5)},
	} {
		t.Run(keys, func(t *testing.T) { expect(t, load(t, "treats = [{ air = true, "+keys+" }]"+chart).Treats, want) })
	}
}

func TestAJoinedMapMakesOneWallOfEachRun(t *testing.T) {
	level := load(t, prop("shape = 'box', size = 2, map = { name = 'm', join = true }")+"maps.m = { cell = 10, rows = '### #.. ..#' }")
	expect(t, each(level.Parts, center), []motion.Vec{vec(0, 1, -10), vec(-10, 1, -5), vec(10, 1, 10)})
	expect(t, each(level.Parts, func(p Part) motion.Vec { return p.Size }), []motion.Vec{vec(22, 2, 2), vec(2, 2, 12), vec(2, 2, 2)})
}

func TestPickupsRestOnWhatIsBelowThem(t *testing.T) {
	level := load(t, `props = [{ shape = "box", size = [9, 1], spots = [[0, 5, 0], [0, 11, 0]] }]
treats = [[0, 0], [0, 9, 0], [0, 3, 0], { at = [0, 9, 0], air = true }]`)
	expect(t, level.Treats, []motion.Vec{vec(0, 12, 0), vec(0, 6, 0), vec(0, 0, 0), vec(0, 9, 0)})
	expect(t, level.Start, vec(0, 12, 0))
}

func TestADroppedPropStandsOnEarlierOnes(t *testing.T) {
	level := load(t, `props = [
{ shape = "hill", size = [40, 8] },
{ shape = "box", size = 2, spots = [[0, 0], [10, -1, 0]], drop = true },
{ shape = "box", size = 2, drop = true }]`)
	expect(t, each(level.Parts[1:], center), []motion.Vec{vec(0, 9, 0), vec(10, 6, 0), vec(0, 11, 0)})
}

func TestAScatterKeepsClearOfSolidsPickupsAndItself(t *testing.T) {
	level := load(t, `start = [-20, -20]
stars = [[20, 20]]
props = [{ shape = "cylinder", size = 20 }, { shape = "box", scatter = { count = 40, area = 80, clear = 3 } }]`)
	strewn := each(level.Parts[1:], func(p Part) motion.Vec { return p.Center.Flat() })
	expect(t, len(strewn), 40)
	for i, at := range strewn {
		if at.Len() < 12.99 || at.Distance(level.Start) < 3 || at.Distance(level.Stars[0]) < 3 || max(at.X, at.Z, -at.X, -at.Z) > 40 {
			t.Errorf("one stands at %v", at)
		}
		for _, other := range strewn[:i] {
			if at.Distance(other) < 6 {
				t.Errorf("%v crowds %v", at, other)
			}
		}
	}
}

func TestADroppedScatterKeepsOffHazardsAndEdges(t *testing.T) {
	level := load(t, `floor = { surface = "hazard" }
props = [{ shape = "box", size = [40, 5] }, { shape = "box", drop = true, scatter = { count = 20, area = 90, clear = 2 } }]`)
	if len(level.Parts) < 10 {
		t.Fatalf("only %d parts", len(level.Parts))
	}
	for _, at := range each(level.Parts[1:], center) {
		if at.Y != 5.5 || max(at.X, at.Z, -at.X, -at.Z) > 18.01 {
			t.Errorf("one stands at %v", at)
		}
	}
}

func TestAScatterCoversFlatPropsUnlessTheyAreBare(t *testing.T) {
	for keys, covered := range map[string]bool{"solid = true": true, "bare = true": false, "bare = true, solid = false": false} {
		level := load(t, "props = [{ shape = 'box', at = [0, 50], size = [40, 0.1], "+keys+
			" }, { shape = 'box', at = [0, 50], drop = true, scatter = { count = 5, area = 30, clear = 1 } }]")
		if got := len(level.Parts) > 1; got != covered {
			t.Errorf("with %s, covered = %v", keys, got)
		}
	}
}
