package level

import (
	"math"
	"sync"

	"rudi-foodi/internal/sim/motion"
)

// spot is the place of one copy, measured from its item's own place.
type spot struct {
	point
	heading motion.Vec // the flat unit vector that it faces along
	lift    float64    // added after it has come to rest
	stretch motion.Vec // added to a shape's size
}

// arrangement is a row, a ring or the like. Its count is known before its spots are made, for the sake of the limits.
type arrangement struct {
	count int
	spots func() []spot
}

// arrange returns the arrangement whose spots come from a formula.
func arrange(count int, nth func(i int) spot) arrangement {
	return arrangement{count, sync.OnceValue(func() []spot {
		spots := make([]spot, count)
		for i := range spots {
			spots[i] = nth(i)
		}
		return spots
	})}
}

// layout says where the copies of a prop or a pickup go.
type layout struct {
	at point
	arrangement
	scatter *scatter     // if set, it gives the spots
	mirrors []motion.Vec // the signs of x and z, for the original and for each reflection
}

func single(at point) layout {
	one := arrange(1, func(int) spot { return spot{heading: forward} })
	return layout{at: at, arrangement: one, mirrors: []motion.Vec{{X: 1, Z: 1}}}
}

func (l *layout) copies() int { return l.count * len(l.mirrors) }

func (r *reader) layout(t *table) layout {
	l := single(t.get("at").point())
	l.mirrors = readMirrors(t.get("mirror"))
	var chosen string
	for _, kind := range []struct {
		key  string
		read func(value) arrangement
	}{
		{"row", readRow}, {"grid", readGrid}, {"ring", readRing}, {"path", readPath}, {"spots", readSpots},
		{"map", r.readMapUse},
		{"scatter", func(v value) arrangement {
			l.scatter = readScatter(v)
			return arrangement{count: l.scatter.count}
		}},
	} {
		v := t.get(kind.key)
		if !v.given() {
			continue
		}
		if chosen != "" {
			v.fail("does not go with %s: put one of them on a group around the other", chosen)
		}
		chosen, l.arrangement = kind.key, kind.read(v)
		if l.count > maxCopies {
			v.fail("makes %d copies: the limit is %d", l.count, maxCopies)
		}
	}
	return l
}

func readMirrors(v value) []motion.Vec {
	same, x, z, both := motion.Vec{X: 1, Z: 1}, motion.Vec{X: -1, Z: 1}, motion.Vec{X: 1, Z: -1}, motion.Vec{X: -1, Z: -1}
	return [][]motion.Vec{{same}, {same, x}, {same, z}, {same, x, z, both}}[v.choice("mirror", []string{"none", "x", "z", "xz"})]
}

func (v value) count() int { return v.whole(1, 1, maxCopies) }

func readRow(v value) arrangement {
	t := v.table()
	defer t.close()
	step, grow, turn := t.need("step").point(), t.get("grow").point().Vec, t.get("turn").angle(0)
	return arrange(t.need("count").count(), func(i int) spot {
		n := float64(i)
		return spot{point: point{step.Scale(n), step.raised}, heading: motion.Heading(turn * n), stretch: grow.Scale(n)}
	})
}

// readGrid reads columns along x and rows along z, about the item's place, in layers from it upward.
func readGrid(v value) arrangement {
	t := v.table()
	defer t.close()
	count, step := t.need("count"), t.need("step").point()
	columns, layers, rows := 1, 1, 1
	switch n := count.list(); len(n) {
	case 2:
		columns, rows = n[0].count(), n[1].count()
	case 3:
		columns, layers, rows = n[0].count(), n[1].count(), n[2].count()
	default:
		if is[[]value](count) {
			count.fail("must be [along x, along z] or [along x, up, along z]")
		}
	}
	middle := motion.Vec{X: float64(columns - 1), Z: float64(rows - 1)}.Scale(0.5)
	return arrange(columns*layers*rows, func(i int) spot {
		cell := motion.Vec{X: float64(i % columns), Y: float64(i / columns / rows), Z: float64(i / columns % rows)}
		return spot{point: point{cell.Sub(middle).Times(step.Vec), step.raised}, heading: forward}
	})
}

// readRing reads a circle, an ellipse, an arc or a spiral. Its copies face outward.
func readRing(v value) arrangement {
	t := v.table()
	defer t.close()
	count, from, rise := t.need("count").count(), t.get("from").angle(0), t.get("rise")
	radiusX, radiusZ := t.need("radius").pair(0, maxDistance)
	arc, widen, height := t.get("arc").number(360, -maxAngle, maxAngle), t.get("widen").offset(), rise.offset()
	gaps := max(1, count-1)
	if math.Abs(arc) == 360 && widen == 0 && height == 0 {
		gaps = count // the last copy must not fall on the first
	}
	return arrange(count, func(i int) spot {
		share := float64(i) / float64(gaps)
		outward, wider := motion.Heading(from+motion.Mul(arc*degree, share)), motion.Mul(widen, share)
		at := outward.Times(motion.Vec{X: radiusX + wider, Z: radiusZ + wider}).Raised(motion.Mul(height, share))
		return spot{point: point{at, rise.given()}, heading: outward}
	})
}

func readSpots(v value) arrangement {
	points := v.points()
	return arrange(len(points), func(i int) spot { return spot{point: points[i], heading: forward} })
}
