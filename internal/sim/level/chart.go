package level

import (
	"slices"
	"strings"
	"sync"

	"rudi-foodi/internal/sim/motion"
)

// chart is a map drawn in letters: its columns run along +x and its rows along +z.
type chart struct {
	cell  float64
	rows  [][]rune
	width int
}

func readCharts(v value) map[string]chart {
	charts, all := map[string]chart{}, v.table()
	all.each(func(name string, v value) {
		t := v.table()
		c := chart{cell: t.need("cell").number(1, minSize, maxDistance)}
		rows := t.need("rows")
		for row := range strings.FieldsSeq(as(rows, "", `rows of letters between """ and """`)) {
			c.rows = append(c.rows, []rune(row))
			c.width = len(c.rows[0])
		}
		if uneven := slices.IndexFunc(c.rows, func(row []rune) bool { return len(row) != c.width }); uneven >= 0 {
			rows.fail("row %d has %d cells and the first has %d: write a dot for an empty cell", uneven+1, len(c.rows[uneven]), c.width)
			c.rows = nil
		}
		if max(c.width, len(c.rows)) > maxChartSide {
			rows.fail("is larger than the limit of %d by %[1]d cells", maxChartSide)
			c.rows = nil
		}
		t.close()
		charts[name] = c
	})
	return charts
}

// readMapUse reads copies at the cells of a chart that bear certain marks.
func (r *reader) readMapUse(v value) arrangement {
	t := v.tableOr("name")
	defer t.close()
	marks, join := t.get("mark").text("#"), t.get("join").flag(false)
	c, known := named(t.need("name"), "map", r.charts)
	if r.chartUses++; r.chartUses > maxChartUses {
		t.fail("maps are used more often than the limit of %d", maxChartUses)
		return arrangement{}
	}
	spots := func() []spot { return c.spots(marks, join) }
	count := len(spots())
	if known && c.rows != nil && count == 0 {
		t.fail("the map has no cell marked %q", marks)
	}
	return arrangement{count, sync.OnceValue(spots)}
}

// spots returns one spot for each marked cell or, joined, one stretched spot for each straight run of them.
func (c chart) spots(marks string, join bool) []spot {
	marked := func(x, z int) bool {
		return z >= 0 && z < len(c.rows) && x >= 0 && x < c.width && strings.ContainsRune(marks, c.rows[z][x])
	}
	middle := motion.Vec{X: float64(c.width - 1), Z: float64(len(c.rows) - 1)}.Scale(0.5)
	var spots []spot
	add := func(x, z int, run motion.Vec) {
		at := motion.Vec{X: float64(x), Z: float64(z)}.Sub(middle).Add(run.Scale(0.5))
		spots = append(spots, spot{point: point{Vec: at.Scale(c.cell)}, heading: forward, stretch: run.Scale(c.cell)})
	}
	addRun := func(x, z, dx, dz int) {
		more := 0
		for !marked(x-dx, z-dz) && marked(x+(more+1)*dx, z+(more+1)*dz) {
			more++
		}
		if more > 0 {
			add(x, z, motion.Vec{X: float64(more * dx), Z: float64(more * dz)})
		}
	}
	for i := range len(c.rows) * c.width {
		switch x, z := i%c.width, i/c.width; {
		case !marked(x, z):
		case join && (marked(x-1, z) || marked(x+1, z) || marked(x, z-1) || marked(x, z+1)):
			addRun(x, z, 1, 0)
			addRun(x, z, 0, 1)
		default:
			add(x, z, motion.Vec{})
		}
	}
	return spots
}
