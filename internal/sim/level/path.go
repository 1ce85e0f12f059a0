package level

import (
	"math"
	"slices"

	"rudi-foodi/internal/sim/motion"
)

// curveSteps is how many straight pieces stand in for each leg of a smooth line.
const curveSteps = 6

// line returns the corners of the way through points. A point without a height keeps that of the one before.
func line(points []point, smooth bool) []motion.Vec {
	corners := make([]motion.Vec, len(points))
	for i, p := range points {
		if corners[i] = p.Vec; i > 0 && !p.raised {
			corners[i].Y = corners[i-1].Y
		}
	}
	if !smooth || len(corners) < 3 {
		return corners
	}
	last := len(corners) - 1
	var curve []motion.Vec
	for i := range last {
		// A Catmull-Rom spline, as Bézier legs.
		from, to := corners[i], corners[i+1]
		leave := from.Add(to.Sub(corners[max(i-1, 0)]).Scale(1.0 / 6))
		arrive := to.Sub(corners[min(i+2, last)].Sub(from).Scale(1.0 / 6))
		for step := range curveSteps {
			t := float64(step) / curveSteps
			between := leave.Lerp(arrive, t)
			curve = append(curve, from.Lerp(leave, t).Lerp(between, t).Lerp(between.Lerp(arrive.Lerp(to, t), t), t))
		}
	}
	return append(curve, corners[last])
}

// readPath reads copies that are evenly spaced along a line, and face along it.
func readPath(v value) arrangement {
	const usualSpacing = 10
	t := v.tableOr("points")
	defer t.close()
	points, smooth, hop := t.need("points").points(), t.get("smooth").flag(false), t.get("hop").offset()
	every, count := t.get("every"), t.get("count")
	if every.given() && count.given() {
		count.fail("give every or count, not both")
	}
	corners := line(points, smooth)
	if len(corners) < 2 {
		t.fail("needs at least two points")
		return arrangement{}
	}
	reached := make([]float64, len(corners)) // the distance from the first corner to each
	for i := range corners[1:] {
		reached[i+1] = reached[i] + corners[i].Distance(corners[i+1])
	}
	length := reached[len(reached)-1]
	copies := count.whole(1+int(math.Round(length/every.number(usualSpacing, 0.1, maxDistance))), 1, maxCopies)
	gaps := max(1, copies-1)
	if corners[0] == corners[len(corners)-1] {
		gaps = copies // the last copy must not fall on the first
	}
	raised := slices.ContainsFunc(points, func(p point) bool { return p.raised })
	piecesPerLeg := (len(corners) - 1) / (len(points) - 1)

	return arrange(copies, func(i int) spot {
		distance := motion.Mul(length, float64(i)/float64(gaps))
		next, _ := slices.BinarySearch(reached, distance)
		next = min(max(next, 1), len(corners)-1)
		from, to := corners[next-1], corners[next]
		leg := (next - 1) / piecesPerLeg * piecesPerLeg
		arc := progress(distance, reached[leg], reached[leg+piecesPerLeg])
		return spot{
			point:   point{from.Lerp(to, progress(distance, reached[next-1], reached[next])), raised},
			heading: headingOf(to.Sub(from)),
			lift:    motion.Mul(4*hop*arc, 1-arc),
		}
	})
}

// progress is motion.Progress for a stretch that may have no length.
func progress(x, start, end float64) float64 {
	if start == end {
		return 0
	}
	return motion.Progress(x, start, end)
}
