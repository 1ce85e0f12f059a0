package meshlets

import (
	"maps"
	"slices"
	"testing"

	"rudi-foodi/internal/render/mesh"
)

func TestAStripHasEveryTriangleOnceAndTheRightWayRound(t *testing.T) {
	count := func(into map[[3]uint32]int, a, b, c uint32) {
		for a != min(a, b, c) {
			a, b, c = b, c, a
		}
		if a != b && b != c && c != a {
			into[[3]uint32{a, b, c}]++
		}
	}
	indices := mesh.Ellipsoid(1, 1, 1, 12).Indices
	for _, indices := range [][]uint32{nil, indices, slices.Concat(indices[:60], indices[99:]), {0, 1, 2, 0, 2, 1}} {
		want, got := map[[3]uint32]int{}, map[[3]uint32]int{}
		for corners := range slices.Chunk(indices, 3) {
			count(want, corners[0], corners[1], corners[2])
		}
		all := strip(indices)
		for i := range len(all) - 2 {
			count(got, all[i+i%2], all[i+1-i%2], all[i+2])
		}
		if len(all)%2 != 0 || !maps.Equal(got, want) {
			t.Errorf("%d triangles became %d, in a strip of %d", len(want), len(got), len(all))
		}
	}
}
