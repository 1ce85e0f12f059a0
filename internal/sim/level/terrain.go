package level

import (
	"strings"

	"rudi-foodi/internal/sim/collide"
)

// The limits keep the triangles of a level's terrain within what a small machine can hold.
const (
	maxTerrainSide = 32 // cells
	maxTerrains    = 64
)

// readRelief reads the heights of a shape, which only terrain has.
func readRelief(t *table, shape Shape) *collide.Relief {
	heights, flat := t.since2("heights"), &collide.Relief{Columns: 1, Heights: []float64{0}}
	if shape != Terrain {
		if heights.given() {
			heights.fail(`is only for shape = "terrain"`)
		}
		return nil
	}
	rows := strings.Fields(as(heights, "", `rows of digits between """ and """`))
	if len(rows) == 0 {
		t.fail("terrain needs heights: rows of digits from 0 to 9, in a file of version 2")
		return flat
	}
	relief := &collide.Relief{Columns: len(rows[0])}
	if max(relief.Columns, len(rows)) > maxTerrainSide {
		heights.fail("is larger than the limit of %d by %[1]d cells", maxTerrainSide)
		return flat
	}
	for i, row := range rows {
		if stray := strings.TrimLeft(row, ".0123456789"); stray != "" {
			heights.fail("row %d has %q: a height is a digit from 0 to 9, or a dot for 0", i+1, string([]rune(stray)[0]))
			return flat
		}
		if len(row) != relief.Columns {
			heights.fail("row %d has %d cells and the first has %d", i+1, len(row), relief.Columns)
			return flat
		}
		for _, digit := range row {
			relief.Heights = append(relief.Heights, float64(max(0, digit-'0'))/9)
		}
	}
	return relief
}

// countTerrain refuses the piece of terrain that is one too many.
func (b *builder) countTerrain(part Part) {
	if part.Shape != Terrain {
		return
	}
	if b.terrains++; b.terrains > maxTerrains {
		b.refuse("this takes the level over the limit of %d pieces of terrain", maxTerrains)
	}
}
